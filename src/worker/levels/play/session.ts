import { EVENT, STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import type { Game, Outcome } from '../../../domain/levels/game/game';
import { beats, type BestRun } from '../../../domain/levels/game/run';
import type { Stage } from '../../../domain/levels/stage';
import type { GameScene } from '../painter/game-scene';
import type { GameView } from '../painter/game-view';
import { Attempt } from './attempt';
import type { Buttons } from './buttons';
import { Pacer } from './pacer';

/** To play alone, to play beside the ghost of the best run, or to watch a run. */
export type PlayMode = 'play' | 'race' | { readonly watch: BestRun };

export interface PlayStatus {
  readonly mode: 'play' | 'race' | 'watch';
  readonly phase: Outcome | 'paused';
  readonly points: number;
  readonly lives: number;
  /** The clock. */
  readonly steps: number;
  /** The length of the best run, if there is one. */
  readonly bestSteps: number | undefined;
  /** This game has just become the best run. */
  readonly isRecord: boolean;
}

export interface SessionSetup {
  readonly stage: Stage;
  readonly best: BestRun | undefined;
  readonly buttons: Buttons;
  /** Offers the level a better run, and says whether it was kept. */
  readonly offer: (run: BestRun) => boolean;
}

/** All the play on one copy of a level, from "Play" until going back to the editor. */
export class Session {
  readonly #pacer = new Pacer(STEPS_PER_SECOND);
  #best: BestRun | undefined;
  #attempt: Attempt;
  #paused = false;
  #isRecord = false;

  constructor(
    private readonly setup: SessionSetup,
    private mode: PlayMode,
  ) {
    this.#best = setup.best;
    this.#attempt = this.#newAttempt();
  }

  get game(): Game {
    return this.#attempt.game;
  }

  /** Whether another frame could look any different. */
  get isMoving(): boolean {
    return !this.#paused && !this.#attempt.finished;
  }

  get status(): PlayStatus {
    const { outcome, points, lives, steps } = this.game;
    return {
      mode: typeof this.mode === 'string' ? this.mode : 'watch',
      phase: this.#paused ? 'paused' : outcome,
      points,
      lives,
      steps,
      bestSteps: this.#best?.steps,
      isRecord: this.#isRecord,
    };
  }

  /** Runs every step that is due by `now`, in milliseconds, and returns their `EVENT` bits. */
  advance(now: number): number {
    if (!this.isMoving) return 0;
    let events = 0;
    for (let due = this.#pacer.stepsUntil(now); due > 0; due--) {
      events |= this.#attempt.step(this.setup.buttons.read());
    }
    if (events & EVENT.won && typeof this.mode === 'string') this.#offerRun();
    return events;
  }

  scene(view: GameView): GameScene {
    return this.#attempt.scene(view, this.#pacer.fraction);
  }

  /** A game that has ended cannot be paused. */
  pause(): void {
    this.#paused = this.game.outcome === 'playing';
  }

  resume(): void {
    if (this.#paused) this.#carryOn();
  }

  restart(mode = this.mode): void {
    this.mode = mode;
    this.#attempt = this.#newAttempt();
    this.#isRecord = false;
    this.#carryOn();
  }

  /** Neither the time nor the taps of the wait reach the game. */
  #carryOn(): void {
    this.#paused = false;
    this.#pacer.suspend();
    this.setup.buttons.forgetTaps();
  }

  #newAttempt(): Attempt {
    const { mode } = this;
    return new Attempt(this.setup.stage, {
      watched: typeof mode === 'string' ? undefined : mode.watch,
      raced: mode === 'race' ? this.#best : undefined,
    });
  }

  #offerRun(): void {
    const { run } = this.#attempt;
    this.#isRecord = beats(run, this.#best) && this.setup.offer(run);
    if (this.#isRecord) this.#best = run;
  }
}
