import type { Loaded } from '../document-type';
import type { Report, Result } from '../result';
import type { Sheet, SheetRow } from './sheet';

/** What each column of a sheet is taken for. */
export interface ColumnLayout<Field extends string = string> {
  /** The position of the row of headings among the sheet's rows, or −1 if there is none. */
  readonly header: number;
  /** Undefined for a column that is left out. */
  readonly columns: readonly (Field | undefined)[];
}

/** How well a sheet fits a kind of table. Anything short of `certain` is shown to the user first. */
export const FITS = ['no', 'possible', 'likely', 'certain'] as const;

export interface Guess<Field extends string = string> extends ColumnLayout<Field> {
  readonly fit: (typeof FITS)[number];
  /** Where several columns could hold the same thing: each way, by their headings. The first is the guess. */
  readonly ways?: readonly { readonly label: string; readonly columns: Guess<Field>['columns'] }[];
}

/** One plain question about a sheet. The likelier answer is the first. */
export interface Doubt extends Report {
  readonly choices: readonly string[];
  /** Whether the answer holds for any sheet with these headings, and so is remembered. */
  readonly isOfLayout?: boolean;
}

/** Notes a doubt, and returns the user's answer to it, or until there is one the first choice. */
export type Ask<Some extends Doubt> = (doubt: Some) => string;

/** A small table that shows what would open. The tool's messages word its name and headings. */
export interface TablePreview {
  readonly name: string;
  readonly caption?: string | undefined;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
  /** How many more rows there are. */
  readonly more: number;
}

export interface TableReading<State, Notice> extends Loaded<State, Notice> {
  /** The lines of the rows that were left out. */
  readonly leftOut?: readonly number[];
}

/** A sheet that a reader made itself, and so knows the columns of. */
export interface ListedSheet<Field extends string = string> {
  readonly sheet: Sheet;
  readonly guess: Guess<Field>;
  /** The title written inside the file. */
  readonly title?: string;
}

/** One kind of table that a tool opens, such as results or a roster. See `worker/transfer/tables.ts`. */
export interface TableReader<
  State = unknown,
  Field extends string = string,
  Problem extends Report = Report,
  Notice extends Report = Report,
  Some extends Doubt = Doubt,
> {
  readonly fields: readonly Field[];
  /** For a text that holds such a table in another form than cells. Undefined for any other text. */
  fromText?(text: string): Result<ListedSheet<Field>, Problem> | undefined;
  /** For a sheet that is not a row for each thing, the same as one that is. */
  reshape?(sheet: Sheet): Sheet | undefined;
  guess(sheet: Sheet): Guess<Field>;
  read(
    sheet: Sheet,
    layout: ColumnLayout<Field>,
    ask: Ask<Some>,
    thisYear: number,
  ): Result<TableReading<State, Notice>, Problem>;
  preview(state: State): TablePreview[];
}

const PREVIEW_ROWS = 6;

export function previewOf<Item>(
  table: Pick<TablePreview, 'name' | 'caption' | 'headings'>,
  items: readonly Item[],
  rowOf: (item: Item) => TablePreview['rows'][number],
): TablePreview {
  const rows = items.slice(0, PREVIEW_ROWS).map(rowOf);
  return { ...table, rows, more: items.length - rows.length };
}

const ROWS_TO_FIND_HEADINGS = 20;

/** The position of the row near the top that has most known headings, if it has at least `least`. */
export function findHeadings(
  sheet: Sheet,
  isHeading: (cell: string) => boolean,
  least = 2,
): number {
  const counts = sheet.rows
    .slice(0, ROWS_TO_FIND_HEADINGS)
    .map(({ cells }) => cells.filter(isHeading).length);
  const most = Math.max(0, ...counts);
  return most < least ? -1 : counts.indexOf(most);
}

/** The text of a row's first column of this field, or '' if there is none. */
export function cellReader<Field extends string>({
  columns,
}: ColumnLayout<Field>): (row: SheetRow, field: Field) => string {
  return (row, field) => row.cells[columns.indexOf(field)] ?? '';
}
