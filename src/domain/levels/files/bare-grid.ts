import { LIMITS } from '../../constants';
import type { Loaded, Resemblance } from '../../document-type';
import { ok, type Result } from '../../result';
import { firstLines, type Line } from '../../text/lines';
import { LETTER, UNIQUE_KINDS, type ObjectKind, type UniqueKind } from '../constants';
import type { Level } from '../level';
import { levelObject } from '../objects';
import type { Approximation, FileProblem, LevelNotice } from '../reports';
import type { Position } from '../stage';
import { readBoard, type Legend } from './board-lines';

/** The legends of the Mario AI Framework and the Video Game Level Corpus, with our own `+`. */
const LETTERS: readonly (readonly [ObjectKind | 'empty', string])[] = [
  ['empty', '-|12'],
  ['ground', 'X%'],
  ['wall', '#SCULD?@Q!tT<>[]*Bb'],
  ['goomba', 'gEG'],
  ['koopa', 'kKrRyY'],
  ['coin', 'o'],
  ['mushroom', '+'],
  ['hero', 'M'],
  ['castle', 'F'],
];

const LEGEND: Legend = new Map(
  LETTERS.flatMap(([kind, letters]) => Array.from(letters, (letter) => [letter, kind] as const)),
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
  const notices: LevelNotice[] = [{ code: 'bare-grid', approximations: approximations(lines) }];
  for (const kind of UNIQUE_KINDS) {
    if (!level.find(kind)) notices.push(addMarker(level, kind));
  }
  return ok({ state: level, notices });
}

function approximations(lines: readonly Line[]): Approximation[] {
  return LETTERS.map(([kind, letters]) => ({
    kind,
    letters: Array.from(letters).filter(
      (letter) => letter !== LETTER[kind] && lines.some(({ text }) => text.includes(letter)),
    ),
  })).filter(({ letters }) => letters.length > 0);
}

function addMarker(level: Level, kind: UniqueKind): LevelNotice {
  const at = standingPlace(level, kind === 'hero' ? 'first' : 'last');
  if (!at) return { code: 'marker-missing', kind };
  level.board.set(at.row, at.column, levelObject(kind));
  return { code: 'marker-added', kind, row: at.row + 1, column: at.column + 1 };
}

/** The lowest free cell on something solid, in the first or last column that has one. */
function standingPlace({ board }: Level, which: 'first' | 'last'): Position | undefined {
  for (let step = 0; step < board.columns; step++) {
    const column = which === 'first' ? step : board.columns - 1 - step;
    for (let row = board.rows - 2; row >= 0; row--) {
      const floor = board.get(row + 1, column)?.kind;
      if ((floor === 'ground' || floor === 'wall') && !board.get(row, column)) {
        return { row, column };
      }
    }
  }
  return undefined;
}
