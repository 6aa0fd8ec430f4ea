import Papa from 'papaparse';
import { countLineBreaks, excerpt, firstLines } from './lines';
import { foldName } from './names';

const DELIMITERS = [',', ';', '\t'] as const;
const LINES_TO_FIND_A_HEADER = 20;
const LONGEST_HEADER = 10_000;
const LONGEST_ROW = 1_000_000;

/** A spreadsheet runs such a cell as a formula, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@]/;

export interface Header<Column extends string> {
  readonly line: number;
  readonly delimiter: string;
  /** The position of each column that was found. */
  readonly columns: Partial<Record<Column, number>>;
}

export interface Row<Column extends string> {
  readonly line: number;
  /** The trimmed text, or '' when the row or the table lacks the column. */
  cell(column: Column): string;
}

export interface CsvProblem {
  readonly code: 'bad-quotes' | 'row-too-long';
  readonly line: number;
  readonly found: string;
}

interface Gap {
  readonly offset: number;
  readonly lines: number;
}

/** "Home Team", "home_team" and "HOMETEAM" are one heading. */
function headingKey(heading: string): string {
  return foldName(heading).replace(/[^\p{L}\p{N}]/gu, '');
}

/**
 * Finds the header below any title lines. `headings` lists the spellings of each column, the
 * preferred one first; `isEnough` says whether the columns found make this kind of table.
 */
export function findHeader<Column extends string>(
  text: string,
  headings: Readonly<Record<Column, readonly string[]>>,
  isEnough: (columns: Header<Column>['columns']) => boolean,
): Header<Column> | undefined {
  const source = text.slice(0, LINES_TO_FIND_A_HEADER * LONGEST_HEADER);
  const untrimmed = source.split('\n');
  for (const { number } of firstLines(source, LINES_TO_FIND_A_HEADER)) {
    const line = untrimmed[number - 1] ?? '';
    if (line.length > LONGEST_HEADER) continue;
    for (const delimiter of DELIMITERS) {
      const keys = (Papa.parse<string[]>(line, { delimiter }).data[0] ?? []).map(headingKey);
      const columns: Header<Column>['columns'] = {};
      for (const column of Object.keys(headings) as Column[]) {
        const positions = headings[column].map((heading) => keys.indexOf(headingKey(heading)));
        const position = positions.find((index) => index >= 0);
        if (position !== undefined) columns[column] = position;
      }
      if (isEnough(columns)) return { line: number, delimiter, columns };
    }
  }
  return undefined;
}

function offsetAfterLine(text: string, line: number): number {
  let offset = 0;
  for (let passed = 0; passed < line; passed++) {
    offset = text.indexOf('\n', offset) + 1;
    if (offset === 0) return text.length;
  }
  return offset;
}

/** Where the first line that is too long to be a row begins, or else the end of the text. */
function endOfRows(text: string): number {
  let start = 0;
  while (text.length - start > LONGEST_ROW) {
    const next = text.lastIndexOf('\n', start + LONGEST_ROW) + 1;
    if (next <= start) return start;
    start = next;
  }
  return text.length;
}

/**
 * The parser is slow on each row, and no limit counts empty ones, so long runs of them are cut out.
 * `gaps` has the number of lines cut before each offset of what is left, the last first.
 */
function withoutEmptyRuns(text: string, delimiter: string): { body: string; gaps: Gap[] } {
  const gaps: Gap[] = [];
  let cut = 0;
  const body = text.replace(
    new RegExp(`\\n[\\s${delimiter}]{15}[\\s${delimiter}]*\\n`, 'g'),
    (run, at: number) => {
      gaps.push({ offset: at - cut + 1, lines: countLineBreaks(run) - 1 });
      cut += run.length - 1;
      return '\n';
    },
  );
  return { body, gaps: gaps.reverse() };
}

function readCell(raw = ''): string {
  const cell = raw.trim();
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** Visits each row that holds something, and stops at the first problem, which it returns. */
export function readRows<Column extends string, Problem>(
  text: string,
  header: Header<Column>,
  visit: (row: Row<Column>) => Problem | undefined,
): Problem | CsvProblem | undefined {
  const rows = text.slice(offsetAfterLine(text, header.line));
  const end = endOfRows(rows);
  const { body, gaps } = withoutEmptyRuns(rows.slice(0, end), header.delimiter);
  let problem: Problem | CsvProblem | undefined;
  let line = header.line + 1;
  let offset = 0;
  Papa.parse<string[]>(body, {
    delimiter: header.delimiter,
    newline: '\n',
    // Fast mode splits the whole text first, and a table past its limit must stop early.
    fastMode: false,
    step({ data: cells, errors, meta }, parser) {
      if (errors.length > 0) {
        const found = excerpt(firstLines(body.slice(offset), 1)[0]?.text ?? '');
        problem = { code: 'bad-quotes', line, found };
      } else if (cells.some((cell) => cell.trim())) {
        problem = visit({ line, cell: (column) => readCell(cells[header.columns[column] ?? -1]) });
      }
      if (problem !== undefined) parser.abort();
      line += countLineBreaks(body, offset, meta.cursor);
      offset = meta.cursor;
      while ((gaps.at(-1)?.offset ?? Infinity) <= offset) line += gaps.pop()?.lines ?? 0;
    },
  });
  if (problem !== undefined || end === rows.length) return problem;
  return { code: 'row-too-long', line, found: excerpt(rows.slice(end)) };
}

/** Pass figures as numbers, so that a negative one is not taken for a formula. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  const safe = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' && FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  // Excel reads UTF-8 only after a BOM, and splits on semicolons in a Spanish locale.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t]/.test(cell);
  return `\uFEFF${Papa.unparse(safe, { quotes })}\r\n`;
}
