import { widthOf, type Sheet, type SheetRow } from '../../tables/sheet';
import { foldName } from '../../text/names';
import { writeResult } from '../files/result-words';
import { isPlayed, mirrored, UNPLAYED } from '../match-result';
import { readSheetResult } from './result-spellings';

/** A cross table has a row and a column for each team, and a result where they meet. */

interface Grid {
  readonly rows: readonly SheetRow[];
  readonly names: readonly string[];
  /** The column of each team, in the order of the rows. */
  readonly columns: readonly number[];
}

/** The columns are in the order of the rows, unless their headings are the same names in another. */
function gridAt(sheet: Sheet, top: number, nameAt: number): Grid | undefined {
  const headings = sheet.rows[top]?.cells ?? [];
  const below = sheet.rows.slice(top + 1);
  const end = below.findIndex(({ cells }) => !/\p{L}/u.test(cells[nameAt] ?? ''));
  const rows = below.slice(
    0,
    Math.min(end < 0 ? below.length : end, widthOf([{ line: 0, cells: headings }]) - nameAt - 1),
  );
  const names = rows.map(({ cells }) => cells[nameAt] ?? '');
  if (names.length < 3 || new Set(names).size < names.length) return undefined;
  const named = names.map((name) =>
    headings.findIndex((heading) => foldName(heading) === foldName(name)),
  );
  const columns = named.every((at) => at > nameAt) ? named : names.map((_, at) => nameAt + 1 + at);

  const results = rows.map(({ cells }, row) =>
    columns.map((at, column) => (row === column ? UNPLAYED : readSheetResult(cells[at] ?? ''))),
  );
  const isDiagonalEmpty = rows.every(
    ({ cells }, row) => !isPlayed(readSheetResult(cells[columns[row] ?? -1] ?? '') ?? UNPLAYED),
  );
  const filled = results.flat().filter((result) => result && isPlayed(result)).length;
  const spread = columns.filter((_, column) =>
    results.some((row) => row[column] && isPlayed(row[column])),
  ).length;
  const isNamed = columns === named;
  const fits =
    isDiagonalEmpty &&
    results.flat().filter((result) => !result).length * 4 <= filled &&
    (isNamed || spread > 1);
  return fits ? { rows, names, columns } : undefined;
}

const ROWS_TO_FIND_A_GRID = 5;

/** The same matches with a row each. Where the halves mirror each other, each is one match. */
export function fromCrossTable(sheet: Sheet): Sheet | undefined {
  const starts = sheet.rows.slice(0, ROWS_TO_FIND_A_GRID).flatMap(
    (_, top) =>
      [
        [top, 0],
        [top, 1],
      ] as const,
  );
  const grid = starts.map(([top, nameAt]) => gridAt(sheet, top, nameAt)).find(Boolean);
  if (!grid) return undefined;
  const { rows, names, columns } = grid;
  const cellAt = (home: number, away: number): string =>
    rows[home]?.cells[columns[away] ?? -1] ?? '';
  const told = (home: number, away: number, turn = false): string => {
    const result = readSheetResult(cellAt(home, away)) ?? UNPLAYED;
    return writeResult(turn ? mirrored(result) : result, 'en');
  };
  const pairs = names.flatMap((_, home) =>
    names.flatMap((__, away) => (home < away ? [[home, away] as const] : [])),
  );
  const turned = pairs.map(([home, away]) => [away, home] as const);
  const isBlank = (half: typeof pairs): boolean =>
    half.every(([home, away]) => readSheetResult(cellAt(home, away)) === UNPLAYED);
  const isMirrored = pairs.every(([home, away]) => told(home, away) === told(away, home, true));
  const matches =
    isMirrored || isBlank(turned) ? pairs : isBlank(pairs) ? turned : [...pairs, ...turned];
  // Pairs whose numbers have one sum share no team, so this order makes few rounds.
  const roundOf = ([home, away]: readonly [number, number]): number =>
    ((home + away) % names.length) + (home > away ? names.length : 0);
  const listed = matches
    .toSorted((one, other) => roundOf(one) - roundOf(other))
    .map(([home, away]) => ({
      line: rows[home]?.line ?? 0,
      cells: [names[home] ?? '', names[away] ?? '', cellAt(home, away), 'played'],
    }));
  return { ...sheet, rows: [{ line: 0, cells: ['Home', 'Away', 'Result', 'Status'] }, ...listed] };
}
