import { LIMITS } from '../../constants';
import type { Loaded, Resemblance } from '../../document-type';
import { ok, type Result } from '../../result';
import { firstLines, type Line } from '../../text/lines';
import type { ObjectKind } from '../constants';
import type { Level } from '../level';
import { levelObject } from '../objects';
import type { Approximation, FileProblem, LevelNotice } from '../problems';
import { readBoard, type Legend } from './board-lines';
import { addMissingMarkers } from './markers';

/**
 * The legends of the Mario AI Framework and the Video Game Level Corpus, with our own `+`: for each
 * kind, the letters that mean it, and those for something else that it stands in for.
 */
const LETTERS: readonly (readonly [ObjectKind | 'empty', exact: string, approximate: string])[] = [
  ['empty', '-x', '|12'],
  ['ground', 'X', ''],
  ['wall', '#', 'DtT<>[]b'],
  ['ledge', '%', ''],
  ['brick', 'S', ''],
  ['prize', '?@Q!', 'CUL'],
  ['cannon', '*B', ''],
  ['goomba', 'gE', 'G'],
  ['koopa', 'k', 'KyY'],
  ['patroller', 'r', 'R'],
  ['coin', 'o', ''],
  ['mushroom', '+', ''],
  ['hero', 'M', ''],
  ['castle', 'F', ''],
];

const HOLDS_A_LIFE = '?@UL';

const LEGEND: Legend = new Map(
  LETTERS.flatMap(([kind, ...letters]) =>
    Array.from(letters.join(''), (letter) => [letter, kind] as const),
  ),
);

/** A damaged grid is still mostly made of the legend's letters, and of sky and floor. */
const LIKELY_SHARE = { legend: 0.9, scenery: 0.3 };

export function resemblesGrid(lines: readonly Line[]): Resemblance {
  const letters = lines.flatMap(({ text }) => Array.from(text.slice(0, LIMITS.columns)));
  const share = (test: (letter: string) => boolean): number =>
    letters.filter(test).length / letters.length;
  const known = share((letter) => LEGEND.has(letter));
  const scenery = share((letter) => '-X#%'.includes(letter));
  if (known === 1 && scenery > 0) return 'certain';
  return known >= LIKELY_SHARE.legend && scenery >= LIKELY_SHARE.scenery ? 'likely' : 'no';
}

/** The text holds at least one line. */
export function readBareGrid(text: string): Result<Loaded<Level, LevelNotice>, FileProblem> {
  const lines = firstLines(text, LIMITS.rows + 1);
  const read = readBoard(lines, LEGEND);
  if (!read.ok) return read;

  const level = read.value;
  // These levels were made for a higher jump than ours, and for enemies that walk at the hero.
  level.settings = { ...level.settings, jump: 'high', enemies: 'left' };
  refine(level, lines);
  const notice: LevelNotice = { code: 'bare-grid', approximations: approximations(lines) };
  return ok({ state: level, notices: [notice, ...addMissingMarkers(level)] });
}

/** Adds what a letter's kind leaves out: a prize of a life, and that only the top of a `*` fires. */
function refine({ board }: Level, lines: readonly Line[]): void {
  const withLife = levelObject('prize', '', { prize: 'life' });
  for (const [row, { text }] of lines.entries()) {
    for (const [column, letter] of Array.from(text).entries()) {
      if (HOLDS_A_LIFE.includes(letter)) board.set(row, column, withLife);
      else if (letter === '*' && lines[row - 1]?.text[column] === '*')
        board.set(row, column, levelObject('wall'));
    }
  }
}

function approximations(lines: readonly Line[]): Approximation[] {
  return LETTERS.map(([kind, , letters]) => ({
    kind,
    letters: Array.from(letters).filter((letter) =>
      lines.some(({ text }) => text.includes(letter)),
    ),
  })).filter(({ letters }) => letters.length > 0);
}
