import Papa from 'papaparse';
import { fail, ok, type Result } from '../result';
import { countLineBreaks, excerpt, firstLines } from '../text/lines';
import { foldName } from '../text/names';
import { INVISIBLE } from '../text/names';

export interface SheetRow {
  /** The line of a text, or the row of a workbook, from 1. */
  readonly line: number;
  /** Trimmed. A row may be shorter than the others. */
  readonly cells: readonly string[];
}

/** A table as text, from any kind of file. It has no empty rows. */
export interface Sheet {
  readonly name: string;
  readonly rows: readonly SheetRow[];
  /** The line inside which the file seems to stop. */
  readonly cutAt?: number | undefined;
  /** No line end follows the last cell, so nothing shows that it is whole. */
  readonly hasOpenEnd?: boolean;
  /** The lines of the document's own text, which a workbook that we wrote carries beside it. */
  readonly ownText?: readonly string[] | undefined;
}

export interface CsvProblem {
  readonly code: 'bad-quotes';
  readonly line: number;
  readonly found: string;
}

/** In order of preference: a comma is the likeliest to be part of a cell. */
const DELIMITERS = ['\t', ';', ','] as const;
const SAMPLE_ROWS = 60;

/** A spreadsheet runs such a cell as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

export function cleanCell(raw: string): string {
  return raw.replace(INVISIBLE, '').trim();
}

function readCell(raw: string): string {
  const cell = cleanCell(raw);
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** The value that is most frequent, and of several the first. */
export function commonest<Value>(values: Iterable<Value>): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** The one that cuts most rows into the same number of cells. Titles and notes do not mislead it. */
function delimiterOf(text: string): string {
  const agreements = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: SAMPLE_ROWS });
    const widths = data
      // A tab that only ends a line separates nothing.
      .filter((cells) => cells.slice(1).some((cell) => delimiter !== '\t' || cell.trim()))
      .map(({ length }) => length);
    const usual = commonest(widths);
    return (widths.length + widths.filter((width) => width === usual).length) / 2;
  });
  return DELIMITERS[agreements.indexOf(Math.max(...agreements))] ?? ',';
}

/** A last row with no line end, and fewer cells than any other that has several. */
function cutLine(text: string, rows: readonly SheetRow[]): number | undefined {
  const last = rows.at(-1);
  if (!last || text.endsWith('\n') || rows.length < 2) return undefined;
  const isShortest = rows
    .slice(0, -1)
    .every(({ cells }) => cells.length === 1 || cells.length > last.cells.length);
  return isShortest && rows.some(({ cells }) => cells.length > 1) ? last.line : undefined;
}

/** Reads CSV, TSV or pasted cells. Any text is a sheet, if only of one column. */
export function splitSheet(text: string): Result<Sheet, CsvProblem> {
  const rows: SheetRow[] = [];
  let problem: CsvProblem | undefined;
  let [line, offset] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter: delimiterOf(text),
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data.map(readCell);
      if (errors.length > 0) {
        const found = excerpt(firstLines(text.slice(offset), 1)[0]?.text ?? '');
        problem = { code: 'bad-quotes', line, found };
        parser.abort();
      } else if (cells.some(Boolean)) {
        rows.push({ line, cells });
      }
      line += countLineBreaks(text, offset, meta.cursor);
      offset = meta.cursor;
    },
  });
  if (problem) return fail(problem);
  const hasOpenEnd = !/[\n"]\s*$/.test(text.slice(-100));
  return ok({ name: '', rows, cutAt: cutLine(text, rows), hasOpenEnd });
}

export function widthOf(rows: readonly SheetRow[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0);
}

/** An input method types full-width digits, which are digits all the same. */
export function withPlainDigits(cell: string): string {
  return cell.replace(/[０-９：．／－]/g, (character) => character.normalize('NFKC'));
}

/** The words of a heading: "HomeTeam", "home_team" and "Home team" all give `home team`. */
export function wordsOf(heading: string): string[] {
  const spaced = withPlainDigits(heading)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[ºª°]/g, ' ');
  return foldName(spaced).match(/\p{L}+|\d+/gu) ?? [];
}

/** Pass figures as numbers, so that a negative one is not taken for a formula. */
export type TypedCell = string | number | { readonly date: string } | { readonly time: string };

/** A table to write. Its first row is the headings. */
export interface TypedSheet {
  readonly name: string;
  readonly rows: readonly (readonly TypedCell[])[];
}

/** The name of the sheet in which a workbook of ours keeps the document's own text. */
export const OWN_TEXT_SHEET = 'Recreo';

export interface CsvStyle {
  readonly language: 'en' | 'es';
  readonly hasDecimalComma: boolean;
}

/** Where the comma is the decimal sign, Excel expects semicolons between cells. */
export function writeCsv(rows: TypedSheet['rows'], hasDecimalComma = false): string {
  function write(cell: TypedCell): string {
    if (typeof cell === 'object') return 'date' in cell ? cell.date : cell.time;
    if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell;
    return hasDecimalComma ? String(cell).replace('.', ',') : String(cell);
  }
  const cells = rows.map((row) => row.map(write));
  const quotes = (cell: unknown): boolean => /[;\t]/.test(String(cell));
  // Excel reads UTF-8 only after a BOM.
  return `\uFEFF${Papa.unparse(cells, { quotes, delimiter: hasDecimalComma ? ';' : ',' })}\r\n`;
}
