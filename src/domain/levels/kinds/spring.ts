import type { KindDefinition } from './definition';

/** It lifts the hero 6.57 cells. */
const SPEED = 456;

const SPRING = `
KKKKKKKKKKKKKKKK
KNNNNNNWWNNNNNRK
KRRRRRWWWWRRRRrK
KKKKKKKKKKKKKKKK
..KsUUUUWWUUK...
...KKKKKKKUUsK..
..KsUUWWUUUKK...
..KUUKKKKKK.....
...KUUUUWWUUsK..
....KKKKKKKUUK..
..KsUUWWUUUUK...
..KUUKKKKKKK....
KKKKKKKKKKKKKKKK
KBBBBBBBBBBBBBbK
KbbbbbbbbbbbbbbK
KKKKKKKKKKKKKKKK`;

export const spring: KindDefinition = {
  code: 11,
  letter: 'J',
  group: 'blocks',
  solidity: 'solid',
  stand(game, cell) {
    game.signal(cell);
    game.throwHero(SPEED);
  },
  bound: { launch: SPEED },
  look: { icon: SPRING, dot: '#7bec68', tint: 'red', burst: 'sparkles' },
  sound: { wave: 'sine', volume: 1.6, notes: [-17, -10], beat: 0.1, slide: 12 },
};
