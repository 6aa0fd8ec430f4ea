/** A student's tries at an assignment. They belong to the device, so the assignment itself never changes. */
import * as v from 'valibot';
import { stepName } from '../../../domain/workbench/assignment/marking';
import { keyOf, personOf } from '../../../domain/workbench/assignment/plan';
import type { AssignmentPlan } from '../../../domain/workbench/assignment/schema';
import type { Exercise } from '../../../domain/workbench/practice/exercise';
import type { Try } from '../../../domain/workbench/practice/verdict';
import type { DeviceMemory } from '../../storage/device-memory';

const triesSchema = v.array(v.nullable(v.string()));

function prefixOf(plan: AssignmentPlan, name: string): string {
  return `answers-1/${keyOf(plan)}/${encodeURIComponent(personOf(name))}/`;
}

export interface Paper {
  readonly plan: AssignmentPlan;
  readonly name: string;
}

/** For each step of an exercise. A damaged value counts as none. */
export async function readTries(
  device: DeviceMemory,
  { plan, name }: Paper,
  number: number,
  { steps }: Exercise,
): Promise<Try[][]> {
  const prefix = prefixOf(plan, name);
  const values = await device.read(`${prefix}${number + 1}.`);
  return steps.map((_, at) => {
    const value = values[prefix + stepName(number, at)];
    return v.is(triesSchema, value) ? value : [];
  });
}

export async function writeTries(
  device: DeviceMemory,
  { plan, name }: Paper,
  number: number,
  step: number,
  tries: readonly Try[],
): Promise<void> {
  await device.write({ [prefixOf(plan, name) + stepName(number, step)]: tries });
}
