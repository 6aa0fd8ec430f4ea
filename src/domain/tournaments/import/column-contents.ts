import type { SheetRow } from '../../tables/sheet';
import { isPlayed } from '../match-result';
import { isPlaceholder, lacksYear, readDate, readTime } from './date-spellings';
import { readHeading, type Heading } from './headings';
import { isNoScore, readFigure, readSheetResult, statusIn } from './result-spellings';

const SAMPLE_ROWS = 400;

/** A column by its heading and a sample of its cells. */
export interface Column extends Heading {
  readonly at: number;
  readonly heading: string;
  /** One for each row of the sample. */
  readonly cells: readonly string[];
  /** Those that say something. */
  readonly values: readonly string[];
}

export function columnsOf(
  headings: readonly string[],
  rows: readonly SheetRow[],
  width: number,
): Column[] {
  // A title across the sheet, or the headings again, would only blur what a column holds.
  const sample = rows
    .filter(({ cells }) => cells.filter(Boolean).length > 1 && cells.join() !== headings.join())
    .slice(0, SAMPLE_ROWS);
  return Array.from({ length: width }, (_, at) => {
    const heading = headings[at] ?? '';
    const cells = sample.map((row) => row.cells[at] ?? '');
    const values = cells.filter((cell) => !isNoScore(cell) && !isPlaceholder(cell));
    return { ...readHeading(heading), at, heading, cells, values };
  });
}

function holds(test: (value: string) => unknown): (column: Column) => boolean {
  return ({ values }) => values.filter(test).length * 2 > values.length;
}

const isScore = (value: string): boolean =>
  /[\d½]/.test(value) && isPlayed(readSheetResult(value) ?? { kind: 'unplayed' });

export const holdsFigures = holds(readFigure);
export const holdsScores = holds(isScore);
export const holdsDates = holds(
  (value) => !/^\d{1,4}$|^\d\d?[-:]\d\d?$/.test(value) && (readDate(value) ?? lacksYear(value)),
);
export const holdsTimes = holds(
  (value) => /\d[:.h]\d\d|\d\s*([ap]\.? ?m|h)/i.test(value) && readTime(value),
);
export const holdsStatuses = holds((value) => !/^\d+$/.test(value) && statusIn(value));

const holdsWords = holds((value) => /[\p{L}\p{Extended_Pictographic}]/u.test(value));

export function holdsNames(column: Column): boolean {
  return holdsWords(column) && ![holdsDates, holdsTimes, holdsScores].some((test) => test(column));
}

/** Empty, or of figures and the odd word such as "P": it could be one side's score. */
export function couldBeFigures(column: Column): boolean {
  const words = column.values.filter((value) => !readFigure(value) && !/^(0?[.,]5|½)$/.test(value));
  return holdsFigures(column) || words.every((value) => readSheetResult(value) && !isScore(value));
}

/** How many different values two columns share. The two sides of a league share nearly all. */
export function overlapOf(one: Column, other: Column): number {
  const values = new Set(one.values);
  const isApart =
    one.cells.filter((cell, row) => cell && cell === other.cells[row]).length * 4 <
    one.cells.length + 1;
  return isApart ? new Set(other.values.filter((value) => values.has(value))).size : -1;
}
