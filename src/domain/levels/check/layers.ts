// The over-estimate once more, with one flood for each value of the flags. It knows that an on block
// and an off block are never open together, and that the way to a door leads past its key.
import { defined } from '../../defined';
import { SOLIDITY_BY_FLAGS, TOGGLED_FLAGS } from '../game/tables';
import type { PaddedGrid } from './padded-grid';
import { Flood, type Reach } from './reach';
import { MEETS } from './routes';

/** Where the hero can go while the flags have one value, and the cells that take him elsewhere. */
interface Layer {
  readonly reach: Reach;
  /** By the cell arrived at: the layer and the cell that lead to it. */
  readonly arrivals: Map<number, { readonly flags: number; readonly cell: number }[]>;
}

/** By the value of the flags. */
export type Layers = ReadonlyMap<number, Layer>;

function addArrival({ arrivals }: Layer, to: number, flags: number, cell: number): void {
  arrivals.set(to, [...(arrivals.get(to) ?? []), { flags, cell }]);
}

function linkExits(grid: PaddedGrid, layer: Layer, flags: number): void {
  const { touched } = layer.reach;
  for (const cell of grid.cellsWhere(({ enter, arrange }) => enter && arrange)) {
    const exit = grid.exitOf(cell);
    // To take an exit the hero has to come in from outside, so a walled-in one leads nowhere.
    const canEnter = [-1, 1, -grid.width, grid.width].some((side) => touched[cell + side]);
    if (exit !== undefined && touched[cell] && canEnter) addArrival(layer, exit, flags, cell);
  }
}

/** The over-estimate as one layer, which serves for any flags. */
export function singleLayer(grid: PaddedGrid, reach: Reach): Layers {
  const layer = { reach, arrivals: new Map() };
  linkExits(grid, layer, 0);
  return new Map([[0, layer]]);
}

/**
 * For each stop, the flags that a hero there may be changing. His head can do it from the row below,
 * and a jump just after leaving a ledge is tracked in the row above.
 */
function flagsByStop(grid: PaddedGrid, { touched }: Reach): Uint8Array {
  const flags = new Uint8Array(2 * grid.size);
  for (const cell of grid.cellsWhere(({ bound }) => bound?.flag)) {
    const flag = touched[cell] ? (grid.kindAt(cell)?.bound?.flag ?? 0) : 0;
    for (const middle of [cell - grid.width, cell, cell + grid.width]) {
      for (let stop = 2 * middle - 1; stop <= 2 * middle + 2; stop++)
        flags[stop] = (flags[stop] ?? 0) | flag;
    }
  }
  return flags;
}

/** The blocks that may be open whatever the flags: gone, or waiting for someone to leave them. */
function looseCells(grid: PaddedGrid, { terrain, meets }: Reach, flags: Uint8Array): number[] {
  const mayWait = (cell: number): boolean =>
    (((flags[2 * cell] ?? 0) | (flags[2 * cell + 1] ?? 0)) & TOGGLED_FLAGS) !== 0 ||
    ((meets[cell] ?? 0) & MEETS.danger) !== 0;
  const [on, off] = [SOLIDITY_BY_FLAGS[0], SOLIDITY_BY_FLAGS[TOGGLED_FLAGS]];
  return [
    ...grid.cellsWhere(({ bound }) => bound?.goneOnce).filter((cell) => terrain.isOpen(cell)),
    ...grid.cellsWhere(({ code }) => on?.[code] !== off?.[code]).filter(mayWait),
  ];
}

/** Nothing where no kind on the board changes a flag. Every real game stays within these layers. */
export function layersByFlags(grid: PaddedGrid, reach: Reach): Layers | undefined {
  if (!grid.kinds.some(({ bound }) => bound?.flag)) return undefined;
  const changing = flagsByStop(grid, reach);
  const loose = looseCells(grid, reach, changing);
  const layers = new Map<number, Layer & { readonly reach: Flood }>();
  const pending = new Set([0]);
  const after = (flags: number, flag: number): number =>
    flag & TOGGLED_FLAGS ? flags ^ flag : flags | flag;

  function layerFor(flags: number): Layer & { readonly reach: Flood } {
    if (!layers.has(flags)) {
      const flood = new Flood(grid, reach.meets, flags);
      for (const cell of loose) flood.terrain.letGo(cell);
      // A flight goes on in the next layer with the climb and the credit that it has left.
      flood.onFlight = (stop, climb, credit) => {
        for (let bits = changing[stop] ?? 0; bits !== 0; bits &= bits - 1) {
          const next = after(flags, bits & -bits);
          if (next !== flags && layerFor(next).reach.offer(stop, climb, credit)) pending.add(next);
        }
      };
      layers.set(flags, { reach: flood, arrivals: new Map() });
    }
    return defined(layers.get(flags));
  }

  layerFor(0).reach.startAtHero();
  for (const flags of pending) {
    pending.delete(flags);
    for (const cell of layerFor(flags).reach.run()) {
      const next = after(flags, grid.kindAt(cell)?.bound?.flag ?? 0);
      if (next === flags) continue;
      layerFor(next).reach.startAt(cell);
      addArrival(layerFor(next), cell, flags, cell);
      pending.add(next);
    }
  }
  for (const [flags, layer] of layers) linkExits(grid, layer, flags);
  return layers;
}

/** The cells that both over-estimates allow. */
export function touchedInBoth({ touched }: Reach, layers: Layers | undefined): Uint8Array {
  if (!layers) return touched;
  const each = Array.from(layers.values(), ({ reach }) => reach.touched);
  return touched.map((isTouched, cell) => (isTouched && each.some((own) => own[cell]) ? 1 : 0));
}
