import { COMPARISONS, POINTER_WRITES, type Lesson, type Sentences } from '../playback/lesson';
import type { ChainMarks, ChainRules } from './hash-table';

const en: Sentences<ChainMarks> = {
  hash: (key, bucket, hash, buckets) =>
    typeof key === 'number'
      ? `${key} mod ${buckets} = ${bucket}, so its bucket is ${bucket}.`
      : `“${key}” hashes to ${hash}, and that mod ${buckets} is bucket ${bucket}.`,
  'chain-step': (entry, _, key) => `${entry} is not “${key}”, so follow the chain.`,
  'chain-match': (entry, bucket) => `Found ${entry} in bucket ${bucket}.`,
  'chain-end': (key, bucket) => `The chain of bucket ${bucket} ends: “${key}” is not in the table.`,
  'chain-known': (entry) => `${entry} is already in the table, so it is not added again.`,
  'chain-add': (entry, bucket, end) =>
    `${entry} joins the ${end === 'head' ? 'front' : 'end'} of bucket ${bucket}.`,
  'chain-remove': (entry, bucket) => `The chain of bucket ${bucket} now skips ${entry}.`,
  'table-grow': (size, from, to) =>
    `${size} keys in ${from} buckets pass the load factor, so the table grows to ${to}.`,
  rehash: (entry, to, from) => `${entry} moves from old bucket ${from} to new bucket ${to}.`,
  'table-grown': (size, buckets) =>
    `The old buckets are dropped: ${size} keys now share ${buckets} new ones.`,
};

const es: typeof en = {
  hash: (key, bucket, hash, buckets) =>
    typeof key === 'number'
      ? `${key} mod ${buckets} = ${bucket}, así que su cubeta es la ${bucket}.`
      : `El hash de «${key}» es ${hash}, que módulo ${buckets} da la cubeta ${bucket}.`,
  'chain-step': (entry, _, key) => `${entry} no es «${key}»: se sigue por la cadena.`,
  'chain-match': (entry, bucket) => `${entry} está en la cubeta ${bucket}.`,
  'chain-end': (key, bucket) =>
    `Se acaba la cadena de la cubeta ${bucket}: «${key}» no está en la tabla.`,
  'chain-known': (entry) => `${entry} ya está en la tabla, así que no se repite.`,
  'chain-add': (entry, bucket, end) =>
    `${entry} entra al ${end === 'head' ? 'principio' : 'final'} de la cubeta ${bucket}.`,
  'chain-remove': (entry, bucket) => `La cadena de la cubeta ${bucket} se salta ahora a ${entry}.`,
  'table-grow': (size, from, to) =>
    `${size} claves en ${from} cubetas superan el factor de carga, así que la tabla crece a ${to}.`,
  rehash: (entry, to, from) => `${entry} pasa de la cubeta vieja ${from} a la nueva ${to}.`,
  'table-grown': (size, buckets) =>
    `Se descartan las cubetas viejas: ${size} claves se reparten entre las ${buckets} nuevas.`,
};

export function chainLesson({ addAt, mostLoad }: ChainRules): Lesson<ChainMarks> {
  return {
    sentences: { en, es },
    counters: [[COMPARISONS, 'chain-step', 'chain-match'], POINTER_WRITES],
    outcomes: ['chain-match', 'chain-end', 'chain-add', 'chain-remove'],
    refusals: ['chain-known'],
    listings: [
      {
        cost: ['O(1 + load) expected', 'O(1 + carga) esperado'],
        lines: [
          ['bucket ← hash(key) mod buckets', 'cubeta ← hash(clave) mod cubetas', 'hash'],
          ['walk the chain while keys differ', 'seguir la cadena si no coincide', 'chain-step'],
          [
            'stop at the key, or at the end',
            'parar en la clave o al final',
            'chain-match',
            'chain-end',
            'chain-known',
          ],
          addAt === 'head'
            ? ['to add: link it at the front', 'para añadir: enlazarla al principio', 'chain-add']
            : ['to add: link it at the end', 'para añadir: enlazarla al final', 'chain-add'],
          ['to delete: link around it', 'para eliminar: saltarla', 'chain-remove'],
        ],
      },
      {
        cost: ['O(n), O(1) amortised', 'O(n), O(1) amortizado'],
        lines: [
          [
            `if keys > ${mostLoad} × buckets: grow`,
            `si claves > ${mostLoad} × cubetas: crecer`,
            'table-grow',
          ],
          ['for each entry of the old buckets:', 'para cada entrada de las viejas:'],
          ['  move it to hash mod buckets', '  llevarla a hash mod cubetas', 'rehash'],
          ['drop the old buckets', 'descartar las cubetas viejas', 'table-grown'],
        ],
      },
    ],
  };
}
