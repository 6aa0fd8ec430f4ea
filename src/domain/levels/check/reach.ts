import { CODE } from '../constants';
import { CELL, HERO, PHYSICS, TOP_FALL_SPEED } from '../game/constants';
import { TOGGLED_FLAGS } from '../game/tables';
import type { PaddedGrid } from './padded-grid';
import { driftFromRest, flight, Launches } from './launches';
import { PossibleTerrain } from './possible-terrain';
import { traceRoutes } from './routes';

/** The ways in which the hero's feet may leave a cell, as bits. */
export const MOVE = { left: 1, right: 2, up: 4, down: 8 } as const;

/** More than the hero can really do, never less. One value for each cell of the padded grid. */
export interface Reach {
  /** 1 where any part of the hero might get. */
  readonly touched: Uint8Array;
  /** 1 where he might stand. */
  readonly standing: Uint8Array;
  readonly moves: Uint8Array;
  readonly terrain: PossibleTerrain;
  /** The `MEETS` bits. */
  readonly meets: Uint8Array;
}

/**
 * Floods the level with the best flights that the physics allows, with no enemy in the way.
 *
 * The hero is tracked by the row of its feet and the last *stop* that it passed. Each cell has two
 * stops: the box flush with its left edge, and with its right. Between two stops the box covers
 * the same columns, so floors and walls are exact. A flight has rows left to climb, and credit
 * that going across spends; docs/check-level.md gives the whole argument.
 *
 * `granted` asks what if the hero began with these keys, and these switches in reach.
 */
export function overestimateReach(grid: PaddedGrid, granted = 0): Reach {
  const kept = granted & ~TOGGLED_FLAGS;
  const flood = new Flood(grid, traceRoutes(grid), kept);
  flood.freeUp(granted & TOGGLED_FLAGS);
  flood.startAtHero();
  // Each flag may have any value once something that changes it has been reached.
  for (let flagged = flood.run(); flagged.length > 0; flagged = flood.run()) {
    for (const cell of flagged) flood.freeUp((grid.kindAt(cell)?.bound?.flag ?? 0) & ~kept);
  }
  return flood;
}

const sideOf = (stop: number): 1 | -1 => (stop & 1 ? 1 : -1);

export class Flood implements Reach {
  readonly touched: Uint8Array;
  readonly standing: Uint8Array;
  readonly moves: Uint8Array;
  readonly terrain: PossibleTerrain;
  /** Hears of each flight as it passes a stop. */
  onFlight: ((stop: number, climb: number, credit: number) => void) | undefined = undefined;
  private readonly launches: Launches;
  private hero: number | undefined;
  /** Touched cells whose effect on the board has not been looked at yet. */
  private newlyTouched: number[] = [];
  /** For each stop and number of rows left to climb, one more than the best credit; 0 for none. */
  private readonly best: Uint16Array;
  private readonly climbs: number;
  private readonly launched: Uint8Array;
  private improved: number[] = [];

  private readonly costWithin: number;
  private readonly costBetween: number;
  private readonly mostFallingCredit: number;

  constructor(
    private readonly grid: PaddedGrid,
    readonly meets: Uint8Array,
    flags = 0,
  ) {
    this.touched = new Uint8Array(grid.size);
    this.standing = new Uint8Array(grid.size);
    this.moves = new Uint8Array(grid.size);
    this.terrain = new PossibleTerrain(grid, flags);
    this.launches = new Launches(grid, this.terrain, meets);
    this.climbs = this.launches.mostClimb + 1;
    this.best = new Uint16Array(2 * grid.size * this.climbs);
    this.launched = new Uint8Array(2 * grid.size);

    const costOfUnit = TOP_FALL_SPEED / PHYSICS[grid.layout.jump].runSpeed;
    this.costWithin = Math.floor((CELL - HERO.width) * costOfUnit);
    this.costBetween = Math.floor(HERO.width * costOfUnit);
    // From the top of a cell, at rest, and already almost at the next stop.
    this.mostFallingCredit = CELL + flight(0).credit + this.costBetween;
  }

  startAtHero(): void {
    [this.hero] = this.grid.cellsWith(CODE.hero);
  }

  /** Adds a hero at rest in a cell. */
  startAt(cell: number): void {
    for (const stop of [2 * cell, 2 * cell + 1]) this.offer(stop, 0, flight(0).credit);
  }

  /** Adds a flight, and says whether it is better than any before. */
  offer(stop: number, climb: number, credit: number): boolean {
    const state = stop * this.climbs + climb;
    if (credit < (this.best[state] ?? 0)) return false;
    this.best[state] = credit + 1;
    this.improved.push(state);
    return true;
  }

  freeUp(flags: number): void {
    for (const cell of this.terrain.freeUp(flags)) this.retryAround(cell);
  }

  /** Floods until nothing improves. Returns the cells it newly touched that change a flag. */
  run(): number[] {
    const flagged: number[] = [];
    do {
      if (this.hero !== undefined) this.leaveStart(this.hero);
      while (this.improved.length > 0) {
        const states = this.improved;
        this.improved = [];
        for (const state of states) this.spread(state);
      }
    } while (this.applyTouches(flagged));
    return flagged;
  }

  /** Follows exits, and lets go of what may have been bumped or stood on. False if nothing was new. */
  private applyTouches(flagged: number[]): boolean {
    const { grid } = this;
    const cells = this.newlyTouched;
    this.newlyTouched = [];
    for (const cell of cells) {
      const exit = grid.exitOf(cell);
      if (exit !== undefined) this.startAt(exit);
      if (grid.kindAt(cell)?.bound?.flag) flagged.push(cell);
      if (grid.kindAt(cell - grid.width)?.bound?.goneOnce === 'bumped')
        this.letGo(cell - grid.width);
      if (grid.kindAt(cell + grid.width)?.bound?.goneOnce === 'stood-on')
        this.letGo(cell + grid.width);
    }
    return cells.length > 0;
  }

  private letGo(cell: number): void {
    this.terrain.letGo(cell);
    this.retryAround(cell);
  }

  /** Spreads again from every state beside a cell that has got looser. */
  private retryAround(cell: number): void {
    const { width } = this.grid;
    for (const middle of [cell - width, cell, cell + width]) {
      for (let stop = 2 * (middle - 1); stop < 2 * (middle + 2); stop++) {
        this.launched[stop] = 0;
        for (let state = stop * this.climbs; state < (stop + 1) * this.climbs; state++) {
          if (this.best[state]) this.improved.push(state);
        }
      }
    }
  }

  private leaveStart(start: number): void {
    this.touch(start);
    this.launchBetween(2 * start, 2 * start + 1);
    if (this.terrain.canDescend(start)) this.fallFrom(start);
  }

  private touch(cell: number): void {
    if (!this.touched[cell]) this.newlyTouched.push(cell);
    this.touched[cell] = 1;
  }

  /** A start in mid-air is slower than credit allows for, so it is followed row by row instead. */
  private fallFrom(start: number): void {
    const { grid, terrain } = this;
    const startX = (this.xOf(2 * start) + this.xOf(2 * start + 1)) / 2;
    let stops = new Set([2 * start, 2 * start + 1]);
    for (let rows = 1; stops.size > 0; rows++) {
      const falling = [...stops].filter((stop) => terrain.canDescend(stop >> 1));
      for (const stop of falling) this.allow(stop >> 1, MOVE.down);
      stops = new Set(falling.map((stop) => stop + 2 * grid.width));

      const drift = driftFromRest(rows, PHYSICS[grid.layout.jump]);
      for (const stop of stops) {
        this.arrive(stop);
        this.onFlight?.(stop, 0, this.mostFallingCredit);
        const side = sideOf(stop);
        const beside = terrain.isOpen((stop >> 1) + side)
          ? [stop - side, stop + side]
          : [stop - side];
        for (const next of beside) if (Math.abs(this.xOf(next) - startX) <= drift) stops.add(next);
      }
    }
  }

  /** The left edge of the hero's box at a stop. */
  private xOf(stop: number): number {
    return ((stop >> 1) % this.grid.width) * CELL + (stop & 1) * (CELL - HERO.width);
  }

  private spread(state: number): void {
    const { grid, terrain } = this;
    const stop = Math.floor(state / this.climbs);
    const climb = state % this.climbs;
    const credit = (this.best[state] ?? 0) - 1;
    const cell = stop >> 1;
    const side = sideOf(stop);
    if (!this.launched[stop]) this.arrive(stop);
    this.onFlight?.(stop, climb, credit);

    this.offer(stop - side, climb, credit - this.costWithin);
    if (terrain.isOpen(cell + side)) this.offer(stop + side, climb, credit - this.costBetween);
    if (climb > 0 && credit >= CELL && terrain.isOpen(cell - grid.width)) {
      this.allow(cell, MOVE.up);
      this.offer(stop - 2 * grid.width, climb - 1, credit - CELL);
    }
    if (terrain.canDescend(cell)) {
      this.allow(cell, MOVE.down);
      this.offer(stop + 2 * grid.width, 0, Math.min(credit + CELL, this.mostFallingCredit));
    }
  }

  /** What being at a stop gives, whatever the credit: cells to touch, and new flights. */
  private arrive(stop: number): void {
    const { grid, terrain } = this;
    const cell = stop >> 1;
    const side = sideOf(stop);
    const above = cell - grid.width;
    this.launched[stop] = 1;
    this.touch(cell);
    if (terrain.isOpen(above)) this.touch(above);
    this.launchBetween(stop, stop - side);
    if (!terrain.isOpen(cell + side)) return;
    this.allow(cell, side > 0 ? MOVE.right : MOVE.left);
    this.touch(cell + side);
    if (terrain.isOpen(above) && terrain.isOpen(above + side)) this.touch(above + side);
    this.launchBetween(stop, stop + side);
  }

  /** The hero may be anywhere between two stops when it takes off, so both get all the credit. */
  private launchBetween(stop: number, next: number): void {
    this.launchFrom(stop >> 1, stop, next);
    if (next >> 1 !== stop >> 1) this.launchFrom(next >> 1, stop, next);
  }

  private launchFrom(cell: number, stop: number, next: number): void {
    if (this.launches.hasFooting(cell)) this.standing[cell] = 1;
    for (const { climb, credit } of this.launches.from(cell)) {
      this.offer(stop, climb, credit);
      this.offer(next, climb, credit);
    }
  }

  private allow(cell: number, move: number): void {
    this.moves[cell] = (this.moves[cell] ?? 0) | move;
  }
}
