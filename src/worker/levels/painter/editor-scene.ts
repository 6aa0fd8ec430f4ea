import { CODE, KIND_OF_CODE, type ObjectKind } from '../../../domain/levels/constants';
import type { Position } from '../../../domain/levels/stage';
import { type Bitmap, ink, mix } from './bitmap';
import { groundTile, OPEN } from './ground';
import { COIN, ENEMY, frameAt, HERO, MUSHROOM, SMALL_CASTLE, TILE, WALL } from './sprites';
import { type Board, drawCells, drawDots, drawShading, type Shading, type Window } from './terrain';
import { themeFor } from './themes';

/** What the editor and its minimap show. */
export interface EditorScene extends Board {
  readonly dark: boolean;
  /** The way that enemies start walking, which is the way they face. */
  readonly enemies: 'left' | 'right';
  /** Translucent objects: what a click, a drag or a paste is about to place. */
  readonly ghosts?: Iterable<Position & { readonly code: number }>;
  readonly shaded?: Shading;
}

const GHOST_OPACITY = 0.6;

/** With fewer pixels a cell than this, a kind is shown by its main colour alone. */
const SMALLEST_DRAWING = 4;
const MAIN_INK: Readonly<Record<ObjectKind, string>> = {
  ground: 'D',
  wall: 'S',
  goomba: 'p',
  koopa: 'K',
  coin: 'Y',
  mushroom: 'R',
  hero: 'O',
  castle: 'b',
};
const DOTS = Uint32Array.from(KIND_OF_CODE, (kind) => (kind ? ink(MAIN_INK[kind]) : 0));

/** The sprite for each code, when nothing moves. */
function stills(enemies: EditorScene['enemies']): Partial<Record<number, Bitmap>> {
  const facing = (sprite: Bitmap): Bitmap => (enemies === 'left' ? sprite.mirrored : sprite);
  return {
    [CODE.ground]: groundTile(OPEN.top | OPEN.right | OPEN.bottom | OPEN.left, 0, 0),
    [CODE.wall]: WALL,
    [CODE.goomba]: facing(frameAt(ENEMY.goomba, 0)),
    [CODE.koopa]: facing(frameAt(ENEMY.koopa, 0)),
    [CODE.coin]: frameAt(COIN, 0),
    [CODE.mushroom]: MUSHROOM,
    [CODE.hero]: frameAt(HERO.standing, 0),
    [CODE.castle]: SMALL_CASTLE,
  };
}

export function composeEditor(frame: Bitmap, scene: EditorScene, window: Window): void {
  const { left, top, tile } = window;
  const { skyTop, skyBottom } = themeFor(scene.dark);
  for (let y = 0; y < frame.height; y++) {
    frame.fillRows(y, y + 1, mix(skyTop, skyBottom, (top + y) / (scene.rows * tile)));
  }
  if (scene.shaded) drawShading(frame, scene, window, scene.shaded);
  const sprites = stills(scene.enemies);
  if (tile < SMALLEST_DRAWING) drawDots(frame, scene, window, DOTS);
  else drawCells(frame, scene, window, (code) => sprites[code]);
  for (const { row, column, code } of scene.ghosts ?? []) {
    const sprite = sprites[code]?.shrunk(TILE / tile);
    if (sprite) frame.draw(sprite, column * tile - left, row * tile - top, GHOST_OPACITY);
  }
}
