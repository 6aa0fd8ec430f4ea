import { writeHeader } from '../../text/header';
import { KIND_OF_CODE, LETTER, SETTING_NAMES } from '../constants';

import type { Level } from '../level';
import { writeObjectSettings } from './object-settings';
import { writeRun } from './runs';
import { END } from './sections';

export const FORMAT = 'level';
export const VERSION = 2;

const LETTER_OF_CODE = KIND_OF_CODE.map((kind) => LETTER[kind ?? 'empty']);

/** The lines of a level file. */
export function writeLines(level: Level, title: string, runs = level.runs): string[] {
  const { board, list, settings } = level;
  const { rows, columns, cells } = board.grid;
  const letters = Array.from({ length: rows }, (_, row) => {
    const codes = cells.subarray(row * columns, (row + 1) * columns);
    return Array.from(codes, (code) => LETTER_OF_CODE[code]).join('');
  });
  const names: string[] = [];
  board.forEach(({ name }, row, column) => {
    if (name) names.push(`${row + 1} ${column + 1} ${name}`);
  });

  return [
    writeHeader(FORMAT, VERSION),
    ...(title ? [`name: ${title}`] : []),
    ...SETTING_NAMES.map((name) => `${name}: ${settings[name]}`),
  ].concat(
    section('board', letters),
    section('names', names),
    section('list', listLines(list)),
    section('settings', writeObjectSettings(level)),
    runs.flatMap((run) => section('run', writeRun(run))),
    ['', END],
  );
}

/** The sections for all that is not on the board. */
export function writeListAndRuns({ list, runs }: Level): string[] {
  return section('list', listLines(list)).concat(
    section('settings', writeObjectSettings({ list })),
    runs.flatMap((run) => section('run', writeRun(run))),
  );
}

function listLines(list: Level['list']): string[] {
  return Array.from(list, ({ kind, name }) => (name ? `${LETTER[kind]} ${name}` : LETTER[kind]));
}

function section(name: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? ['', `[${name}]`].concat(lines) : [];
}
