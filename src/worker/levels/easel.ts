import type { LevelChange } from '../../domain/levels/change';
import { CODE } from '../../domain/levels/constants';
import type { Level } from '../../domain/levels/level';
import type { OpenDocument } from '../documents/open-document';
import type { Clipboard } from './editing';
import type { EditorScene } from './painter/editor-scene';
import { Painter, type EditorCamera, type Surface } from './painter/painter';
import { ghostsOf, type Preview } from './preview';

interface BoardView {
  readonly surface: Surface;
  readonly camera: EditorCamera;
  readonly dark: boolean;
  readonly preview: Preview | undefined;
}

interface MinimapView {
  readonly surface: Surface;
  readonly dark: boolean;
}

/** One of the page's canvases, which is kept up to date once it is attached and shown. */
interface Canvas<View> {
  attach(canvas: OffscreenCanvas): void;
  show(view: View): void;
}

export interface Easel {
  readonly board: Canvas<BoardView>;
  readonly minimap: Canvas<MinimapView>;
  readonly redraw: () => void;
}

/** The minimap reads every cell, so it follows a stroke a few times a second. */
const MINIMAP_DELAY_MS = 200;

/** Keeps the editor's canvases in step with the level. `shading` has one byte for each cell. */
export function createEasel(
  document: OpenDocument<Level, LevelChange>,
  clipboard: Clipboard,
  shading: () => Uint8Array | undefined,
): Easel {
  function scene(dark: boolean): EditorScene {
    const { rows, columns, cells } = document.state.board.grid;
    const shaded = shading();
    return {
      rows,
      columns,
      dark,
      enemies: document.state.settings.enemies,
      codeAt: (row, column) => cells[row * columns + column] ?? CODE.empty,
      shaded: shaded && ((row, column) => shaded[row * columns + column] === 1),
    };
  }

  const board = createCanvas<BoardView>(
    document.closed,
    (paint) => requestAnimationFrame(paint),
    (painter, { surface, camera, dark, preview }) => {
      const ghosts = preview && ghostsOf(document.state, preview, clipboard.clip);
      painter.drawEditor({ ...scene(dark), ghosts }, surface, camera);
    },
  );
  const minimap = createCanvas<MinimapView>(
    document.closed,
    (paint) => setTimeout(paint, MINIMAP_DELAY_MS),
    (painter, { surface, dark }) => painter.drawMinimap(scene(dark), surface),
  );

  function redraw(): void {
    board.redraw();
    minimap.redraw();
  }
  document.subscribe(redraw);
  return { board, minimap, redraw };
}

/** However often it is asked to redraw, it paints once each time that `schedule` calls back. */
function createCanvas<View>(
  closed: AbortSignal,
  schedule: (paint: () => void) => unknown,
  paint: (painter: Painter, view: View) => void,
): Canvas<View> & { redraw(): void } {
  let painter: Painter | undefined;
  let view: View | undefined;
  let isScheduled = false;

  function redraw(): void {
    if (isScheduled || !painter) return;
    isScheduled = true;
    schedule(() => {
      isScheduled = false;
      if (painter && view && !closed.aborted) paint(painter, view);
    });
  }

  return {
    redraw,
    attach(canvas) {
      painter = new Painter(canvas);
      redraw();
    },
    show(next) {
      view = next;
      redraw();
    },
  };
}
