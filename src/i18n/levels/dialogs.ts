import type { LevelSettings } from '../../domain/levels/constants';
import { count, translated } from '../language';

const en = {
  lines: {
    note: 'The objects of a deleted row or column go back to the list.',
    howMany: 'How many',
    row: {
      heading: 'Rows',
      number: 'Row number',
      delete: 'Delete row',
      before: 'Insert above',
      after: 'Insert below',
      deleted: (row: number, last: number): string =>
        row === last ? `Row ${row} deleted.` : `Rows ${row} to ${last} deleted.`,
      inserted: (rows: number): string => `${count(rows, 'row', 'rows')} inserted.`,
    },
    column: {
      heading: 'Columns',
      number: 'Column number',
      delete: 'Delete column',
      before: 'Insert left',
      after: 'Insert right',
      deleted: (column: number, last: number): string =>
        column === last ? `Column ${column} deleted.` : `Columns ${column} to ${last} deleted.`,
      inserted: (columns: number): string => `${count(columns, 'column', 'columns')} inserted.`,
    },
  },

  settings: {
    jump: { label: 'Jump', values: { classic: 'Classic', high: 'High' } },
    enemies: { label: 'Enemies and cannons face', values: { left: 'Left', right: 'Right' } },
    coins: { label: 'The castle opens', values: { optional: 'Always', all: 'With every coin' } },
    look: { label: 'Look', values: { meadow: 'Meadow', cave: 'Cave', night: 'Night' } },
  } satisfies {
    [Name in Exclude<keyof LevelSettings, 'take'>]: {
      label: string;
      values: Record<LevelSettings[Name], string>;
    };
  },
  jumpHints: {
    classic: 'Mario climbs 2 cells and crosses a gap of 3.',
    high: 'Mario climbs 4 cells and crosses a gap of 6.',
  },
};

const es: typeof en = {
  lines: {
    note: 'Al eliminar una fila o una columna, sus objetos vuelven a la lista.',
    howMany: 'Cuántas',
    row: {
      heading: 'Filas',
      number: 'Número de fila',
      delete: 'Eliminar fila',
      before: 'Insertar arriba',
      after: 'Insertar abajo',
      deleted: (row, last) =>
        row === last ? `Fila ${row} eliminada.` : `Filas ${row} a ${last} eliminadas.`,
      inserted: (rows) => `${count(rows, 'fila insertada', 'filas insertadas')}.`,
    },
    column: {
      heading: 'Columnas',
      number: 'Número de columna',
      delete: 'Eliminar columna',
      before: 'Insertar a la izquierda',
      after: 'Insertar a la derecha',
      deleted: (column, last) =>
        column === last
          ? `Columna ${column} eliminada.`
          : `Columnas ${column} a ${last} eliminadas.`,
      inserted: (columns) => `${count(columns, 'columna insertada', 'columnas insertadas')}.`,
    },
  },

  settings: {
    jump: { label: 'Salto', values: { classic: 'Clásico', high: 'Alto' } },
    enemies: {
      label: 'Enemigos y cañones miran a la',
      values: { left: 'Izquierda', right: 'Derecha' },
    },
    coins: {
      label: 'El castillo se abre',
      values: { optional: 'Siempre', all: 'Con todas las monedas' },
    },
    look: { label: 'Paisaje', values: { meadow: 'Pradera', cave: 'Cueva', night: 'Noche' } },
  },
  jumpHints: {
    classic: 'Mario sube 2 casillas y cruza huecos de 3.',
    high: 'Mario sube 4 casillas y cruza huecos de 6.',
  },
};

/** Apart from the rest, so that they load with their dialogs. */
export const { lines: linesText, settings: settingsText, jumpHints } = translated({ en, es });
