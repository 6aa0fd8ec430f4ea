import { CELL } from '../game/constants';
import { STEP_OF, type Direction, type KindDefinition, type StartingBoard } from './definition';
import { inCell, turned } from './drawing';

/** How far they stand out from their base. */
const LENGTH = 448;

/** A floor comes first, which is what makes standing in their cell deadly. */
const PREFERRED: readonly Direction[] = ['up', 'down', 'right', 'left'];

function directionAt(cell: number, board: StartingBoard): Direction {
  const [row, column] = [Math.floor(cell / board.columns), cell % board.columns];
  const hasBase = (way: Direction): boolean =>
    board.canBeFloor(row - STEP_OF[way].y, column - STEP_OF[way].x);
  return PREFERRED.find(hasBase) ?? 'up';
}

const UP = inCell(
  `
...KK......KK...
...KK......KK...
..KWSK....KWSK..
..KWSK....KWSK..
.KWUSsK..KWUSsK.
.KWUSsK..KWUSsK.
KWUUSssKKWUUSssK
KRRRRRRRRRRRRRrK
KKKKKKKKKKKKKKKK`,
  0,
  7,
);
const RIGHT = turned(UP);
const DOWN = turned(RIGHT);
const DRAWINGS = { up: UP, right: RIGHT, down: DOWN, left: turned(DOWN) };

export const spikes: KindDefinition = {
  code: 9,
  letter: '^',
  group: 'dangers',
  arrange: (cells, board) => cells.map((cell) => [cell, { direction: directionAt(cell, board) }]),
  touch(game, cell) {
    const { columns } = game.world;
    const { x, y } = STEP_OF[game.world.placementAt(cell).direction];
    const points = {
      x: (cell % columns) * CELL + (x < 0 ? CELL - LENGTH : 0),
      y: Math.floor(cell / columns) * CELL + (y < 0 ? CELL - LENGTH : 0),
      width: x === 0 ? CELL : LENGTH,
      height: y === 0 ? CELL : LENGTH,
    };
    if (!game.touchesHero(points)) return;
    game.signal(cell);
    game.lose();
  },
  bound: { isDeadly: true },
  look: {
    icon: UP,
    dot: '#fffdf5',
    tint: 'red',
    burst: 'sparkles',
    draw: ({ direction }) => DRAWINGS[direction],
  },
  sound: { wave: 'saw', volume: 0.7, notes: [22, 16], beat: 0.04, slide: -8 },
};
