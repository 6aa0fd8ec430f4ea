import { LIMITS } from '../../constants';
import { fail, ok } from '../../result';
import {
  widthOf,
  withPlainDigits,
  wordsOf,
  writeCsv,
  type CsvStyle,
  type Sheet,
  type SheetRow,
} from '../../tables/sheet';
import {
  cellReader,
  findHeadings,
  previewOf,
  type Guess,
  type TableReader,
} from '../../tables/table-reader';
import { total } from '../alien';
import {
  ATTRIBUTE_RANGE,
  ATTRIBUTES,
  COUNTERS,
  isAttribute,
  NUMBER_COLUMNS,
  type AlienColumn,
} from '../constants';
import { RosterBuilder } from './builder';
import type { RosterNotice, RosterProblem } from '../reports';
import type { Roster } from '../roster';

/** The English heading, the Spanish one, then other spellings that are read. */
const HEADINGS = {
  name: ['Name', 'Nombre', 'Alien', 'Alienígena'],
  intelligence: ['Intelligence', 'Inteligencia', 'Int'],
  strength: ['Strength', 'Fuerza', 'Str', 'Fue'],
  speed: ['Speed', 'Velocidad', 'Spd', 'Vel'],
  endurance: ['Endurance', 'Resistencia', 'End', 'Res'],
  total: ['Total', 'Total'],
  used: ['Used', 'Usos', 'Times used', 'Veces usado', 'Usado'],
  chosen: ['Chosen', 'Elegido', 'Times chosen', 'Veces elegido'],
  won: ['Won', 'Victorias', 'Battles won', 'Batallas ganadas', 'Wins', 'Ganadas'],
} as const satisfies Record<AlienColumn, readonly string[]>;

const REQUIRED = ['name', ...ATTRIBUTES] as const;

const COLUMNS = ['name', ...NUMBER_COLUMNS] as const;

/** "Strength" and "strength_level" are one heading. */
function columnOf(heading: string): AlienColumn | undefined {
  const words = ` ${wordsOf(heading).join(' ')} `;
  // "Alien strength" is a figure, so the name is tried last.
  return COLUMNS.findLast((column) =>
    HEADINGS[column].some((known) => words.includes(` ${wordsOf(known).join(' ')} `)),
  );
}

/** Two attributes are enough to know the table, so that one with a column missing is told which. */
function guess(sheet: Sheet): Guess<AlienColumn> {
  const header = findHeadings(sheet, (cell) =>
    ATTRIBUTES.some((attribute) => attribute === columnOf(cell)),
  );
  const found: readonly (AlienColumn | undefined)[] =
    sheet.rows[header]?.cells.map(columnOf) ?? REQUIRED;
  const length = widthOf(sheet.rows.slice(Math.max(header, 0)));
  const columns = Array.from({ length }, (_, at) =>
    found.indexOf(found[at]) === at ? found[at] : undefined,
  );
  const isWhole = REQUIRED.every((column) => columns.includes(column));
  const hasRivals = found.some((column, at) => column && !columns[at]);
  return { header, columns, fit: header < 0 ? 'no' : isWhole && !hasRivals ? 'certain' : 'likely' };
}

/** A notice if the last cell is read, and could be the start of another valid one. */
function doubtAbout(
  { line, cells }: SheetRow,
  columns: Guess<AlienColumn>['columns'],
): RosterNotice[] {
  const [column, found = ''] = [columns[cells.length - 1], cells.at(-1)];
  if (!column || column === 'total' || found === '0') return [];
  if (isAttribute(column) && 10 * Number(withPlainDigits(found)) > ATTRIBUTE_RANGE.most) return [];
  return [{ code: 'cell-may-be-cut', column, found, line }];
}

/** The total is derived, so its column is not read. A counter that is left out is 0. */
export const rosterTable: TableReader<Roster, AlienColumn, RosterProblem, RosterNotice> = {
  fields: COLUMNS,
  guess,
  read(sheet, layout) {
    const column = REQUIRED.find((required) => !layout.columns.includes(required));
    if (column)
      return fail({ code: 'column-missing', column, line: sheet.rows[layout.header]?.line ?? 1 });
    if (sheet.cutAt) return fail({ code: 'row-cut-short', line: sheet.cutAt });
    const rows = sheet.rows.slice(layout.header + 1);
    const excess = rows[LIMITS.aliens];
    if (excess) return fail({ code: 'too-many-aliens', line: excess.line });

    const [cell, builder] = [cellReader(layout), new RosterBuilder()];
    for (const row of rows) {
      const counters = COUNTERS.map((counter) => cell(row, counter) || '0');
      const problem = builder.read(
        [
          cell(row, 'name'),
          ...[...ATTRIBUTES.map((field) => cell(row, field)), ...counters].map(withPlainDigits),
        ],
        row.line,
      );
      if (problem) return fail(problem);
    }
    const last = sheet.hasOpenEnd ? rows.at(-1) : undefined;
    const notices = last ? doubtAbout(last, layout.columns) : [];
    return ok({ state: builder.withBalancedTree(), notices });
  },
  preview: (roster) => [
    previewOf({ name: 'aliens', headings: REQUIRED }, roster.vector.slice(), (alien) =>
      REQUIRED.map((field) => alien[field]),
    ),
  ],
};

export function writeAlienCsv(roster: Roster, { language, hasDecimalComma }: CsvStyle): string {
  const headings = COLUMNS.map((column) => HEADINGS[column][language === 'es' ? 1 : 0]);
  const rows = roster.vector
    .slice()
    .map((alien) => [
      alien.name,
      ...NUMBER_COLUMNS.map((column) => (column === 'total' ? total(alien) : alien[column])),
    ]);
  return writeCsv([headings, ...rows], hasDecimalComma);
}
