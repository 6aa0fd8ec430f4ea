import type { ObjectKind } from '../../domain/levels/constants';
import type { LevelObject } from '../../domain/levels/objects';
import { translated } from '../language';

export const KIND_NAMES = translated<Record<ObjectKind, string>>({
  en: {
    ground: 'Ground',
    wall: 'Wall',
    goomba: 'Goomba',
    koopa: 'Koopa',
    coin: 'Coin',
    mushroom: 'Life mushroom',
    hero: 'Mario',
    castle: 'Castle',
  },
  es: {
    ground: 'Suelo',
    wall: 'Pared',
    goomba: 'Goomba',
    koopa: 'Koopa',
    coin: 'Moneda',
    mushroom: 'Hongo de vida',
    hero: 'Mario',
    castle: 'Castillo',
  },
});

/** An unnamed object shows its kind's name. */
export function objectName({ kind, name }: LevelObject): string {
  return name || KIND_NAMES[kind];
}
