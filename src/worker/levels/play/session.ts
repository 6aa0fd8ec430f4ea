import type { LevelSettings, ObjectKind } from '../../../domain/levels/constants';
import {
  COUNTDOWN,
  EVENT,
  MOST_GHOSTS,
  MOST_RUN_STEPS,
  MOST_WATCHED,
  STEPS_PER_SECOND,
} from '../../../domain/levels/game/constants';
import type { Game, GameOutcome } from '../../../domain/levels/game/game';
import type { Run } from '../../../domain/levels/game/run';
import type { TrailLines } from '../../../domain/levels/game/trail';
import type { Layout, Position } from '../../../domain/levels/layout';
import type { LevelObject } from '../../../domain/levels/objects';
import type { KeptRun } from '../../../domain/levels/records';
import type { RunFate } from '../best-run';
import type { GameScene } from '../painter/game-scene';
import type { GameView } from '../painter/game-view';
import { Attempt } from './attempt';
import type { Buttons } from './buttons';
import { signNear, type PlacedNames } from './game-matrix';
import { Pacer } from './pacer';

/**
 * To play at once; to play alone after a countdown; to race the fastest players' ghosts, or the
 * computer's if there are none; to race the computer's anyway; to watch every player race; to watch
 * one run; or to start in any cell.
 */
export type PlayMode =
  | 'play'
  | 'timed'
  | 'race'
  | 'race-computer'
  | 'contest'
  | { readonly watch: Run }
  | { readonly from: Position };

type Rival = Pick<KeptRun, 'by' | 'name' | 'steps'>;

export interface PlayStatus {
  readonly mode: Extract<PlayMode, string> | 'watch' | 'from';
  readonly look: LevelSettings['look'];
  readonly phase: GameOutcome | 'paused';
  readonly points: number;
  readonly lives: number;
  /** Those that must be collected before the castle opens. */
  readonly coinsLeft: number;
  readonly flags: number;
  /** The sign that the hero is near. */
  readonly sign: LevelObject | undefined;
  /** The clock. */
  readonly steps: number;
  /** The lengths of the players' best run and of the computer's, where there is one. */
  readonly bestSteps: number | undefined;
  readonly computerSteps: number | undefined;
  /** The beats left before a timed try starts. */
  readonly countdown: number;
  /** The runs that race in this try, fastest first. */
  readonly rivals: readonly Rival[];
  /** That this game has just become the best run of all or the player's own, or why it cannot. */
  readonly record: 'set' | 'own' | 'practice' | 'too-long' | 'no-room' | undefined;
  /** It is lost, and a checkpoint has been touched. */
  readonly canContinue: boolean;
}

export interface PlaySetup {
  readonly layout: Layout;
  readonly look: LevelSettings['look'];
  readonly names: PlacedNames;
  /** Each player's best run as it is now, fastest first. */
  readonly leaders: () => readonly KeptRun[];
  readonly computer: Run | undefined;
  readonly buttons: Buttons;
  /** Offers the level a win. */
  readonly offer: (run: Run) => RunFate;
}

/** All the play on one copy of a level, from "Play" until going back to the editor. */
export class PlaySession {
  private readonly pacer = new Pacer(STEPS_PER_SECOND);
  private attempt: Attempt;
  private paused = false;
  private rivals: readonly KeptRun[] = [];
  /** The steps of the countdown that are left. */
  private wait = 0;
  private record: PlayStatus['record'];
  private earlierTrail: TrailLines | undefined;

  constructor(
    private readonly setup: PlaySetup,
    private mode: PlayMode,
  ) {
    this.attempt = this.newAttempt();
  }

  get game(): Game {
    return this.attempt.game;
  }

  get outcome(): GameOutcome {
    return this.attempt.outcome;
  }

  /** In steps. It is negative during the countdown. */
  get time(): number {
    return this.attempt.clock - this.wait;
  }

  /** Whether another frame could look any different. */
  get isMoving(): boolean {
    return !this.paused && !this.attempt.finished;
  }

  /** Where the player went in the latest try that went anywhere. */
  get trail(): TrailLines | undefined {
    const { lines } = this.attempt.trail;
    return !this.isWatched && lines.flat().length > 1 ? lines : this.earlierTrail;
  }

  get status(): PlayStatus {
    const { points, lives, coinsLeft, world } = this.game;
    return {
      mode: this.modeName,
      look: this.setup.look,
      phase: this.paused ? 'paused' : this.outcome,
      points,
      lives,
      coinsLeft,
      flags: world.flags,
      sign: signNear(this.game, this.setup.names),
      steps: this.attempt.clock,
      countdown: Math.ceil(this.wait / COUNTDOWN.steps),
      rivals: this.rivals.map(({ by, name, steps }) => ({ by, name, steps })),
      bestSteps: this.setup.leaders()[0]?.steps,
      computerSteps: this.setup.computer?.steps,
      record: this.record,
      canContinue: this.attempt.canContinue,
    };
  }

  private get isWatched(): boolean {
    return this.modeName === 'watch' || this.modeName === 'contest';
  }

  private get modeName(): PlayStatus['mode'] {
    if (this.mode === 'race' && this.rivals[0]?.by !== 'player') return 'race-computer';
    if (typeof this.mode === 'string') return this.mode;
    return 'watch' in this.mode ? 'watch' : 'from';
  }

  /** Runs every step that is due by `now`, in milliseconds, and returns their `EVENT` bits. */
  advance(now: number): number {
    if (!this.isMoving) return 0;
    let events = 0;
    for (let due = this.pacer.stepsUntil(now); due > 0; due--) {
      const held = this.setup.buttons.read();
      if (this.wait > 0) this.wait--;
      else events |= this.attempt.step(held);
    }
    if (events & EVENT.won && !this.isWatched) this.offerRun();
    return events;
  }

  scene(view: GameView): GameScene {
    return this.attempt.scene(view, this.wait > 0 ? 0 : this.pacer.fraction, this.setup.look);
  }

  takeSounds(): ObjectKind[] {
    return this.attempt.takeSounds();
  }

  /** A game that has ended cannot be paused. */
  pause(): void {
    this.paused = this.outcome === 'playing';
  }

  resume(): void {
    if (this.paused) this.carryOn();
  }

  continue(): void {
    this.attempt.continue();
    this.carryOn();
  }

  restart(mode = this.mode): void {
    this.earlierTrail = this.trail;
    this.mode = mode;
    this.attempt = this.newAttempt();
    this.record = undefined;
    this.carryOn();
  }

  /** Neither the time nor the taps of the wait reach the game. */
  private carryOn(): void {
    this.paused = false;
    this.pacer.suspend();
    this.setup.buttons.forgetTaps();
  }

  private newAttempt(): Attempt {
    const { mode, setup } = this;
    const isTimed = typeof mode === 'string' && mode !== 'play';
    this.wait = isTimed ? COUNTDOWN.beats * COUNTDOWN.steps : 0;
    this.rivals = this.rivalsFor(mode);
    if (typeof mode !== 'string') {
      return new Attempt(setup.layout, 'watch' in mode ? { watched: mode.watch } : mode);
    }
    if (mode !== 'contest') return new Attempt(setup.layout, { raced: this.rivals });
    const [winner, ...raced] = this.rivals;
    return new Attempt(setup.layout, { watched: winner, owner: winner, raced });
  }

  private rivalsFor(mode: PlayMode): readonly KeptRun[] {
    const { computer } = this.setup;
    const leaders = this.setup.leaders();
    if (mode === 'contest') return leaders.slice(0, MOST_WATCHED);
    if (mode === 'race' && leaders.length > 0) return leaders.slice(0, MOST_GHOSTS);
    const isRace = mode === 'race' || mode === 'race-computer';
    return isRace && computer ? [{ ...computer, by: 'computer' }] : [];
  }

  private offerRun(): void {
    const { run, isPractice } = this.attempt;
    const best = this.setup.leaders()[0]?.steps ?? Infinity;
    if (isPractice) this.record = 'practice';
    else if (run.steps > MOST_RUN_STEPS) this.record = 'too-long';
    else {
      const fate = this.setup.offer(run);
      if (fate === 'kept') this.record = run.steps < best ? 'set' : 'own';
      else if (fate === 'no-room') this.record = fate;
    }
  }
}
