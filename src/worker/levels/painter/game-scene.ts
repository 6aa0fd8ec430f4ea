import { CODE } from '../../../domain/levels/constants';
import { CELL, ENEMY as ENEMY_BOX } from '../../../domain/levels/game/constants';
import { NEVER } from '../../../domain/levels/game/enemy';
import { isSolid } from '../../../domain/levels/game/terrain';
import type { World } from '../../../domain/levels/game/world';
import type { Position } from '../../../domain/levels/stage';
import { backdropFor } from './backdrop';
import { type Bitmap, ink, mix } from './bitmap';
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

const [DASH, VEIL] = [ink('W'), ink('K')];
const FLATTENED_STEPS = 30;
const PIXELS_A_STRIDE = 8;

export function toPixels(units: number): number {
  return (units * TILE) / CELL;
}

export function composeGame(frame: Bitmap, scene: GameScene, { dark, calm }: Preferences): void {
  const { world, camera, time } = scene;
  const backdrop = backdropFor(themeFor(dark));
  if (calm) backdrop.draw(frame, 0, 0, 0);
  else backdrop.draw(frame, camera.x, world.stage.rows * TILE - frame.height - camera.y, time);

  drawCastle(frame, scene);
  drawBoard(frame, scene);
  drawSides(frame, scene);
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

/** The ground and walls at the board's sides carry on beyond it, so a small level is no island. */
function drawBoard(frame: Bitmap, { world, camera, time }: GameScene): void {
  const { stage } = world;
  const beyond = Math.ceil(frame.width / TILE);
  const codeAt = (row: number, shifted: number): number => {
    const column = Math.min(Math.max(shifted - beyond, 0), stage.columns - 1);
    const shows = column === shifted - beyond || isSolid(stage, row, column);
    return shows ? (stage.cells[row * stage.columns + column] ?? CODE.empty) : CODE.empty;
  };
  const board = { rows: stage.rows, columns: stage.columns + 2 * beyond, codeAt };
  const window = { left: camera.x + beyond * TILE, top: camera.y, tile: TILE };
  drawCells(frame, board, window, (code, _row, column) => {
    // Each column is a little behind the last, so a row of coins ripples.
    const turn = (time + 3 * (board.columns - column)) / 7;
    if (code === CODE.coin) return frameAt(sprites.COIN, turn);
    return code === CODE.mushroom ? sprites.MUSHROOM : undefined;
  });
}

/** The hero cannot pass the board's sides, so they are ruled off and what lies beyond is dimmed. */
function drawSides(frame: Bitmap, { world, camera }: GameScene): void {
  const [left, right] = [-camera.x - 1, world.stage.columns * TILE - camera.x];
  const veil = (from: number, end: number, y: number): void => {
    for (let x = Math.max(from, 0); x < Math.min(end, frame.width); x++) {
      const isDash = (x === left || x === right) && (y + camera.y) & 4;
      frame.pixels[y * frame.width + x] = mix(
        frame.at(x, y),
        isDash ? DASH : VEIL,
        isDash ? 0.5 : 0.22,
      );
    }
  };
  for (let y = 0; y < frame.height; y++) {
    veil(0, left + 1, y);
    veil(right, frame.width, y);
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
