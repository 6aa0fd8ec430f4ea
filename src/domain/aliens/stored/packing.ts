import { defined } from '../../defined';
import { createAlien, type Alien } from '../alien';
import type { PackedAliens } from './schema';

const NUMBERS_PER_ALIEN = 9;

export function pack(aliens: readonly Alien[]): PackedAliens {
  const numbers: number[] = [];
  const looks: PackedAliens['looks'] = [];
  for (const [index, alien] of aliens.entries()) {
    if (alien.look) looks.push([index, alien.look]);
    numbers.push(alien.intelligence, alien.strength, alien.speed, alien.endurance);
    numbers.push(alien.used, alien.chosen, alien.won, alien.order, alien.lastUse);
  }
  return { names: aliens.map((alien) => alien.name), numbers, looks };
}

/** Throws when the lists are damaged. */
export function unpack({ names, numbers, looks = [] }: PackedAliens): Alien[] {
  if (numbers.length !== NUMBERS_PER_ALIEN * names.length) throw new Error('Damaged aliens');
  let index = 0;
  const next = (): number => defined(numbers[index++]);
  const aliens = names.map((name) => {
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
  for (const [at, look] of looks) defined(aliens[at]).look = look;
  return aliens;
}
