import { HERO } from '../../../domain/levels/game/constants';
import { Game } from '../../../domain/levels/game/game';
import type { Position, Stage } from '../../../domain/levels/stage';
import type { Point } from '../painter/effects';
import { type Figure, toPixels } from '../painter/game-scene';
import { TILE } from '../painter/sprites';

const STEPS_TO_THE_DOOR = 16;

function between(from: Point, to: Point, amount: number): Point {
  return { x: from.x + (to.x - from.x) * amount, y: from.y + (to.y - from.y) * amount };
}

/** A game, and how its hero looks between steps and after the last. The ghost is one too. */
export class Runner {
  readonly game: Game;
  #feetBefore: Point;

  constructor(
    stage: Stage,
    private readonly castle: Position | undefined,
  ) {
    this.game = new Game(stage);
    this.#feetBefore = this.feet;
  }

  get feet(): Point {
    const { x, y } = this.game.hero;
    return { x: toPixels(x + HERO.width / 2), y: toPixels(y + HERO.height) };
  }

  /** Returns the step's `EVENT` bits. */
  step(input: number): number {
    this.#feetBefore = this.feet;
    return this.game.step(input);
  }

  /** A screen faster than the steps sees the hero on the way from one to the next. */
  feetAt(fraction: number): Point {
    return between(this.#feetBefore, this.feet, fraction);
  }

  figureAt(time: number): Figure {
    const { hero, outcome, steps } = this.game;
    const since = time - steps;
    const figure = { facing: hero.facing, opacity: 1 };
    if (outcome === 'won') return { ...figure, pose: 'cheering', feet: this.#celebrating(since) };
    if (outcome !== 'playing') {
      const { x, y } = this.feet;
      const hop = outcome === 'beaten' ? -3 * since : 0;
      return { ...figure, pose: 'hurt', feet: { x, y: y + hop + 0.09 * since ** 2 } };
    }
    const airborne = hero.vy < 0 ? 'jumping' : 'falling';
    const onFoot = hero.vx === 0 ? 'standing' : 'walking';
    return {
      ...figure,
      pose: hero.grounded ? onFoot : airborne,
      feet: this.feetAt(since),
      opacity: hero.blinking % 12 < 6 ? 1 : 0.3,
    };
  }

  /** Steps up to the castle's door, and hops there. */
  #celebrating(since: number): Point {
    if (!this.castle) return this.feet;
    const door = { x: (this.castle.column + 0.5) * TILE, y: (this.castle.row + 1) * TILE };
    const { x, y } = between(this.feet, door, Math.min(1, since / STEPS_TO_THE_DOOR));
    return { x, y: y - 6 * Math.abs(Math.sin((Math.PI * since) / 24)) };
  }
}
