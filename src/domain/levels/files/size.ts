/** Keeps a level's file within the size that can be opened again. */
import { LIMITS } from '../../constants';
import { applyChange, type LevelChange, type Move } from '../change';
import type { Level } from '../level';
import { nameBytes, textBytes } from '../objects';
import { restore, snapshot } from '../stored/snapshot';
import { writeLines } from './write';

/** Set aside for the line of a title at its longest, so that renaming needs no check. */
export const TITLE_BYTES = 4 * LIMITS.nameLength + 20;

/** The most that an object's line takes besides its name and settings: `128 2048 ` and its end. */
const OBJECT_BYTES = 10;

/** More than the lines that every level, or every run, begins with. */
const SECTION_BYTES = 500;

/** Without its title. */
export function bytesOf(level: Level): number {
  return writeLines(level, '').reduce((sum, line) => sum + nameBytes(line) + 1, 1);
}

function mostAddedBy(move: Move): number {
  if (move.type === 'insert-lines') return move.count * (LIMITS.columns + 1);
  if (move.type === 'rename') return nameBytes(move.name);
  const added = move.type === 'enlist' ? move.batches : move.type === 'cells' ? move.stretches : [];
  return added.reduce(
    (sum, { count, object }) => sum + (object ? count * (OBJECT_BYTES + textBytes(object)) : 0),
    0,
  );
}

function mostBytesAfter({ board, list, runs }: Level, change: LevelChange): number {
  const [moves, kept] = change.type === 'edit' ? [change.moves, runs] : [[], change.runs];
  return [
    SECTION_BYTES + board.rows * (board.columns + 1),
    ...[board, list].map(({ totals }) => totals.total * OBJECT_BYTES + totals.textBytes),
    ...kept.map(({ keys }) => SECTION_BYTES + keys.length),
    ...moves.map(mostAddedBy),
  ].reduce((sum, bytes) => sum + bytes);
}

/** Whether the changed level takes at most `room` bytes, or no more than it does now. */
export function fitsAfter(
  level: Level,
  change: LevelChange,
  room = LIMITS.fileBytes - TITLE_BYTES,
): boolean {
  // Writing the level costs far more than a stroke of the brush, so it is left for near the limit.
  if (mostBytesAfter(level, change) <= room) return true;
  const changed = restore(snapshot(level));
  applyChange(changed, change);
  const bytes = bytesOf(changed);
  return bytes <= room || bytes <= bytesOf(level);
}
