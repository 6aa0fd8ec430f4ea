import type { LookPart } from '../../../domain/aliens/constants';
import { BODIES, LIMBS } from './bodies';
import { disc, type EmblemArt } from './shapes';

type Parts = readonly [string, ...string[]];

// Every head covers the square from 13 to 35, so any eyes and mouth fit on any of them.
const HEADS: Parts = [
  disc(24, 27, 16),
  'M24 10l16 8v18l-16 9-16-9V18z',
  'M24 11c11 0 17 5 17 13 0 10-9 21-17 21S7 34 7 24c0-8 6-13 17-13z',
  'M15 12h18q6 0 6 6v19q0 6-6 6H15q-6 0-6-6V18q0-6 6-6z',
  'M24 11c10 0 15 7 15 16v18l-6-4-4 4-5-4-5 4-4-4-6 4V27c0-9 5-16 15-16z',
  'M8 13l16-2 16 2v17c0 8-8 13-16 16C16 43 8 38 8 30z',
  'M15 12h18l9 24-8 8H14l-8-8z',
];

const HORNS: Parts = [
  'M10 20L6 3l14 11zM38 20L28 14 42 3z',
  'M20 15c-2-9 4-14 13-12-4 3-6 7-5 12z',
  'M12 17l1-11 6 6 5-9 5 9 6-6 1 11z',
  disc(9, 13, 6) + disc(39, 13, 6),
  'M11 32L1 17l12 4zM37 32l-2-11 12-4z',
];

const FEELERS: Parts = [
  'M19 13l-4-8-5-1M29 13l4-8 5-1',
  'M24 12V4M20 4h8',
  'M10 27H3v-9M38 27h7v-9',
  'M16 13V6M24 12V3M32 13V6',
];

const EYES: Parts = [
  disc(18, 24, 3.5) + disc(30, 24, 3.5),
  'M16 23q8-9 16 0-8 9-16 0z',
  'M13 20l9 4-1 4c-5 0-8-3-8-8zM35 20l-9 4 1 4c5 0 8-3 8-8z',
  disc(16, 25, 2.5) + disc(24, 20, 3) + disc(32, 25, 2.5),
  'M13 21h22l-3 6H16z',
  disc(18, 20, 2) + disc(30, 20, 2) + disc(19, 26, 2) + disc(29, 26, 2),
  disc(18, 23, 4.5) + disc(31, 25, 2.5),
];

const MOUTHS: Parts = [
  'M18 33q6 6 12 0',
  'M17 35l3.5-2 3.5 3 3.5-3 3.5 2',
  'M20 33v5M24 33v5M28 33v5',
  disc(24, 35, 2.5),
  'M18 33h12M20 33v4M28 33v4',
  'M19 36q5-4 10 0',
];

/** FNV-1a, with a last mix so that names a letter apart look unrelated. */
function hash(name: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) {
    value = Math.imul(value ^ name.charCodeAt(index), 0x01000193);
  }
  return Math.imul(value ^ (value >>> 15), 0x85ebca6b) >>> 0;
}

/** The same name always gets the same parts. Taking them in another order would change every look. */
export function partsFromName(name: string): Record<LookPart, number> {
  let rest = hash(name);
  function take(choices: number): number {
    const choice = rest % choices;
    rest = Math.floor(rest / choices);
    return choice;
  }
  const hasHorns = take(2) === 0;
  return {
    head: take(HEADS.length),
    top: hasHorns ? take(HORNS.length) : HORNS.length + take(FEELERS.length),
    eyes: take(EYES.length),
    mouth: take(MOUTHS.length),
    colour: take(360),
    body: take(BODIES.length),
    limbs: take(LIMBS.length),
    trim: 30 * take(12),
  };
}

export function faceOf({ head, top, eyes, mouth }: Record<LookPart, number>): EmblemArt {
  return {
    body: (HEADS[head] ?? HEADS[0]) + (HORNS[top] ?? ''),
    limbs: FEELERS[top - HORNS.length] ?? '',
    holes: EYES[eyes],
    seams: MOUTHS[mouth],
  };
}
