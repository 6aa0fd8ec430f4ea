/** Which rows and columns of one board are which of another, when either may have gained or lost some. */
import { defined } from '../../defined';
import type { Axis } from '../constants';
import type { Grid } from '../layout';

/** For each line of the later board, its index in the earlier one if it was there. */
export type LineOrigins = (number | undefined)[];

interface Sequences {
  readonly before: readonly Uint8Array[];
  readonly after: readonly Uint8Array[];
  /** How many cells differ between two lines. */
  readonly distance: (one: number, other: number) => number;
  /** Where lines are usually added, which settles a tie between stretches of sky or of floor. */
  readonly usualEnd: 'start' | 'end';
}

/** How far a board may have slid, by gaining lines at one end and losing them at the other. */
const MOST_SLIDE = 32;
const CODES = 128;
const TIE_BREAK = 1e-7;

const filled = (line: Uint8Array): number => line.reduce((sum, code) => sum + Number(code > 0), 0);

/** The cheapest way to match the lines in order. With no slack, it adds or drops only as many as it must. */
function cheapestMatching(
  { before, after, distance, usualEnd }: Sequences,
  slack: number,
): { cost: number; origins: LineOrigins } {
  const growth = after.length - before.length;
  const [lowest, width] = [Math.min(0, growth) - slack, Math.abs(growth) + 2 * slack + 1];
  const gapCosts = (lines: readonly Uint8Array[], isNeeded: boolean): number[] =>
    lines.map((line, index) => {
      const [fromStart, fromEnd] = [index, lines.length - 1 - index];
      const inland =
        usualEnd === 'start'
          ? Math.min(fromStart, fromEnd + lines.length)
          : Math.min(fromStart + lines.length / 2, 2 * fromEnd);
      return isNeeded || slack > 0 ? filled(line) + 1 + TIE_BREAK * inland : Infinity;
    });
  const [dropping, adding] = [gapCosts(before, growth < 0), gapCosts(after, growth > 0)];
  const costs = new Float64Array((before.length + 1) * width).fill(Infinity);
  const moves = new Uint8Array(costs.length);
  const at = (i: number, j: number): number => i * width + j - i - lowest;
  const costAt = (i: number, j: number): number =>
    i < 0 || j < 0 || j - i < lowest || j - i >= lowest + width
      ? Infinity
      : defined(costs[at(i, j)]);

  costs[at(0, 0)] = 0;
  for (let i = 0; i <= before.length; i++) {
    for (
      let j = Math.max(i === 0 ? 1 : 0, i + lowest);
      j <= Math.min(after.length, i + lowest + width - 1);
      j++
    ) {
      const options = [
        i > 0 && j > 0 ? costAt(i - 1, j - 1) + distance(i - 1, j - 1) : Infinity,
        costAt(i - 1, j) + (dropping[i - 1] ?? 0),
        costAt(i, j - 1) + (adding[j - 1] ?? 0),
      ];
      costs[at(i, j)] = Math.min(...options);
      moves[at(i, j)] = options.indexOf(Math.min(...options));
    }
  }

  const origins: LineOrigins = after.map(() => undefined);
  for (let [i, j] = [before.length, after.length]; i > 0 || j > 0;) {
    const move = moves[at(i, j)];
    if (move === 0) origins[--j] = --i;
    else if (move === 1) i--;
    else j--;
  }
  return { cost: costAt(before.length, after.length), origins };
}

/** A slide is believed only when most of the board has moved. Otherwise the user moved some objects. */
function matchLines(sequences: Sequences): LineOrigins {
  const tight = cheapestMatching(sequences, 0);
  const objects = sequences.before.reduce((sum, line) => sum + filled(line), 0);
  if (tight.cost <= 0.75 * objects) return tight.origins;
  const slid = cheapestMatching(sequences, MOST_SLIDE);
  return slid.cost + 0.75 * objects < tight.cost ? slid.origins : tight.origins;
}

/** The lines of one axis, each with only its cells in these lines of the other. */
function linesOf(
  { rows, columns, cells }: Grid,
  axis: Axis,
  across: readonly number[],
): Uint8Array[] {
  return Array.from({ length: axis === 'row' ? rows : columns }, (_, index) =>
    Uint8Array.from(
      across,
      (other) => cells[axis === 'row' ? index * columns + other : other * columns + index] ?? 0,
    ),
  );
}

function matchByCells(from: Grid, to: Grid, axis: Axis, across: LineOrigins): LineOrigins {
  const before = linesOf(
    from,
    axis,
    across.filter((origin) => origin !== undefined),
  );
  const after = linesOf(
    to,
    axis,
    [...across.keys()].filter((index) => across[index] !== undefined),
  );
  function distance(i: number, j: number): number {
    const [one, other] = [defined(before[i]), defined(after[j])];
    let differing = 0;
    for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) differing++;
    return differing;
  }
  return matchLines({ before, after, distance, usualEnd: axis === 'row' ? 'start' : 'end' });
}

/** A first guess that needs no columns: rows are alike if they hold as many of each kind. */
function matchRowsByCounts(from: Grid, to: Grid): LineOrigins {
  const rowsOf = (grid: Grid): Uint8Array[] =>
    linesOf(grid, 'row', [...Array(grid.columns).keys()]);
  const countsOf = (line: Uint8Array): Uint16Array => {
    const counts = new Uint16Array(CODES);
    for (const code of line) if (code > 0) counts[code] = (counts[code] ?? 0) + 1;
    return counts;
  };
  const [before, after] = [rowsOf(from), rowsOf(to)];
  const [one, other] = [before.map(countsOf), after.map(countsOf)];
  const distance = (i: number, j: number): number =>
    defined(one[i]).reduce(
      (sum, count, code) => sum + Math.abs(count - (other[j]?.[code] ?? 0)),
      0,
    );
  return matchLines({ before, after, distance, usualEnd: 'start' });
}

export function lineOrigins(from: Grid, to: Grid): Record<Axis, LineOrigins> {
  const column = matchByCells(from, to, 'column', matchRowsByCounts(from, to));
  return { row: matchByCells(from, to, 'row', column), column };
}

/** More than a board has lines, so that those added in one gap stay inside it. */
const STEPS = 4_096;

/**
 * A position for each line, given those of the board that it came from. Lines added in the same gap
 * on two boards get the same positions, counted away from the lines that were there.
 */
export function positionsAfter(origins: LineOrigins, earlier: readonly number[]): number[] {
  const step = 1 / STEPS;
  const firstKept = origins.findIndex((origin) => origin !== undefined);
  let last =
    firstKept < 0 ? -step : (earlier[origins[firstKept] ?? 0] ?? 0) - (firstKept + 1) * step;
  return origins.map(
    (origin) => (last = origin === undefined ? last + step : defined(earlier[origin])),
  );
}

/** Turns positions on the shared board into those of the user's, where line `i` is at `i`. */
export function towardsOwn(
  ownPositions: readonly number[],
): (positions: readonly number[]) => number[] {
  const indexes = new Map(ownPositions.map((position, index) => [position, index]));
  const first = defined(ownPositions[0]);
  return (positions) =>
    positions.map((position) => {
      const index = indexes.get(position);
      if (index !== undefined) return index;
      // What the user's board lacks lies between two of its lines, in the same order.
      const below = ownPositions.findLastIndex((each) => each < position);
      return below < 0
        ? (position - first) / STEPS
        : below + (position - defined(ownPositions[below])) / STEPS;
    });
}
