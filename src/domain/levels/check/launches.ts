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
import { fallen } from '../game/routes';
import type { Airspace } from './airspace';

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

const SOURCE = { floor: 1, walkingGoomba: 2, fallingGoomba: 4 } as const;

/** Every floor, and every cell that a goomba ever passes, as if it were always there. */
export class Launches {
  readonly mostClimb: number;
  private readonly sources: Uint8Array;
  private readonly bySources: readonly (readonly Launch[])[];

  constructor(space: Airspace) {
    const graceCredit = GRACE_STEPS.ledge * TOP_FALL_SPEED - fallen(GRACE_STEPS.ledge);
    // Feet anywhere in the cell may have sunk this far into a falling goomba.
    const sunk = ENEMY.height / 2 + TOP_FALL_SPEED;
    const kinds = [
      [SOURCE.floor, launch(0, PHYSICS[space.stage.jump].jumpSpeed, graceCredit)],
      [SOURCE.walkingGoomba, launch(ENEMY.height, BOUNCE_SPEED)],
      [SOURCE.fallingGoomba, launch(CELL + sunk, BOUNCE_SPEED)],
    ] as const;
    this.mostClimb = Math.max(...kinds.map(([, { climb }]) => climb));
    this.bySources = Array.from({ length: 2 ** kinds.length }, (_, sources) =>
      kinds.filter(([source]) => sources & source).map(([, kind]) => kind),
    );
    this.sources = traceGoombas(space).map(
      (goombas, cell) => goombas | (space.hasFloor(cell) ? SOURCE.floor : 0),
    );
  }

  /** The launches open to a hero whose box is over these two cells, which may be the same. */
  over(cell: number, other: number): readonly Launch[] {
    return this.bySources[(this.sources[cell] ?? 0) | (this.sources[other] ?? 0)] ?? [];
  }
}

function traceGoombas(space: Airspace): Uint8Array {
  const sources = new Uint8Array(space.size);
  const passed = new Uint8Array(2 * space.size);
  for (let cell of space.cellsOf('goomba')) {
    let facing = space.stage.enemies === 'right' ? 1 : -1;
    let falling = false;
    while (cell < space.size) {
      const source = falling || !space.hasFloor(cell) ? 'fallingGoomba' : 'walkingGoomba';
      sources[cell] = (sources[cell] ?? 0) | SOURCE[source];
      falling = !space.hasFloor(cell);
      const state = 2 * cell + (facing > 0 ? 1 : 0);
      if (passed[state]) break;
      passed[state] = 1;
      if (falling) cell += space.width;
      else if (space.isOpen(cell + facing)) cell += facing;
      else facing = -facing;
    }
  }
  return sources;
}
