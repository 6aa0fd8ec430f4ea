import {
  ATTRIBUTE_RANGE,
  COUNTER_RANGE,
  isAttribute,
  type AlienFigure,
} from '../../domain/aliens/constants';
import type { RosterNotice, RosterProblem } from '../../domain/aliens/reports';
import { LIMITS } from '../../domain/constants';
import { count, number, translated } from '../language';
import type { Wording } from '../wording';
import { COLUMN_NAMES } from './columns';

const MEGABYTES = LIMITS.fileBytes / 1_000_000;

function range(figure: AlienFigure, to: string): string {
  const { least, most } = isAttribute(figure) ? ATTRIBUTE_RANGE : COUNTER_RANGE;
  return `${least} ${to} ${number(most)}`;
}

const en: Wording<RosterProblem | RosterNotice> = {
  'name-missing': () => 'An alien needs a name.',
  'name-too-long': ({ found }) =>
    `“${found}” is too long: a name has at most ${LIMITS.nameLength} characters.`,
  'name-has-separator': ({ found }) =>
    `“${found}” cannot be a name: a name has no semicolon or line break.`,
  'name-repeated': ({ name }) => `There is already an alien called “${name}”. Names cannot repeat.`,
  'bad-figure': ({ figure, found }) =>
    `${COLUMN_NAMES[figure]} is ${found ? `“${found}”` : 'empty'}, but it must be a whole number from ${range(figure, 'to')}.`,
  'bad-alien-line': ({ found }) =>
    `Found “${found}”, but expected 8 fields: name;intelligence;strength;speed;endurance;used;chosen;won.`,
  'column-missing': ({ column }) => `The table needs a column called “${COLUMN_NAMES[column]}”.`,
  'too-many-aliens': () => `A roster holds at most ${number(LIMITS.aliens)} aliens.`,
  'roster-too-large': () =>
    `With so many long names and looks, the roster’s file could pass the limit of ${MEGABYTES} MB.`,
  'bad-amount': () => 'The number of aliens must be a whole number, 1 or more.',
  'newer-roster': () =>
    'This roster comes from a newer version of Recreo. Update the app to open it.',
  'roster-cut-short': () =>
    'The file is cut short: a roster’s last line is “end”. Ask for it again.',
  'bad-extra-line': ({ found }) =>
    `Found “${found}”, but expected a look, a used alien or the adventure’s progress, before “end”.`,
  'bad-battle': () =>
    'The saved battle or duel could not have been played. Remove its lines to open the rest.',
  'extra-skipped': ({ name }) =>
    `No alien is called “${name}”, so what the file says of it was left out.`,
  'row-cut-short': () =>
    'The file stops in the middle of this row, so it seems to be cut short. If it is whole, add the row’s missing cells.',
  'cell-may-be-cut': ({ column, found }) =>
    `The file ends at “${found}”, under “${COLUMN_NAMES[column]}”, with no line break. If it was cut short, that cell is incomplete and aliens may be missing.`,
  'no-such-alien': ({ name }) => `“${name}” is no longer in the roster.`,
  'tree-rebuilt': ({ fault, aliens }) =>
    ({
      absent: `The file had no tree, so the tree was rebuilt. It has ${count(aliens, 'alien', 'aliens')}: if you expected more, it was cut short.`,
      'out-of-order':
        'The file’s tree was out of order, so the tree was rebuilt. Every alien was kept.',
      'not-a-tree':
        'The file’s tree section was cut short or not a tree of its aliens, so the tree was rebuilt. Every alien was kept.',
    })[fault],
};

const es: typeof en = {
  'name-missing': () => 'Un alien necesita un nombre.',
  'name-too-long': ({ found }) =>
    `«${found}» es demasiado largo: un nombre tiene ${LIMITS.nameLength} caracteres como máximo.`,
  'name-has-separator': ({ found }) =>
    `«${found}» no sirve: un nombre no puede llevar punto y coma ni saltos de línea.`,
  'name-repeated': ({ name }) =>
    `Ya hay un alien llamado «${name}». Los nombres no se pueden repetir.`,
  'bad-figure': ({ figure, found }) =>
    `El campo «${COLUMN_NAMES[figure]}» ${found ? `dice «${found}»` : 'está vacío'}, pero debe ser un número entero de ${range(figure, 'a')}.`,
  'bad-alien-line': ({ found }) =>
    `Dice «${found}», pero se esperaban 8 campos: nombre;inteligencia;fuerza;velocidad;resistencia;usos;elegido;victorias.`,
  'column-missing': ({ column }) => `A la tabla le falta la columna «${COLUMN_NAMES[column]}».`,
  'too-many-aliens': () => `En una colección caben ${number(LIMITS.aliens)} aliens como máximo.`,
  'roster-too-large': () =>
    `Con tantos nombres largos y aspectos, el archivo de la colección podría superar el límite de ${MEGABYTES} MB.`,
  'bad-amount': () => 'La cantidad de aliens debe ser un número entero, de 1 en adelante.',
  'newer-roster': () =>
    'Esta colección es de una versión más nueva de Recreo. Actualiza la aplicación para abrirla.',
  'roster-cut-short': () =>
    'El archivo está cortado: la última línea de una colección es «end». Pídelo otra vez.',
  'bad-extra-line': ({ found }) =>
    `Dice «${found}», pero se esperaba un aspecto, un alien usado o el progreso de la aventura, antes de «end».`,
  'bad-battle': () =>
    'La batalla o el duelo guardado no se pudo jugar así. Quita sus líneas para abrir lo demás.',
  'extra-skipped': ({ name }) =>
    `Ningún alien se llama «${name}», así que se ha omitido lo que el archivo dice de él.`,
  'row-cut-short': () =>
    'El archivo acaba a mitad de esta fila, así que parece cortado. Si está entero, añade las celdas que faltan.',
  'cell-may-be-cut': ({ column, found }) =>
    `El archivo acaba en «${found}», en la columna «${COLUMN_NAMES[column]}», sin salto de línea. Si se cortó, esa celda está incompleta y pueden faltar aliens.`,
  'no-such-alien': ({ name }) => `«${name}» ya no está en la colección.`,
  'tree-rebuilt': ({ fault, aliens }) =>
    ({
      absent: `El archivo no traía árbol, así que se ha reconstruido. Tiene ${count(aliens, 'alien', 'aliens')}: si esperabas más, está cortado.`,
      'out-of-order':
        'El árbol del archivo estaba desordenado, así que se ha reconstruido. Se conservan todos los aliens.',
      'not-a-tree':
        'El árbol del archivo estaba cortado o no era válido, así que se ha reconstruido. Se conservan todos los aliens.',
    })[fault],
};

export const reports = translated({ en, es });
