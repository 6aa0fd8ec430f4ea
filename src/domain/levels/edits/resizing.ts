import { fail, ok } from '../../result';
import type { Lines } from '../board';
import { AXES, BOARD_SIZES, MOST_LINES, type Axis, type BoardSize } from '../constants';
import { rectangle } from '../geometry';
import type { Move, Plan } from '../change';
import type { Level } from '../level';
import { takeOff } from './placing';

/** The first new line takes position `index`. */
export function insertLines({ board }: Level, { axis, index, count }: Lines): Plan {
  const length = board.length(axis);
  if (!Number.isInteger(count) || count < 1) return fail({ code: 'bad-quantity' });
  if (!isBelow(index, length + 1)) return fail({ code: 'no-such-line', axis, count: length });
  if (length + count > MOST_LINES[axis]) return fail({ code: 'too-many-lines', axis });
  return ok([{ type: 'insert-lines', axis, index, count }]);
}

/** Their objects return to the list. */
export function deleteLines(level: Level, { axis, index, count }: Lines): Plan {
  const { board } = level;
  const length = board.length(axis);
  if (!Number.isInteger(count) || count < 1) return fail({ code: 'bad-quantity' });
  if (!isBelow(index, length - count + 1))
    return fail({ code: 'no-such-line', axis, count: length });
  if (length === count) return fail({ code: 'last-line', axis });
  const cells = rectangle(board.grid, {
    from: { row: 0, column: 0, [axis]: index },
    to: { row: board.rows - 1, column: board.columns - 1, [axis]: index + count - 1 },
  });
  return ok([...takeOff(level, cells), { type: 'remove-lines', axis, index, count }]);
}

/** Adds or removes sky at the top and columns at the right. It stops short of any object. */
export function resizeTo({ board }: Level, size: BoardSize): Move[] {
  const needed: Record<Axis, number> = {
    row: BOARD_SIZES[size].rows,
    column: BOARD_SIZES[size].columns,
  };
  board.forEach((_, row, column) => {
    needed.row = Math.max(needed.row, board.rows - row);
    needed.column = Math.max(needed.column, column + 1);
  });
  return AXES.flatMap((axis): Move[] => {
    const added = needed[axis] - board.length(axis);
    const index = axis === 'row' ? 0 : Math.min(needed.column, board.columns);
    const type = added > 0 ? 'insert-lines' : 'remove-lines';
    return added === 0 ? [] : [{ type, axis, index, count: Math.abs(added) }];
  });
}

function isBelow(index: number, end: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < end;
}
