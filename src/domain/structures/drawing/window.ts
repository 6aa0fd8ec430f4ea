import { foldName } from '../../text/names';
import type { WindowAnchor, WindowNote } from './drawing';

/** The part of a structure to draw: all of it, where the user put the window, or the action. */
export type Viewpoint = 'whole' | WindowAnchor | undefined;

/** Positions from `start` up to, but not including, `end`. */
export interface WindowSpan {
  readonly start: number;
  readonly end: number;
  readonly total: number;
}

/** A window that shows `focus`. It moves by half its size, so it holds still from step to step. */
export function spanOf(
  total: number,
  size: number,
  focus: number,
  viewpoint: Viewpoint,
  axis: 'row' | 'column' = 'row',
): WindowSpan {
  if (viewpoint === 'whole') return { start: 0, end: total, total };
  const half = size / 2;
  const wanted =
    viewpoint && 'row' in viewpoint ? viewpoint[axis] : (Math.round(focus / half) - 1) * half;
  const start = Math.max(0, Math.min(wanted, total - size));
  return { start, end: Math.min(total, start + size), total };
}

export function positionsIn({ start, end }: WindowSpan): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

/** How many go in a row or a column: the usual number, or more where that keeps a picture square. */
export function lineLength({ start, end }: WindowSpan, usual: number): number {
  return Math.max(usual, Math.ceil(Math.sqrt((end - start) / 2)));
}

function isWhole({ start, end, total }: WindowSpan): boolean {
  return end - start === total;
}

function halfOf({ start, end }: WindowSpan): number {
  return Math.ceil((end - start) / 2);
}

/** `base` is the number shown for the first position: 0 in an array, 1 elsewhere. */
export function noteOnLine(span: WindowSpan, base: 0 | 1): WindowNote {
  if (isWhole(span)) return {};
  const { start, end, total } = span;
  return {
    note: {
      code: 'range',
      numbers: [start + base, end - 1 + base, total, total - (end - start)],
    },
    moves: {
      up: start > 0 ? { row: 2 * start - end, column: 0 } : undefined,
      down: end < total ? { row: end, column: 0 } : undefined,
    },
  };
}

export function noteOnArea(rows: WindowSpan, columns: WindowSpan): WindowNote {
  if (isWhole(rows) && isWhole(columns)) return {};
  const [row, column] = [rows.start, columns.start];
  return {
    note: {
      code: 'area',
      numbers: [row + 1, rows.end, rows.total, column + 1, columns.end, columns.total],
    },
    moves: {
      up: row > 0 ? { row: row - halfOf(rows), column } : undefined,
      down: rows.end < rows.total ? { row: row + halfOf(rows), column } : undefined,
      left: column > 0 ? { row, column: column - halfOf(columns) } : undefined,
      right: columns.end < columns.total ? { row, column: column + halfOf(columns) } : undefined,
    },
  };
}

/**
 * The candidate that the viewpoint names, if it is a search. Exact names come first, then those
 * that contain it, ignoring case and accents; asking again goes round them.
 */
export function search<Candidate>(
  viewpoint: Viewpoint,
  candidates: () => Iterable<Candidate>,
  nameOf: (candidate: Candidate) => string,
): Candidate | undefined {
  if (typeof viewpoint !== 'object' || !('name' in viewpoint)) return undefined;
  const wanted = foldName(viewpoint.name);
  const exact: Candidate[] = [];
  const partial: Candidate[] = [];
  for (const candidate of candidates()) {
    const name = nameOf(candidate);
    if (name !== viewpoint.name) {
      if (foldName(name).includes(wanted)) partial.push(candidate);
    } else if (exact.push(candidate) > viewpoint.match) return candidate;
  }
  const matches = exact.concat(partial);
  return matches[viewpoint.match % matches.length];
}
