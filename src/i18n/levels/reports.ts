import { LIMITS } from '../../domain/constants';
import {
  LETTER,
  MOST_LINES,
  MOST_NAME_BYTES,
  OBJECT_KINDS,
  SETTING_VALUES,
} from '../../domain/levels/constants';
import type {
  Approximation,
  EditProblem,
  FileProblem,
  LevelNotice,
} from '../../domain/levels/reports';
import { count, number, translated } from '../language';
import type { Wording } from '../wording';
import { KIND_NAMES, objectName } from './kinds';

const LETTERS = OBJECT_KINDS.map((kind) => LETTER[kind]).join(' ');
const NAME_MEGABYTES = MOST_NAME_BYTES / 1_000_000;

function swaps(approximations: readonly Approximation[], empty: string): string {
  return approximations
    .map(
      ({ letters, kind }) =>
        `${letters.join(' ')} → ${kind === 'empty' ? empty : KIND_NAMES[kind]}`,
    )
    .join('; ');
}

const MARKER = translated({
  en: { hero: 'Mario', castle: 'castle' },
  es: { hero: 'Mario', castle: 'el castillo' },
});

/** A refusal that is only ever found in a file follows "Line 7:", so it begins in lower case. */
export const reports = translated<Wording<EditProblem | FileProblem | LevelNotice>>({
  en: {
    'too-many-lines': ({ axis }) => `A board has at most ${number(MOST_LINES[axis])} ${axis}s.`,
    'too-many-objects': () =>
      `A level has at most ${number(LIMITS.levelObjects)} objects, counting list and board.`,
    'name-too-long': ({ found }) =>
      `A name has at most ${LIMITS.nameLength} characters, and “${found}” has more.`,
    'names-too-large': () => `The names of a level can take at most ${NAME_MEGABYTES} MB together.`,
    'only-one': ({ kind }) =>
      `A level has only one ${kind === 'hero' ? 'Mario (M)' : 'castle (F)'}, counting list and board.`,
    'bad-quantity': () => 'The quantity must be a whole number, 1 or more.',
    occupied: ({ object }) => `That cell is occupied by ${objectName(object)}. Erase it first.`,
    'list-empty': () => 'The list is empty. Add objects to it, or pick one from the palette.',
    'no-such-object': () => 'That object is no longer in the list.',
    'no-such-line': ({ axis, count: lines }) =>
      `There is no such ${axis}. The board has ${count(lines, axis, `${axis}s`)}.`,
    'last-line': ({ axis }) => `The board keeps at least one ${axis}.`,

    'bad-header': ({ found }) => `found “${found}”, but a level begins with “recreo level 1”.`,
    'newer-version': ({ version }) =>
      `this level comes from a newer version of Recreo (format ${version}). Update the app to open it.`,
    'unknown-setting': ({ found }) =>
      `found “${found}”, but expected “name:”, “jump:”, “enemies:”, “take:” or “[board]”.`,
    'bad-setting': ({ setting, found }) =>
      `found “${found}”, but “${setting}” must be “${SETTING_VALUES[setting].join('” or “')}”.`,
    'unknown-section': ({ found }) =>
      `found “${found}”, but expected [board], [names], [list] or [run].`,
    repeated: ({ found }) => `found “${found}” again, but it can appear only once.`,
    'no-board': () => 'found no board, but a level needs “[board]” and at least one row under it.',
    'uneven-row': ({ cells, expected }) =>
      `found ${count(cells, 'cell', 'cells')}, but expected ${number(expected)}, as in the first row.`,
    'bad-cell': ({ found, column, expected }) =>
      `found “${found}” in column ${column}, but expected one of: ${expected}`,
    'bad-name-line': ({ found }) =>
      `found “${found}”, but expected a row, a column and a name, as in “2 5 Lucky coin”.`,
    'nothing-to-name': ({ row, column }) =>
      `found a name for row ${row}, column ${column}, but the board has no object there.`,
    'bad-list-line': ({ found }) =>
      `found “${found}”, but expected one of ${LETTERS}, alone or followed by a space and a name.`,

    'bare-grid': ({ approximations }) =>
      'This grid opened with the high jump and enemies that start leftward.' +
      (approximations.length > 0 ? ` Approximated: ${swaps(approximations, 'empty')}.` : ''),
    'marker-added': ({ kind, row, column }) =>
      `The grid had no ${MARKER[kind]}, so one was put at row ${row}, column ${column}.`,
    'marker-missing': ({ kind }) =>
      `The grid has no ${MARKER[kind]} and no free ground for one. Add it before you play.`,
    'run-dropped': () =>
      'the best run does not win this level with today’s rules, so it was left out.',
  },
  es: {
    'too-many-lines': ({ axis }) =>
      `Un tablero tiene como máximo ${number(MOST_LINES[axis])} ${axis === 'row' ? 'filas' : 'columnas'}.`,
    'too-many-objects': () =>
      `Un nivel tiene como máximo ${number(LIMITS.levelObjects)} objetos entre la lista y el tablero.`,
    'name-too-long': ({ found }) =>
      `Un nombre tiene como máximo ${LIMITS.nameLength} caracteres, y «${found}» tiene más.`,
    'names-too-large': () =>
      `Los nombres de un nivel pueden ocupar como máximo ${NAME_MEGABYTES} MB en total.`,
    'only-one': ({ kind }) =>
      `Solo puede haber un ${kind === 'hero' ? 'Mario (M)' : 'castillo (F)'} entre la lista y el tablero.`,
    'bad-quantity': () => 'La cantidad debe ser un número entero, de 1 en adelante.',
    occupied: ({ object }) => `Esa casilla está ocupada (${objectName(object)}). Bórrala primero.`,
    'list-empty': () => 'La lista está vacía. Añádele objetos o elige uno de la paleta.',
    'no-such-object': () => 'Ese objeto ya no está en la lista.',
    'no-such-line': ({ axis, count: lines }) =>
      axis === 'row'
        ? `Esa fila no existe. El tablero tiene ${count(lines, 'fila', 'filas')}.`
        : `Esa columna no existe. El tablero tiene ${count(lines, 'columna', 'columnas')}.`,
    'last-line': ({ axis }) =>
      `El tablero necesita al menos una ${axis === 'row' ? 'fila' : 'columna'}.`,

    'bad-header': ({ found }) => `dice «${found}», pero un nivel empieza con «recreo level 1».`,
    'newer-version': ({ version }) =>
      `este nivel es de una versión más nueva de Recreo (formato ${version}). Actualiza la aplicación para abrirlo.`,
    'unknown-setting': ({ found }) =>
      `dice «${found}», pero se esperaba «name:», «jump:», «enemies:», «take:» o «[board]».`,
    'bad-setting': ({ setting, found }) =>
      `dice «${found}», pero «${setting}» debe ser «${SETTING_VALUES[setting].join('» o «')}».`,
    'unknown-section': ({ found }) =>
      `dice «${found}», pero se esperaba [board], [names], [list] o [run].`,
    repeated: ({ found }) => `«${found}» se repite, pero solo puede aparecer una vez.`,
    'no-board': () => 'falta el tablero: un nivel necesita «[board]» y al menos una fila debajo.',
    'uneven-row': ({ cells, expected }) =>
      `tiene ${count(cells, 'casilla', 'casillas')}, pero la primera fila tiene ${number(expected)} y todas deben medir lo mismo.`,
    'bad-cell': ({ found, column, expected }) =>
      `dice «${found}» en la columna ${column}, pero se esperaba uno de estos signos: ${expected}`,
    'bad-name-line': ({ found }) =>
      `dice «${found}», pero se esperaba fila, columna y nombre, como en «2 5 Moneda de la suerte».`,
    'nothing-to-name': ({ row, column }) =>
      `pone nombre a la fila ${row}, columna ${column}, pero ahí no hay ningún objeto.`,
    'bad-list-line': ({ found }) =>
      `dice «${found}», pero se esperaba uno de los signos ${LETTERS}, solo o seguido de un espacio y un nombre.`,

    'bare-grid': ({ approximations }) =>
      'Esta cuadrícula se abrió con salto alto y enemigos que salen hacia la izquierda.' +
      (approximations.length > 0 ? ` Se aproximó: ${swaps(approximations, 'vacío')}.` : ''),
    'marker-added': ({ kind, row, column }) =>
      `Faltaba ${MARKER[kind]}: ahora está en la fila ${row}, columna ${column}.`,
    'marker-missing': ({ kind }) =>
      `Falta ${MARKER[kind]} y no hay suelo libre donde ponerlo. Añádelo antes de jugar.`,
    'run-dropped': () =>
      'la mejor partida no gana este nivel con las reglas actuales, así que se descartó.',
  },
});
