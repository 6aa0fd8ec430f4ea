import { writeHeader } from '../../text/header';
import { KIND_OF_CODE, LETTER } from '../constants';
import { writeRun } from '../game/run';
import type { Level } from '../level';

export const FORMAT = 'level';
export const VERSION = 1;

const LETTER_OF_CODE = KIND_OF_CODE.map((kind) => LETTER[kind ?? 'empty']);

/** The lines of a level file. */
export function writeLines({ board, list, settings, run }: Level, title: string): string[] {
  const { rows, columns, cells } = board.grid;
  const letters = Array.from({ length: rows }, (_, row) => {
    const codes = cells.subarray(row * columns, (row + 1) * columns);
    return Array.from(codes, (code) => LETTER_OF_CODE[code]).join('');
  });
  const names: string[] = [];
  board.forEach(({ name }, row, column) => {
    if (name) names.push(`${row + 1} ${column + 1} ${name}`);
  });
  const listed = Array.from(list, ({ kind, name }) =>
    name ? `${LETTER[kind]} ${name}` : LETTER[kind],
  );

  return [
    writeHeader(FORMAT, VERSION),
    ...(title ? [`name: ${title}`] : []),
    `jump: ${settings.jump}`,
    `enemies: ${settings.enemies}`,
    `take: ${settings.take}`,
  ].concat(
    section('board', letters),
    section('names', names),
    section('list', listed),
    section('run', run ? writeRun(run) : []),
  );
}

function section(name: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `[${name}]`].concat(lines) : [];
}
