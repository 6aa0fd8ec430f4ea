import {
  KIND_OF_CODE,
  KINDS,
  type LevelSettings,
  type ObjectKind,
} from '../../../domain/levels/constants';
import { EVENT, INPUT } from '../../../domain/levels/game/constants';
import type { Game, GameOutcome } from '../../../domain/levels/game/game';
import { inputsOf, toRun, type Run } from '../../../domain/levels/game/run';
import { Trail } from '../../../domain/levels/game/trail';
import { locate, type Layout, type Position } from '../../../domain/levels/layout';
import type { KeptRun, RunOwner } from '../../../domain/levels/records';
import { Effects, type EffectName, type Pixel } from '../painter/effects';
import { toPixels, type GameScene } from '../painter/game-scene';
import type { GameView } from '../painter/game-view';
import { TILE } from '../painter/sprites';
import { GameCamera } from './camera';
import { Runner } from './runner';

/** How long the picture keeps moving after a game has ended. It ends on a whole hop. */
const ENDING_STEPS = 240;
const GHOST_OPACITY = 0.55;

interface AttemptOptions {
  /** Plays in place of the player. */
  readonly watched?: Run | undefined;
  /** Whose the watched run is, in a race. */
  readonly owner?: RunOwner | undefined;
  /** Each plays beside the player, in a game of its own. Fastest first. */
  readonly raced?: readonly KeptRun[];
  /** Where the hero starts, if not in his own cell. */
  readonly from?: Position | undefined;
}

interface Ghost {
  readonly runner: Runner;
  readonly inputs: Uint8Array;
  readonly owner: RunOwner;
}

/** One try at a level: its game, ghosts, camera and effects. Restarting makes another. */
export class Attempt {
  readonly trail = new Trail();
  /** It did not go from the start to its end in one piece, so it can set no record. */
  isPractice: boolean;
  private readonly castle: Position | undefined;
  private readonly runner: Runner;
  private readonly script: Uint8Array | undefined;
  private readonly camera: GameCamera;
  private readonly inputs: number[] = [];
  private readonly owner: RunOwner | undefined;
  /** A watched race lasts until its slowest run has arrived. */
  private readonly lastArrival: number;
  private ghosts: readonly Ghost[];
  private effects = new Effects();
  private readonly sounds: ObjectKind[] = [];
  private time = 0;

  constructor(layout: Layout, { watched, owner, raced = [], from }: AttemptOptions) {
    this.isPractice = from !== undefined;
    this.castle = locate(layout, 'castle');
    this.runner = new Runner(layout, this.castle, from, (code, x, y) => this.signal(code, x, y));
    this.ghosts = raced.map((run) => ({
      runner: new Runner(layout, this.castle),
      inputs: inputsOf(run),
      owner: run,
    }));
    this.owner = owner;
    this.lastArrival = watched ? (raced.at(-1)?.steps ?? 0) : 0;
    this.script = watched && inputsOf(watched);
    this.camera = new GameCamera(layout);
    this.trail.add(this.game.hero);
  }

  get game(): Game {
    return this.runner.game;
  }

  get clock(): number {
    return Math.max(this.runner.clock, Math.min(this.time, this.lastArrival));
  }

  get outcome(): GameOutcome {
    return this.time < this.lastArrival ? 'playing' : this.game.outcome;
  }

  /** The game has ended, and so has its last animation. */
  get finished(): boolean {
    return this.time >= this.clock + ENDING_STEPS;
  }

  get canContinue(): boolean {
    return !this.game.isPlaying() && !this.game.hasWon() && this.game.checkpoint !== undefined;
  }

  /** All that has been played so far. */
  get run(): Run {
    return toRun(this.inputs);
  }

  /** Returns the step's `EVENT` bits. */
  step(held: number): number {
    const input = this.script ? (this.script[this.time] ?? INPUT.none) : held;
    for (const { runner, inputs } of this.ghosts) runner.step(inputs[this.time] ?? INPUT.none);
    this.time++;
    if (this.game.isPlaying()) this.inputs.push(input);
    const events = this.runner.step(input);
    this.trail.add(this.game.hero);
    const { x, y } = this.runner.feet;
    if (events & EVENT.land) this.show('dust', { x, y: y - 2 });
    if (events & EVENT.hurt) this.show('hurt', { x, y: y - TILE / 2 });
    if (events & EVENT.won) this.show('victory', { x, y: y - TILE });
    return events;
  }

  /** After a loss, goes back to the last checkpoint. */
  continue(): void {
    if (!this.canContinue || !this.game.checkpoint) return;
    this.runner.goBackTo(this.game.checkpoint);
    this.isPractice = true;
    this.time = this.clock;
    this.ghosts = [];
    this.effects = new Effects();
  }

  /** The kinds that have made their sound since the last call. */
  takeSounds(): ObjectKind[] {
    return [...new Set(this.sounds.splice(0))];
  }

  /** `fraction` is how far the frame is towards the next step. */
  scene(view: GameView, fraction: number, look: LevelSettings['look']): GameScene {
    const { game, castle, effects } = this;
    const time = this.time + fraction;
    // In a watched race the camera looks back, at those who follow.
    const speed = game.isPlaying() ? toPixels(game.hero.vx) * (this.lastArrival > 0 ? -1 : 1) : 0;
    const subject = { feet: this.runner.feetAt(fraction), speed, grounded: game.hero.grounded };
    const ghosts = this.ghosts.map(({ runner, owner }) => ({
      ...runner.figureAt(time),
      opacity: GHOST_OPACITY,
      owner,
    }));
    const figures = [...ghosts.reverse(), { ...this.runner.figureAt(time), owner: this.owner }];
    return {
      game,
      look,
      castle,
      figures,
      effects,
      time,
      camera: this.camera.follow(subject, view, time),
    };
  }

  private show(name: EffectName, at: Pixel): void {
    this.effects.add(name, at, this.time);
  }

  private signal(code: number, x: number, y: number): void {
    const kind = KIND_OF_CODE[code];
    if (!kind) return;
    this.sounds.push(kind);
    const { burst } = KINDS[kind].look;
    if (burst) this.show(burst, { x: toPixels(x), y: toPixels(y) });
  }
}
