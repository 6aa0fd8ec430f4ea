import type { ObjectKind } from '../../../domain/levels/constants';
import type { RunAuthor } from '../../../domain/levels/records';
import { composeGame, type Preferences } from '../painter/game-scene';
import { gameView, type Surface } from '../painter/game-view';
import { drawNameTags } from '../painter/name-tags';
import type { Painter } from '../painter/painter';
import type { PlayStatus, PlaySession } from './session';

export interface Display extends Surface, Preferences {
  /** What to call a run that has no name, in the page's language. */
  readonly unnamed: Readonly<Record<RunAuthor, string>>;
}

/** Hears the status whenever the page would show it differently, with the `EVENT` bits and sounds since. */
export type PlayListener = (
  status: PlayStatus,
  events: number,
  sounds: readonly ObjectKind[],
) => void;

/** The page's clock shows tenths of a second. */
const STEPS_A_REPORT = 6;

/** Drives a session with the screen's frames, and rests while nothing moves. */
export class Loop {
  private request: number | undefined;
  private reportedTick = 0;

  constructor(
    readonly session: PlaySession,
    private readonly painter: Painter,
    private readonly listener: PlayListener,
    private display: Display,
  ) {}

  show(display: Display): void {
    this.display = display;
    this.wake();
  }

  /** To call after the session has been changed from outside. */
  update(): void {
    this.report(0, []);
    this.wake();
  }

  stop(): void {
    if (this.request !== undefined) cancelAnimationFrame(this.request);
  }

  private wake(): void {
    this.request ??= requestAnimationFrame((now) => this.frame(now));
  }

  private frame(now: number): void {
    const { session, display } = this;
    this.request = undefined;
    const { outcome } = session;
    const events = session.advance(now);
    const sounds = session.takeSounds();
    // A watched race ends with a ghost's arrival, which is no event.
    const isNews = events !== 0 || sounds.length > 0 || session.outcome !== outcome;
    if (isNews || this.tick !== this.reportedTick) this.report(events, sounds);
    const view = gameView(display, session.game.world.rows);
    const scene = session.scene(view);
    this.painter.drawGame(
      display,
      view,
      (frame) => composeGame(frame, scene, display),
      (context) => drawNameTags(context, scene, view, display.unnamed),
    );
    if (session.isMoving) this.wake();
  }

  private get tick(): number {
    return Math.floor(this.session.time / STEPS_A_REPORT);
  }

  private report(events: number, sounds: readonly ObjectKind[]): void {
    this.reportedTick = this.tick;
    this.listener(this.session.status, events, sounds);
  }
}
