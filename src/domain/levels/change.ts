import type { Result } from '../result';
import { operation, type OperationName } from '../structures/steps';
import type { Lines, Stretch } from './board';
import type { LevelSettings } from './constants';

import type { Level } from './level';
import type { Batch, ListSpan } from './object-list';
import type { EditProblem } from './problems';
import type { KeptRun } from './records';

/**
 * The moves that every edit is made of. Equal neighbours are counted rather than listed, so a
 * filled board or a quantity of 300,000 is stored in a few records.
 */
export type Move =
  /** Ascending; each index is where the batch ends up. */
  | { readonly type: 'enlist'; readonly batches: readonly Batch[] }
  /** Ascending; each index is where the span is before any is removed. */
  | { readonly type: 'delist'; readonly spans: readonly ListSpan[] }
  | { readonly type: 'rename'; readonly index: number; readonly name: string }
  /** No cell appears twice. */
  | { readonly type: 'cells'; readonly stretches: readonly Stretch[] }
  | ({ readonly type: 'insert-lines' | 'remove-lines' } & Lines)
  | { readonly type: 'settings'; readonly settings: LevelSettings };

/** The moves of an edit, or why it is refused. Planning changes nothing. Empty means no change. */
export type Plan = Result<Move[], EditProblem>;

export type LevelChange =
  | { readonly type: 'runs'; readonly runs: readonly KeptRun[] }
  | { readonly type: 'edit'; readonly moves: readonly Move[] };

/** Makes a change and returns its inverse. */
export function applyChange(level: Level, change: LevelChange): LevelChange {
  if (change.type === 'runs') {
    const { runs } = level;
    level.runs = change.runs;
    return { type: 'runs', runs };
  }
  level.board.observer?.(operation(nameOf(change.moves)));
  return { type: 'edit', moves: change.moves.map((move) => applyMove(level, move)).reverse() };
}

/** What the user would call these moves. It is worked out, so that an undo is named too. */
function nameOf(moves: readonly Move[]): OperationName {
  const has = (type: Move['type']): boolean => moves.some((move) => move.type === type);
  if (has('insert-lines') || has('remove-lines')) return 'resize';
  const stretches = moves.flatMap((move) => (move.type === 'cells' ? move.stretches : []));
  const empties = stretches.some(({ object }) => !object);
  if (stretches.some(({ object }) => object)) return empties ? 'move' : 'place';
  if (empties) return 'take-off';
  if (has('enlist')) return 'load';
  return has('delist') ? 'delete' : 'edit';
}

function applyMove(level: Level, move: Move): Move {
  switch (move.type) {
    case 'enlist':
      level.list.insertBatches(move.batches);
      return { type: 'delist', spans: move.batches.map(({ index, count }) => ({ index, count })) };
    case 'delist':
      return { type: 'enlist', batches: level.list.removeSpans(move.spans) };
    case 'rename':
      return { ...move, name: level.list.rename(move.index, move.name) };
    case 'cells':
      return { type: 'cells', stretches: level.board.overwrite(move.stretches) };
    case 'insert-lines':
      level.board.insertLines(move);
      return { ...move, type: 'remove-lines' };
    case 'remove-lines':
      level.board.removeLines(move);
      return { ...move, type: 'insert-lines' };
    case 'settings': {
      const { settings } = level;
      level.settings = move.settings;
      return { type: 'settings', settings };
    }
  }
}
