import type { Doubt } from '../domain/tables/table-reader';
import { number, translated } from './language';

/** What a tool calls one kind of its tables, for "Check the columns". */
export interface TableWords {
  readonly name: string;
  readonly fields: Readonly<Record<string, string>>;
  /** Fields that several columns can hold, and those that only our own sheets have. */
  readonly repeatable?: readonly string[];
  readonly hidden?: readonly string[];
  /** The names and headings of its previews. A heading that is missing here is a field's. */
  readonly previews: Readonly<Record<string, string>>;
  /** The question that chooses among a guess's `ways`. */
  readonly which?: string;
  /** A doubt's question, then the words for one of its choices. */
  doubt?(doubt: Doubt, choice: string): readonly [question: string, choice: string];
}

const en = {
  title: 'Check the columns',
  lead: (file: string): string => `This is how “${file}” will be read.`,
  sheet: 'Sheet',
  holds: 'It holds',
  firstRows: 'First rows',
  columnHolds: (heading: string, column: number): string =>
    `Column ${column}${heading && `, ${heading}`}`,
  leaveOut: 'Leave out',
  headings: 'Row of headings',
  noHeadings: 'There is none',
  more: (rows: number): string => `and ${number(rows)} more`,
  cancel: 'Cancel',
  open: 'Open',
};

const es: typeof en = {
  title: 'Revisa las columnas',
  lead: (file) => `Así se va a leer «${file}».`,
  sheet: 'Hoja',
  holds: 'Contiene',
  firstRows: 'Primeras filas',
  columnHolds: (heading, column) => `Columna ${column}${heading && `, ${heading}`}`,
  leaveOut: 'No usar',
  headings: 'Fila de títulos',
  noHeadings: 'No hay',
  more: (rows) => `y ${number(rows)} más`,
  cancel: 'Cancelar',
  open: 'Abrir',
};

export const t = translated({ en, es });
