import { CODE } from '../../../domain/levels/constants';
import { CELL, ENEMY as ENEMY_BOX } from '../../../domain/levels/game/constants';
import { NEVER } from '../../../domain/levels/game/enemy';
import type { World } from '../../../domain/levels/game/world';
import type { Position } from '../../../domain/levels/stage';
import { backdropFor } from './backdrop';
import type { Bitmap } from './bitmap';
import type { Effects, Point } from './effects';
import * as sprites from './sprites';
import { frameAt, TILE } from './sprites';
import { drawCells } from './terrain';
import { themeFor } from './themes';

/** The hero, or its ghost, as it looks at an instant. */
export interface Figure {
  /** The middle of its feet, in the art's pixels from the board's top left. */
  readonly feet: Point;
  readonly facing: 1 | -1;
  readonly pose: keyof typeof sprites.HERO;
  readonly opacity: number;
}

/** What the player has asked of the system. */
export interface Preferences {
  readonly dark: boolean;
  /** Reduced motion: no particles, and a backdrop that keeps still. */
  readonly calm: boolean;
}

export interface GameScene {
  readonly world: World;
  readonly castle: Position | undefined;
  /** From back to front. */
  readonly figures: readonly Figure[];
  readonly effects: Effects;
  /** In steps, with a fraction. It runs on for a while after the game has ended. */
  readonly time: number;
  /** The view's top left corner, in whole pixels of the art. */
  readonly camera: Point;
}

const FLATTENED_STEPS = 30;
const PIXELS_A_STRIDE = 8;

export function toPixels(units: number): number {
  return (units * TILE) / CELL;
}

export function composeGame(frame: Bitmap, scene: GameScene, { dark, calm }: Preferences): void {
  const { world, camera, time } = scene;
  const { rows, columns, cells } = world.stage;
  const backdrop = backdropFor(themeFor(dark));
  if (calm) backdrop.draw(frame, 0, 0, 0);
  else backdrop.draw(frame, camera.x, rows * TILE - frame.height - camera.y, time);

  drawSides(frame, scene);
  drawCastle(frame, scene);
  const codeAt = (row: number, column: number): number =>
    cells[row * columns + column] ?? CODE.empty;
  const window = { left: camera.x, top: camera.y, tile: TILE };
  drawCells(frame, { rows, columns, codeAt }, window, (code, _row, column) => {
    // Each column is a little behind the last, so a row of coins ripples.
    if (code === CODE.coin) return frameAt(sprites.COIN, (time + 3 * (columns - column)) / 7);
    return code === CODE.mushroom ? sprites.MUSHROOM : undefined;
  });
  drawEnemies(frame, scene);
  for (const { feet, facing, pose, opacity } of scene.figures) {
    const beat = pose === 'walking' ? feet.x / PIXELS_A_STRIDE : time / 22;
    const sprite = frameAt(sprites.HERO[pose], beat);
    stand(frame, facing > 0 ? sprite : sprite.mirrored, feet, camera, opacity);
  }
  if (!calm) scene.effects.draw(frame, camera, time);
}

/** Draws a sprite with the middle of its foot at a point of the board. */
function stand(frame: Bitmap, sprite: Bitmap, feet: Point, camera: Point, opacity = 1): void {
  const left = Math.round(feet.x) - (sprite.width >> 1) - camera.x;
  frame.draw(sprite, left, Math.round(feet.y) - sprite.height - camera.y, opacity);
}

/** The board's sides are walls of any height, so they are shown as such. */
function drawSides(frame: Bitmap, { world, camera }: GameScene): void {
  const first = Math.floor(camera.y / TILE) * TILE - camera.y;
  for (let y = first; y < frame.height; y += TILE) {
    frame.draw(sprites.WALL, -TILE - camera.x, y);
    frame.draw(sprites.WALL, world.stage.columns * TILE - camera.x, y);
  }
}

function drawCastle(frame: Bitmap, { castle, camera, time }: GameScene): void {
  if (!castle) return;
  const foot = { x: (castle.column + 0.5) * TILE, y: (castle.row + 1) * TILE };
  stand(frame, sprites.CASTLE, foot, camera);
  const mast = { x: foot.x + 2, y: foot.y - sprites.CASTLE.height };
  stand(frame, frameAt(sprites.FLAG, time / 14), mast, camera);
}

function drawEnemies(frame: Bitmap, { world, camera, time }: GameScene): void {
  for (let index = world.firstAwake; index < world.endAwake; index++) {
    const enemy = world.enemies[index];
    if (!enemy) continue;
    const x = toPixels(enemy.x + ENEMY_BOX.width / 2);
    if (x < camera.x - TILE || x > camera.x + frame.width + TILE) continue;
    const feet = { x, y: toPixels(enemy.y + ENEMY_BOX.height) };
    if (enemy.present) {
      const sprite = frameAt(sprites.ENEMY[enemy.kind], time / 12 + index);
      stand(frame, enemy.facing > 0 ? sprite : sprite.mirrored, feet, camera);
    } else if (enemy.stompedAt !== NEVER && time < enemy.stompedAt + FLATTENED_STEPS) {
      stand(frame, sprites.FLATTENED, feet, camera);
    }
  }
}
