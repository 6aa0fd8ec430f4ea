import * as fc from 'fast-check';
import { LIMITS } from '../../../../../src/domain/constants';
import { checkLevel, type Verdict } from '../../../../../src/domain/levels/check/check';
import { finish } from '../../../../../src/domain/levels/check/work';
import type { ObjectSettings } from '../../../../../src/domain/levels/kinds/definition';
import { CODE, DEFAULT_SETTINGS, LETTER } from '../../../../../src/domain/levels/constants';
import { read } from '../../../../../src/domain/levels/files/read';
import type { Layout } from '../../../../../src/domain/levels/layout';

export interface Rules extends Partial<Pick<Layout, 'jump' | 'enemies' | 'coins'>> {
  /** The settings of single objects, by letter, in reading order. */
  readonly set?: Record<string, ObjectSettings[]>;
}

export function check(layout: Layout, keepGoing?: (share: number) => boolean): Verdict {
  return finish(checkLevel(layout), keepGoing);
}

const CODE_OF_LETTER = new Map<string, number>(
  Object.entries(LETTER).map(([kind, letter]) => [letter, CODE[kind as keyof typeof CODE]]),
);

/** A layout from rows of letters with any white space between them. Short rows end in empty cells. */
export function layoutOf(drawing: string, { set = {}, ...rules }: Rules = {}): Layout {
  const lines = drawing.trim().split(/\s+/);
  const columns = Math.max(...lines.map((line) => line.length));
  const letters = lines.map((line) => line.padEnd(columns, '-')).join('');
  const cells = Uint8Array.from(letters, (letter) => CODE_OF_LETTER.get(letter) ?? CODE.empty);
  const objectSettings = new Map<number, ObjectSettings>();
  for (const [letter, settings] of Object.entries(set)) {
    let cell = -1;
    for (const own of settings) objectSettings.set((cell = letters.indexOf(letter, cell + 1)), own);
  }
  return { rows: lines.length, columns, cells, objectSettings, ...DEFAULT_SETTINGS, ...rules };
}

export function layoutOfFile(text: string): Layout {
  const opened = read(text);
  if (!opened.ok) throw new Error(`Refused: ${opened.problem.code}`);
  return opened.value.state.layout();
}

export function wall(height: number, rules?: Rules): Layout {
  return layoutOf(`${'--------#--- '.repeat(height - 1)} M-------#--F XXXXXXXXXXXX`, rules);
}

export function gap(width: number, rules?: Rules): Layout {
  return layoutOf(`M-----${'-'.repeat(width)}--F XXXXXX${'-'.repeat(width)}XXX`, rules);
}

/** Small levels of every density, with the hero and the castle in different cells. */
export const smallLayouts = fc
  .record({
    rows: fc.integer({ min: 3, max: 9 }),
    columns: fc.integer({ min: 4, max: 14 }),
    mix: fc.constantFrom('----------XXg', '------XXXX#gk+', '--------------------Xg', '---XXo'),
    picks: fc.array(fc.noBias(fc.nat(999)), { minLength: 128, maxLength: 128 }),
    jump: fc.constantFrom('classic' as const, 'high' as const),
    enemies: fc.constantFrom('right' as const, 'left' as const),
  })
  .map(({ rows, columns, mix, picks: [hero, castle, ...picks], jump, enemies }) => {
    const size = rows * columns;
    const letters = picks.slice(0, size).map((pick) => mix[pick % mix.length]);
    const start = hero % (size - columns);
    // Without a floor, most heroes would fall out before doing anything of interest.
    if (hero < 900) letters[start + columns] = 'X';
    letters[start] = 'M';
    letters[(start + 1 + (castle % (size - 1))) % size] = 'F';
    const lines = Array.from({ length: rows }, (_, row) =>
      letters.slice(row * columns, (row + 1) * columns).join(''),
    );
    return layoutOf(lines.join(' '), { jump, enemies });
  });

/** One input for each step, in stretches as long as a player's. */
export const randomInputs = fc
  .array(fc.noBias(fc.tuple(fc.nat(7), fc.integer({ min: 1, max: 30 }))), {
    minLength: 30,
    maxLength: 30,
  })
  .map((stretches) => stretches.flatMap(([input, steps]) => Array<number>(steps).fill(input)));

/** The largest board, filled by a function of row and column. */
export function largestLayout(letterAt: (row: number, column: number) => string): Layout {
  const lines = Array.from({ length: LIMITS.rows }, (_, row) =>
    Array.from({ length: LIMITS.columns }, (_, column) => letterAt(row, column)).join(''),
  );
  return layoutOf(lines.join(' '), { jump: 'high' });
}
