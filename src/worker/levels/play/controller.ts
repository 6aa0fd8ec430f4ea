import type { Run } from '../../../domain/levels/game/run';
import type { TrailLines } from '../../../domain/levels/game/trail';
import type { Layout } from '../../../domain/levels/layout';
import { bestRun, leadersOf, type KeptRun } from '../../../domain/levels/records';
import type { PlayedLevel, RunFate } from '../best-run';
import { backdropFor } from '../painter/backdrop';
import { Painter } from '../painter/painter';
import { themeFor } from '../painter/themes';
import type { Buttons } from './buttons';
import { type GameMatrix, gameMatrix, PlacedNames } from './game-matrix';
import { type Display, Loop, type PlayListener } from './loop';
import { Player } from './player';
import { type PlayMode, PlaySession } from './session';

/** Runs the games of one open level, one at a time. */
export interface PlayController {
  /** Does ahead of time what would delay the first frame. */
  prepare(dark: boolean): void;
  /** Starts a game on a copy of the level. False when the hero or the castle is missing. */
  start(canvas: OffscreenCanvas, display: Display, mode: PlayMode, listener: PlayListener): boolean;
  show(display: Display): void;
  pause(): void;
  resume(): void;
  /** After a loss, goes back to the last checkpoint. */
  continue(): void;
  /** In the same mode, unless another is given. */
  restart(mode?: PlayMode): void;
  stop(): void;
  readonly player: Player;
  /** Only while paused, and the same one until play goes on. It is for use within the worker. */
  pausedMatrix(): GameMatrix | undefined;
}

/** Every status names the best time, so the runs are replayed only when they have changed. */
function followLeaders(document: PlayedLevel, layout: Layout): () => readonly KeptRun[] {
  let known: { runs: readonly KeptRun[]; leaders: readonly KeptRun[] } | undefined;
  return () => {
    const { runs } = document.state;
    if (known?.runs !== runs) known = { runs, leaders: leadersOf(runs, layout) };
    return known.leaders;
  };
}

export function createController(
  document: PlayedLevel,
  buttons: Buttons,
  onTrail: (trail: TrailLines) => void,
): PlayController {
  const player = new Player(document);
  let play: { readonly loop: Loop; readonly names: PlacedNames; matrix?: GameMatrix } | undefined;

  function command(act: (session: PlaySession) => void): void {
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
    prepare: (dark) => void backdropFor(themeFor(document.state.settings.look, dark)),
    start(canvas, display, mode, listener) {
      end();
      const level = document.state;
      if (document.closed.aborted || !level.isPlayable) return false;
      void player.recall();
      const [layout, names] = [level.layout(), new PlacedNames(level)];
      const setup = {
        layout,
        names,
        buttons,
        look: level.settings.look,
        leaders: followLeaders(document, layout),
        computer: bestRun(level.runs, 'computer', layout),
        offer: (run: Run): RunFate => player.offer(run),
      };
      const session = new PlaySession(setup, mode);
      const loop = new Loop(session, new Painter(canvas), listener, display);
      play = { loop, names };
      loop.update();
      return true;
    },
    show: (display) => play?.loop.show(display),
    pause: () => command((session) => session.pause()),
    resume: () => command((session) => session.resume()),
    continue: () => command((session) => session.continue()),
    restart: (mode) => command((session) => session.restart(mode)),
    stop() {
      const trail = play?.loop.session.trail;
      if (trail) onTrail(trail);
      end();
      document.refresh();
    },
    player,
    pausedMatrix() {
      if (play?.loop.session.status.phase !== 'paused') return undefined;
      return (play.matrix ??= gameMatrix(play.loop.session.game, play.names));
    },
  };
}
