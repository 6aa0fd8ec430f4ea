import type { LevelChange } from '../../../domain/levels/change';
import { UNIQUE_KINDS } from '../../../domain/levels/constants';
import type { BestRun } from '../../../domain/levels/game/run';
import type { Level } from '../../../domain/levels/level';
import type { OpenDocument } from '../../documents/open-document';
import { offerRun } from '../best-run';
import { Painter } from '../painter/painter';
import type { Buttons } from './buttons';
import { type GameMatrix, gameMatrix, Names } from './game-matrix';
import { type Display, Loop, type PlayListener } from './loop';
import { type PlayMode, Session } from './session';

/** Runs the games of one open level, one at a time. */
export interface Host {
  /** Starts a game on a copy of the level. False when the hero or the castle is missing. */
  start(canvas: OffscreenCanvas, display: Display, mode: PlayMode, listener: PlayListener): boolean;
  show(display: Display): void;
  pause(): void;
  resume(): void;
  /** In the same mode, unless another is given. */
  restart(mode?: PlayMode): void;
  stop(): void;
  /** Only while paused, and the same one until play goes on. It is for use within the worker. */
  pausedMatrix(): GameMatrix | undefined;
}

export function createHost(document: OpenDocument<Level, LevelChange>, buttons: Buttons): Host {
  let play: { readonly loop: Loop; readonly names: Names; matrix?: GameMatrix } | undefined;

  function command(act: (session: Session) => void): void {
    if (!play) return;
    const { session } = play.loop;
    const wasPaused = session.status.phase === 'paused';
    act(session);
    play.loop.update();
    if (wasPaused === (session.status.phase === 'paused')) return;
    delete play.matrix;
    document.refresh();
  }

  function end(): void {
    play?.loop.stop();
    play = undefined;
  }

  document.closed.addEventListener('abort', end);

  return {
    start(canvas, display, mode, listener) {
      end();
      const level = document.state;
      if (document.closed.aborted || UNIQUE_KINDS.some((kind) => !level.find(kind))) return false;
      const offer = (run: BestRun): boolean => offerRun(document, run);
      const session = new Session({ stage: level.stage(), best: level.run, buttons, offer }, mode);
      const loop = new Loop(session, new Painter(canvas), listener, display);
      play = { loop, names: new Names(level) };
      loop.update();
      return true;
    },
    show: (display) => play?.loop.show(display),
    pause: () => command((session) => session.pause()),
    resume: () => command((session) => session.resume()),
    restart: (mode) => command((session) => session.restart(mode)),
    stop() {
      end();
      document.refresh();
    },
    pausedMatrix() {
      if (play?.loop.session.status.phase !== 'paused') return undefined;
      return (play.matrix ??= gameMatrix(play.loop.session.game, play.names));
    },
  };
}
