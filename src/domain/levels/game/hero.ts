import type { Actor, Terrain } from '../kinds/definition';
import type { Position } from '../layout';
import {
  BOUNCE_SPEED,
  CELL,
  cellOf,
  EVENT,
  GRACE_STEPS,
  GRAVITY,
  GRIP,
  HERO,
  INPUT,
  TOP_FALL_SPEED,
  type Physics,
} from './constants';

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
  /** Where it was when it last touched the cells, which tells entering one from staying in it. */
  touchedX: number;
  touchedY: number;
}

export function placeHero(terrain: Terrain, { row, column }: Position): Hero {
  const grounded = terrain.isFloor(row + 1, column);
  const x = column * CELL + (CELL - HERO.width) / 2;
  const y = (row + 1) * CELL - HERO.height;
  return {
    x,
    y,
    vx: 0,
    vy: 0,
    facing: 1,
    grounded,
    blinking: 0,
    leap: 'none',
    jumpKeyDown: false,
    mayJump: grounded ? GRACE_STEPS.ledge + 1 : 0,
    wantsJump: 0,
    touchedX: x,
    touchedY: y,
  };
}

/**
 * One step of movement, which returns its events. Each axis moves and is stopped on its own, by
 * whole cells, so there are no seams to snag on.
 */
export function moveHero(
  hero: Hero,
  input: number,
  terrain: Terrain,
  physics: Physics,
  carriers: readonly Actor[],
): number {
  const wasGrounded = hero.grounded;
  const feetBefore = hero.y + HERO.height;
  const ridden = wasGrounded && carriers.length > 0 ? ride(hero, terrain, carriers) : undefined;
  const startX = hero.x;
  steer(hero, input, physics);
  moveAcross(hero, terrain);
  let events = jumpOrFall(hero, (input & INPUT.jump) !== 0, physics);
  // Otherwise a sinking ledge would leave the hero behind, in the air.
  if (ridden && hero.vy >= 0) hero.vy = Math.max(hero.vy, ridden.dy);
  if (hero.vy < 0) events |= rise(hero, terrain, startX, physics);
  else descend(hero, terrain);
  for (const carrier of carriers) landOnCarrier(hero, feetBefore, carrier, terrain);
  return hero.grounded && !wasGrounded ? events | EVENT.land : events;
}

/** Sends the hero upward, out of the keys' control. */
export function launch(hero: Hero, speed: number): void {
  // The next step applies gravity before it moves.
  hero.vy = -speed - GRAVITY.rising;
  hero.leap = 'none';
  hero.grounded = false;
  hero.mayJump = 0;
}

/** Sends the hero up from a surface that its feet have sunk into. */
export function bounce(hero: Hero, surface: number, terrain: Terrain): void {
  hero.y = surface - HERO.height;
  if (isRowBlocked(terrain, cellOf(hero.y), hero.x)) hero.y = (cellOf(hero.y) + 1) * CELL;
  launch(hero, BOUNCE_SPEED);
}

export function carrierUnder(hero: Readonly<Hero>, carriers: readonly Actor[]): Actor | undefined {
  return carriers.find(({ x, y, width }) => y === hero.y + HERO.height && isOver(hero, x, width));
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

function moveAcross(hero: Hero, terrain: Terrain): void {
  if (hero.vx === 0) return;
  hero.x += hero.vx;
  const column = cellOf(hero.vx > 0 ? hero.x + HERO.width - 1 : hero.x);
  const feetRow = cellOf(hero.y + HERO.height - 1);
  if (!terrain.isSolid(feetRow, column)) {
    if (!terrain.isSolid(cellOf(hero.y), column)) return;
    // A fall could skip the mouth of a one-cell corridor between two steps, so it ducks in.
    const standingY = (feetRow + 1) * CELL - HERO.height;
    if (standingY - hero.y < hero.vy && terrain.isFloor(feetRow + 1, column)) {
      hero.y = standingY;
      return;
    }
  }
  stopAt(hero, column, hero.vx);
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

function rise(hero: Hero, terrain: Terrain, startX: number, { runSpeed }: Physics): number {
  hero.grounded = false;
  hero.y += hero.vy;
  const row = cellOf(hero.y);
  if (!isRowBlocked(terrain, row, hero.x)) return 0;

  // A head that only clips a corner slides past it, but never further than a step's run.
  const left = cellOf(hero.x);
  const clearX = (left + 1) * CELL - (terrain.isSolid(row, left) ? 0 : HERO.width);
  if (Math.abs(clearX - startX) <= runSpeed && !isRowBlocked(terrain, row, clearX)) {
    hero.x = clearX;
    return 0;
  }
  hero.y = (row + 1) * CELL;
  hero.vy = 0;
  return EVENT.bump;
}

function descend(hero: Hero, terrain: Terrain): void {
  const feetBefore = hero.y + HERO.height;
  hero.y += hero.vy;
  const row = cellOf(hero.y + HERO.height - 1);
  // Feet that were already inside this row are in a ledge, which does not hold them.
  hero.grounded = feetBefore <= row * CELL && hasFloor(terrain, row, hero.x);
  if (hero.grounded) standOn(hero, row * CELL);
}

function standOn(hero: Hero, surface: number): void {
  hero.y = surface - HERO.height;
  hero.vy = 0;
  hero.grounded = true;
  hero.mayJump = GRACE_STEPS.ledge + 1;
}

/** Moves the hero across with the ledge that alone holds it up, as far as a wall allows. */
function ride(hero: Hero, terrain: Terrain, carriers: readonly Actor[]): Actor | undefined {
  const feet = hero.y + HERO.height;
  if (feet % CELL === 0 && hasFloor(terrain, cellOf(feet), hero.x)) return undefined;
  const ridden = carriers.find(
    ({ x, y, dx, dy, width }) => y - dy === feet && isOver(hero, x - dx, width),
  );
  if (!ridden || ridden.dx === 0) return ridden;
  hero.x += ridden.dx;
  const column = cellOf(ridden.dx > 0 ? hero.x + HERO.width - 1 : hero.x);
  if (terrain.isSolid(cellOf(hero.y), column) || terrain.isSolid(cellOf(feet - 1), column)) {
    stopAt(hero, column, ridden.dx);
  }
  return ridden;
}

/** A ledge that would press the hero into a ceiling passes through him instead. */
function landOnCarrier(hero: Hero, feetBefore: number, carrier: Actor, terrain: Terrain): void {
  const { x, y, dy, width } = carrier;
  const crosses = feetBefore <= y - dy && hero.y + HERO.height >= y;
  if (!crosses || !isOver(hero, x, width)) return;
  if (!isRowBlocked(terrain, cellOf(y - HERO.height), hero.x)) standOn(hero, y);
}

function isOver(hero: Readonly<Hero>, x: number, width: number): boolean {
  return x < hero.x + HERO.width && hero.x < x + width;
}

/** Puts the hero flush against a column that it met while going this way. */
function stopAt(hero: Hero, column: number, way: number): void {
  hero.x = way > 0 ? column * CELL - HERO.width : (column + 1) * CELL;
}

function hasFloor(terrain: Terrain, row: number, x: number): boolean {
  return terrain.isFloor(row, cellOf(x)) || terrain.isFloor(row, cellOf(x + HERO.width - 1));
}

function isRowBlocked(terrain: Terrain, row: number, x: number): boolean {
  return terrain.isSolid(row, cellOf(x)) || terrain.isSolid(row, cellOf(x + HERO.width - 1));
}
