// Plans the cells to change so that the hero can get from where he can stand to a goal. Its model
// of a jump is simple and cautious; the checker has the last word.
import type { Standstill } from '../check/check';
import { Heap } from '../check/heap';
import { CODE, type ObjectKind } from '../constants';
import type { CellEdit } from './edits';

/** What each sort of change costs. Different prices give different fixes. */
export interface Prices {
  readonly ledge: number;
  readonly spring: number;
  readonly removal: number;
}

/** What a comfortable jump covers, in cells. */
const JUMP = { classic: { up: 2, across: 3 }, high: { up: 4, across: 5 } } as const;
const SPRING = { up: 6, across: 2 } as const;

/** Makes the shorter of two plans win, and the one with shorter hops. */
const PRICE_OF_DISTANCE = 0.001;

/** The hops of the cheapest plan, in order, each as the edits that it needs. None needs nothing. */
export function planDetour(
  { grid, goal, standing, terrain }: Standstill,
  prices: Prices,
): CellEdit[][] {
  const { width, codes, layout } = grid;
  const jump = JUMP[layout.jump];
  const firstCell = grid.cellAt(0, 0);
  const isInTheWay = (cell: number): boolean =>
    !terrain.isOpen(cell) || grid.kindAt(cell)?.bound?.isDeadly === true;
  const canChange = (cell: number): boolean =>
    cell >= firstCell && cell < grid.boardEnd && !grid.kindAt(cell)?.isUnique && cell !== goal;
  const edit = (cell: number, kind?: ObjectKind): CellEdit => ({ ...grid.positionOf(cell), kind });

  const costs = new Float64Array(grid.size).fill(Infinity);
  const cameBy = new Map<number, { readonly from: number; readonly edits: CellEdit[] }>();
  const done = new Uint8Array(grid.size);
  const open = new Heap<number>();

  /** Up its own column, across, and down the other. `clearance` is how far it arcs over both. */
  function hop(
    from: number,
    across: number,
    up: number,
    clearance: number,
    onSpring: boolean,
  ): void {
    const to = from + across - up * width;
    if (to < firstCell - width || to >= grid.boardEnd || done[to]) return;
    const edits = onSpring ? [edit(from + width, 'spring')] : [];
    const rise = Math.max(up, 0) + clearance;
    const top = from - rise * width;
    const path: number[] = [];
    for (let cell = from - width; cell >= top; cell -= width) path.push(cell);
    for (let along = 1; along <= Math.abs(across); along++)
      path.push(top + along * Math.sign(across));
    for (const cell of path) if (isInTheWay(cell)) edits.push(edit(cell));
    for (let cell = top + across + width; cell <= to; cell += width) {
      if (isInTheWay(cell) || !terrain.canDescend(cell - width)) edits.push(edit(cell));
    }
    if (to !== goal && !terrain.hasFloor(to)) {
      if (!canChange(to + width)) return;
      edits.push(edit(to + width, 'ledge'));
    }

    let cost = (costs[from] ?? 0) + PRICE_OF_DISTANCE * (across * across + Math.abs(up));
    for (const { kind } of edits)
      cost += kind === 'ledge' || kind === 'spring' ? prices[kind] : prices.removal;
    if (cost >= (costs[to] ?? 0)) return;
    costs[to] = cost;
    cameBy.set(to, { from, edits });
    open.push(to, cost);
  }

  function hopsFrom(from: number): void {
    const { column } = grid.positionOf(from);
    const hasRoomForSpring = canChange(from + width) && codes[from] !== CODE.hero;
    for (
      let across = Math.max(-jump.across, -column);
      across <= Math.min(jump.across, layout.columns - 1 - column);
      across++
    ) {
      const isLong = Math.abs(across) > 1;
      for (let up = -jump.up; up <= jump.up - (isLong ? 1 : 0); up++)
        hop(from, across, up, isLong ? 1 : 0, false);
      for (
        let up = jump.up + 1;
        hasRoomForSpring && Math.abs(across) <= SPRING.across && up <= SPRING.up;
        up++
      ) {
        hop(from, across, up, 0, true);
      }
      let drop = 1;
      while (!terrain.hasFloor(from + across + drop * width) && from + drop * width < grid.boardEnd)
        drop++;
      if (!isLong) hop(from, across, -drop, 0, false);
    }
  }

  const start = (cell: number): void => {
    costs[cell] = 0;
    open.push(cell, 0);
  };
  standing.forEach((isStanding, cell) => isStanding && cell >= firstCell - width && start(cell));
  const [hero = 0] = grid.cellsWith(CODE.hero);
  if (!standing.includes(1) && canChange(hero + width)) return [[edit(hero + width, 'ledge')]];

  for (let cell = open.pop(); cell !== undefined && cell !== goal; cell = open.pop()) {
    if (done[cell]) continue;
    done[cell] = 1;
    hopsFrom(cell);
  }
  const hops: CellEdit[][] = [];
  for (let step = cameBy.get(goal); step; step = cameBy.get(step.from)) hops.unshift(step.edits);
  return hops.filter((edits) => edits.length > 0);
}
