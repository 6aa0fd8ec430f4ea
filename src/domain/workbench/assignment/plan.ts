/** What a teacher has set, and the exercises that it gives each student. */
import {
  PRACTICE,
  STRUCTURE_NAMES,
  STRUCTURES,
  type StructureName,
} from '../../structures/registry';
import { hashText } from '../../text/hash';
import { foldName, INVISIBLE, tidyName } from '../../text/names';
import { conventionsOf, defaultSetup } from '../conventions';
import { drawExercise, type Exercise } from '../practice/exercise';
import type { BenchSetup } from '../stored/schema';
import type { AssignedTopic, Assignment, AssignmentPlan } from './schema';

export function setupIn({ setups }: AssignmentPlan, structure: StructureName): BenchSetup {
  const setup = setups.find((each) => each.structure === structure) ?? defaultSetup(structure);
  return { structure, conventions: conventionsOf(setup) };
}

/** In the one form that a plan is kept in, whatever the order of the edits. Of two for one thing, the later stays. */
export function arranged(plan: AssignmentPlan): AssignmentPlan {
  const topics = STRUCTURE_NAMES.flatMap((structure) =>
    Object.keys(STRUCTURES[structure].topics).flatMap(
      (name) =>
        plan.topics.findLast((each) => each.structure === structure && each.name === name) ?? [],
    ),
  ).filter(({ count }) => count > 0);
  const latestFirst = { ...plan, setups: plan.setups.toReversed() };
  const setups = STRUCTURE_NAMES.map((structure) => setupIn(latestFirst, structure)).filter(
    (setup) =>
      topics.some(({ structure }) => structure === setup.structure) ||
      JSON.stringify(setup) !== JSON.stringify(defaultSetup(setup.structure)),
  );
  return { ...plan, setups, topics };
}

export function exerciseCount({ topics }: Pick<AssignmentPlan, 'topics'>): number {
  return topics.reduce((sum, { count }) => sum + count, 0);
}

/** What a hand-in says that it answers. It changes with anything that changes the exercises. */
export function keyOf(plan: AssignmentPlan): string {
  const topics = plan.topics.map(({ structure, name, level, count }) =>
    [structure, name, level, count, ...Object.values(setupIn(plan, structure).conventions)].join(),
  );
  return hashText([plan.seed, ...topics].join(' '))
    .toString(16)
    .padStart(8, '0');
}

/** Once students may be answering it, a change would leave their answers unmarked. */
export function isGivenOut({ plan, handIns }: Assignment): boolean {
  const key = keyOf(plan);
  return plan.isShared ?? handIns.some((handIn) => handIn.key === key);
}

/** A name is one person's whatever its case, accents and spacing. */
export function personOf(name: string): string {
  return foldName(tidyName(name.replace(INVISIBLE, ''))).replace(/\s+/g, ' ');
}

export interface AssignedExercise {
  readonly topic: AssignedTopic;
  readonly drawFor: (name: string) => Exercise;
}

export async function exercisesOf(plan: AssignmentPlan): Promise<AssignedExercise[]> {
  const groups = plan.topics.map(async (topic) => {
    const { practice } = await PRACTICE[topic.structure]();
    const setup = setupIn(plan, topic.structure);
    return Array.from({ length: topic.count }, (_, at): AssignedExercise => ({
      topic,
      drawFor: (name) =>
        drawExercise(
          practice,
          setup,
          topic.name,
          topic.level,
          `${plan.seed} ${at} ${personOf(name)}`,
        ),
    }));
  });
  return (await Promise.all(groups)).flat();
}
