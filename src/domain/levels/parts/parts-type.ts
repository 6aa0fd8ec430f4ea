import type { Alignment, BoardPicture, FieldRule, Parts, PartsType } from '../../combining/parts';
import type { LevelChange } from '../change';
import type { Axis } from '../constants';
import type { Level } from '../level';
import { describe, draw, group, pictureOf, type LevelPhrase } from './items';
import { build, partsOf, placedIn, replace, type LinePositions } from './level-parts';
import { lineOrigins, positionsAfter, towardsOwn } from './lines';
import { RUN } from './runs';

/** A card shows so much of the board, from its bottom left corner. */
const CARD = { rows: 18, columns: 32 };

/** Objects in the list are counted, not told apart, so each side's gains and losses add up. */
const LISTED: FieldRule = {
  join(mine, theirs, base) {
    const [own, other] = [Number(mine ?? 0), Number(theirs ?? 0)];
    const count = base ? own + other - Number(base.value ?? 0) : Math.max(own, other);
    return { value: count > 0 ? count : undefined };
  },
};

function ownPositions({ board }: Level): LinePositions {
  return { row: [...Array(board.rows).keys()], column: [...Array(board.columns).keys()] };
}

function align(
  mine: Level,
  theirs: Level,
  base: Level | undefined,
): { theirs: Parts; base: Parts } {
  const origin = base ?? mine;
  const [toMine, toTheirs] = [
    lineOrigins(origin.board.grid, mine.board.grid),
    lineOrigins(origin.board.grid, theirs.board.grid),
  ];
  const shared = ownPositions(origin);
  function positionsOf(axis: Axis): { theirs: number[]; base: number[] } {
    const convert = towardsOwn(positionsAfter(toMine[axis], shared[axis]));
    return {
      theirs: convert(positionsAfter(toTheirs[axis], shared[axis])),
      base: convert(shared[axis]),
    };
  }
  const [rows, columns] = [positionsOf('row'), positionsOf('column')];
  return {
    theirs: partsOf(theirs, { row: rows.theirs, column: columns.theirs }),
    base: base ? partsOf(base, { row: rows.base, column: columns.base }) : new Map(),
  };
}

function alignTo(mine: Level): Alignment<Level, LevelPhrase> {
  const own = partsOf(mine, ownPositions(mine));
  return {
    own,
    align: (theirs, base) => align(mine, theirs, base?.state),
    landmarks: (parts) =>
      placedIn(parts).map(({ row, column, object }) => `${row} ${column} ${object.kind}`),
    build: (parts, skip) => build(mine, parts, skip),
    ruleFor: (key) => ({ list: LISTED, runs: RUN })[key],
    group,
    describe: (edits) => describe(edits, own),
    count: (edits) =>
      edits.filter(({ key, to }) => key.startsWith('cell ') && to !== undefined).length,
    draw: (parts, items) => draw(parts, items, own),
  };
}

/** Each object with its neighbours to the right and below, which added lines hardly disturb. */
function* features({ board }: Level): Generator<string> {
  const { columns, cells } = board.grid;
  const seen = new Map<string, number>();
  for (const [cell, code] of cells.entries()) {
    if (code === 0) continue;
    const pattern = `${code} ${(cell + 1) % columns > 0 ? (cells[cell + 1] ?? 0) : 0} ${cells[cell + columns] ?? 0}`;
    const times = (seen.get(pattern) ?? 0) + 1;
    seen.set(pattern, times);
    yield `${pattern} ${times}`;
  }
}

function picture({ board }: Level): BoardPicture {
  const { grid } = board;
  const [rows, columns] = [Math.min(grid.rows, CARD.rows), Math.min(grid.columns, CARD.columns)];
  const cells = Uint8Array.from({ length: rows * columns }, (_, cell) => {
    const row = grid.rows - rows + Math.floor(cell / columns);
    return grid.cells[row * grid.columns + (cell % columns)] ?? 0;
  });
  return pictureOf(rows, columns, cells);
}

export const levelParts: PartsType<Level, LevelChange, LevelPhrase> = {
  alignTo,
  replace,
  features,
  summarise: ({ board: { rows, columns, totals } }) => ({
    code: 'level',
    rows,
    columns,
    objects: totals.total,
  }),
  picture,
};
