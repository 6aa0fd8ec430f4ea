import { LIMITS } from '../../domain/constants';
import {
  KINDS,
  LETTER,
  MOST_LINES,
  MOST_TEXT_BYTES,
  OBJECT_KINDS,
  SETTING_NAMES,
  SETTING_VALUES,
  type ObjectKind,
} from '../../domain/levels/constants';
import { MOST_RUN_MINUTES } from '../../domain/levels/game/constants';
import type {
  Approximation,
  EditProblem,
  FileProblem,
  LevelNotice,
} from '../../domain/levels/problems';
import { count, number, translated } from '../language';
import type { Wording } from '../wording';
import { KIND_NAMES, objectName } from './kinds';
import { mapReports } from './maps';

const LETTERS = OBJECT_KINDS.map((kind) => LETTER[kind]).join(' ');
const MEGABYTES = LIMITS.fileBytes / 1_000_000;
const TEXT_MEGABYTES = MOST_TEXT_BYTES / 1_000_000;

const HEAD_LINES = ['name', ...SETTING_NAMES].map((name) => `${name}:`).join(' ');

/** As in "direction=right|left distance=1…16". */
function settingsOf(kind: ObjectKind): string {
  return Object.entries<readonly unknown[]>(KINDS[kind].settings ?? {})
    .map(
      ([name, values]) =>
        `${name}=${typeof values[0] === 'number' ? `1…${values.length}` : values.join('|')}`,
    )
    .join(' ');
}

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
const ownReports = translated<Wording<EditProblem | FileProblem | LevelNotice>>({
  en: {
    'too-many-lines': ({ axis }) => `A board has at most ${number(MOST_LINES[axis])} ${axis}s.`,
    'too-many-objects': () =>
      `A level has at most ${number(LIMITS.levelObjects)} objects, counting list and board.`,
    'name-too-long': ({ found }) =>
      `A name has at most ${LIMITS.nameLength} characters, and “${found}” has more.`,
    'names-too-large': () =>
      `The names and settings of a level’s objects can take at most ${TEXT_MEGABYTES} MB together.`,
    'only-one': ({ kind }) =>
      `A level has only one ${kind === 'hero' ? 'Mario (M)' : 'castle (F)'}, counting list and board.`,
    'file-full': () =>
      `The file of a level or a game can take at most ${MEGABYTES} MB, so nothing was added.`,
    'bad-quantity': () => 'The quantity must be a whole number, 1 or more.',
    occupied: ({ object }) => `That cell is occupied by ${objectName(object)}. Erase it first.`,
    'move-blocked': ({ object }) =>
      `The selection cannot go there: ${object ? objectName(object) : 'the edge of the board'} is in the way.`,
    'level-changed': () => 'The level has changed since, so nothing was done.',
    'list-empty': () => 'The list is empty. Add objects to it, or pick one from the palette.',
    'no-such-object': () => 'That object is no longer in the list.',
    'no-such-line': ({ axis, count: lines }) =>
      `There is no such ${axis}. The board has ${count(lines, axis, `${axis}s`)}.`,
    'last-line': ({ axis }) => `The board keeps at least one ${axis}.`,

    'bad-header': ({ found }) => `found “${found}”, but a level begins with “recreo level 2”.`,
    'newer-version': ({ version }) =>
      `this level comes from a newer version of Recreo (format ${version}). Update the app to open it.`,
    'unknown-setting': ({ found }) =>
      `found “${found}”, but expected one of ${HEAD_LINES} or “[board]”.`,
    'bad-setting': ({ setting, found }) =>
      `found “${found}”, but “${setting}” must be “${SETTING_VALUES[setting].join('” or “')}”.`,
    'unknown-section': ({ found }) =>
      `found “${found}”, but expected [board], [names], [list], [settings] or [run].`,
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

    'bad-settings-line': ({ found }) =>
      `found “${found}”, but expected a place and its settings, as in “2 5 direction=left”.`,
    'nothing-to-set': ({ found }) => `found settings for “${found}”, but there is no object there.`,
    'bad-object-setting': ({ kind, found }) =>
      `found “${found}”, but ${KIND_NAMES[kind]} takes ${settingsOf(kind) || 'no settings'}.`,

    'bare-grid': ({ approximations }) =>
      'This grid opened with the high jump and enemies that start leftward.' +
      (approximations.length > 0 ? ` Approximated: ${swaps(approximations, 'empty')}.` : ''),
    'marker-added': ({ kind, row, column }) =>
      `There was no ${MARKER[kind]}, so one was put at row ${row}, column ${column}.`,
    'marker-missing': ({ kind }) =>
      `There is no ${MARKER[kind]} and no free ground for one. Add it before you play.`,
    'run-other-physics': () => 'A run was made with other game rules. It is kept, but not used.',
    'run-damaged': () => 'this run cannot be read, so it was left out.',
    'run-too-long': () =>
      `a run can last at most ${MOST_RUN_MINUTES} minutes, so this one was set aside.`,
    'run-set-aside': () => 'this run does not win the level as it is, so it was set aside.',
    'no-end': () => 'the file stops here without its last line, “end”. It may have been cut short.',
    'text-after-end': () => 'this comes after “end”, so it and the rest were left out.',
    'maybe-cut': () => 'the file stops inside this line. It may have been cut short.',
  },
  es: {
    'too-many-lines': ({ axis }) =>
      `Un tablero tiene como máximo ${number(MOST_LINES[axis])} ${axis === 'row' ? 'filas' : 'columnas'}.`,
    'too-many-objects': () =>
      `Un nivel tiene como máximo ${number(LIMITS.levelObjects)} objetos entre la lista y el tablero.`,
    'name-too-long': ({ found }) =>
      `Un nombre tiene como máximo ${LIMITS.nameLength} caracteres, y «${found}» tiene más.`,
    'names-too-large': () =>
      `Los nombres y ajustes de los objetos de un nivel pueden ocupar como máximo ${TEXT_MEGABYTES} MB en total.`,
    'only-one': ({ kind }) =>
      `Solo puede haber un ${kind === 'hero' ? 'Mario (M)' : 'castillo (F)'} entre la lista y el tablero.`,
    'file-full': () =>
      `El archivo de un nivel o de un juego ocupa como máximo ${MEGABYTES} MB, así que no se añadió nada.`,
    'bad-quantity': () => 'La cantidad debe ser un número entero, de 1 en adelante.',
    occupied: ({ object }) => `Esa casilla está ocupada (${objectName(object)}). Bórrala primero.`,
    'move-blocked': ({ object }) =>
      `La selección no cabe ahí: choca con ${object ? `«${objectName(object)}»` : 'el borde del tablero'}.`,
    'level-changed': () => 'El nivel cambió mientras tanto, así que no se hizo nada.',
    'list-empty': () => 'La lista está vacía. Añádele objetos o elige uno de la paleta.',
    'no-such-object': () => 'Ese objeto ya no está en la lista.',
    'no-such-line': ({ axis, count: lines }) =>
      axis === 'row'
        ? `Esa fila no existe. El tablero tiene ${count(lines, 'fila', 'filas')}.`
        : `Esa columna no existe. El tablero tiene ${count(lines, 'columna', 'columnas')}.`,
    'last-line': ({ axis }) =>
      `El tablero necesita al menos una ${axis === 'row' ? 'fila' : 'columna'}.`,

    'bad-header': ({ found }) => `dice «${found}», pero un nivel empieza con «recreo level 2».`,
    'newer-version': ({ version }) =>
      `este nivel es de una versión más nueva de Recreo (formato ${version}). Actualiza la aplicación para abrirlo.`,
    'unknown-setting': ({ found }) =>
      `dice «${found}», pero se esperaba uno de ${HEAD_LINES} o «[board]».`,
    'bad-setting': ({ setting, found }) =>
      `dice «${found}», pero «${setting}» debe ser «${SETTING_VALUES[setting].join('» o «')}».`,
    'unknown-section': ({ found }) =>
      `dice «${found}», pero se esperaba [board], [names], [list], [settings] o [run].`,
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

    'bad-settings-line': ({ found }) =>
      `dice «${found}», pero se esperaba un lugar y sus ajustes, como en «2 5 direction=left».`,
    'nothing-to-set': ({ found }) => `da ajustes para «${found}», pero ahí no hay ningún objeto.`,
    'bad-object-setting': ({ kind, found }) =>
      `dice «${found}», pero ${KIND_NAMES[kind]} ${settingsOf(kind) ? `solo admite ${settingsOf(kind)}` : 'no tiene ajustes'}.`,

    'bare-grid': ({ approximations }) =>
      'Esta cuadrícula se abrió con salto alto y enemigos que salen hacia la izquierda.' +
      (approximations.length > 0 ? ` Se aproximó: ${swaps(approximations, 'vacío')}.` : ''),
    'marker-added': ({ kind, row, column }) =>
      `Faltaba ${MARKER[kind]}: ahora está en la fila ${row}, columna ${column}.`,
    'marker-missing': ({ kind }) =>
      `Falta ${MARKER[kind]} y no hay suelo libre donde ponerlo. Añádelo antes de jugar.`,
    'run-other-physics': () =>
      'Una partida se hizo con otras reglas de juego. Se conserva, pero no se usa.',
    'run-damaged': () => 'esta partida no se puede leer, así que se descartó.',
    'run-too-long': () =>
      `una partida dura como máximo ${MOST_RUN_MINUTES} minutos, así que esta queda apartada.`,
    'run-set-aside': () => 'esta partida no gana el nivel tal como está, así que queda apartada.',
    'no-end': () => 'el archivo acaba aquí sin su última línea, «end». Puede que esté cortado.',
    'text-after-end': () => 'esto viene después de «end», así que se omitió junto con el resto.',
    'maybe-cut': () => 'el archivo acaba dentro de esta línea. Puede que esté cortado.',
  },
});

export const reports = { ...ownReports, ...mapReports };
