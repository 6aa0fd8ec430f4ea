import { CELL } from '../game/constants';
import {
  DIRECTIONS,
  signal,
  STEP_OF,
  upTo,
  type Actor,
  type KindDefinition,
  type Placement,
  type StartingBoard,
} from './definition';
import { frameOf, inCell } from './drawing';

const PLANK = `
KKKKKKKKKKKKKKKK
EccEEEEdEccEEEEd
EEEEEEEdEEEEEEEd
DDDDDDDdDDDDDDDd
KKKKKKKKKKKKKKKK
..KdK......KdK..
...K........K...`;

export const ledge: KindDefinition = {
  code: 10,
  letter: '=',
  group: 'blocks',
  solidity: 'ledge',
  land: signal,
  bound: {},
  look: { icon: inCell(PLANK, 0, 0), dot: '#d9a068', tint: 'brown' },
  sound: { wave: 'triangle', volume: 0.8, notes: [-5], beat: 0.02, slide: -3 },
};

/** Units a step. */
export const LEDGE_SPEED = 32;

function period({ distance }: Placement): number {
  return Math.max(1, (2 * distance * CELL) / LEDGE_SPEED);
}

/** How far along its line it is at a step. */
function along(placement: Placement, step: number): number {
  const steps = period(placement);
  const phase = step % steps;
  return Math.min(phase, steps - phase) * LEDGE_SPEED;
}

function move(actor: Actor, _: unknown, step: number): boolean {
  const { placement, home } = actor;
  const { x, y } = STEP_OF[placement.direction];
  const now = along(placement, step);
  const moved = now - along(placement, step - 1);
  actor.x = home.column * CELL + x * now;
  actor.y = home.row * CELL + y * now;
  actor.dx = x * moved;
  actor.dy = y * moved;
  return false;
}

/** Its line stops at the board's edge. */
function distanceAt(cell: number, board: StartingBoard): number {
  const [row, column] = [Math.floor(cell / board.columns), cell % board.columns];
  const room = {
    right: board.columns - 1 - column,
    down: board.rows - 1 - row,
    left: column,
    up: row,
  };
  const { direction, distance } = board.placementAt(cell);
  return Math.min(distance, room[direction]);
}

const DECK = `
KKKKKKKKKKKKKKKK
KWWWWWWWWWWWWWWK
KTTKTTTTTTTTKTTK
KTKKKKTTTTKKKKTK
KttKttttttttKttK
.KKKKKKKKKKKKKK.
......KssK......`;

const FLYING = ['..KUUUUKKUUUUK.. ...KKKK..KKKK...', '.....KUKKUK..... ......K..K......'].map(
  (propeller) => inCell(`${DECK} ${propeller}`, 0, 0),
);

export const movingLedge: KindDefinition = {
  code: 24,
  letter: '~',
  group: 'blocks',
  settings: { direction: DIRECTIONS, distance: upTo(16) },
  defaults: { direction: 'right', distance: 4 },
  arrange: (cells, board) => cells.map((cell) => [cell, { distance: distanceAt(cell, board) }]),
  actor: { width: CELL, height: CELL, contact: 'carries', route: 'line', period, move },
  bound: {},
  look: {
    icon: frameOf(FLYING, 0, 1),
    dot: '#1fd1bd',
    tint: 'green',
    draw: ({ time }) => frameOf(FLYING, time, 4),
  },
  sound: { wave: 'sine', volume: 1, notes: [-2, 5], beat: 0.03 },
};
