/** Raise it with any change that could make the same inputs give another game. */
export const PHYSICS_VERSION = 1;

export const STEPS_PER_SECOND = 60;

/** Lengths are whole numbers of units, this many to a cell. Speeds are units a step. */
const CELL_BITS = 10;
export const CELL = 1 << CELL_BITS;

/** The row or column that holds a coordinate. Above the board it is negative. */
export function cellOf(units: number): number {
  return units >> CELL_BITS;
}

/** The longest run that is kept. */
export const MOST_RUN_MINUTES = 30;
export const MOST_RUN_STEPS = MOST_RUN_MINUTES * 60 * STEPS_PER_SECOND;

/** A timed try counts down so many beats, each of so many steps. */
export const COUNTDOWN = { beats: 3, steps: 30 } as const;

export const MOST_GHOSTS = 5;

/** Each runner of a watched race is a game of its own. */
export const MOST_WATCHED = 50;

/** The keys held during a step, as bits. */
export const INPUT = { none: 0, left: 1, right: 2, jump: 4 } as const;

/** What happened during a step, as bits. */
export const EVENT = {
  jump: 1,
  land: 2,
  bump: 4,
  coin: 8,
  mushroom: 16,
  stomp: 32,
  hurt: 64,
  won: 128,
  lost: 256,
  /** Something other than a jump sent the hero off: upward, or to another cell. */
  thrown: 512,
} as const;

export const HERO = { width: 768, height: 896 } as const;

export const ENEMY = { width: 768, height: 768, speed: 32, wakingColumns: 32 } as const;

export const GRAVITY = { rising: 16, falling: 24 } as const;

/** Far less than a cell, so nothing can pass through a floor. */
export const TOP_FALL_SPEED = 288;

/** Under rising gravity it lifts the hero one cell. */
export const BOUNCE_SPEED = 173;

/** How much the hero's speed changes in a step: with a key, with none, and against the motion. */
export const GRIP = {
  ground: { push: 12, coast: 16, turn: 28 },
  air: { push: 7, coast: 6, turn: 18 },
} as const;

/** A jump still works this many steps after leaving a ledge, or pressed this many before landing. */
export const GRACE_STEPS = { ledge: 5, landing: 6 } as const;

export const BLINK_STEPS = 90;

export interface Physics {
  readonly runSpeed: number;
  readonly jumpSpeed: number;
  /** Takes the place of rising gravity once the jump key is let go. */
  readonly cutGravity: number;
}

export const PHYSICS: Readonly<Record<'classic' | 'high', Physics>> = {
  classic: { runSpeed: 112, jumpSpeed: 272, cutGravity: 34 },
  high: { runSpeed: 144, jumpSpeed: 376, cutGravity: 64 },
};
