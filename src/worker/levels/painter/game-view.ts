import { ENEMY } from '../../../domain/levels/game/constants';

import { TILE } from './sprites';

/** A canvas's size on the page, in CSS pixels. */
export interface Surface {
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** How much of a game a canvas shows, in the art's pixels. */
export interface GameView {
  readonly width: number;
  readonly height: number;
  /** The screen's pixels along each of the art's. It is whole, so that they are all alike. */
  readonly scale: number;
}

/** With the hero in view, every enemy in a view this wide has woken. */
const MOST_COLUMNS = ENEMY.wakingColumns - 1;
const WANTED_COLUMNS = 14;
const WANTED_ROWS = { fewest: 10, most: 13, headroom: 4 } as const;

/** A low board is shown larger, with room to jump above it. */
export function gameView(surface: Surface, boardRows: number): GameView {
  const width = Math.max(1, Math.round(surface.width * surface.pixelRatio));
  const height = Math.max(1, Math.round(surface.height * surface.pixelRatio));
  const { fewest, most, headroom } = WANTED_ROWS;
  const rows = Math.min(most, Math.max(fewest, boardRows + headroom));
  const wanted = Math.round(Math.min(height / rows, width / WANTED_COLUMNS) / TILE);
  const scale = Math.max(wanted, Math.ceil(width / (MOST_COLUMNS * TILE)));
  return { width: Math.ceil(width / scale), height: Math.ceil(height / scale), scale };
}
