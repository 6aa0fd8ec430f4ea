import { CODE } from '../../../domain/levels/constants';
import { ENEMY, EVENT, INPUT } from '../../../domain/levels/game/constants';
import type { Game } from '../../../domain/levels/game/game';
import { type BestRun, inputsOf, toRun } from '../../../domain/levels/game/run';
import type { History } from '../../../domain/levels/game/world';
import { locate, type Position, positionOf, type Stage } from '../../../domain/levels/stage';
import { type EffectName, Effects, type Point } from '../painter/effects';
import { type GameScene, toPixels } from '../painter/game-scene';
import type { GameView } from '../painter/game-view';
import { TILE } from '../painter/sprites';
import { Camera } from './camera';
import { Runner } from './runner';

/** How long the picture keeps moving after a game has ended. It ends on a whole hop. */
const CURTAIN_STEPS = 240;
const GHOST_OPACITY = 0.55;

export interface Runs {
  /** Plays in place of the player. */
  readonly watched?: BestRun | undefined;
  /** Plays beside the player, in a game of its own. */
  readonly raced?: BestRun | undefined;
}

/** One go at a stage, from its start, with all that is only for show. Restarting makes another. */
export class Attempt {
  readonly #castle: Position | undefined;
  readonly #runner: Runner;
  readonly #ghost: { readonly runner: Runner; readonly inputs: Uint8Array } | undefined;
  readonly #script: Uint8Array | undefined;
  readonly #camera: Camera;
  readonly #effects = new Effects();
  readonly #inputs: number[] = [];
  #time = 0;

  constructor(stage: Stage, { watched, raced }: Runs) {
    this.#castle = locate(stage, 'castle');
    this.#runner = new Runner(stage, this.#castle);
    this.#ghost = raced && { runner: new Runner(stage, this.#castle), inputs: inputsOf(raced) };
    this.#script = watched && inputsOf(watched);
    this.#camera = new Camera(stage);
  }

  get game(): Game {
    return this.#runner.game;
  }

  /** The game has ended, and so has its last animation. */
  get finished(): boolean {
    return this.#time >= this.game.steps + CURTAIN_STEPS;
  }

  /** All that has been played so far. */
  get run(): BestRun {
    return toRun(this.#inputs);
  }

  /** Returns the step's `EVENT` bits. */
  step(held: number): number {
    const input = this.#script ? (this.#script[this.#time] ?? INPUT.none) : held;
    this.#ghost?.runner.step(this.#ghost.inputs[this.#time] ?? INPUT.none);
    this.#time++;
    if (this.game.outcome === 'playing') this.#inputs.push(input);
    const { history } = this.game.world;
    const events = this.#runner.step(input);
    this.#showEvents(events);
    this.#showHappeningsSince(history);
    return events;
  }

  /** `fraction` is how far the frame is towards the next step. */
  scene(view: GameView, fraction: number): GameScene {
    const time = this.#time + fraction;
    const { hero, world, outcome } = this.game;
    const speed = outcome === 'playing' ? toPixels(hero.vx) : 0;
    const subject = { feet: this.#runner.feetAt(fraction), speed, grounded: hero.grounded };
    const figures = [this.#runner.figureAt(time)];
    if (this.#ghost) {
      figures.unshift({ ...this.#ghost.runner.figureAt(time), opacity: GHOST_OPACITY });
    }
    const camera = this.#camera.follow(subject, view, time);
    return { world, castle: this.#castle, figures, effects: this.#effects, time, camera };
  }

  #show(name: EffectName, at: Point): void {
    this.#effects.add(name, at, this.#time);
  }

  #showEvents(events: number): void {
    const { x, y } = this.#runner.feet;
    if (events & EVENT.land) this.#show('dust', { x, y: y - 2 });
    if (events & EVENT.hurt) this.#show('hurt', { x, y: y - TILE / 2 });
    if (events & EVENT.won) this.#show('victory', { x, y: y - TILE });
  }

  #showHappeningsSince(seen: History | undefined): void {
    const { history, stage } = this.game.world;
    for (let entry = history; entry && entry !== seen; entry = entry.before) {
      const { latest } = entry;
      if (latest.type === 'stomp') {
        const { x, y } = latest.enemy;
        const centre = { x: toPixels(x + ENEMY.width / 2), y: toPixels(y + ENEMY.height / 2) };
        this.#show('stomp', centre);
      } else if (latest.type === 'take') {
        const { row, column } = positionOf(stage, latest.cell);
        const centre = { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
        this.#show(latest.code === CODE.coin ? 'coin' : 'life', centre);
      }
    }
  }
}
