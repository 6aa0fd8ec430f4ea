import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { LOOK_PARTS, SPANISH_NAMES } from '../../../../src/domain/aliens/constants';
import { BODIES, LIMBS } from '../../../../src/islands/aliens/art/bodies';
import { artOf, choicesOf } from '../../../../src/islands/aliens/art/look';

function emblemOf(name: string) {
  const { emblem, parts } = artOf({ name });
  return [emblem.body, emblem.limbs, emblem.holes, emblem.seams, parts.colour].join();
}

test('a name gives the emblem that it gave in the first release', () => {
  const names = ['Heatblast', 'Four Arms', 'snare-oh', 'Ñandú'];
  for (let n = 0; n < 500; n++) names.push(`Alien ${n}`);
  const digest = createHash('sha1').update(names.map(emblemOf).join()).digest('hex');
  expect(digest).toBe('52c0e082e8d0cdfb5a0f84aaf1e122777493f4d0');
});

test('a default alien looks the same in Spanish', () => {
  for (const [english, spanish] of Object.entries(SPANISH_NAMES)) {
    expect(emblemOf(spanish)).toBe(emblemOf(english));
  }
});

test.each([
  ['fuego', 'Heatblast'],
  ['FANTASMATICO', 'Ghostfreak'],
  ['Cuatrobrazos', 'Four Arms'],
])('%s has the emblem of %s', (typed, english) => {
  expect(emblemOf(typed)).toBe(emblemOf(english));
});

test('a name that speaks of fire or ice is coloured so, with a face of its own', () => {
  const names = ['Bola de Fuego', 'Fire Boy', 'Hielo', 'Capitán Helado'];
  expect(names.map((name) => artOf({ name }).parts.colour)).toEqual([40, 40, 215, 215]);
  expect(new Set(names.map(emblemOf)).size).toBe(4);
  expect(artOf({ name: 'Hielo', look: { name: 'Hielo', colour: 25 } }).parts.colour).toBe(25);
});

test.each(LOOK_PARTS)('each choice of %s gives a different alien', (part) => {
  const drawings = choicesOf(part).map((choice) => {
    const { face, parts } = artOf({ name: 'Bo', look: { name: 'Bo', [part]: choice } });
    return JSON.stringify([
      face,
      BODIES[parts.body].trunk,
      LIMBS[parts.limbs].hands,
      parts.colour,
      parts.trim,
    ]);
  });
  expect(new Set(drawings).size).toBe(choicesOf(part).length);
});
