/** An assignment as parts: each structure's conventions, each topic, and each hand-in. */
import {
  partsOfType,
  splitKey,
  type Part,
  type PartEdit,
  type Parts,
  type PartsType,
} from '../../combining/parts';
import { defined } from '../../defined';
import { isSameData } from '../../same-data';
import type { Phrase } from '../../structures/playback/lesson';
import { STRUCTURE_NAMES, STRUCTURES } from '../../structures/registry';
import { hashText } from '../../text/hash';
import { namesOf, type BenchPhrase } from '../parts';
import { PRACTICE_LIMITS } from '../practice/constants';
import type { BenchSetup } from '../stored/schema';
import { arranged, exerciseCount, setupIn } from './plan';
import type {
  AssignedTopic,
  Assignment,
  AssignmentChange,
  AssignmentPlan,
  StoredHandIn,
} from './schema';

export type AssignmentPhrase =
  | Extract<BenchPhrase, { code: 'setups' }>
  | {
      readonly code: 'assignment';
      readonly exercises: number;
      readonly handIns: number | undefined;
    }
  | {
      readonly code: 'topic';
      readonly names: readonly Phrase[];
      readonly level: number;
      readonly count: number;
    }
  | { readonly code: 'hand-in'; readonly name: string; readonly isRemoved: boolean }
  | { readonly code: 'seed' | 'nothing' };

function partsOf({ plan, handIns }: Assignment): Parts {
  const parts = new Map<string, Part>([['seed', { value: plan.seed }]]);
  for (const structure of STRUCTURE_NAMES)
    parts.set(`setup ${structure}`, { value: setupIn(plan, structure) });
  for (const topic of plan.topics)
    parts.set(`topic ${topic.structure} ${topic.name}`, { value: topic });
  for (const handIn of handIns) {
    const { name, fileName, key, isWhole, payload } = handIn;
    parts.set(`hand-in ${name} ${hashText([fileName, key, isWhole, ...payload].join('\n'))}`, {
      value: handIn,
    });
  }
  return parts;
}

function describe({ key, field, from, to }: PartEdit): AssignmentPhrase {
  const [type] = splitKey(key);
  const value = field ? to : ((to ?? from) as Part | undefined)?.value;
  if (type === 'seed') return { code: 'seed' };
  if (!value) return { code: 'nothing' };
  if (type === 'setup') return { code: 'setups', setups: [namesOf(value as BenchSetup)] };
  if (type === 'hand-in')
    return { code: 'hand-in', name: (value as StoredHandIn).name, isRemoved: !to };
  const { structure, name, level, count } = value as AssignedTopic;
  const module = STRUCTURES[structure];
  return {
    code: 'topic',
    names: [module.name, defined(module.topics[name])],
    level,
    count: to ? count : 0,
  };
}

/** Only copies of one assignment resemble each other, and the students' copy is not the teacher's. */
const markOf = ({ holder, seed }: AssignmentPlan): string => `${holder} ${seed}`;

export const partsType: PartsType<Assignment, AssignmentChange, AssignmentPhrase> = {
  alignTo: (mine) => ({
    own: partsOf(mine),
    align: (theirs, base) => ({
      theirs: partsOf(theirs),
      base: base ? partsOf(base.state) : new Map(),
    }),
    landmarks: (parts) => [String(parts.get('seed')?.value)],
    build(parts) {
      const all = <Value>(type: string): Value[] =>
        Array.from(partsOfType<{ value: Value }>(parts, type), ([, { value }]) => value);
      const seed = Number(parts.get('seed')?.value);
      const plan = arranged({ ...mine.plan, seed, setups: all('setup'), topics: all('topic') });
      const handIns = all<StoredHandIn>('hand-in');
      const fits =
        exerciseCount(plan) <= PRACTICE_LIMITS.exercises &&
        handIns.length <= PRACTICE_LIMITS.handIns;
      return fits ? { plan, handIns } : undefined;
    },
    describe: ([edit]) => describe(defined(edit)),
    count: ([edit]) => Number(edit?.key.startsWith('hand-in') === true && edit.from === undefined),
  }),
  replace: (assignment, { plan, handIns }) =>
    isSameData(assignment, { plan, handIns })
      ? []
      : [{ plan, at: 0, remove: assignment.handIns.length, insert: [...handIns] }],
  features: ({ plan }) => [markOf(plan)],
  summarise: ({ plan, handIns }) => ({
    code: 'assignment',
    exercises: exerciseCount(plan),
    handIns: plan.holder === 'teacher' ? handIns.length : undefined,
  }),
};
