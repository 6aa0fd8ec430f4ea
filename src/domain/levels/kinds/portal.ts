import { upTo, type KindDefinition, type Placement, type StartingBoard } from './definition';
import { coloured, frameOf, turned } from './drawing';

/** Portals with the same number, and those with none, pair off in reading order. */
function arrange(cells: readonly number[], board: StartingBoard): [number, Partial<Placement>][] {
  const waiting = new Map<number | undefined, number>();
  const paired: [number, Partial<Placement>][] = [];
  for (const cell of cells) {
    const number = board.placementAt(cell).pair;
    const first = waiting.get(number);
    if (first === undefined) waiting.set(number, cell);
    else {
      waiting.delete(number);
      // Pairs are numbered afresh, so that neighbouring pairs differ in colour.
      const pair = paired.length / 2 + 1;
      paired.push([first, { exit: cell, pair }], [cell, { exit: first, pair }]);
    }
  }
  return paired;
}

const SWIRL = `
.....KKKKKK.....
...KK111111KK...
..K111WWWW111K..
.K11WW2222WW11K.
.K1W22222222W1K.
K11W22KKKK22211K
K1W22KK11KK2211K
K1W22K1WW1K2211K
K1122K1WK1K2211K
K1122KK1KK22W11K
K11222KKK222W11K
.K1122222WWW11K.
.K111222222111K.
..K1111111111K..
...KK111111KK...
.....KKKKKK.....`;

const TURNS = [SWIRL, turned(SWIRL), turned(turned(SWIRL)), turned(turned(turned(SWIRL)))];
const BY_PAIR = ['Tt', 'Nr', 'Hg', 'Lp', 'Yy', 'Bb'].map((colours) =>
  TURNS.map((turn) => coloured(turn, colours)),
);
const UNPAIRED = coloured(SWIRL, 'Ss');

export const portal: KindDefinition = {
  code: 25,
  letter: '@',
  group: 'places',
  settings: { pair: upTo(99) },
  arrange,
  enter(game, cell) {
    const { exit } = game.world.placementAt(cell);
    if (exit === undefined) return;
    game.signal(exit);
    game.sendHeroTo(exit);
  },
  bound: {},
  look: {
    icon: coloured(SWIRL, 'Tt'),
    dot: '#e2c9ff',
    tint: 'violet',
    burst: 'sparkles',
    draw: ({ exit, pair = 1, time }) =>
      exit === undefined ? UNPAIRED : frameOf(BY_PAIR[(pair - 1) % BY_PAIR.length] ?? [], time, 8),
  },
  sound: { wave: 'sine', volume: 1.2, notes: [0, 6, 12, 18, 24], beat: 0.03, slide: 6 },
};
