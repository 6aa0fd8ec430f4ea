import { CELL, HERO, PHYSICS, TOP_FALL_SPEED } from '../game/constants';
import type { Airspace } from './airspace';
import { driftFromRest, flight, Launches } from './launches';

/** The ways in which the hero's feet may leave a cell, as bits. */
export const MOVE = { left: 1, right: 2, up: 4, down: 8 } as const;

/** More than the hero can really do, never less. One value for each cell of the airspace. */
export interface Reach {
  /** 1 where any part of the hero might get. */
  readonly touched: Uint8Array;
  readonly moves: Uint8Array;
}

/**
 * Floods the level with the best flights that the physics allows, with no enemy in the way.
 *
 * The hero is tracked by the row of its feet and the last *stop* that it passed. Each cell has two
 * stops: the box flush with its left edge, and with its right. Between two stops the box covers
 * the same columns, so floors and walls are exact. A flight has rows left to climb, and credit
 * that going across spends; docs/check-level.md gives the whole argument.
 */
export function overestimateReach(space: Airspace): Reach {
  return new Flood(space).run();
}

const sideOf = (stop: number): 1 | -1 => (stop & 1 ? 1 : -1);

class Flood {
  private readonly touched: Uint8Array;
  private readonly moves: Uint8Array;
  private readonly launches: Launches;
  /** For each stop and number of rows left to climb, one more than the best credit; 0 for none. */
  private readonly best: Uint16Array;
  private readonly climbs: number;
  private readonly launched: Uint8Array;
  private improved: number[] = [];

  private readonly costWithin: number;
  private readonly costBetween: number;
  private readonly mostFallingCredit: number;

  constructor(private readonly space: Airspace) {
    this.touched = new Uint8Array(space.size);
    this.moves = new Uint8Array(space.size);
    this.launches = new Launches(space);
    this.climbs = this.launches.mostClimb + 1;
    this.best = new Uint16Array(2 * space.size * this.climbs);
    this.launched = new Uint8Array(2 * space.size);

    const costOfUnit = TOP_FALL_SPEED / PHYSICS[space.stage.jump].runSpeed;
    this.costWithin = Math.floor((CELL - HERO.width) * costOfUnit);
    this.costBetween = Math.floor(HERO.width * costOfUnit);
    // From the top of a cell, at rest, and already almost at the next stop.
    this.mostFallingCredit = CELL + flight(0).credit + this.costBetween;
  }

  run(): Reach {
    for (const start of this.space.cellsOf('hero')) {
      this.touched[start] = 1;
      if (this.space.hasFloor(start)) this.launchBetween(2 * start, 2 * start + 1);
      else this.fallFrom(start);
    }
    while (this.improved.length > 0) {
      const states = this.improved;
      this.improved = [];
      for (const state of states) this.spread(state);
    }
    return { touched: this.touched, moves: this.moves };
  }

  /** A start in mid-air is slower than credit allows for, so it is followed row by row instead. */
  private fallFrom(start: number): void {
    const { space } = this;
    const startX = (this.xOf(2 * start) + this.xOf(2 * start + 1)) / 2;
    let stops = new Set([2 * start, 2 * start + 1]);
    for (let rows = 1; stops.size > 0; rows++) {
      const falling = [...stops].filter((stop) => space.isOpen((stop >> 1) + space.width));
      for (const stop of falling) this.allow(stop >> 1, MOVE.down);
      stops = new Set(falling.map((stop) => stop + 2 * space.width));

      const drift = driftFromRest(rows, PHYSICS[space.stage.jump]);
      for (const stop of stops) {
        this.arrive(stop);
        const side = sideOf(stop);
        const beside = space.isOpen((stop >> 1) + side)
          ? [stop - side, stop + side]
          : [stop - side];
        for (const next of beside) if (Math.abs(this.xOf(next) - startX) <= drift) stops.add(next);
      }
    }
  }

  /** The left edge of the hero's box at a stop. */
  private xOf(stop: number): number {
    return ((stop >> 1) % this.space.width) * CELL + (stop & 1) * (CELL - HERO.width);
  }

  private spread(state: number): void {
    const { space } = this;
    const stop = Math.floor(state / this.climbs);
    const climb = state % this.climbs;
    const credit = (this.best[state] ?? 0) - 1;
    const cell = stop >> 1;
    const side = sideOf(stop);
    if (!this.launched[stop]) this.arrive(stop);

    this.offer(stop - side, climb, credit - this.costWithin);
    if (space.isOpen(cell + side)) this.offer(stop + side, climb, credit - this.costBetween);
    if (climb > 0 && credit >= CELL && space.isOpen(cell - space.width)) {
      this.allow(cell, MOVE.up);
      this.offer(stop - 2 * space.width, climb - 1, credit - CELL);
    }
    if (space.isOpen(cell + space.width)) {
      this.allow(cell, MOVE.down);
      this.offer(stop + 2 * space.width, 0, Math.min(credit + CELL, this.mostFallingCredit));
    }
  }

  /** What being at a stop gives, whatever the credit: cells to touch, and new flights. */
  private arrive(stop: number): void {
    const { space } = this;
    const cell = stop >> 1;
    const side = sideOf(stop);
    const above = cell - space.width;
    this.launched[stop] = 1;
    this.touched[cell] = 1;
    if (space.isOpen(above)) this.touched[above] = 1;
    this.launchBetween(stop, stop - side);
    if (!space.isOpen(cell + side)) return;
    this.allow(cell, side > 0 ? MOVE.right : MOVE.left);
    this.touched[cell + side] = 1;
    if (space.isOpen(above) && space.isOpen(above + side)) this.touched[above + side] = 1;
    this.launchBetween(stop, stop + side);
  }

  /** The hero may be anywhere between two stops when it takes off, so both get all the credit. */
  private launchBetween(stop: number, next: number): void {
    for (const { climb, credit } of this.launches.over(stop >> 1, next >> 1)) {
      this.offer(stop, climb, credit);
      this.offer(next, climb, credit);
    }
  }

  private offer(stop: number, climb: number, credit: number): void {
    const state = stop * this.climbs + climb;
    if (credit < (this.best[state] ?? 0)) return;
    this.best[state] = credit + 1;
    this.improved.push(state);
  }

  private allow(cell: number, move: number): void {
    this.moves[cell] = (this.moves[cell] ?? 0) | move;
  }
}
