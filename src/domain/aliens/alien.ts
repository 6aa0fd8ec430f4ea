import type { Attribute, Figure } from './constants';

export type Attributes = Record<Attribute, number>;

/** What the user gives to register an alien. */
export interface Profile extends Attributes {
  name: string;
}

/** What a file says of an alien. */
export interface AlienData extends Record<Figure, number> {
  name: string;
}

/** The one object that the vector, the hash table, the tree and the queue all hold. */
export interface Alien extends AlienData {
  /** Rises along the roster, with gaps where aliens were deleted. No two aliens share one. */
  readonly order: number;
  /** When it was last used, on a clock that ticks at every use; 0 for never. */
  lastUse: number;
}

/** Every alien is made here, so that all have one shape and the comparisons stay fast. */
export function createAlien(data: AlienData, order: number, lastUse = 0): Alien {
  return {
    name: data.name,
    intelligence: data.intelligence,
    strength: data.strength,
    speed: data.speed,
    endurance: data.endurance,
    used: data.used,
    chosen: data.chosen,
    won: data.won,
    order,
    lastUse,
  };
}

export function newcomer({ name, intelligence, strength, speed, endurance }: Profile): AlienData {
  return { name, intelligence, strength, speed, endurance, used: 0, chosen: 0, won: 0 };
}

export function total(alien: Attributes): number {
  return alien.intelligence + alien.strength + alien.speed + alien.endurance;
}

/** The order of the splay tree. */
export function compareInTree(a: Alien, b: Alien): number {
  return a.chosen - b.chosen || a.won - b.won || total(a) - total(b) || a.order - b.order;
}
