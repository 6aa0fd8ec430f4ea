// Where a start and a castle go in a grid that came without them.
import { PaddedGrid } from '../check/padded-grid';
import { overestimateReach } from '../check/reach';
import { CODE, KIND_OF_CODE, KINDS, type UniqueKind } from '../constants';
import { Placements, type Layout, type Position } from '../layout';
import type { Level } from '../level';
import { levelObject } from '../objects';
import type { LevelNotice } from '../problems';

/** Each try floods the whole board. */
const MOST_TRIES = 8;

/** A place in this top share of the rows is a roof, and is used only when there is no other. */
const ROOF_SHARE = 0.25;

/** The free cells on a floor, from left to right and, in each column, from the lowest. */
function standingPlaces(layout: Layout): Position[] {
  const board = new Placements(layout);
  const places: Position[] = [];
  for (let column = 0; column < layout.columns; column++) {
    for (let row = layout.rows - 2; row >= 0; row--) {
      const isFree = layout.cells[row * layout.columns + column] === CODE.empty;
      if (isFree && board.canBeFloor(row + 1, column)) places.push({ row, column });
    }
  }
  const indoors = places.filter(({ row }) => row >= ROOF_SHARE * layout.rows);
  return indoors.length > 0 ? indoors : places;
}

/** The places that a hero at `start` might walk to without breaking anything. */
function walkable(layout: Layout, start: Position, places: readonly Position[]): Position[] {
  const cells = layout.cells.map((code) => {
    const kind = KIND_OF_CODE[code];
    return kind && KINDS[kind].bound?.goneOnce ? CODE.wall : code;
  });
  cells[start.row * layout.columns + start.column] = CODE.hero;
  const grid = new PaddedGrid({ ...layout, cells });
  const { standing } = overestimateReach(grid);
  return places.filter(({ row, column }) => standing[grid.cellAt(row, column)]);
}

/** The first place from which half of the level's width can be crossed, or else the most. */
function findStart(layout: Layout): Position | undefined {
  const places = standingPlaces(layout);
  let untried = places;
  let best = { start: places[0], width: 0 };
  for (let tries = 0; tries < MOST_TRIES && 2 * best.width < layout.columns; tries++) {
    const [start, ...rest] = untried;
    if (!start) break;
    const reached = new Set(walkable(layout, start, places));
    const width = new Set([...reached].map(({ column }) => column)).size;
    if (width > best.width) best = { start, width };
    untried = rest.filter((place) => !reached.has(place));
  }
  return best.start;
}

/** The lowest place in the last column that the hero might walk to. */
function findGoal(layout: Layout, start: Position | undefined): Position | undefined {
  const places = standingPlaces(layout);
  const reached = start ? walkable(layout, start, places) : [];
  const choices = reached.length > 0 ? reached : places;
  return choices.find(({ column }) => column === choices.at(-1)?.column);
}

export function addMissingMarkers(level: Level): LevelNotice[] {
  const add = (kind: UniqueKind, find: (layout: Layout) => Position | undefined): LevelNotice[] => {
    if (level.find(kind)) return [];
    const at = find(level.layout());
    if (!at) return [{ code: 'marker-missing', kind }];
    level.board.set(at.row, at.column, levelObject(kind));
    return [{ code: 'marker-added', kind, row: at.row + 1, column: at.column + 1 }];
  };
  return [
    ...add('hero', findStart),
    ...add('castle', (layout) => findGoal(layout, level.find('hero'))),
  ];
}
