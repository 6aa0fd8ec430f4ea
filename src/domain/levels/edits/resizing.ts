import { fail, ok } from '../../result';
import type { Lines } from '../board';
import { MOST_LINES, type Axis } from '../constants';
import { rectangle } from '../geometry';
import type { Level } from '../level';
import { takeOff } from './placing';
import type { Plan } from './plan';

/** The first new line takes position `index`. */
export function insertLines({ board }: Level, { axis, index, count }: Lines): Plan {
  const length = board.length(axis);
  if (!Number.isInteger(count) || count < 1) return fail({ code: 'bad-quantity' });
  if (!isBelow(index, length + 1)) return fail({ code: 'no-such-line', axis, count: length });
  if (length + count > MOST_LINES[axis]) return fail({ code: 'too-many-lines', axis });
  return ok([{ type: 'insert-lines', axis, index, count }]);
}

/** The line's objects return to the list. */
export function deleteLine(level: Level, axis: Axis, index: number): Plan {
  const { board } = level;
  const length = board.length(axis);
  if (!isBelow(index, length)) return fail({ code: 'no-such-line', axis, count: length });
  if (length === 1) return fail({ code: 'last-line', axis });
  const cells = rectangle(board.grid, {
    from: { row: 0, column: 0, [axis]: index },
    to: { row: board.rows - 1, column: board.columns - 1, [axis]: index },
  });
  return ok([...takeOff(level, cells), { type: 'remove-lines', axis, index, count: 1 }]);
}

function isBelow(index: number, end: number): boolean {
  return Number.isInteger(index) && index >= 0 && index < end;
}
