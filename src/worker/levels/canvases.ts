import type { LevelChange } from '../../domain/levels/change';
import { CODE } from '../../domain/levels/constants';
import { withEdits } from '../../domain/levels/coach/edits';
import type { TrailLines } from '../../domain/levels/game/trail';
import { Placements } from '../../domain/levels/layout';
import type { Level } from '../../domain/levels/level';
import type { OpenDocument } from '../session/open-document';
import type { Findings } from './check/service';
import type { Clipboard } from './editing';
import { findingsOverlay, routesOverlay, trailOverlay } from './overlays';
import type { EditorScene } from './painter/editor-scene';
import type { Surface } from './painter/game-view';
import type { Overlay } from './painter/overlay';
import { Painter, type EditorCamera } from './painter/painter';
import { themeFor } from './painter/themes';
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

export interface Canvases {
  readonly board: Canvas<BoardView>;
  readonly minimap: Canvas<MinimapView>;
  readonly redraw: () => void;
  /** Shows the last try until the next, or until rows or columns shift under it. */
  readonly showTrail: (trail: TrailLines) => void;
}

/** The minimap reads every cell, so it follows a stroke a few times a second. */
const MINIMAP_DELAY_MS = 200;

/** Keeps the editor's canvases in step with the level.  */
export function createCanvases(
  document: OpenDocument<Level, LevelChange>,
  clipboard: Clipboard,
  findings: () => Findings | undefined,
): Canvases {
  let trail: { readonly lines: TrailLines; readonly resizes: number } | undefined;
  /** What depends on the whole board, worked out once for each change. */
  let arranged: { readonly placements: Placements; readonly routes: Overlay } | undefined;

  function arrange(): NonNullable<typeof arranged> {
    const { board, settings } = document.state;
    const placements = new Placements({ ...board.grid, ...settings });
    return { placements, routes: routesOverlay(board.grid, placements) };
  }

  function scene(dark: boolean): EditorScene {
    const { board, settings } = document.state;
    const { shading, fix } = findings() ?? {};
    const { rows, columns, cells } = fix ? withEdits(board.grid, fix.edits) : board.grid;
    const { placements } = (arranged ??= arrange());
    return {
      rows,
      columns,
      theme: themeFor(settings.look, dark),
      codeAt: (row, column) => cells[row * columns + column] ?? CODE.empty,
      placementAt: (row, column) => placements.placementAt(row * columns + column),
      enemies: settings.enemies,
      shaded: shading && ((row, column) => shading[row * columns + column] === 1),
    };
  }

  function overlays(): Overlay[] {
    const { rows, resizes } = document.state.board;
    const { routes } = (arranged ??= arrange());
    const found = findings();
    if (found) return [routes, findingsOverlay(found)];
    return trail?.resizes === resizes.length ? [routes, trailOverlay(trail.lines, rows)] : [routes];
  }

  const board = createCanvas<BoardView>(
    document.closed,
    (paint) => requestAnimationFrame(paint),
    (painter, { surface, camera, dark, preview }) => {
      const ghosts = preview && ghostsOf(document.state, preview, clipboard.clip);
      painter.drawEditor({ ...scene(dark), ghosts }, overlays(), surface, camera);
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
  function showTrail(lines: TrailLines): void {
    trail = { lines, resizes: document.state.board.resizes.length };
    board.redraw();
  }
  document.subscribe(() => {
    arranged = undefined;
    redraw();
  });
  return { board, minimap, redraw, showTrail };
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
