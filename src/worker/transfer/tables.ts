/**
 * Opens a sheet as whichever kind of table it fits best, or asks. A tool supplies a `TableReader`;
 * the choice among sheets and kinds, the question and the memory of layouts are the same for all.
 */
import * as v from 'valibot';
import type { Kind } from '../../domain/constants';
import type { Report, Result } from '../../domain/result';
import { splitSheet, widthOf, type Sheet } from '../../domain/tables/sheet';
import {
  FITS,
  type ColumnLayout,
  type Doubt,
  type Guess,
  type ListedSheet,
  type TablePreview,
  type TableReader,
} from '../../domain/tables/table-reader';
import { excerpt } from '../../domain/text/lines';
import { foldName } from '../../domain/text/names';
import { attempt, ofTool, Refusal, type Notice, type Problem } from '../problems';
import { documentTypeOf, TABLES, type TableName } from '../registry';
import { readDevice } from '../storage/device';
import { draftOf, type Draft } from '../storage/draft';

const SAMPLE_ROWS = 6;
/** More columns than these are left out unseen. */
const MOST_COLUMNS = 200;
const LISTED_LINES = 8;

/** What the user has chosen in "Check the columns". Whatever is missing is guessed. */
export interface ColumnsAnswers extends Partial<ColumnLayout> {
  readonly sheet?: number | undefined;
  readonly table?: TableName | undefined;
  /** By the code of their doubt. */
  readonly choices?: Readonly<Record<string, string>> | undefined;
}

export interface ColumnsQuestion extends ColumnLayout {
  readonly question: 'columns';
  /** The names of the workbook's sheets, and the position of the one that is shown. */
  readonly sheets: readonly string[];
  readonly sheet: number;
  readonly tables: readonly TableName[];
  readonly table: TableName;
  readonly kind: Kind;
  readonly fields: readonly string[];
  readonly headings: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** The start of each row that could be the headings. */
  readonly topRows: readonly string[];
  readonly ways: Guess['ways'];
  readonly doubts: readonly (Doubt & { readonly chosen: string })[];
  readonly outcome: Result<{ previews: TablePreview[]; notices: Notice[] }, Problem>;
}

/** One sheet, taken for one kind of table. */
export interface Candidate extends ListedSheet {
  readonly at: number;
  readonly table: TableName;
  readonly reader: TableReader;
  /** The answers that were given for this layout before. */
  readonly remembered?: ColumnsAnswers['choices'];
  /** What stopped the text from being read to its end. */
  readonly problem?: Problem | undefined;
}

const rankOf = ({ guess }: Candidate): number => FITS.indexOf(guess.fit);

/** Layouts are remembered by their headings. A sheet without any could be anything. */
function memoryKey({ rows }: Sheet, header: number): string | undefined {
  const headings = rows[header]?.cells.map(foldName).join('|');
  return headings && `layout-1/${headings}`;
}

const rememberedSchema = v.object({
  table: v.string(),
  columns: v.array(v.nullable(v.string())),
  choices: v.record(v.string(), v.string()),
});

async function withMemory(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const stored = await attempt(() => readDevice('layout-1/'));
  return candidates.map((candidate) => {
    const { sheet, guess, table, reader } = candidate;
    const value = stored.ok ? stored.value[memoryKey(sheet, guess.header) ?? ''] : undefined;
    if (!v.is(rememberedSchema, value)) return candidate;
    if (value.table !== table)
      return { ...candidate, guess: { ...guess, fit: guess.fit === 'no' ? 'no' : 'possible' } };
    const columns = value.columns.map((name) => reader.fields.find((field) => field === name));
    return {
      ...candidate,
      guess: { header: guess.header, columns, fit: 'certain' },
      remembered: value.choices,
    };
  });
}

function candidateOf(at: number, table: TableName, reader: TableReader, cells: Sheet): Candidate {
  const guess = reader.guess(cells);
  const sheet = (guess.fit !== 'certain' && reader.reshape?.(cells)) || cells;
  return { at, table, reader, sheet, guess: sheet === cells ? guess : reader.guess(sheet) };
}

async function readers(): Promise<(readonly [TableName, TableReader])[]> {
  const names = Object.keys(TABLES) as TableName[];
  return Promise.all(names.map(async (table) => [table, await TABLES[table].reader()] as const));
}

/** Every way to take a workbook, the likeliest first. */
export async function candidatesIn(sheets: readonly Sheet[]): Promise<Candidate[]> {
  const all = (await readers()).flatMap(([table, reader]) =>
    sheets.map((sheet, at) => candidateOf(at, table, reader, sheet)),
  );
  return (await withMemory(all)).sort((one, other) => rankOf(other) - rankOf(one));
}

/** Every way to take a text, the likeliest first. */
export async function candidatesInText(text: string): Promise<Candidate[]> {
  for (const [table, reader] of await readers()) {
    const own = reader.fromText?.(text);
    if (own && !own.ok) throw new Refusal(ofTool(TABLES[table].kind, own.problem));
    if (own) return [{ at: 0, table, reader, ...own.value }];
  }
  const split = splitSheet(text);
  if (split.ok) return candidatesIn([split.value]);
  // The lines before a broken quote still tell whether it was meant for a table.
  const start = splitSheet(text.split('\n', split.problem.line - 1).join('\n'));
  const candidates = start.ok ? await candidatesIn([start.value]) : [];
  return candidates.map((candidate) => ({ ...candidate, problem: split.problem }));
}

function leftOutNotices(
  sheet: Sheet,
  { header, columns }: ColumnLayout,
  lines: readonly number[],
): Notice[] {
  const rows = sheet.rows.slice(header + 1);
  const headings = Array.from({ length: Math.min(widthOf(rows), MOST_COLUMNS) }, (_, at) => at)
    .filter((at) => !columns[at] && rows.some(({ cells }) => cells[at]))
    .map((at) => excerpt(sheet.rows[header]?.cells[at] || `#${at + 1}`));
  const sorted = lines.toSorted((one, other) => one - other).slice(0, LISTED_LINES);
  const isAny = headings.length + lines.length > 0;
  return isAny ? [{ code: 'left-out', headings, lines: sorted, rows: lines.length }] : [];
}

/**
 * The document, if the sheet leaves no doubt or `isFinal`; otherwise the question. With `answers`
 * that are not final it always asks, so that the preview can follow them.
 */
export async function readTable(
  candidates: readonly [Candidate, ...Candidate[]],
  title: string,
  reply: { readonly answers: ColumnsAnswers; readonly isFinal: boolean } | undefined,
): Promise<Draft | ColumnsQuestion> {
  const answers = reply?.answers ?? {};
  const chosen =
    candidates.find(
      ({ at, table }) => at === (answers.sheet ?? at) && table === (answers.table ?? table),
    ) ?? candidates[0];
  const { at, table, reader, sheet, guess, problem } = chosen;
  if (problem) throw new Refusal(problem);
  const { kind } = TABLES[table];
  const layout = {
    header: answers.header ?? guess.header,
    columns: answers.columns ?? guess.columns,
  };

  const given = { ...chosen.remembered, ...answers.choices };
  const doubts = new Map<string, Doubt & { chosen: string }>();
  const ask = (doubt: Doubt): string => {
    const choice =
      doubt.choices.find((each) => each === given[doubt.code]) ?? doubt.choices[0] ?? '';
    if (!doubts.has(doubt.code)) doubts.set(doubt.code, { ...doubt, chosen: choice });
    return choice;
  };
  const read = reader.read(sheet, layout, ask, new Date().getFullYear());
  const hasRivals = candidates.some(
    (other) => other.at !== at && other.table === table && rankOf(other) >= FITS.indexOf('likely'),
  );
  const isSettled = reply
    ? reply.isFinal
    : guess.fit === 'certain' && [...doubts.keys()].every((code) => code in given) && !hasRivals;
  const about = (reports: readonly Report[]): Notice[] =>
    reports.map((report) => ofTool(kind, report));
  const cut: Notice[] = sheet.cutAt ? [{ code: 'cut-short', line: sheet.cutAt }] : [];
  const own = read.ok ? [...cut, ...leftOutNotices(sheet, layout, read.value.leftOut ?? [])] : [];

  if (isSettled) {
    if (!read.ok) throw new Refusal(ofTool(kind, read.problem));
    const draft = draftOf(kind, await documentTypeOf(kind), read.value, chosen.title || title);
    const key = reply && memoryKey(sheet, layout.header);
    const columns = layout.columns.map((field) => field ?? null);
    const lasting = [...doubts.values()].filter(({ isOfLayout }) => isOfLayout);
    const choices = Object.fromEntries(lasting.map((doubt) => [doubt.code, doubt.chosen]));
    const device = key ? { [key]: { table, columns, choices } } : undefined;
    return { ...draft, notices: [...own, ...draft.notices], device };
  }
  const width = Math.min(
    Math.max(widthOf(sheet.rows.slice(Math.max(layout.header, 0))), 1),
    MOST_COLUMNS,
  );
  const cellsOf = (row: number): string[] =>
    Array.from({ length: width }, (_, column) => excerpt(sheet.rows[row]?.cells[column] ?? ''));
  const shown = Math.min(SAMPLE_ROWS, sheet.rows.length - layout.header - 1);
  const names = new Map(candidates.map((each) => [each.at, each.sheet.name]));
  return {
    question: 'columns',
    ...layout,
    sheets: Array.from(names, (_, position) => names.get(position) ?? ''),
    sheet: at,
    tables: [...new Set(candidates.filter((each) => each.at === at).map((each) => each.table))],
    table,
    kind,
    fields: reader.fields,
    headings: cellsOf(layout.header),
    rows: Array.from({ length: shown }, (_, row) => cellsOf(layout.header + 1 + row)),
    topRows: sheet.rows
      .slice(0, Math.max(guess.header, 0) + SAMPLE_ROWS)
      .map(({ cells }) => excerpt(cells.filter(Boolean).join(', '))),
    ways: guess.ways,
    doubts: [...doubts.values()],
    outcome: read.ok
      ? {
          ok: true,
          value: {
            previews: reader.preview(read.value.state),
            notices: [...own, ...about(read.value.notices)],
          },
        }
      : { ok: false, problem: ofTool(kind, read.problem) },
  };
}
