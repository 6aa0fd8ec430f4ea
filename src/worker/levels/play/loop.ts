import { composeGame, type Preferences } from '../painter/game-scene';
import { gameView } from '../painter/game-view';
import type { Painter, Surface } from '../painter/painter';
import type { PlayStatus, Session } from './session';

export type Display = Surface & Preferences;

/** Hears the status whenever the page would show it differently, with the `EVENT` bits since. */
export type PlayListener = (status: PlayStatus, events: number) => void;

/** The page's clock shows tenths of a second. */
const STEPS_A_REPORT = 6;

/** Drives a session with the screen's frames, and rests while nothing moves. */
export class Loop {
  #request: number | undefined;
  #reportedTick = 0;

  constructor(
    readonly session: Session,
    private readonly painter: Painter,
    private readonly listener: PlayListener,
    private display: Display,
  ) {}

  show(display: Display): void {
    this.display = display;
    this.#wake();
  }

  /** To call after the session has been changed from outside. */
  update(): void {
    this.#report(0);
    this.#wake();
  }

  stop(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
  }

  #wake(): void {
    this.#request ??= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    const { session, display } = this;
    this.#request = undefined;
    const events = session.advance(now);
    if (events !== 0 || this.#tick !== this.#reportedTick) this.#report(events);
    const view = gameView(display, session.game.world.stage.rows);
    const scene = session.scene(view);
    this.painter.drawGame(display, view, (frame) => composeGame(frame, scene, display));
    if (session.isMoving) this.#wake();
  }

  get #tick(): number {
    return Math.floor(this.session.game.steps / STEPS_A_REPORT);
  }

  #report(events: number): void {
    this.#reportedTick = this.#tick;
    this.listener(this.session.status, events);
  }
}
