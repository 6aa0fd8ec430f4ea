import { inChunks } from '../chunks';
import { defined } from '../defined';
import type { DocumentType } from '../document-type';
import { ok } from '../result';
import type { StructureName } from '../structures/registry';
import { defaultSetup } from './conventions';
import { read, recognise, write } from './file';
import { exampleOperations, operationOf } from './operations';
import type { BenchNotice, BenchProblem } from './problems';
import { schema, type Bench, type BenchChange, type BenchChunk } from './stored/schema';

export interface BenchSeed {
  readonly structure: StructureName;
  readonly hasExample?: boolean;
}

function apply(bench: Bench, { setups, at, remove, insert }: BenchChange): BenchChange {
  const { operations } = bench;
  if (at + remove > operations.length) throw new RangeError(`No operation ${at + remove}`);
  for (const { name } of insert) operationOf((setups ?? bench.setups)[0].structure, name);
  const inverse = {
    setups: setups && bench.setups,
    at,
    remove: insert.length,
    insert: operations.slice(at, at + remove),
  };
  bench.operations = operations.slice(0, at).concat(insert, operations.slice(at + remove));
  bench.setups = setups ?? bench.setups;
  return inverse;
}

// Setups and operations are never changed in place, so a snapshot can share them.
export const documentType: DocumentType<
  Bench,
  BenchChange,
  BenchChunk,
  BenchSeed,
  BenchProblem,
  BenchNotice
> = {
  schema,
  migrations: [],
  create({ structure, hasExample }) {
    const operations = hasExample ? exampleOperations(structure) : [];
    return ok({ state: { setups: [defaultSetup(structure)], operations }, notices: [] });
  },
  recognise,
  read,
  write,
  snapshot: ({ setups, operations }) => [
    { setups, operations: [] },
    ...inChunks(operations).map((some) => ({ operations: some })),
  ],
  restore(chunks) {
    const state: Bench = { setups: defined(chunks[0]?.setups), operations: [] };
    apply(state, { at: 0, remove: 0, insert: chunks.flatMap((chunk) => chunk.operations) });
    return { state, notices: [] };
  },
  apply,
};
