import { LIMITS } from '../../constants';
import { fail, ok, type Result } from '../../result';
import type { Line } from '../../text/lines';
import { isUnique, type ObjectKind } from '../constants';
import { Level } from '../level';
import { levelObject } from '../objects';
import type { FileProblem } from '../problems';

/** What each letter of a board stands for. */
export type Legend = ReadonlyMap<string, ObjectKind | 'empty'>;

/** Makes a level from the lines of its board, one for each row. There is at least one. */
export function readBoard(lines: readonly Line[], legend: Legend): Result<Level, FileProblem> {
  const columns = lines[0]?.text.length ?? 0;
  const problem = checkShape(lines, columns, legend);
  if (problem) return fail(problem);

  const level = new Level(lines.length, columns);
  for (const [row, { text, number }] of lines.entries()) {
    for (let column = 0; column < columns; column++) {
      const kind = legend.get(text.charAt(column));
      if (!kind || kind === 'empty') continue;
      if (isUnique(kind) && level.board.totals.counts[kind] > 0) {
        return fail({ code: 'only-one', kind, line: number });
      }
      level.board.set(row, column, levelObject(kind));
    }
  }
  return ok(level);
}

function checkShape(
  lines: readonly Line[],
  columns: number,
  legend: Legend,
): FileProblem | undefined {
  for (const [row, { text, number: line }] of lines.entries()) {
    if (row === LIMITS.rows) return { code: 'too-many-lines', axis: 'row', line };
    if (text.length > LIMITS.columns) return { code: 'too-many-lines', axis: 'column', line };
    let cells = 0;
    for (const found of text) {
      cells++;
      if (legend.has(found)) continue;
      const expected = [...legend.keys()].join(' ');
      return { code: 'bad-cell', column: cells, found, expected, line };
    }
    if (cells !== columns) return { code: 'uneven-row', cells, expected: columns, line };
  }
  return undefined;
}
