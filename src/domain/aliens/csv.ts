import { LIMITS } from '../constants';
import type { Loaded } from '../document-type';
import { fail, ok, type Result } from '../result';
import { findHeader, readRows, writeCsv, type Header } from '../text/csv';
import { total } from './alien';
import { ATTRIBUTES, COUNTERS, NUMBER_COLUMNS, type Column } from './constants';
import { Loader } from './loader';
import type { Notice, Problem } from './reports';
import type { Roster } from './roster';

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
  won: ['Won', 'Victorias', 'Battles won', 'Batallas ganadas', 'Wins'],
} as const satisfies Record<Column, readonly string[]>;

const REQUIRED = ['name', ...ATTRIBUTES] as const;

export type CsvLanguage = 'en' | 'es';

/** Two attributes are enough to know the table, so that one with a column missing is told which. */
export function findAlienHeader(text: string): Header<Column> | undefined {
  return findHeader<Column>(
    text,
    HEADINGS,
    (columns) => ATTRIBUTES.filter((attribute) => attribute in columns).length >= 2,
  );
}

/** The total is derived, so its column is not read. A counter that is left out is 0. */
export function readAlienCsv(
  text: string,
  header: Header<Column>,
): Result<Loaded<Roster, Notice>, Problem> {
  const column = REQUIRED.find((required) => !(required in header.columns));
  if (column) return fail({ code: 'column-missing', column, line: header.line });

  const rows: { fields: string[]; line: number }[] = [];
  const unreadable = readRows(text, header, (row): Problem | undefined => {
    const fields = REQUIRED.map((required) => row.cell(required));
    for (const counter of COUNTERS) fields.push(row.cell(counter) || '0');
    const count = rows.push({ fields, line: row.line });
    return count > LIMITS.aliens ? { code: 'too-many-aliens', line: row.line } : undefined;
  });
  if (unreadable) return fail(unreadable);

  const loader = new Loader();
  for (const { fields, line } of rows) {
    const problem = loader.read(fields, line);
    if (problem) return fail(problem);
  }
  return ok({ state: loader.balanced(), notices: [] });
}

export function writeAlienCsv(roster: Roster, language: CsvLanguage): string {
  const headings = (['name', ...NUMBER_COLUMNS] as const).map(
    (column) => HEADINGS[column][language === 'es' ? 1 : 0],
  );
  const rows = roster.vector
    .slice()
    .map((alien) => [
      alien.name,
      ...NUMBER_COLUMNS.map((column) => (column === 'total' ? total(alien) : alien[column])),
    ]);
  return writeCsv([headings, ...rows]);
}
