import type { Phrase } from '../../domain/structures/playback/lesson';
import { BENCH_LIMITS } from '../../domain/workbench/constants';
import type { BenchNotice, BenchProblem } from '../../domain/workbench/problems';
import { language, number, translated } from '../language';
import type { Wording } from '../wording';

const phrase = ([en, es]: Phrase): string => translated({ en, es });
export const oneOf = (names: readonly string[]): string =>
  new Intl.ListFormat(language, { type: 'disjunction' }).format(names);

const en: Wording<BenchProblem | BenchNotice> = {
  'unknown-structure': ({ found, expected }) =>
    `${found ? `“${found}” is not a structure that can go here` : 'A line such as “structure: avl” must come before the operations'}. Expected ${oneOf(expected)}.`,
  'unknown-convention': ({ found, expected }) =>
    `This structure has no setting “${found}”. Expected ${oneOf(expected)}.`,
  'unknown-operation': ({ found, expected }) =>
    `This structure has no operation “${found}”. Expected ${oneOf(expected)}.`,
  'unknown-preset': ({ found, expected }) =>
    `This structure has no preset “${found}”. ${expected.length > 0 ? `Expected ${oneOf(expected)}.` : 'It has none.'}`,
  'wrong-value': ({ name, found, expected, numbers }) =>
    `“${name}” cannot be “${found}”. Expected ${oneOf([...expected, ...(numbers ? [`a ${numbers.decimals ? '' : 'whole '}number from ${numbers.min} to ${numbers.max}`] : [])])}.`,
  conflict: ({ why }) => phrase(why),
  'wrong-key': ({ found, expected }) => `“${found}” is not a key. Expected ${phrase(expected)}.`,
  'mixed-keys': ({ found, expected }) =>
    `“${found}” does not fit: the other keys are ${expected}. Expected ${expected === 'numbers' ? 'a whole number' : 'a word'}.`,
  'needs-keys': () => 'This operation needs keys. Expected one or more.',
  'takes-no-keys': ({ name }) => `“${name}” takes no keys. Expected nothing after it.`,
  'takes-one-key': ({ name }) => `“${name}” starts from one vertex. Expected one name, or none.`,
  'repeated-setting': ({ found }) => `“${found}” is set twice. Keep one of the two lines.`,
  'setting-too-late': ({ found }) =>
    `“${found}” comes after an operation. Settings go before the first one.`,
  'after-end': ({ found }) => `“${found}” comes after “end”. Move “end” to the last line.`,
  'bad-header': ({ found }) =>
    `Expected “recreo workbench 1” as the first line, but found “${found}”.`,
  'newer-version': ({ version }) =>
    `This file is of version ${version}, from a newer Recreo. Update the app to open it.`,
  'too-many-keys': () => `That is over the limit of ${number(BENCH_LIMITS.keys)} keys.`,
  'list-too-long': () =>
    `That is over the limit of ${number(BENCH_LIMITS.listed)} keys and operations in one list.`,
  'operation-gone': () => 'The list has changed in another tab. Look at it and try again.',
  'no-end': () =>
    'The file has no “end” line. If it was cut short, its last keys or operations are missing.',
};

const es: typeof en = {
  'unknown-structure': ({ found, expected }) =>
    `${found ? `«${found}» no es una estructura que pueda ir aquí` : 'Antes de las operaciones hace falta una línea como «structure: avl»'}. Se esperaba ${oneOf(expected)}.`,
  'unknown-convention': ({ found, expected }) =>
    `Esta estructura no tiene el ajuste «${found}». Se esperaba ${oneOf(expected)}.`,
  'unknown-operation': ({ found, expected }) =>
    `Esta estructura no tiene la operación «${found}». Se esperaba ${oneOf(expected)}.`,
  'unknown-preset': ({ found, expected }) =>
    `Esta estructura no tiene el libro «${found}». ${expected.length > 0 ? `Se esperaba ${oneOf(expected)}.` : 'No tiene ninguno.'}`,
  'wrong-value': ({ name, found, expected, numbers }) =>
    `«${name}» no puede ser «${found}». Se esperaba ${oneOf([...expected, ...(numbers ? [`un número${numbers.decimals ? '' : ' entero'} de ${numbers.min} a ${numbers.max}`] : [])])}.`,
  conflict: ({ why }) => phrase(why),
  'wrong-key': ({ found, expected }) =>
    `«${found}» no es una clave. Se esperaba ${phrase(expected)}.`,
  'mixed-keys': ({ found, expected }) =>
    `«${found}» no encaja: las demás claves son ${expected === 'numbers' ? 'números. Se esperaba un número entero' : 'palabras. Se esperaba una palabra'}.`,
  'needs-keys': () => 'Esta operación necesita claves. Se esperaba al menos una.',
  'takes-no-keys': ({ name }) => `«${name}» no lleva claves. No se esperaba nada detrás.`,
  'takes-one-key': ({ name }) =>
    `«${name}» parte de un solo vértice. Se esperaba un nombre, o ninguno.`,
  'repeated-setting': ({ found }) =>
    `«${found}» aparece dos veces. Deja solo una de las dos líneas.`,
  'setting-too-late': ({ found }) =>
    `«${found}» va después de una operación. Los ajustes van antes de la primera.`,
  'after-end': ({ found }) => `«${found}» va después de «end». Lleva «end» a la última línea.`,
  'bad-header': ({ found }) =>
    `Se esperaba «recreo workbench 1» como primera línea, pero dice «${found}».`,
  'newer-version': ({ version }) =>
    `Este archivo es de la versión ${version}, de un Recreo más nuevo. Actualiza la aplicación para abrirlo.`,
  'too-many-keys': () => `Eso pasa del límite de ${number(BENCH_LIMITS.keys)} claves.`,
  'list-too-long': () =>
    `Eso pasa del límite de ${number(BENCH_LIMITS.listed)} claves y operaciones por lista.`,
  'operation-gone': () => 'La lista ha cambiado en otra pestaña. Revísala y vuelve a intentarlo.',
  'no-end': () =>
    'El archivo no tiene la línea «end». Si se cortó, faltan sus últimas claves u operaciones.',
};

export const reports = translated({ en, es });
