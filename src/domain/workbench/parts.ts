/** A bench as parts: its setups, and each operation at its place in the user's list. */
import { counted, identify } from '../combining/identity';
import {
  partsOfType,
  type Alignment,
  type Part,
  type PartEdit,
  type Parts,
  type PartsType,
} from '../combining/parts';
import { defined } from '../defined';
import { isSameData } from '../same-data';
import type { Phrase } from '../structures/playback/lesson';
import { STRUCTURES } from '../structures/registry';
import type { Bench, BenchChange, BenchSetup, ListedOperation } from './stored/schema';

interface SetupNames {
  readonly name: Phrase;
  readonly conventions: readonly (readonly [label: Phrase, value: Phrase])[];
}

export type BenchPhrase =
  | { readonly code: 'bench'; readonly structures: readonly Phrase[]; readonly operations: number }
  | { readonly code: 'setups'; readonly setups: readonly SetupNames[] }
  | {
      readonly code: 'operation';
      readonly name: Phrase;
      readonly keys: string;
      readonly isRemoved: boolean;
    }
  | { readonly code: 'no-operation' };

const KEYS_SHOWN = 12;

const textOf = ({ name, keys }: ListedOperation): string => JSON.stringify([name, keys]);

const labelsOf = (operations: readonly ListedOperation[]): string[] =>
  counted(operations.map(textOf));

/** For each later operation, its index among the earlier. One in another's place, of its name, is it changed. */
function originsOf(
  before: readonly ListedOperation[],
  after: readonly ListedOperation[],
): (number | undefined)[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSameData(before[head], after[head])) head++;
  while (head + tail < shorter && isSameData(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const middleOf = (operations: readonly ListedOperation[]): { name: string; label: string }[] => {
    const middle = operations.slice(head, operations.length - tail);
    return labelsOf(middle).map((label, at) => ({ name: defined(middle[at]).name, label }));
  };
  const origins = identify(middleOf(before), middleOf(after), {
    keys: [({ label }) => label],
    isRenamed: (one, other) => one.name === other.name,
  });
  return after.map((_, at) => {
    if (at < head) return at;
    if (at >= after.length - tail) return at + before.length - after.length;
    const origin = origins[at - head];
    return origin === undefined ? undefined : origin + head;
  });
}

function partsOf({ setups, operations }: Bench, ids: readonly string[]): Parts {
  const parts = new Map<string, Part>([['setups', { setups }]]);
  for (const [at, operation] of operations.entries())
    parts.set(`operation ${defined(ids[at])}`, { operation });
  return parts;
}

/**
 * An id starts with the index of the user's operation that it is, or that it comes before. So what
 * both sides added in one place is all kept, the user's first.
 */
function idsOf(
  operations: readonly ListedOperation[],
  known: readonly (string | undefined)[],
  end: number,
  twinOf: (before: number, label: string) => string | undefined,
): string[] {
  const ids = [...known];
  for (let start = 0; start < ids.length; start++) {
    if (ids[start] !== undefined) continue;
    let stop = start;
    while (stop < ids.length && ids[stop] === undefined) stop++;
    const before = parseInt(ids[stop] ?? String(end));
    for (const label of labelsOf(operations.slice(start, stop)))
      ids[start++] = twinOf(before, label) ?? `${before} ${label}`;
  }
  return ids.map(defined);
}

const verbatim = (text: string | number): Phrase => [String(text), String(text)];

export function namesOf({ structure, conventions }: BenchSetup): SetupNames {
  const { name, conventions: table } = STRUCTURES[structure];
  const named = Object.entries(table).map(([key, { label, choices }]) => {
    const value = conventions[key] ?? '';
    return [label, choices?.[value] ?? verbatim(value)] as const;
  });
  return { name, conventions: named };
}

function describe({ key, field, from, to }: PartEdit, { structure }: BenchSetup): BenchPhrase {
  if (key === 'setups') return { code: 'setups', setups: (to as Bench['setups']).map(namesOf) };
  const operation = (field ? to : ((to ?? from) as Part | undefined)?.operation) as
    ListedOperation | undefined;
  if (!operation) return { code: 'no-operation' };
  const name = STRUCTURES[structure].operations[operation.name]?.label ?? verbatim(operation.name);
  const keys =
    operation.keys.slice(0, KEYS_SHOWN).join(', ') +
    (operation.keys.length > KEYS_SHOWN ? '…' : '');
  return { code: 'operation', name, keys, isRemoved: !to };
}

function alignTo(mine: Bench): Alignment<Bench, BenchPhrase> {
  const end = mine.operations.length;
  const ownIds = mine.operations.map((_, at) => String(at));

  function align(theirs: Bench, base: Bench | undefined): { theirs: Parts; base: Parts } {
    const shared = base?.operations ?? [];
    const ownOrigins = originsOf(shared, mine.operations);
    const heirs = new Map(ownOrigins.map((origin, at) => [origin, String(at)]));
    // What the user added, by the operation that it comes before, in case the other side added the same.
    const kept = ownIds.map((id, at) => (ownOrigins[at] === undefined ? undefined : id));
    const added = new Map(
      idsOf(mine.operations, kept, end, () => undefined).map((id, at) => [id, String(at)]),
    );
    const sharedIds = idsOf(
      shared,
      shared.map((_, at) => heirs.get(at)),
      end,
      (before, label) => `${before} gone ${label}`,
    );
    const known = originsOf(shared, theirs.operations).map((origin) => sharedIds[origin ?? -1]);
    const ids = idsOf(theirs.operations, known, end, (before, label) =>
      added.get(`${before} ${label}`),
    );
    return { theirs: partsOf(theirs, ids), base: base ? partsOf(base, sharedIds) : new Map() };
  }

  return {
    own: partsOf(mine, ownIds),
    align: (theirs, base) => align(theirs, base?.state),
    landmarks: (parts) =>
      labelsOf(
        Array.from(
          partsOfType<{ operation: ListedOperation }>(parts, 'operation'),
          ([, part]) => part.operation,
        ),
      ),
    build(parts) {
      const placeOf = (id: string): number => parseInt(id) - (id.includes(' ') ? 0.5 : 0);
      const operations = [...partsOfType<{ operation: ListedOperation }>(parts, 'operation')]
        .sort(([one], [other]) => placeOf(one) - placeOf(other))
        .map(([, { operation }]) => operation);
      const setups = parts.get('setups')?.setups as Bench['setups'];
      const known = STRUCTURES[setups[0].structure].operations;
      return operations.every(({ name }) => name in known)
        ? { ...mine, setups, operations }
        : undefined;
    },
    describe: ([edit]) => describe(defined(edit), mine.setups[0]),
    count: ([edit]) => Number(edit?.key !== 'setups' && edit?.from === undefined),
  };
}

export const partsType: PartsType<Bench, BenchChange, BenchPhrase> = {
  alignTo,
  replace: (bench, { setups, operations }) =>
    isSameData([bench.setups, bench.operations], [setups, operations])
      ? []
      : [{ setups, at: 0, remove: bench.operations.length, insert: [...operations] }],
  features: ({ operations }) => labelsOf(operations),
  summarise: ({ setups, operations }) => ({
    code: 'bench',
    structures: setups.map(({ structure }) => STRUCTURES[structure].name),
    operations: operations.length,
  }),
};
