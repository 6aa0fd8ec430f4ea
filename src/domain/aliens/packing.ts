import { defined } from '../defined';
import { createAlien, type Alien } from './alien';

const NUMBERS_PER_ALIEN = 9;

/** Aliens as they are stored: two flat lists clone many times faster than an object each. */
export interface PackedAliens {
  readonly names: readonly string[];
  /** For each alien: the seven figures in the order of ADN.txt, `order` and `lastUse`. */
  readonly numbers: readonly number[];
}

export function pack(aliens: readonly Alien[]): PackedAliens {
  const numbers: number[] = [];
  for (const alien of aliens) {
    numbers.push(alien.intelligence, alien.strength, alien.speed, alien.endurance);
    numbers.push(alien.used, alien.chosen, alien.won, alien.order, alien.lastUse);
  }
  return { names: aliens.map((alien) => alien.name), numbers };
}

/** Throws when the lists are damaged. */
export function unpack({ names, numbers }: PackedAliens): Alien[] {
  const isWhole = (value: number): boolean => Number.isInteger(value) && value >= 0;
  if (numbers.length !== NUMBERS_PER_ALIEN * names.length || !numbers.every(isWhole)) {
    throw new Error('The stored aliens are damaged');
  }
  let index = 0;
  const next = (): number => defined(numbers[index++]);
  return names.map((name) => {
    const data = {
      name,
      intelligence: next(),
      strength: next(),
      speed: next(),
      endurance: next(),
      used: next(),
      chosen: next(),
      won: next(),
    };
    return createAlien(data, next(), next());
  });
}
