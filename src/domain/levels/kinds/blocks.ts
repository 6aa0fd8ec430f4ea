// Solid blocks that change once.
import { STEPS_PER_SECOND } from '../game/constants';
import type { KindDefinition } from './definition';
import { coloured, frameOf, inCell, overlay } from './drawing';

const CRUMBLING_STEPS = STEPS_PER_SECOND / 2;

const CRACKED = `
KKKKKKKKKKKKKKKK
KccccccKcccccccK
KcEEEEEKEEEEEEDK
KcEEEEKEEEEEEEDK
KcEEEEKEEEEEKKKK
KKKEEEEKEEEKEEDK
KcEKKEEKKKKEEEDK
KcEEEKKEEEKEEEDK
KcEEEEKEEEEKEEDK
KcEEEKEEEEEKEEDK
KDEEEKEEEEEEKDDK
.KDDKDDEEEDDKDK.
..KKKKDDDDKK.K..
......KKKK......
...D........D...
.........D......`;

const SHAKING = [inCell(CRACKED, -1, 0), inCell(CRACKED, 1, 1)];

export const crumbling: KindDefinition = {
  code: 21,
  letter: '%',
  group: 'blocks',
  solidity: 'solid',
  stand({ world, steps }, cell) {
    if (world.isAltered(cell)) return;
    world.alter(cell, true);
    world.watch(cell, steps);
  },
  update(game, cell, age) {
    if (age < CRUMBLING_STEPS) return false;
    game.signal(cell);
    game.world.remove(cell);
    return true;
  },
  bound: { goneOnce: 'stood-on' },
  look: {
    icon: CRACKED,
    dot: '#b9f066',
    tint: 'brown',
    burst: 'rubble',
    draw: ({ isAltered, time }) => (isAltered ? frameOf(SHAKING, time, 3) : CRACKED),
  },
  sound: { wave: 'saw', volume: 0.6, notes: [-20, -24, -22, -27], beat: 0.035 },
};

/** A gift box, in colours 1 and 2, with a ribbon in 3. */
const GIFT = `
KKKKKKKKKKKKKKKK
KW113311113311WK
K11313311331312K
K11133333333112K
KKKKKKK33KKKKKKK
K12222233222222K
${'K11111133111112K '.repeat(8)}
K22222233222222K
KKKKKKKKKKKKKKKK`;

const COIN_TAG = '.KKKK. KYWYYK KYYYyK KYYYyK KYyyyK .KKKK.';
const HEART_TAG = '.KK..KK. KRWKKRRK KRRRRRRK .KRRRrK. ..KRrK.. ...KK...';

const WITH_COIN = overlay(coloured(GIFT, 'TtW'), COIN_TAG, 5, 7);
const WITH_LIFE = overlay(coloured(GIFT, 'TtW'), HEART_TAG, 4, 7);
const EMPTIED = coloured(GIFT, 'SsU');

export const prize: KindDefinition = {
  code: 22,
  letter: '?',
  group: 'blocks',
  settings: { prize: ['coin', 'life'] },
  defaults: { prize: 'coin' },
  solidity: 'solid',
  bump(game, cell) {
    if (game.world.isAltered(cell)) return;
    game.signal(cell);
    game.world.alter(cell, true);
    if (game.world.placementAt(cell).prize === 'life') game.giveLife();
    else game.givePoint();
  },
  bound: {},
  look: {
    icon: WITH_COIN,
    dot: '#0d8a8f',
    tint: 'green',
    burst: 'sparkles',
    draw(state) {
      if (state.isAltered) return EMPTIED;
      return state.prize === 'life' ? WITH_LIFE : WITH_COIN;
    },
  },
  sound: { wave: 'triangle', volume: 1.1, notes: [7, 12, 19, 24], beat: 0.04 },
};

const BRICKS = `
KKKKKKKKKKKKKKKK
KOOOOOOcOOOOOOoK
KoooooocooooooyK
KrrrrrrcrrrrrrrK
KccccccccccccccK
KOOcOOOOOOOcOOOK
KoocooooooocoooK
KrrcrrrrrrrcrrrK
KccccccccccccccK
KOOOOOOcOOOOOOoK
KoooooocoooooooK
KrrrrrrcrrrrrrrK
KccccccccccccccK
KOOcOOOOOOOcOOOK
KoocooooooocoooK
KKKKKKKKKKKKKKKK`;

export const brick: KindDefinition = {
  code: 23,
  letter: ':',
  group: 'blocks',
  solidity: 'solid',
  bump(game, cell) {
    game.signal(cell);
    game.world.remove(cell);
  },
  bound: { goneOnce: 'bumped' },
  look: { icon: BRICKS, dot: '#97593d', tint: 'red', burst: 'rubble' },
  sound: { wave: 'saw', volume: 0.8, notes: [-12, -19, -24], beat: 0.03, slide: -6 },
};
