import { KIND_OF_CODE, KINDS } from '../../../domain/levels/constants';
import type { Placement } from '../../../domain/levels/kinds/definition';
import type { Position } from '../../../domain/levels/layout';
import { type Bitmap, colour, mix } from './bitmap';
import { objectSprite, spriteOf, TILE } from './sprites';
import {
  type PaintedBoard,
  drawCells,
  drawDots,
  drawShading,
  type Shading,
  type Window,
} from './terrain';
import type { Theme } from './themes';

/** What the editor and its minimap show. */
export interface EditorScene extends PaintedBoard {
  readonly theme: Theme;
  readonly placementAt: (row: number, column: number) => Placement;
  /** The way that a new enemy faces. */
  readonly enemies: 'left' | 'right';
  /** Translucent objects: what a click, a drag or a paste is about to place. */
  readonly ghosts?: Iterable<Position & { readonly code: number }>;
  readonly shaded?: Shading;
}

const GHOST_OPACITY = 0.6;

/** With fewer pixels a cell than this, a kind is shown by one colour. */
const SMALLEST_DRAWING = 4;
const DOTS = Uint32Array.from(KIND_OF_CODE, (kind) => (kind ? colour(KINDS[kind].look.dot) : 0));

export function composeEditor(frame: Bitmap, scene: EditorScene, window: Window): void {
  const { left, top, tile } = window;
  const { skyTop, skyBottom } = scene.theme;
  for (let y = 0; y < frame.height; y++) {
    frame.fillRows(y, y + 1, mix(skyTop, skyBottom, (top + y) / (scene.rows * tile)));
  }
  if (scene.shaded) drawShading(frame, scene, window, scene.shaded);
  if (tile < SMALLEST_DRAWING) drawDots(frame, scene, window, DOTS);
  else
    drawCells(frame, scene, window, (code, row, column) =>
      objectSprite(code, () => scene.placementAt(row, column)),
    );
  for (const { row, column, code } of scene.ghosts ?? []) {
    const kind = KIND_OF_CODE[code];
    if (!kind) continue;
    const { icon, faces } = KINDS[kind].look;
    const sprite = faces && scene.enemies === 'left' ? spriteOf(icon).mirrored : spriteOf(icon);
    frame.draw(sprite.shrunk(TILE / tile), column * tile - left, row * tile - top, GHOST_OPACITY);
  }
}
