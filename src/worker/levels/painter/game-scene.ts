import { CODE, KIND_OF_CODE, KINDS, type LevelSettings } from '../../../domain/levels/constants';
import { isPresent } from '../../../domain/levels/game/actors';
import { CELL } from '../../../domain/levels/game/constants';
import type { Game } from '../../../domain/levels/game/game';
import type { Actor } from '../../../domain/levels/kinds/definition';
import type { Position } from '../../../domain/levels/layout';
import type { RunOwner } from '../../../domain/levels/records';
import { backdropFor } from './backdrop';
import { type Bitmap, ink, mix } from './bitmap';
import type { Effects, Pixel } from './effects';
import * as sprites from './sprites';
import { frameAt, TILE } from './sprites';
import { drawCells } from './terrain';
import { themeFor } from './themes';

/** The hero, or its ghost, as it looks at an instant. */
export interface HeroFigure {
  /** The middle of its feet, in the art's pixels from the board's top left. */
  readonly feet: Pixel;
  readonly facing: 1 | -1;
  readonly pose: keyof typeof sprites.HERO;
  readonly opacity: number;
  /** Whose run it plays, if its name is to be shown. */
  readonly owner?: RunOwner | undefined;
}

/** What the player has asked of the system. */
export interface Preferences {
  readonly dark: boolean;
  /** Reduced motion: no particles, and a backdrop that keeps still. */
  readonly reducedMotion: boolean;
}

export interface GameScene {
  readonly game: Game;
  readonly look: LevelSettings['look'];
  readonly castle: Position | undefined;
  /** From back to front. */
  readonly figures: readonly HeroFigure[];
  readonly effects: Effects;
  /** In steps, with a fraction. It runs on for a while after the game has ended. */
  readonly time: number;
  /** The view's top left corner, in whole pixels of the art. */
  readonly camera: Pixel;
}

const [DASH, VEIL] = [ink('W'), ink('K')];
const CLOSED_CASTLE_OPACITY = 0.5;
const PIXELS_A_STRIDE = 8;

export function toPixels(units: number): number {
  return (units * TILE) / CELL;
}

export function composeGame(
  frame: Bitmap,
  scene: GameScene,
  { dark, reducedMotion }: Preferences,
): void {
  const { game, camera, time } = scene;
  const backdrop = backdropFor(themeFor(scene.look, dark));
  if (reducedMotion) backdrop.draw(frame, 0, 0, 0);
  else backdrop.draw(frame, camera.x, game.world.rows * TILE - frame.height - camera.y, time);

  drawCastle(frame, scene);
  // Shots and moving ledges come out from behind what is solid.
  drawActors(frame, scene, ({ rule }) => rule.route === 'line');
  drawBoard(frame, scene);
  drawSides(frame, scene);
  drawActors(frame, scene, ({ rule }) => rule.route !== 'line');
  for (const { feet, facing, pose, opacity } of scene.figures) {
    const beat = pose === 'walking' ? feet.x / PIXELS_A_STRIDE : time / 22;
    const sprite = frameAt(sprites.HERO[pose], beat);
    stand(frame, facing > 0 ? sprite : sprite.mirrored, feet, camera, opacity);
  }
  if (!reducedMotion) scene.effects.draw(frame, camera, time);
}

/** Draws a sprite with the middle of its foot at a point of the board. */
function stand(frame: Bitmap, sprite: Bitmap, feet: Pixel, camera: Pixel, opacity = 1): void {
  const left = Math.round(feet.x) - (sprite.width >> 1) - camera.x;
  frame.draw(sprite, left, Math.round(feet.y) - sprite.height - camera.y, opacity);
}

/** The ground and walls at the board's sides are repeated beyond it, to fill the view. */
function drawBoard(frame: Bitmap, { game: { world }, camera, time }: GameScene): void {
  const beyond = Math.ceil(frame.width / TILE);
  const codeAt = (row: number, shifted: number): number => {
    const column = Math.min(Math.max(shifted - beyond, 0), world.columns - 1);
    const code = world.codeAt(row, column);
    const shows =
      column === shifted - beyond
        ? code !== CODE.castle
        : code === CODE.ground || code === CODE.wall;
    return shows ? code : CODE.empty;
  };
  const board = { rows: world.rows, columns: world.columns + 2 * beyond, codeAt };
  const window = { left: camera.x + beyond * TILE, top: camera.y, tile: TILE };
  drawCells(frame, board, window, (code, row, shifted) => {
    const cell = row * world.columns + shifted - beyond;
    // Each column is a little behind the last, so a row of coins ripples.
    const ownTime = time + 3 * (board.columns - shifted);
    return sprites.objectSprite(code, () => world.placementAt(cell), world.flags, ownTime);
  });
}

/** The hero cannot pass the board's sides, so they are ruled off and what lies beyond is dimmed. */
function drawSides(frame: Bitmap, { game, camera }: GameScene): void {
  const [left, right] = [-camera.x - 1, game.world.columns * TILE - camera.x];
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

function drawCastle(frame: Bitmap, { game, castle, camera, time }: GameScene): void {
  if (!castle) return;
  const foot = { x: (castle.column + 0.5) * TILE, y: (castle.row + 1) * TILE };
  const isClosed = game.coinsLeft > 0;
  stand(frame, sprites.CASTLE, foot, camera, isClosed ? CLOSED_CASTLE_OPACITY : 1);
  if (isClosed) return;
  const mast = { x: foot.x + 2, y: foot.y - sprites.CASTLE.height };
  stand(frame, frameAt(sprites.FLAG, time / 14), mast, camera);
}

function drawActors(
  frame: Bitmap,
  { game, camera, time }: GameScene,
  isDue: (actor: Actor) => boolean,
): void {
  for (const actor of game.actors.awake) {
    const x = toPixels(actor.x + actor.width / 2);
    if (
      x < camera.x - TILE ||
      x > camera.x + frame.width + TILE ||
      !isPresent(actor) ||
      !isDue(actor)
    )
      continue;
    const kind = KIND_OF_CODE[actor.code];
    const drawing = kind && KINDS[kind].look.actor;
    const placement = {
      ...actor.placement,
      direction: actor.facing > 0 ? 'right' : 'left',
    } as const;
    const sprite = drawing
      ? sprites.spriteOf(drawing)
      : sprites.objectSprite(
          actor.code,
          () => placement,
          game.world.flags,
          time + 12 * actor.home.column,
        );
    stand(frame, sprite, { x, y: toPixels(actor.y + actor.height) }, camera);
  }
}
