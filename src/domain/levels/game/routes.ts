import type { Stage } from '../stage';
import { CELL, ENEMY, GRAVITY, TOP_FALL_SPEED } from './constants';
import { cellOf, isSolid } from './terrain';

/**
 * A stretch of an enemy's route. Enemies ignore each other and the hero, so where one is depends
 * only on how long it has been awake. A route is walks and straight falls, and ends in a patrol
 * between two walls or in a fall out of the board.
 */
export interface Leg {
  readonly motion: 'walk' | 'fall' | 'patrol' | 'gone';
  /** Where it starts. */
  readonly x: number;
  readonly y: number;
  readonly facing: 1 | -1;
  /** The units it covers; for a patrol, from one wall to the other. */
  readonly length: number;
  readonly steps: number;
}

const ENDLESS = 2 ** 30 - 1;
const SPEEDING_STEPS = TOP_FALL_SPEED / GRAVITY.falling;

/** How far something has fallen from rest after some steps. */
export function fallen(steps: number): number {
  const speeding = Math.min(steps, SPEEDING_STEPS);
  return ((GRAVITY.falling * speeding * (speeding + 1)) >> 1) + (steps - speeding) * TOP_FALL_SPEED;
}

/** Works out legs when they are first needed. Routes that meet share the rest of their legs. */
export class Routes {
  private readonly legs = new Map<number, Leg>();

  constructor(private readonly stage: Stage) {}

  /** The leg that starts here, for an enemy that is wholly inside one cell. */
  from(x: number, y: number, facing: 1 | -1): Leg {
    const place = cellOf(y) * this.stage.columns * CELL + x;
    const key = (place / ENEMY.speed) * 2 + (facing > 0 ? 1 : 0);
    let leg = this.legs.get(key);
    if (!leg) this.legs.set(key, (leg = this.plan(x, y, facing)));
    return leg;
  }

  /** The leg that follows a walk or a fall. */
  after({ motion, x, y, facing, length }: Leg): Leg {
    if (motion === 'fall') return this.from(x, y + length, facing);
    const end = x + facing * length;
    const turns = isSolid(this.stage, cellOf(y) + 1, cellOf(end));
    return this.from(end, y, turns ? opposite(facing) : facing);
  }

  private plan(x: number, y: number, facing: 1 | -1): Leg {
    const { stage } = this;
    const row = cellOf(y);
    const column = cellOf(x);
    if (row >= stage.rows) return { motion: 'gone', x, y, facing, length: 0, steps: ENDLESS };
    if (!isSolid(stage, row + 1, column)) return this.planFall(x, y, facing);

    let last = column;
    while (isSolid(stage, row + 1, last) && !isSolid(stage, row, last + facing)) last += facing;
    const endsAtWall = isSolid(stage, row + 1, last);
    // It turns at the far edge of the last cell, or drops as soon as it is inside it.
    const length = Math.abs(edge(last, endsAtWall ? facing : opposite(facing)) - x);
    const startsAtWall =
      x === edge(column, opposite(facing)) && isSolid(stage, row, column - facing);
    return startsAtWall && endsAtWall
      ? { motion: 'patrol', x, y, facing, length, steps: ENDLESS }
      : { motion: 'walk', x, y, facing, length, steps: (length / ENEMY.speed) | 0 };
  }

  private planFall(x: number, y: number, facing: 1 | -1): Leg {
    let row = cellOf(y);
    while (row < this.stage.rows && !isSolid(this.stage, row + 1, cellOf(x))) row++;
    const length = (row - cellOf(y)) * CELL;
    let steps = 1;
    while (fallen(steps) < length) steps++;
    return { motion: 'fall', x, y, facing, length, steps };
  }
}

export function opposite(facing: 1 | -1): 1 | -1 {
  return facing > 0 ? -1 : 1;
}

/** The x of an enemy that is inside a column and against one of its edges. */
function edge(column: number, side: 1 | -1): number {
  return column * CELL + (side > 0 ? CELL - ENEMY.width : 0);
}
