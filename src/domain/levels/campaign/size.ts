import { LIMITS } from '../../constants';
import { bytesOf, TITLE_BYTES } from '../files/size';
import type { Level } from '../level';
import { MOST_GAME_LEVELS } from './constants';

/** Each level's title, and the game's own lines. */
const HEAD_BYTES = (MOST_GAME_LEVELS + 4) * TITLE_BYTES;

/** The bytes that are left in the file of a game of these levels. Negative if they do not fit. */
export function roomBeside(levels: readonly Level[]): number {
  return levels.reduce((room, level) => room - bytesOf(level), LIMITS.fileBytes - HEAD_BYTES);
}
