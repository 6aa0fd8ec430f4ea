import type { Attribute, AlienFigure } from './constants';
import type { AlienLook } from './stored/schema';

export type Attributes = Record<Attribute, number>;

/** What the user gives to register an alien. */
export interface Profile extends Attributes {
  name: string;
}

/** Enough to draw an alien. Without a look, it has the one that comes from its name. */
export interface AlienFace {
  readonly name: string;
  readonly look?: AlienLook | undefined;
}

/** What a file says of an alien. */
export interface AlienData extends Record<AlienFigure, number> {
  name: string;
  /** Replaced, never changed in place. */
  look?: AlienLook | undefined;
}

/** The one object that the vector, the hash table, the tree and the queue all hold. */
export interface Alien extends AlienData {
  /** Rises along the roster, with gaps where aliens were deleted. No two aliens share one. */
  readonly order: number;
  /** When it was last used, on a clock that ticks at every use; 0 for never. */
  lastUse: number;
}

/** Told of each alien that is added or removed. A change is a removal and then an addition. */
export interface RosterListener {
  added(alien: Alien): void;
  removed(alien: Alien): void;
}

/** Copies the fields by name, so that nothing else in `data` gets into the roster. */
export function createAlien(data: AlienData, order: number, lastUse = 0): Alien {
  return {
    name: data.name,
    look: data.look,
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

export function newAlienData({
  name,
  intelligence,
  strength,
  speed,
  endurance,
}: Profile): AlienData {
  return { name, intelligence, strength, speed, endurance, used: 0, chosen: 0, won: 0 };
}

export function total(alien: Attributes): number {
  return alien.intelligence + alien.strength + alien.speed + alien.endurance;
}

/** The order of the splay tree. */
export function compareInTree(a: Alien, b: Alien): number {
  return a.chosen - b.chosen || a.won - b.won || total(a) - total(b) || a.order - b.order;
}
