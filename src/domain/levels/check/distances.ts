import { defined } from '../../defined';
import { Heap } from './heap';
import type { Layers } from './layers';
import type { PaddedGrid } from './padded-grid';
import { MOVE } from './reach';

/** What a row costs, against 1 for a column. The hero mostly rises and falls while he runs. */
const ROW_COST = { up: 0.5, down: 0.125 } as const;

/** For each layer and cell, how far it is along the allowed moves to touch one of the targets. */
export function distancesTo(
  grid: PaddedGrid,
  layers: Layers,
  targets: readonly number[],
): Map<number, Float32Array> {
  const { size, width } = grid;
  const distances = new Map(
    [...layers.keys()].map((flags) => [flags, new Float32Array(size).fill(Infinity)]),
  );
  const open = new Heap<number>();
  const offer = (flags: number, cell: number, distance: number): void => {
    const field = defined(distances.get(flags));
    if (distance >= (field[cell] ?? 0)) return;
    field[cell] = distance;
    open.push(flags * size + cell, distance);
  };
  const offerTouch = (flags: number, cell: number, distance: number): void => {
    offer(flags, cell, distance);
    // The head can reach it from the row below.
    if (layers.get(flags)?.reach.terrain.isOpen(cell + width))
      offer(flags, cell + width, distance + ROW_COST.up);
  };

  for (const [flags, { reach }] of layers) {
    for (const target of targets) if (reach.touched[target]) offerTouch(flags, target, 0);
  }
  for (let node = open.pop(); node !== undefined; node = open.pop()) {
    const flags = Math.floor(node / size);
    const cell = node % size;
    const { reach, arrivals } = defined(layers.get(flags));
    const distance = distances.get(flags)?.[cell] ?? Infinity;
    const { moves } = reach;
    if ((moves[cell - 1] ?? 0) & MOVE.right) offer(flags, cell - 1, distance + 1);
    if ((moves[cell + 1] ?? 0) & MOVE.left) offer(flags, cell + 1, distance + 1);
    if ((moves[cell + width] ?? 0) & MOVE.up) offer(flags, cell + width, distance + ROW_COST.up);
    if ((moves[cell - width] ?? 0) & MOVE.down)
      offer(flags, cell - width, distance + ROW_COST.down);
    for (const from of arrivals.get(cell) ?? []) offerTouch(from.flags, from.cell, distance + 1);
  }
  return distances;
}
