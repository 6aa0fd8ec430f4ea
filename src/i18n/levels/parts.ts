import type { ObjectKind } from '../../domain/levels/constants';
import type { Position } from '../../domain/levels/layout';
import type { LevelPhrase } from '../../domain/levels/parts/items';
import type { RunsPhrase } from '../../domain/levels/parts/runs';
import { count, number, translated } from '../language';
import { partWords, type Wording } from '../wording';
import { settingsText } from './dialogs';
import { KIND_NAMES } from './kinds';

const en = {
  objects: (amount: number): string => count(amount, 'object', 'objects'),
  at: ({ row, column }: Position): string => `row ${row}, column ${column}`,
  placed: (what: string, where: string): string => `${what}, at ${where}`,
  erased: (what: string, where: string): string => `Erased: ${what}, at ${where}`,
  adjusted: (what: string, where: string): string =>
    `${what}, at ${where}: another name or setting`,
  empty: (where: string): string => `Nothing at ${where}`,
  inList: (kind: string): string => `${kind} waits in the list`,
  absent: (kind: string): string => `No ${kind}`,
  row: (amount: number, isAdded: boolean): string =>
    `${count(amount, 'row', 'rows')} ${isAdded ? 'more' : 'fewer'}`,
  column: (amount: number, isAdded: boolean): string =>
    `${count(amount, 'column', 'columns')} ${isAdded ? 'more' : 'fewer'}`,
  list: (changes: string): string => (changes ? `In the list: ${changes}` : 'The list'),
  runsAdded: (amount: number): string => count(amount, 'new recorded run', 'new recorded runs'),
  runsRemoved: (amount: number): string =>
    `${count(amount, 'recorded run', 'recorded runs')} fewer`,
  take: { label: 'The list is', values: { queue: 'A queue', stack: 'A stack' } },
};

const es: typeof en = {
  objects: (amount) => count(amount, 'objeto', 'objetos'),
  at: ({ row, column }) => `la fila ${row}, columna ${column}`,
  placed: (what, where) => `${what}, en ${where}`,
  erased: (what, where) => `Se borra: ${what}, en ${where}`,
  adjusted: (what, where) => `${what}, en ${where}: otro nombre u otro ajuste`,
  empty: (where) => `Nada en ${where}`,
  inList: (kind) => `${kind} espera en la lista`,
  absent: (kind) => `Sin ${kind}`,
  row: (amount, isAdded) => `${count(amount, 'fila', 'filas')} ${isAdded ? 'más' : 'menos'}`,
  column: (amount, isAdded) =>
    `${count(amount, 'columna', 'columnas')} ${isAdded ? 'más' : 'menos'}`,
  list: (changes) => (changes ? `En la lista: ${changes}` : 'La lista'),
  runsAdded: (amount) => count(amount, 'partida grabada nueva', 'partidas grabadas nuevas'),
  runsRemoved: (amount) => `${count(amount, 'partida grabada', 'partidas grabadas')} menos`,
  take: { label: 'La lista es', values: { queue: 'Una cola', stack: 'Una pila' } },
};

const t = translated({ en, es });

type Counts = readonly (readonly [ObjectKind, number])[];

function objectsText(counts: Counts, name: string): string {
  const kinds = counts.map(
    ([kind, amount]) => KIND_NAMES[kind] + (amount > 1 ? ` × ${number(amount)}` : ''),
  );
  return kinds.join(', ') + (name && ` (${name})`);
}

export function runsText({ added, removed }: RunsPhrase): string {
  const changes = [added > 0 && t.runsAdded(added), removed > 0 && t.runsRemoved(removed)];
  return changes.filter(Boolean).join(', ');
}

const phrases: Wording<LevelPhrase> = {
  level: ({ rows, columns, objects }) =>
    `${number(rows)} × ${number(columns)}, ${t.objects(objects)}`,
  placed: (phrase) => t.placed(objectsText(phrase.counts, phrase.name), t.at(phrase)),
  erased: (phrase) => t.erased(objectsText(phrase.counts, phrase.name), t.at(phrase)),
  adjusted: (phrase) => t.adjusted(objectsText(phrase.counts, phrase.name), t.at(phrase)),
  empty: (position) => t.empty(t.at(position)),
  unique({ kind, at }) {
    if (at === undefined) return t.absent(KIND_NAMES[kind]);
    return at === 'list' ? t.inList(KIND_NAMES[kind]) : t.placed(KIND_NAMES[kind], t.at(at));
  },
  lines: ({ axis, count: amount, isAdded }) => t[axis](amount, isAdded),
  list: ({ counts }) =>
    t.list(
      counts
        .map(
          ([kind, amount]) =>
            `${KIND_NAMES[kind]} ${amount > 0 ? '+' : '−'}${number(Math.abs(amount))}`,
        )
        .join(', '),
    ),
  runs: runsText,
  setting({ name, value }) {
    const { label, values }: { label: string; values: Partial<Record<string, string>> } =
      name === 'take' ? t.take : settingsText[name];
    return `${label}: ${values[value] ?? value}`;
  },
};

export const words = partWords({ phrases, things: t.objects });
