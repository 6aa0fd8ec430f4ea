import { Index, type JSX } from 'solid-js';
import type { Position } from '../../../domain/levels/layout';
import { useEditor } from '../editor/editor';
import { MARGIN } from '../editor/viewport';
import styles from './Board.module.css';

const STRIDES = [1, 2, 5, 10, 20, 50];

/** The room that a number needs along its ruler, in pixels. */
const ROOM = { row: 18, digit: 9 };

/** The numbers to show of the lines from `first` to `last`, which count from 0. */
function numbers(first: number, last: number, cellsApart: number): number[] {
  const stride = STRIDES.find((each) => each >= cellsApart) ?? 100;
  const shown: number[] = [];
  for (let line = Math.ceil((first + 1) / stride) * stride; line <= last + 1; line += stride) {
    shown.push(line);
  }
  return shown;
}

/** Row and column numbers. They sit beside the board, and stay at the view's edge when it scrolls away. */
export function Rulers(): JSX.Element {
  const { level, viewport, cursor } = useEditor();
  const cellSize = (): number => viewport.camera().cellSize;
  const first = (): Position => viewport.cellAt({ x: MARGIN.before, y: MARGIN.before });
  const last = (): Position =>
    viewport.cellAt({ x: viewport.size().width, y: viewport.size().height });

  const rows = (): number[] =>
    numbers(
      Math.max(first().row, 0),
      Math.min(last().row, level().rows - 1),
      ROOM.row / cellSize(),
    );
  function columns(): number[] {
    const end = Math.min(last().column, level().columns - 1);
    const room = ROOM.digit * (String(end + 1).length + 0.2);
    return numbers(Math.max(first().column, 0), end, room / cellSize());
  }

  /** The middle of a cell, counting from 1. Row or column 0 is where that ruler lies. */
  function middleOf(row: number, column: number): JSX.CSSProperties {
    const corner = viewport.pointOf({ row: 0, column: 0 });
    const along = (start: number, line: number): number =>
      line > 0
        ? start + (line - 0.5) * cellSize()
        : Math.max(start, MARGIN.before) - MARGIN.before / 2;
    return { translate: `${along(corner.x, column)}px ${along(corner.y, row)}px` };
  }

  return (
    <div class={styles.rulers} aria-hidden="true">
      <Index each={rows()}>
        {(row) => (
          <span style={middleOf(row(), 0)} data-current={row() === cursor().row + 1}>
            {row()}
          </span>
        )}
      </Index>
      <Index each={columns()}>
        {(column) => (
          <span style={middleOf(0, column())} data-current={column() === cursor().column + 1}>
            {column()}
          </span>
        )}
      </Index>
    </div>
  );
}
