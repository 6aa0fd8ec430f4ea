// Things on a post, which help the player and leave the level as it is.
import { signal, type KindDefinition } from './definition';
import { coloured, frameOf, inCell, overlay } from './drawing';

const POLE = `
..KK..
.KYYK.
${'.KUsK. '.repeat(11)}
KKKKKK
KSSSsK
KKKKKK`;

const FLAGS = [
  'KKKKK...... K1111KKK... K11W1111KK. K1WWW11111K K11W1122KK. K2222KKK... KKKKK......',
  'KKKKKKK.... K111111KKK. K11W111111K K1WWW1122K. K11W122KK.. K222KKK.... KKKK.......',
];

const flagAt = (flag: string, top: number, colours: string): string =>
  overlay(inCell(POLE, 0, 0), coloured(flag, colours), 4, top);

const RAISED = FLAGS.map((flag) => flagAt(flag, 1, 'Gg'));
const LOWERED = flagAt(frameOf(FLAGS, 0, 1), 6, 'Ss');

export const checkpoint: KindDefinition = {
  code: 28,
  letter: '!',
  group: 'places',
  enter(game, cell) {
    game.signal(cell);
    game.world.alter(cell, true);
    game.setCheckpoint();
  },
  bound: {},
  isScenery: true,
  look: {
    icon: frameOf(RAISED, 0, 1),
    dot: '#6fd046',
    tint: 'green',
    burst: 'sparkles',
    draw: ({ isAltered, time }) => (isAltered || time === 0 ? frameOf(RAISED, time, 14) : LOWERED),
  },
  sound: { wave: 'triangle', volume: 1.1, notes: [3, 7, 10, 15], beat: 0.08 },
};

const SIGN = `
................
.KKKKKKKKKKKKKK.
KccccccccccccccK
KcddddcdddcdddEK
KcccccccccccccEK
KcdddcddddddccEK
KcccccccccccccEK
KcdddddcdddcccEK
KEEEEEEEEEEEEEEK
.KKKKKKKKKKKKKK.
${'......KDdK...... '.repeat(5)}
.....KKKKKK.....`;

export const sign: KindDefinition = {
  code: 29,
  letter: 'i',
  group: 'places',
  showsName: true,
  enter: signal,
  bound: {},
  isScenery: true,
  look: { icon: SIGN, dot: '#d5dcf0', tint: 'brown' },
  sound: { wave: 'sine', volume: 0.7, notes: [12, 17], beat: 0.04 },
};
