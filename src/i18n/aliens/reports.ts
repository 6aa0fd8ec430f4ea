import {
  ATTRIBUTE_RANGE,
  COUNTER_RANGE,
  isAttribute,
  type Figure,
} from '../../domain/aliens/constants';
import type { Notice, Problem } from '../../domain/aliens/reports';
import { LIMITS } from '../../domain/constants';
import { csvReports } from '../csv';
import { number, translated } from '../language';
import type { Wording } from '../wording';
import { COLUMN_NAMES } from './columns';

const MEGABYTES = LIMITS.fileBytes / 1_000_000;

function range(figure: Figure, to: string): string {
  const { least, most } = isAttribute(figure) ? ATTRIBUTE_RANGE : COUNTER_RANGE;
  return `${least} ${to} ${number(most)}`;
}

const en: Wording<Problem | Notice> = {
  ...csvReports,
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
    `With so many long names, the roster’s file could pass the limit of ${MEGABYTES} MB.`,
  'bad-amount': () => 'The number of aliens must be a whole number, 1 or more.',
  'no-such-alien': ({ name }) => `“${name}” is no longer in the roster.`,
  'tree-rebuilt': ({ fault }) =>
    `${
      {
        absent: 'The file had no tree',
        'out-of-order': 'The file’s tree was out of order',
        'not-a-tree': 'The file’s tree section was not a tree of its aliens',
      }[fault]
    }, so the tree was rebuilt. Every alien was kept.`,
};

const es: typeof en = {
  ...csvReports,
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
    `Con tantos nombres largos, el archivo de la colección podría superar el límite de ${MEGABYTES} MB.`,
  'bad-amount': () => 'La cantidad de aliens debe ser un número entero, de 1 en adelante.',
  'no-such-alien': ({ name }) => `«${name}» ya no está en la colección.`,
  'tree-rebuilt': ({ fault }) =>
    `${
      {
        absent: 'El archivo no traía árbol',
        'out-of-order': 'El árbol del archivo estaba desordenado',
        'not-a-tree': 'El árbol del archivo no era válido',
      }[fault]
    }, así que se ha reconstruido. Se conservan todos los aliens.`,
};

export const reports = translated({ en, es });
