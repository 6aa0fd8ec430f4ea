import { CELL, HERO, INPUT } from '../../../../../src/domain/levels/game/constants';
import type { Game } from '../../../../../src/domain/levels/game/game';

export const { none: NONE, left: LEFT, right: RIGHT, jump: JUMP } = INPUT;

/** Holds keys for some steps, and returns the events of each. */
export function hold(game: Game, input: number, steps: number): number[] {
  return Array.from({ length: steps }, () => game.step(input));
}

/** Holds keys until a step has an event. */
export function until(game: Game, input: number, event: number): void {
  for (let step = 0; step < 2_000; step++) if (game.step(input) & event) return;
  throw new Error(`Event ${event} never happened`);
}

/** How far down the hero's feet are, in cells. */
export const feet = ({ hero }: Game) => (hero.y + HERO.height) / CELL;

/** How many cells the hero climbs from here before it starts to fall. */
export function climb(game: Game, input: number): number {
  const start = feet(game);
  let top = start;
  do {
    game.step(input);
    top = Math.min(top, feet(game));
  } while (game.hero.vy < 0);
  return start - top;
}
