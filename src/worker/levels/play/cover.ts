import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import { composeCover, type CoverScene } from '../painter/cover-scene';
import type { Preferences } from '../painter/game-scene';
import { gameView, type Surface } from '../painter/game-view';
import { Painter } from '../painter/painter';

/** The moving picture behind a title screen, a map or an ending. */
export interface Cover {
  attach(canvas: OffscreenCanvas): void;
  show(view: CoverScene & Surface & Preferences): void;
  stop(): void;
}

/** It is only decoration, so it takes half of the game's frames. */
const STEPS_A_FRAME = 2;
const BOARD_ROWS = 8;

export function createCover(closed: AbortSignal): Cover {
  let painter: Painter | undefined;
  let request = 0;

  function stop(): void {
    if (painter) cancelAnimationFrame(request);
  }
  closed.addEventListener('abort', stop);

  return {
    attach: (canvas) => void (painter = new Painter(canvas)),
    stop,
    show(view) {
      let painted = -Infinity;
      function paint(now: number): void {
        const time = view.reducedMotion ? 0 : Math.floor((now * STEPS_PER_SECOND) / 1_000);
        if (time >= painted + STEPS_A_FRAME) {
          painted = time;
          painter?.drawGame(view, gameView(view, BOARD_ROWS), (frame) =>
            composeCover(frame, view, time),
          );
        }
        if (!view.reducedMotion) request = requestAnimationFrame(paint);
      }
      stop();
      request = requestAnimationFrame(paint);
    },
  };
}
