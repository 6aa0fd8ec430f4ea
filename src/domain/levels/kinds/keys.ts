// Each colour has a shape too, on its key and on its door, so that colour is never the only clue.
import { signal, type KindDefinition, type KindLook } from './definition';
import { coloured, DASHED, inCell, overlay } from './drawing';

const CIRCLE = `
..KKKKK..
.K11111K.
K1W11111K
K11KKK11K
K11K.K11K
K11KKK12K
K111112KK
.K22222K.
..KKKKK..`;

const SQUARE = `
KKKKKKKKK
KWW11111K
KW111112K
K11KKK12K
K11K.K12K
K11KKK12K
K1111112K
K1222222K
KKKKKKKKK`;

const TRIANGLE = `
....K....
...K1K...
...KWK...
..KW11K..
..K1K1K..
.K1K.K1K.
.K1KKK2K.
K1222222K
KKKKKKKKK`;

const BLADE = `
KKKKKKKKKK
111111111K
222212212K
KKKK12K12K
...K12K12K
...KKKKKKK`;

const DOOR = `
KKKKKKKKKKKKKKKK
KW1111111111112K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K12222222222221K
K21111111111112K
KKKKKKKKKKKKKKKK`;

const KEYHOLE = '.K. KKK .K. .K. KKK';

interface Lock {
  readonly flag: number;
  readonly shape: string;
  /** Its light and its dark letter in the palette. */
  readonly colours: string;
  readonly dots: readonly [key: string, door: string];
  readonly tint: KindLook['tint'];
  readonly note: number;
}

const RED: Lock = {
  flag: 1,
  shape: CIRCLE,
  colours: 'Rr',
  dots: ['#ff6b6b', '#8c1c3c'],
  tint: 'red',
  note: 10,
};
const BLUE: Lock = {
  flag: 2,
  shape: SQUARE,
  colours: 'Bb',
  dots: ['#5aa2ff', '#23448f'],
  tint: 'blue',
  note: 12,
};
const YELLOW: Lock = {
  flag: 4,
  shape: TRIANGLE,
  colours: 'Yy',
  dots: ['#fff08a', '#eb9a1c'],
  tint: 'amber',
  note: 15,
};

function key(
  code: number,
  letter: string,
  { flag, shape, colours, dots, tint, note }: Lock,
): KindDefinition {
  const icon = coloured(overlay(inCell(BLADE, 6, 6), shape, 0, 3), colours);
  return {
    code,
    letter,
    group: 'locks',
    touch(game, cell) {
      game.signal(cell);
      game.world.remove(cell);
      game.world.setFlags(game.world.flags | flag);
    },
    bound: { flag },
    look: { icon, dot: dots[0], tint, burst: 'sparkles' },
    sound: { wave: 'square', volume: 0.35, notes: [note, note + 7, note + 12], beat: 0.07 },
  };
}

function door(
  code: number,
  letter: string,
  { flag, shape, colours, dots, tint, note }: Lock,
): KindDefinition {
  const closed = coloured(
    overlay(overlay(DOOR, coloured(shape, 'WU'), 3, 2), KEYHOLE, 6, 6),
    colours,
  );
  const open = coloured(DASHED, colours);
  return {
    code,
    letter,
    group: 'locks',
    solidity: ({ flags }) => (flags & flag ? 'none' : 'solid'),
    enter: signal,
    bound: {},
    look: {
      icon: closed,
      dot: dots[1],
      tint,
      draw: ({ flags }) => (flags & flag ? open : closed),
    },
    sound: { wave: 'triangle', volume: 0.8, notes: [note - 24, note - 19], beat: 0.06, slide: 1 },
  };
}

export const redKey = key(12, 'r', RED);
export const blueKey = key(13, 'b', BLUE);
export const yellowKey = key(14, 'y', YELLOW);
export const redDoor = door(15, 'R', RED);
export const blueDoor = door(16, 'B', BLUE);
export const yellowDoor = door(17, 'Y', YELLOW);
