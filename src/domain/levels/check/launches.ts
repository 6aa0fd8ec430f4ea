import {
  BOUNCE_SPEED,
  CELL,
  ENEMY,
  GRACE_STEPS,
  GRAVITY,
  GRIP,
  PHYSICS,
  TOP_FALL_SPEED,
  type Physics,
} from '../game/constants';
import { pulledDown } from '../game/hero';
import { LEDGE_SPEED } from '../kinds/ledges';
import type { PaddedGrid } from './padded-grid';
import type { PossibleTerrain } from './possible-terrain';
import { MEETS } from './routes';

/**
 * The most that a way of leaving a cell can give. `credit` is the height above the cell's floor
 * from which something that only ever fell at top speed would never be below the hero. So every
 * step in the air spends `TOP_FALL_SPEED` of it, and the hero is never higher than what is left.
 */
export interface Launch {
  /** The rows that the feet can climb. */
  readonly climb: number;
  readonly credit: number;
}

/** The credit that a flight needs, and how high it gets, from the speed of its first step. */
export function flight(firstSpeed: number): { credit: number; height: number } {
  // The hero moves across before it moves down, which is worth one more step.
  let credit = TOP_FALL_SPEED;
  let height = 0;
  for (let vy = firstSpeed; vy < TOP_FALL_SPEED; vy = pulledDown(vy, GRAVITY.rising)) {
    credit += TOP_FALL_SPEED - vy;
    height += Math.max(-vy, 0);
  }
  return { credit, height };
}

/** How far something has fallen from rest after some steps. */
function fallen(steps: number): number {
  const speeding = Math.min(steps, TOP_FALL_SPEED / GRAVITY.falling);
  return (GRAVITY.falling * speeding * (speeding + 1)) / 2 + (steps - speeding) * TOP_FALL_SPEED;
}

/** The furthest across that a fall from rest gets before its feet are more than `rows` rows down. */
export function driftFromRest(rows: number, { runSpeed }: Physics): number {
  let drift = 0;
  for (let steps = 0; fallen(steps) <= rows * CELL; steps++) {
    drift += Math.min((steps + 1) * GRIP.air.push, runSpeed);
  }
  return drift;
}

function launch(fromHeight: number, speed: number, delayCredit = 0): Launch {
  const { credit, height } = flight(-speed);
  return {
    climb: Math.floor((fromHeight + height) / CELL),
    credit: fromHeight + credit + delayCredit,
  };
}

/** Stands among the bits of `MEETS` for a floor that the hero can stand on and live. */
const FLOOR = MEETS.danger;

const NONE: readonly Launch[] = [];

/** Every floor, and every cell that a goomba or a moving ledge ever passes, as if it were always there. */
export class Launches {
  readonly mostClimb: number;
  private readonly bySources: readonly (readonly Launch[])[];
  private readonly byFloorCode: (Launch | undefined)[] = [];
  private readonly isDeadly: boolean[] = [];

  constructor(
    private readonly grid: PaddedGrid,
    private readonly terrain: PossibleTerrain,
    private readonly meets: Uint8Array,
  ) {
    const { jumpSpeed, runSpeed } = PHYSICS[grid.layout.jump];
    const graceCredit = GRACE_STEPS.ledge * TOP_FALL_SPEED - fallen(GRACE_STEPS.ledge);
    // The step that leaves a moving ledge goes further by the ledge's own move.
    const carriedCredit = graceCredit + Math.ceil((LEDGE_SPEED * TOP_FALL_SPEED) / runSpeed);
    // Feet anywhere in the cell may have sunk this far into a falling goomba.
    const sunk = ENEMY.height / 2 + TOP_FALL_SPEED;
    const sources = [
      [FLOOR, launch(0, jumpSpeed, graceCredit)],
      [MEETS.walkingGoomba, launch(ENEMY.height, BOUNCE_SPEED)],
      [MEETS.fallingGoomba, launch(CELL + sunk, BOUNCE_SPEED)],
      [MEETS.levelCarrier, launch(0, jumpSpeed, carriedCredit)],
      [MEETS.risingCarrier, launch(CELL, jumpSpeed, carriedCredit)],
    ] as const;
    this.bySources = Array.from({ length: 2 ** sources.length }, (_, bits) =>
      sources.filter(([source]) => bits & source).map(([, each]) => each),
    );
    for (const { code, bound } of grid.kinds) {
      this.byFloorCode[code] = bound?.launch ? launch(0, bound.launch) : undefined;
      this.isDeadly[code] = bound?.isDeadly === true;
    }
    const all = [...sources.map(([, each]) => each), ...Object.values(this.byFloorCode)];
    this.mostClimb = Math.max(...all.map((each) => each?.climb ?? 0));
  }

  /** Whether the hero may stand in a cell, on something that stays there or on a moving ledge. */
  hasFooting(cell: number): boolean {
    return (this.sourcesAt(cell) & (FLOOR | MEETS.levelCarrier | MEETS.risingCarrier)) !== 0;
  }

  /** The launches open to a hero whose box is at least partly in a cell. */
  from(cell: number): readonly Launch[] {
    const launches = this.bySources[this.sourcesAt(cell)] ?? NONE;
    const thrown = this.byFloorCode[this.grid.codes[cell + this.grid.width] ?? 0];
    return thrown ? [...launches, thrown] : launches;
  }

  private sourcesAt(cell: number): number {
    const hasFloor = this.terrain.hasFloor(cell) && !this.isDeadly[this.grid.codes[cell] ?? 0];
    return ((this.meets[cell] ?? 0) & ~FLOOR) | (hasFloor ? FLOOR : 0);
  }
}
