import type { Position, Stage } from '../stage';
import {
  BOUNCE_SPEED,
  CELL,
  EVENT,
  GRACE_STEPS,
  GRAVITY,
  GRIP,
  HERO,
  INPUT,
  TOP_FALL_SPEED,
  type Physics,
} from './constants';
import { cellOf, isSolid } from './terrain';

export interface Hero {
  /** The top left corner of its box, in units from the board's. */
  x: number;
  y: number;
  /** Rightward and downward. */
  vx: number;
  vy: number;
  facing: 1 | -1;
  grounded: boolean;
  /** Steps left of being unhurt after a touch. */
  blinking: number;
  /** Whether it is rising from a jump, and whether the key has been let go since. */
  leap: 'none' | 'held' | 'cut';
  jumpKeyDown: boolean;
  /** Steps left in which a jump is allowed, and in which one is asked for. */
  mayJump: number;
  wantsJump: number;
}

export function placeHero(stage: Stage, { row, column }: Position): Hero {
  const grounded = isSolid(stage, row + 1, column);
  return {
    x: column * CELL + (CELL - HERO.width) / 2,
    y: (row + 1) * CELL - HERO.height,
    vx: 0,
    vy: 0,
    facing: 1,
    grounded,
    blinking: 0,
    leap: 'none',
    jumpKeyDown: false,
    mayJump: grounded ? GRACE_STEPS.ledge + 1 : 0,
    wantsJump: 0,
  };
}

/**
 * One step of movement, which returns its events. Each axis moves and is stopped on its own, by
 * whole cells, so there are no seams to snag on.
 */
export function moveHero(hero: Hero, input: number, stage: Stage, physics: Physics): number {
  const startX = hero.x;
  steer(hero, input, physics);
  moveAcross(hero, stage);
  const jumped = jumpOrFall(hero, (input & INPUT.jump) !== 0, physics);
  const moved = hero.vy < 0 ? rise(hero, stage, startX, physics) : descend(hero, stage);
  return jumped | moved;
}

/** Sends the hero up from a surface that its feet have sunk into. */
export function bounce(hero: Hero, surface: number, stage: Stage): void {
  hero.y = surface - HERO.height;
  if (isRowBlocked(stage, cellOf(hero.y), hero.x)) hero.y = (cellOf(hero.y) + 1) * CELL;
  // The next step applies gravity before it moves.
  hero.vy = -BOUNCE_SPEED - GRAVITY.rising;
  hero.leap = 'none';
  hero.grounded = false;
  hero.mayJump = 0;
}

/** The vertical speed one step later. */
export function pulledDown(vy: number, risingGravity: number): number {
  return Math.min(vy + (vy < 0 ? risingGravity : GRAVITY.falling), TOP_FALL_SPEED);
}

function steer(hero: Hero, input: number, { runSpeed }: Physics): void {
  const direction = (input & INPUT.right ? 1 : 0) - (input & INPUT.left ? 1 : 0);
  const grip = hero.grounded ? GRIP.ground : GRIP.air;
  let change: number = grip.coast;
  if (direction !== 0) {
    hero.facing = direction > 0 ? 1 : -1;
    change = direction * hero.vx < 0 ? grip.turn : grip.push;
  }
  hero.vx += Math.max(-change, Math.min(change, direction * runSpeed - hero.vx));
}

function moveAcross(hero: Hero, stage: Stage): void {
  if (hero.vx === 0) return;
  hero.x += hero.vx;
  const column = cellOf(hero.vx > 0 ? hero.x + HERO.width - 1 : hero.x);
  const feetRow = cellOf(hero.y + HERO.height - 1);
  if (!isSolid(stage, feetRow, column)) {
    if (!isSolid(stage, cellOf(hero.y), column)) return;
    // A fall could skip the mouth of a one-cell corridor between two steps, so it ducks in.
    const standingY = (feetRow + 1) * CELL - HERO.height;
    if (standingY - hero.y < hero.vy && isSolid(stage, feetRow + 1, column)) {
      hero.y = standingY;
      return;
    }
  }
  hero.x = hero.vx > 0 ? column * CELL - HERO.width : (column + 1) * CELL;
  hero.vx = 0;
}

function jumpOrFall(hero: Hero, keyDown: boolean, physics: Physics): number {
  if (keyDown && !hero.jumpKeyDown) hero.wantsJump = GRACE_STEPS.landing + 1;
  hero.jumpKeyDown = keyDown;
  if (hero.wantsJump > 0 && hero.mayJump > 0) {
    hero.wantsJump = 0;
    hero.mayJump = 0;
    hero.vy = -physics.jumpSpeed;
    hero.leap = 'held';
    return EVENT.jump;
  }
  if (hero.wantsJump > 0) hero.wantsJump--;
  if (hero.mayJump > 0) hero.mayJump--;
  if (hero.vy >= 0) hero.leap = 'none';
  else if (hero.leap === 'held' && !keyDown) hero.leap = 'cut';
  hero.vy = pulledDown(hero.vy, hero.leap === 'cut' ? physics.cutGravity : GRAVITY.rising);
  return 0;
}

function rise(hero: Hero, stage: Stage, startX: number, { runSpeed }: Physics): number {
  hero.grounded = false;
  hero.y += hero.vy;
  const row = cellOf(hero.y);
  if (!isRowBlocked(stage, row, hero.x)) return 0;

  // A head that only clips a corner slides past it, but never further than a step's run.
  const left = cellOf(hero.x);
  const clearX = (left + 1) * CELL - (isSolid(stage, row, left) ? 0 : HERO.width);
  if (Math.abs(clearX - startX) <= runSpeed && !isRowBlocked(stage, row, clearX)) {
    hero.x = clearX;
    return 0;
  }
  hero.y = (row + 1) * CELL;
  hero.vy = 0;
  return EVENT.bump;
}

function descend(hero: Hero, stage: Stage): number {
  const wasGrounded = hero.grounded;
  hero.y += hero.vy;
  const row = cellOf(hero.y + HERO.height - 1);
  hero.grounded = isRowBlocked(stage, row, hero.x);
  if (!hero.grounded) return 0;
  hero.y = row * CELL - HERO.height;
  hero.vy = 0;
  hero.mayJump = GRACE_STEPS.ledge + 1;
  return wasGrounded ? 0 : EVENT.land;
}

function isRowBlocked(stage: Stage, row: number, x: number): boolean {
  return isSolid(stage, row, cellOf(x)) || isSolid(stage, row, cellOf(x + HERO.width - 1));
}
