import { EVENT, HERO } from '../../../domain/levels/game/constants';
import { Game, type SavedGame, type SignalListener } from '../../../domain/levels/game/game';
import type { Position, Layout } from '../../../domain/levels/layout';
import type { Pixel } from '../painter/effects';
import { type HeroFigure, toPixels } from '../painter/game-scene';
import { TILE } from '../painter/sprites';

const STEPS_TO_THE_DOOR = 16;

function between(from: Pixel, to: Pixel, amount: number): Pixel {
  return { x: from.x + (to.x - from.x) * amount, y: from.y + (to.y - from.y) * amount };
}

/** A game, the player's or a ghost's, and how to draw its hero between steps and after the end. */
export class Runner {
  readonly game: Game;
  /** The steps played. It runs on where the game goes back to a checkpoint. */
  clock = 0;
  private feetBefore: Pixel;

  constructor(
    layout: Layout,
    private readonly castle: Position | undefined,
    start?: Position,
    onSignal?: SignalListener,
  ) {
    this.game = new Game(layout, start, onSignal);
    this.feetBefore = this.feet;
  }

  get feet(): Pixel {
    const { x, y } = this.game.hero;
    return { x: toPixels(x + HERO.width / 2), y: toPixels(y + HERO.height) };
  }

  /** Returns the step's `EVENT` bits. */
  step(input: number): number {
    this.feetBefore = this.feet;
    if (this.game.isPlaying()) this.clock++;
    const events = this.game.step(input);
    // A portal's two ends have nothing between them to draw.
    if (events & EVENT.thrown) this.feetBefore = this.feet;
    return events;
  }

  goBackTo(saved: SavedGame): void {
    this.game.restore(saved);
    this.feetBefore = this.feet;
  }

  /** A screen faster than the steps sees the hero on the way from one to the next. */
  feetAt(fraction: number): Pixel {
    return between(this.feetBefore, this.feet, fraction);
  }

  figureAt(time: number): HeroFigure {
    const { hero, outcome } = this.game;
    const since = time - this.clock;
    const figure = { facing: hero.facing, opacity: 1 };
    if (outcome === 'won') return { ...figure, pose: 'cheering', feet: this.celebrating(since) };
    if (outcome !== 'playing') {
      const { x, y } = this.feet;
      const hop = outcome === 'fell' ? 0 : -3 * since;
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
  private celebrating(since: number): Pixel {
    if (!this.castle) return this.feet;
    const door = { x: (this.castle.column + 0.5) * TILE, y: (this.castle.row + 1) * TILE };
    const { x, y } = between(this.feet, door, Math.min(1, since / STEPS_TO_THE_DOOR));
    return { x, y: y - 6 * Math.abs(Math.sin((Math.PI * since) / 24)) };
  }
}
