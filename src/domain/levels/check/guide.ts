import { CELL, HERO, PHYSICS } from '../game/constants';
import type { Hero } from '../game/hero';
import { cellOf } from '../game/terrain';
import type { Airspace } from './airspace';
import { Heap } from './heap';
import { MOVE, type Reach } from './reach';

/** What a row costs, against 1 for a column. The hero mostly rises and falls while it runs. */
const ROW_COST = { up: 0.5, down: 0.125 } as const;

/** Speed counts as the ground that it is about to cover. */
const LOOKAHEAD_STEPS = 4;

/**
 * How far the castle is along the moves that the over-estimate allows. Unlike the straight line,
 * it knows that a level climbs or doubles back, and that there is no way out of a pit.
 */
export class Guide {
  private readonly distances: Float32Array;
  private readonly stepsACell: number;

  constructor(
    readonly space: Airspace,
    { moves }: Reach,
    castle: number,
  ) {
    this.stepsACell = CELL / PHYSICS[space.stage.jump].runSpeed;
    this.distances = new Float32Array(space.size).fill(Infinity);
    const open = new Heap<number>();
    const offer = (cell: number, distance: number): void => {
      if (distance >= this.distanceAt(cell)) return;
      this.distances[cell] = distance;
      open.push(cell, distance);
    };
    const comeFrom = (cell: number, move: number, distance: number): void => {
      if ((moves[cell] ?? 0) & move) offer(cell, distance);
    };

    offer(castle, 0);
    // The head can reach the castle from the row below.
    if (space.isOpen(castle + space.width)) offer(castle + space.width, ROW_COST.up);
    for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
      const distance = this.distanceAt(cell);
      comeFrom(cell - 1, MOVE.right, distance + 1);
      comeFrom(cell + 1, MOVE.left, distance + 1);
      comeFrom(cell + space.width, MOVE.up, distance + ROW_COST.up);
      comeFrom(cell - space.width, MOVE.down, distance + ROW_COST.down);
    }
  }

  /** The cell that holds the middle of the hero's feet. */
  cellOf({ x, y }: Readonly<Hero>): number {
    return this.space.cellAt(cellOf(y + HERO.height - 1), cellOf(x + HERO.width / 2));
  }

  /** A guess at the steps left to the castle. Infinite where it is out of reach. */
  stepsLeft(hero: Readonly<Hero>): number {
    const cell = this.cellOf(hero);
    const here = this.distanceAt(cell);
    const pastMiddle = ((hero.x + HERO.width / 2) % CELL) - CELL / 2 + hero.vx * LOOKAHEAD_STEPS;
    let slope = 0;
    if (this.distanceAt(cell + 1) < here) slope = -1;
    else if (this.distanceAt(cell - 1) < here) slope = 1;
    return (here + (slope * pastMiddle) / CELL) * this.stepsACell;
  }

  private distanceAt(cell: number): number {
    return this.distances[cell] ?? Infinity;
  }
}
