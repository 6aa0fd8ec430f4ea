import { defined } from '../../../domain/defined';
import { ALTERED, KIND_OF_CODE, KINDS } from '../../../domain/levels/constants';
import type { Placement } from '../../../domain/levels/kinds/definition';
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

export const CASTLE = Bitmap.of(things.CASTLE);
export const FLAG = animation(things.FLAG_UP, things.FLAG_DOWN);

const sprites = new Map<string, Bitmap>();

export function spriteOf(drawing: string): Bitmap {
  const sprite = sprites.get(drawing) ?? Bitmap.of(drawing);
  sprites.set(drawing, sprite);
  return sprite;
}

const LOOKS = KIND_OF_CODE.map((kind) => kind && KINDS[kind].look);

/** How the object with a code looks. Most kinds look the same anywhere, so `placementOf` is lazy. */
export function objectSprite(
  code: number,
  placementOf: () => Placement,
  flags = 0,
  time = 0,
): Bitmap {
  const look = defined(LOOKS[code]);
  if (!look.draw && !look.faces) return spriteOf(look.icon);
  const placement = placementOf();
  const sprite = spriteOf(
    look.draw?.({ ...placement, flags, time, isAltered: code >= ALTERED }) ?? look.icon,
  );
  return look.faces && placement.direction === 'left' ? sprite.mirrored : sprite;
}
