export const REGIONS = ['canyon', 'moon', 'fortress'] as const;

export type Region = (typeof REGIONS)[number];

/** In the order of the map: five to a region, the last of them its boss. */
export const VILLAINS = [
  ...(['can', 'crab', 'tyre', 'drone', 'king'] as const),
  ...(['snowball', 'penguin', 'jelly', 'yeti', 'queen'] as const),
  ...(['bat', 'eye', 'slime', 'spider', 'eclipse'] as const),
] as const;

export type Villain = (typeof VILLAINS)[number];

export const BATTLES_PER_REGION = 5;

/** Battles are numbered from 0. This is the first of the endless ones. */
export const ENDLESS = VILLAINS.length;

export const HEARTS = 5;

/** What the squad's best alien in an attribute adds to that figure. */
export const MEDAL = 3;

/** How many aliens a duel's players draft from. */
export const DUEL_POOL = 12;
