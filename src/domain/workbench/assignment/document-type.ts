import { defined } from '../../defined';
import type { DocumentType } from '../../document-type';
import { ok } from '../../result';
import { STRUCTURES } from '../../structures/registry';
import { defaultSetup } from '../conventions';
import type { BenchSetup } from '../stored/schema';
import { read, recognise, write, writeShared, type AssignmentProblem } from './file';
import { arranged, keyOf } from './plan';
import {
  schema,
  type Assignment,
  type AssignmentChange,
  type AssignmentChunk,
  type AssignmentPlan,
} from './schema';

interface AssignmentSeed {
  /** It starts with one exercise of each of this structure's topics. */
  readonly setup?: BenchSetup;
  /** Or with the topics and conventions of another assignment. */
  readonly like?: Pick<AssignmentPlan, 'setups' | 'topics'>;
}

function apply(
  assignment: Assignment,
  { plan, at, remove, insert }: AssignmentChange,
): AssignmentChange {
  const { handIns } = assignment;
  if (at + remove > handIns.length) throw new RangeError(`No hand-in ${at + remove}`);
  const inverse = {
    plan: plan && assignment.plan,
    at,
    remove: insert.length,
    insert: handIns.slice(at, at + remove),
  };
  assignment.handIns = handIns.toSpliced(at, remove, ...insert);
  assignment.plan = plan ?? assignment.plan;
  return inverse;
}

// Plans and hand-ins are never changed in place, so a snapshot can share them.
export const documentType: DocumentType<
  Assignment,
  AssignmentChange,
  AssignmentChunk,
  AssignmentSeed,
  AssignmentProblem,
  never
> = {
  schema,
  migrations: [],
  create({ setup = defaultSetup('bst'), like }) {
    const { structure } = setup;
    const topics = Object.keys(STRUCTURES[structure].topics).map((name) => ({
      structure,
      name,
      level: 1 as const,
      count: 1,
    }));
    const plan = arranged({
      holder: 'teacher',
      seed: Math.floor(Math.random() * 1e9),
      setups: like?.setups ?? [setup],
      topics: like?.topics ?? topics,
    });
    return ok({ state: { plan, handIns: [] }, notices: [] });
  },
  recognise,
  read,
  write,
  writeShared,
  handInKeys: ({ plan }) => (plan.holder === 'teacher' ? [keyOf(plan)] : []),
  snapshot: ({ plan, handIns }) => [
    { plan, handIns: [] },
    ...handIns.map((handIn) => ({ handIns: [handIn] })),
  ],
  restore: (chunks) => ({
    state: { plan: defined(chunks[0]?.plan), handIns: chunks.flatMap(({ handIns }) => handIns) },
    notices: [],
  }),
  apply,
};
