// On is orange with a bar, and off is purple with a ring, on the switch and on the blocks alike.
import { signal, type KindDefinition, type ObjectState } from './definition';
import { coloured, DASHED, inCell, overlay } from './drawing';

/** Set while the level is off. */
const OFF = 8;

const BAR = '..33.. ..33.. ..33.. ..33.. ..33.. ..33..';
const RING = '.3333. 33..33 33..33 33..33 33..33 .3333.';

const BLOCK = `
KKKKKKKKKKKKKKKK
KWW111111111112K
KW1111111111112K
${'K11111111111112K '.repeat(11)}
K22222222222222K
KKKKKKKKKKKKKKKK`;

const BASE = `
..KKKKKKKKKKKK..
.KW11111111112K.
${'.K111111111112K. '.repeat(6)}
KKKKKKKKKKKKKKKK`;

const LEVER_RIGHT = `
...........KKK..
..........KWRRK.
..........KRRrK.
.........KUKKK..
........KUsK....
.......KUsK.....
......KUsK......`;

const LEVER_LEFT = `
..KKK...........
.KWRRK..........
.KRRrK..........
..KKKUK.........
....KsUK........
.....KsUK.......
......KsUK......`;

const SWITCH_ON = coloured(overlay(inCell(LEVER_RIGHT + BASE, 0, 0), BAR, 5, 8), 'OoW');
const SWITCH_OFF = coloured(overlay(inCell(LEVER_LEFT + BASE, 0, 0), RING, 5, 8), 'PpW');

export const toggle: KindDefinition = {
  code: 18,
  letter: 'S',
  group: 'locks',
  enter(game, cell) {
    const { world } = game;
    game.signal(cell);
    world.setFlags(world.flags ^ OFF);
    // A block that would close on someone is altered, which keeps it open while it waits.
    for (const occupied of game.occupiedCells()) {
      if (!world.isSolid(Math.floor(occupied / world.columns), occupied % world.columns)) continue;
      world.alter(occupied, true);
      world.watch(occupied, game.steps);
    }
  },
  bound: { flag: OFF, toggles: true },
  look: {
    icon: SWITCH_ON,
    dot: '#ffe8c2',
    tint: 'amber',
    burst: 'sparkles',
    draw: ({ flags }) => (flags & OFF ? SWITCH_OFF : SWITCH_ON),
  },
  sound: { wave: 'square', volume: 0.4, notes: [0, 12], beat: 0.04 },
};

function block(code: number, letter: string, solidWhile: 'on' | 'off'): KindDefinition {
  const isOn = solidWhile === 'on';
  const [symbol, colours] = isOn ? [BAR, 'Oo'] : [RING, 'Pp'];
  const closed = coloured(overlay(BLOCK, symbol, 5, 5), `${colours}W`);
  const open = coloured(overlay(DASHED, symbol, 5, 5), colours.charAt(0).repeat(3));
  const isClosed = ({ flags, isAltered }: ObjectState): boolean =>
    !isAltered && !(flags & OFF) === isOn;
  return {
    code,
    letter,
    group: 'locks',
    solidity: (state) => (isClosed(state) ? 'solid' : 'none'),
    land: signal,
    update(game, cell) {
      if (game.occupiedCells().includes(cell)) return false;
      game.world.alter(cell, false);
      return true;
    },
    bound: {},
    look: {
      icon: isOn ? closed : open,
      dot: isOn ? '#cf5a1e' : '#ae74f5',
      tint: isOn ? 'amber' : 'violet',
      draw: (state) => (isClosed(state) ? closed : open),
    },
    sound: { wave: 'square', volume: 0.2, notes: [isOn ? 0 : -5], beat: 0.02 },
  };
}

export const onBlock = block(19, '1', 'on');
export const offBlock = block(20, '0', 'off');
