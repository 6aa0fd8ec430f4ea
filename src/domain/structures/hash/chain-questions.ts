import { defined } from '../../defined';
import { writeKey, type BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import { REMOVE, SPOT, spotWidth, type Board, type BoardLine, type Spot } from '../practice/board';
import { narrowed, performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Notation, type Question } from '../practice/question';
import { AnswerReader } from '../practice/reader';
import { askSequence, COMPARED, sequenceNotation } from '../practice/sequence';
import { CHAIN_MISTAKES, type ChainCase, type Chains } from './chain-mistakes';
import { HashTable } from './hash-table';
import { mod, numberOf } from './hashing';
import { growing, homeRule, nextToPlace } from './shared-practice';

const MOST_BUCKETS = 2_000;
const BUCKETS_A_LINE = 14;

const lineOf = (keys: readonly BenchKey[], bucket: number): string =>
  `${bucket}: ${keys.map(writeKey).join(', ')}`.trimEnd();

/** Empty buckets may be left out. */
function chainsNotation(known: readonly BenchKey[], size: number): Notation<Chains> {
  return {
    help: ['A line for each bucket: 3: 14, 25', 'Una línea por cubeta: 3: 14, 25'],
    read(text) {
      const reader = new AnswerReader(text, known, ['[', ']', '_', '-']);
      const chains: (BenchKey[] | undefined)[] = [];
      while (!reader.isDone) {
        const bucket =
          /^\d+$/.test(reader.peek()) && reader.peek(1) === ':' ? Number(reader.peek()) : Infinity;
        if (bucket >= MOST_BUCKETS || chains[bucket])
          reader.fail([
            'the number of another bucket, and a colon',
            'el número de otra cubeta y dos puntos',
          ]);
        reader.take(reader.peek());
        reader.take(':');
        const keys: BenchKey[] = (chains[bucket] = []);
        while (reader.peek() !== '' && reader.peek(1) !== ':') keys.push(reader.key());
      }
      return Array.from({ length: Math.max(size, chains.length) }, (_, at) => chains[at] ?? []);
    },
    write: (chains) => chains.map(lineOf).join('\n'),
    fingerprint: (chains) =>
      chains.flatMap((keys, at) => (keys.length > 0 ? [lineOf(keys, at)] : [])).join('\n'),
    keysOf: (chains) => chains.flat(),
  };
}

/** The buckets side by side, with each chain hanging from its number. */
function chainsBoard(
  chains: Chains,
  { name, key, before, outgrown, conventions }: ChainCase,
  selected?: string,
  isStill = false,
): Board<Chains> {
  const inHand =
    !isStill && name === 'insert'
      ? nextToPlace((outgrown ?? before).flat(), key, chains.flat())
      : undefined;
  const width = spotWidth(chains.flat());
  const pitch = SPOT + 6;
  const depth = Math.max(...chains.map(({ length }) => length)) + (inHand === undefined ? 1 : 3);
  const spots: Spot<Chains>[] = [];
  const lines: BoardLine[] = [];
  let removed: Chains | undefined;

  for (const [bucket, keys] of chains.entries()) {
    const column: Omit<Spot<Chains>, 'x' | 'y' | 'width'>[] = keys.map((each, at) => ({
      id: `${bucket} ${at}`,
      label: String(each),
      name: [`${each}, in bucket ${bucket}`, `${each}, en la cubeta ${bucket}`],
      look: 'cell',
      token: each,
      isSelectable: name === 'delete',
    }));
    const at = column.findIndex(({ id }) => id === selected);
    if (at >= 0) removed = chains.with(bucket, keys.toSpliced(at, 1));
    if (inHand !== undefined) {
      const gap = (id: string, [en, es]: Phrase, chain: BenchKey[]): (typeof column)[number] => ({
        id: `${id} ${bucket}`,
        label: '',
        name: [`Put ${inHand} ${en} bucket ${bucket}`, `Poner ${inHand} ${es} la cubeta ${bucket}`],
        look: 'gap',
        to: chains.with(bucket, chain),
      });
      column.unshift(
        gap('head', keys.length > 0 ? ['first in', 'al inicio de'] : ['in', 'en'], [
          inHand,
          ...keys,
        ]),
      );
      if (keys.length > 0) column.push(gap('tail', ['last in', 'al final de'], [...keys, inHand]));
    }
    column.unshift({
      id: `bucket ${bucket}`,
      label: String(bucket),
      name: String(bucket),
      look: 'caption',
    });
    const x = (bucket % BUCKETS_A_LINE) * (width + 4);
    const top = Math.floor(bucket / BUCKETS_A_LINE) * depth * pitch;
    spots.push(...column.map((spot, row) => ({ ...spot, width, x, y: top + row * pitch })));
    if (column.length > 1)
      lines.push({ from: { x, y: top + 12 }, to: { x, y: top + (column.length - 1) * pitch } });
  }
  const larger = (length: number): Chains => Array.from({ length }, () => []);
  return {
    spots,
    lines,
    inHand: chains.length > before.length ? inHand : undefined,
    actions:
      name === 'insert'
        ? growing(conventions, chains.length, larger)
        : [{ label: REMOVE, to: removed }],
  };
}

function wrongBucket(chains: Chains, size: number): Phrase | undefined {
  for (const [bucket, keys] of chains.entries()) {
    const key = keys.find((each) => mod(numberOf(each), size) !== bucket);
    if (key === undefined) continue;
    const sum = `${numberOf(key)} mod ${size} = ${mod(numberOf(key), size)}`;
    return [
      `${key} cannot be in bucket ${bucket}: ${sum}.`,
      `${key} no puede estar en la cubeta ${bucket}: ${sum}.`,
    ];
  }
  return undefined;
}

export function askOfChained(turn: Turn): Question[] {
  const { name, known, conventions } = turn;
  const table = narrowed(turn.subject, HashTable);
  const [key, size] = [defined(turn.keys[0]), table.buckets.length];
  const notation = chainsNotation(known, size);
  const {
    frames: [growth],
    ...texts
  } = performWatching(turn, ['table-grow']);
  const sizeAfter = table.buckets.length;
  const before = notation.read(texts.before);
  const home = mod(numberOf(key), size);
  const given = {
    name,
    key,
    conventions,
    before,
    home,
    outgrown: growth && notation.read(growth.text),
  };
  const [en, es] = homeRule(key, size, conventions);
  if (name === 'find') {
    const chain = before[home] ?? [];
    return askSequence({
      task: [`${en} ${COMPARED[0]}`, `${es} ${COMPARED[1]}`],
      notation: sequenceNotation(known),
      right: chain.slice(0, chain.indexOf(key) + 1 || undefined),
      figure: () => chainsBoard(before, given),
    });
  }
  const question = pose(notation, {
    task: [`${en} Give the table afterwards.`, `${es} Da la tabla que queda.`],
    how:
      name === 'insert'
        ? ['Tap where the key goes.', 'Toca donde va la clave.']
        : ['Tap the key that goes, and remove it.', 'Toca la clave que sale y quítala.'],
    start: texts.before,
    right: texts.after,
    board: (chains, selected, isStill) => chainsBoard(chains, given, selected, isStill),
    slips: () => slipsOf(CHAIN_MISTAKES, given),
    fault: (chains) => wrongBucket(chains, sizeAfter),
    under(others) {
      if (!String(others.collisions).startsWith('chain')) return undefined;
      return turn.rerun({ ...others, size }, (fresh) => {
        const keys = before.flat();
        for (const each of others.collisions === 'chain-head' ? keys.reverse() : keys)
          narrowed(fresh, HashTable).set(each, undefined);
      });
    },
  });
  return [question];
}
