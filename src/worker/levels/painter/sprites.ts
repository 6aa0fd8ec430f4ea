import { defined } from '../../../domain/defined';
import * as creatures from './art/creatures';
import * as hero from './art/hero';
import * as things from './art/things';
import { Bitmap } from './bitmap';

/** The side of a cell, in the art's pixels. */
export const TILE = 16;

export type Animation = readonly Bitmap[];

export function animation(...drawings: string[]): Animation {
  return drawings.map((drawing) => Bitmap.of(drawing));
}

/** The frame that shows at a time, counted in frames, when the animation loops. */
export function frameAt(frames: Animation, time: number): Bitmap {
  return defined(frames[Math.floor(Math.abs(time)) % frames.length]);
}

const { HERO_STANDING: STANDING, HERO_WAGGING: WAGGING, HERO_PASSING: PASSING } = hero;

export const HERO = {
  standing: animation(STANDING, WAGGING, STANDING, WAGGING, STANDING, hero.HERO_BLINKING),
  walking: animation(hero.HERO_STRIDING, PASSING, hero.HERO_PUSHING, PASSING),
  jumping: animation(hero.HERO_JUMPING),
  falling: animation(hero.HERO_FALLING),
  cheering: animation(hero.HERO_CHEERING),
  hurt: animation(hero.HERO_HURT),
};

export const ENEMY = {
  goomba: animation(creatures.JELLY_RESTING, creatures.JELLY_STRETCHED),
  koopa: animation(creatures.HEDGEHOG_STEP_1, creatures.HEDGEHOG_STEP_2),
};

export const FLATTENED = Bitmap.of(creatures.JELLY_FLAT);

const coinFace = Bitmap.of(things.COIN_FACE);
const coinTurning = Bitmap.of(things.COIN_TURNING);

export const COIN: Animation = [
  coinFace,
  coinFace,
  coinFace,
  coinTurning,
  Bitmap.of(things.COIN_EDGE),
  coinTurning.mirrored,
];

export const WALL = Bitmap.of(things.WALL);
export const MUSHROOM = Bitmap.of(things.MUSHROOM);
export const SMALL_CASTLE = Bitmap.of(things.SMALL_CASTLE);
export const CASTLE = Bitmap.of(things.CASTLE);
export const FLAG = animation(things.FLAG_UP, things.FLAG_DOWN);
