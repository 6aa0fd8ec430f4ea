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
      deleted: (row: number): string => `Row ${row} deleted.`,
      inserted: (rows: number): string => `${count(rows, 'row', 'rows')} inserted.`,
    },
    column: {
      heading: 'Columns',
      number: 'Column number',
      delete: 'Delete column',
      before: 'Insert left',
      after: 'Insert right',
      deleted: (column: number): string => `Column ${column} deleted.`,
      inserted: (columns: number): string => `${count(columns, 'column', 'columns')} inserted.`,
    },
  },

  settings: {
    jump: 'Jump',
    jumps: { classic: 'Classic', high: 'High' },
    jumpHints: {
      classic: 'Mario climbs 2 cells and crosses a gap of 3.',
      high: 'Mario climbs 4 cells and crosses a gap of 6.',
    },
    enemies: 'Enemies start walking',
    directions: { left: 'Left', right: 'Right' },
    dropsRun: 'Changing either drops the best run. Undo brings it back.',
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
      deleted: (row) => `Fila ${row} eliminada.`,
      inserted: (rows) => `${count(rows, 'fila insertada', 'filas insertadas')}.`,
    },
    column: {
      heading: 'Columnas',
      number: 'Número de columna',
      delete: 'Eliminar columna',
      before: 'Insertar a la izquierda',
      after: 'Insertar a la derecha',
      deleted: (column) => `Columna ${column} eliminada.`,
      inserted: (columns) => `${count(columns, 'columna insertada', 'columnas insertadas')}.`,
    },
  },

  settings: {
    jump: 'Salto',
    jumps: { classic: 'Clásico', high: 'Alto' },
    jumpHints: {
      classic: 'Mario sube 2 casillas y cruza huecos de 3.',
      high: 'Mario sube 4 casillas y cruza huecos de 6.',
    },
    enemies: 'Los enemigos salen hacia la',
    directions: { left: 'Izquierda', right: 'Derecha' },
    dropsRun: 'Si cambias alguno, se descarta la mejor partida. Deshacer la recupera.',
  },
};

/** Apart from the rest, so that they load with their dialogs. */
export const { lines: linesText, settings: settingsText } = translated({ en, es });
