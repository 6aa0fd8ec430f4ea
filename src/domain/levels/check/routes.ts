import { ALL_FLAGS } from '../game/tables';
import { STEP_OF, type ActorRule } from '../kinds/definition';
import type { PaddedGrid } from './padded-grid';
import { PossibleTerrain } from './possible-terrain';

/** What the hero's feet may meet in a cell, as bits. */
export const MEETS = {
  walkingGoomba: 1,
  fallingGoomba: 2,
  /** The top of a moving ledge: at the cell's floor, or at any height in it. */
  levelCarrier: 4,
  risingCarrier: 8,
  danger: 16,
} as const;

/** Marks every cell that an actor may ever pass, whatever the hero does to the board. */
export function traceRoutes(grid: PaddedGrid): Uint8Array {
  const meets = new Uint8Array(grid.size);
  const mark = (cell: number, bits: number): void => void (meets[cell] = (meets[cell] ?? 0) | bits);
  const terrain = new PossibleTerrain(grid);
  terrain.freeUp(ALL_FLAGS);
  for (const cell of grid.cellsWhere(({ bound }) => bound?.goneOnce)) terrain.letGo(cell);

  function traceLine(home: number, { contact }: ActorRule): void {
    const { direction, distance } = grid.placementAt(home);
    const { x, y } = STEP_OF[direction];
    for (let along = 0, cell = home; along <= distance; along++, cell += x + y * grid.width) {
      if (contact === 'carries')
        mark(cell - grid.width, y === 0 ? MEETS.levelCarrier : MEETS.risingCarrier);
      else if (along > 0 && !terrain.isOpen(cell)) return;
      else mark(cell, MEETS.danger | (contact === 'stompable' ? MEETS.fallingGoomba : 0));
    }
  }

  function traceWalks(homes: readonly number[], { contact, route }: ActorRule): void {
    // A state is a cell and a way of facing.
    const passed = new Uint8Array(2 * grid.size);
    const pending: number[] = [];
    const pass = (cell: number, facing: number, isFalling: boolean): void => {
      const stomp =
        isFalling || terrain.canDescend(cell) ? MEETS.fallingGoomba : MEETS.walkingGoomba;
      mark(cell, MEETS.danger | (contact === 'stompable' ? stomp : 0));
      const state = 2 * cell + (facing > 0 ? 1 : 0);
      if (!passed[state]) pending.push(state);
      passed[state] = 1;
    };
    for (const home of homes) pass(home, STEP_OF[grid.placementAt(home).direction].x, false);
    for (let state = pending.pop(); state !== undefined; state = pending.pop()) {
      const [cell, facing] = [state >> 1, state & 1 ? 1 : -1];
      const ahead = cell + facing;
      if (terrain.canDescend(cell)) pass(cell + grid.width, facing, true);
      if (!terrain.hasFloor(cell)) continue;
      const patrols = route === 'patrol';
      if (terrain.isOpen(ahead) && (!patrols || terrain.hasFloor(ahead)))
        pass(ahead, facing, false);
      if (terrain.maybeSolid(ahead) || (patrols && terrain.canDescend(ahead)))
        pass(cell, -facing, false);
    }
  }

  for (const { code, actor } of grid.kinds) {
    if (actor?.route === 'line') for (const home of grid.cellsWith(code)) traceLine(home, actor);
    else if (actor) traceWalks(grid.cellsWith(code), actor);
  }
  return meets;
}
