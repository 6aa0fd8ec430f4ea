import type { Layout } from '../layout';
import { CELL, HERO } from './constants';
import { Game, type SignalListener } from './game';
import { inputsOf, type Run } from './run';

/** Lines of points, in cells from the board's top left. A portal ends one and starts the next. */
export type TrailLines = readonly (readonly (readonly [x: number, y: number])[])[];

/** In cells: a point is kept once it is `near` from the last, and no step goes as far as `leap`. */
const GAP = { near: 0.25, leap: 0.9 } as const;

/** Where the middle of the hero has been. */
export class Trail {
  readonly lines: [x: number, y: number][][] = [];

  add(hero: { readonly x: number; readonly y: number }): void {
    const [x, y] = [(hero.x + HERO.width / 2) / CELL, (hero.y + HERO.height / 2) / CELL];
    const line = this.lines.at(-1);
    const [lastX, lastY] = line?.at(-1) ?? [Infinity, Infinity];
    const gap = Math.hypot(x - lastX, y - lastY);
    if (gap > GAP.near + GAP.leap) this.lines.push([[x, y]]);
    else if (gap >= GAP.near) line?.push([x, y]);
  }
}

/** Replays a run. Returns where the hero went, and the game as it ended. */
export function followRun(
  layout: Layout,
  run: Run,
  onSignal?: SignalListener,
): { path: TrailLines; game: Game } {
  const game = new Game(layout, undefined, onSignal);
  const trail = new Trail();
  trail.add(game.hero);
  for (const input of inputsOf(run)) {
    game.step(input);
    trail.add(game.hero);
  }
  return { path: trail.lines, game };
}
