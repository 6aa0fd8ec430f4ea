// Random boards drawn from the table of kinds itself, so that no new kind can escape them.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import {
  CODE,
  DEFAULT_SETTINGS,
  isUnique,
  KIND_OF_CODE,
  KINDS,
  OBJECT_KINDS,
} from '../../../../../src/domain/levels/constants';
import type { ObjectSettings } from '../../../../../src/domain/levels/kinds/definition';
import type { Layout } from '../../../../../src/domain/levels/layout';

const PLACEABLE = OBJECT_KINDS.filter((kind) => !isUnique(kind));

/** Gives a whole number below its argument. */
type Dice = (sides: number) => number;

export function diceOf(seed: number): Dice {
  const random = xoroshiro128plus(Math.imul(seed, 0x9e3779b1));
  return (sides) => uniformInt(random, 0, sides - 1);
}

const pick = <Item>(dice: Dice, items: readonly Item[]): Item => items[dice(items.length)] as Item;

/** Gives every object a random value for each of its settings. */
function finished(dice: Dice, rows: number, columns: number, cells: Uint8Array): Layout {
  const objectSettings = new Map<number, ObjectSettings>();
  cells.forEach((code, cell) => {
    const kind = KIND_OF_CODE[code];
    const choices = Object.entries<readonly unknown[]>((kind && KINDS[kind].settings) ?? {});
    // Two pair numbers are enough for portals to meet.
    const chosen = choices.map(([name, values]) => [
      name,
      pick(dice, name === 'pair' ? [1, 2] : values),
    ]);
    if (chosen.length > 0) objectSettings.set(cell, Object.fromEntries(chosen) as ObjectSettings);
  });
  const jump = pick(dice, ['classic', 'high'] as const);
  const coins = dice(4) === 0 ? 'all' : 'optional';
  return { ...DEFAULT_SETTINGS, rows, columns, cells, objectSettings, jump, coins };
}

/** A small board of any density, with a few kinds many times over, so that they meet. */
export function smallBoard(seed: number): Layout {
  const dice = diceOf(seed);
  const [rows, columns] = [4 + dice(8), 5 + dice(10)];
  const few = [pick(dice, PLACEABLE), pick(dice, PLACEABLE), pick(dice, PLACEABLE)];
  // A door is only of interest with its key, so a third of the boards take a kind's whole group.
  const { group } = KINDS[pick(dice, few)];
  const kinds = dice(3) === 0 ? PLACEABLE.filter((kind) => KINDS[kind].group === group) : [];
  const [ground, others] = [5 + dice(35), 5 + dice(30)];
  const cells = Uint8Array.from({ length: rows * columns }, () => {
    const roll = dice(100);
    if (roll < ground) return CODE.ground;
    return roll < ground + others ? CODE[pick(dice, [...few, ...kinds])] : CODE.empty;
  });
  const start = dice(cells.length - columns);
  if (dice(10) > 1) cells[start + columns] = CODE.ground;
  cells[start] = CODE.hero;
  cells[(start + 1 + dice(cells.length - 1)) % cells.length] = CODE.castle;
  return finished(dice, rows, columns, cells);
}

/** A small board whose ground is largely on and off blocks, with a few switches. */
export function switchBoard(seed: number): Layout {
  const dice = diceOf(seed + 1_000_000);
  const board = smallBoard(seed);
  const blocks = [CODE.ground, CODE.onBlock, CODE.offBlock];
  const cells = board.cells.map((code) => {
    if (code === CODE.ground) return pick(dice, blocks);
    return code === CODE.empty && dice(20) === 0 ? CODE.switch : code;
  });
  return { ...board, cells };
}

/** 16 by 60: hills and pits from a start at the left to a castle at the right, under 40 runs of any kind. */
export function courseBoard(seed: number): Layout {
  const dice = diceOf(seed);
  const [rows, columns] = [16, 60];
  const cells = new Uint8Array(rows * columns);
  const tops: number[] = [];
  for (let top = 13; tops.length < columns; top = Math.min(15, Math.max(7, top + dice(6) - 3))) {
    tops.push(...Array<number>(3 + dice(6)).fill(top));
    if (dice(3) === 0 && tops.length < columns - 8)
      tops.push(...Array<number>(1 + dice(6)).fill(rows));
  }
  const topAt = (column: number): number => tops[column] ?? rows;
  for (let column = 0; column < columns; column++) {
    for (let row = topAt(column); row < rows; row++) cells[row * columns + column] = CODE.ground;
  }
  for (let placed = 0; placed < 40; placed++) {
    const kind = pick(dice, PLACEABLE);
    const column = 3 + dice(columns - 8);
    const isBlock = KINDS[kind].solidity !== undefined;
    const row = Math.min(topAt(column), 14) - 1 - (dice(2) === 0 ? 0 : dice(5));
    const step = dice(2) === 0 ? 1 : -columns;
    for (
      let count = isBlock ? 1 + dice(3) : 1, cell = row * columns + column;
      count > 0;
      count--, cell += step
    ) {
      cells[cell] = CODE[kind];
    }
  }
  cells[(topAt(1) - 1) * columns + 1] = CODE.hero;
  cells[(topAt(columns - 2) - 1) * columns + columns - 2] = CODE.castle;
  return finished(dice, rows, columns, cells);
}
