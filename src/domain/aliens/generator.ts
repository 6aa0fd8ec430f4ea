import { defined } from '../defined';
import { newAlienData, type AlienData } from './alien';
import { ATTRIBUTE_RANGE } from './constants';

const STARTS = (
  'Astro Blaz Brum Cryo Drak Elek Ferro Flux Glim Grav Helio Ion Jolt Kron Krys Lum Magn Neb ' +
  'Nox Orb Plasm Pyr Quas Rad Sol Spor Terr Turb Umbr Vort Xen Zap'
).split(' ');
const MIDDLES = ['', ...'a e i o u al ar en ex il im on or ul um'.split(' ')];
const ENDS = (
  'bit bolt bon dax don dra fang gar gor jax kin lith lux max mog nak nix pod quin rax rex ' +
  'ron saur tak tor tron vak vex wing zar zik zor'
).split(' ');

/**
 * Invents aliens with names that are not taken. `random` returns a number in [0, 1).
 * A name that comes up again gets a numeral, as in "Pyrotron 2".
 */
export function generateAliens(
  amount: number,
  isTaken: (name: string) => boolean,
  random: () => number,
): AlienData[] {
  const below = (limit: number): number => Math.floor(random() * limit);
  const pick = (parts: readonly string[]): string => defined(parts[below(parts.length)]);
  const figure = (): number => ATTRIBUTE_RANGE.least + below(ATTRIBUTE_RANGE.most);
  const numerals = new Map<string, number>();

  function freeName(): string {
    const stem = pick(STARTS) + pick(MIDDLES) + pick(ENDS);
    for (let numeral = (numerals.get(stem) ?? 0) + 1; ; numeral++) {
      const name = numeral === 1 ? stem : `${stem} ${numeral}`;
      if (isTaken(name)) continue;
      numerals.set(stem, numeral);
      return name;
    }
  }

  return Array.from({ length: amount }, () =>
    newAlienData({
      name: freeName(),
      intelligence: figure(),
      strength: figure(),
      speed: figure(),
      endurance: figure(),
    }),
  );
}
