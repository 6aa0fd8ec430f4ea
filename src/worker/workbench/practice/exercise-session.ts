/** One exercise that a student is working on, wherever it came from. */
import { defined } from '../../../domain/defined';
import { fail, ok, type Result } from '../../../domain/result';
import type { TopicLevel } from '../../../domain/structures/practice/topic';
import { PRACTICE } from '../../../domain/structures/registry';
import { exercisesOf } from '../../../domain/workbench/assignment/plan';
import { oneKeyAtATime } from '../../../domain/workbench/operations';
import { PRACTICE_LIMITS } from '../../../domain/workbench/practice/constants';
import {
  drawExercise,
  exerciseOf,
  type Exercise,
} from '../../../domain/workbench/practice/exercise';
import { progressIn, progressKey } from '../../../domain/workbench/practice/progress';
import {
  isSettled,
  replayTries,
  type StepStanding,
  type Try,
} from '../../../domain/workbench/practice/verdict';
import { StructureRun } from '../../../domain/workbench/run';
import type { BenchSetup, ListedOperation } from '../../../domain/workbench/stored/schema';
import type { DeviceMemory } from '../../storage/device-memory';
import { readTries, writeTries, type Paper } from './answers';

interface ListSource {
  readonly type: 'list';
  readonly setup: BenchSetup;
  readonly operations: readonly ListedOperation[];
}

interface TopicSource {
  readonly type: 'topic';
  readonly setup: BenchSetup;
  readonly topic: string;
  readonly level: TopicLevel;
  readonly seed: string;
}

export type ExerciseSource =
  ListSource | TopicSource | (Paper & { readonly type: 'assignment'; readonly number: number });

export interface PracticeProblem {
  readonly code: 'too-large' | 'nothing-to-ask';
}

async function exerciseOfList({
  setup,
  operations,
}: ListSource): Promise<Result<Exercise, PracticeProblem>> {
  const isLong = (text: string): boolean => text.length > PRACTICE_LIMITS.characters;
  const keys = operations.reduce((sum, each) => sum + Math.max(1, each.keys.length), 0);
  if (keys > PRACTICE_LIMITS.keys || isLong(new StructureRun(setup).text()))
    return fail({ code: 'too-large' });
  const { practice } = await PRACTICE[setup.structure]();
  const exercise = exerciseOf(practice, setup, oneKeyAtATime(setup.structure, operations));
  if (exercise.steps.some(({ question }) => isLong(question.right)))
    return fail({ code: 'too-large' });
  return exercise.steps.length > 0 ? ok(exercise) : fail({ code: 'nothing-to-ask' });
}

export async function exerciseFrom(
  source: ExerciseSource,
): Promise<Result<Exercise, PracticeProblem>> {
  if (source.type === 'list') return exerciseOfList(source);
  if (source.type === 'assignment')
    return ok(defined((await exercisesOf(source.plan))[source.number]).drawFor(source.name));
  const { setup, topic, level, seed } = source;
  return ok(drawExercise((await PRACTICE[setup.structure]()).practice, setup, topic, level, seed));
}

export class ExerciseSession {
  private tries: Try[][];

  constructor(
    private readonly source: ExerciseSource,
    readonly exercise: Exercise,
    private readonly device: DeviceMemory,
  ) {
    this.tries = exercise.steps.map(() => []);
  }

  /** An assignment's tries are read afresh each time, because another tab may have added some. */
  async standings(): Promise<StepStanding[]> {
    const { source, exercise, device } = this;
    if (source.type === 'assignment')
      this.tries = await readTries(device, source, source.number, exercise);
    return this.replay().map(({ standing }) => standing);
  }

  /** A step that is settled can be played with, but keeps its standing. */
  async add(step: number, answer: Try, settles: boolean): Promise<void> {
    const { source, device } = this;
    if (isSettled(defined((await this.standings())[step]))) return;
    const tries = defined(this.tries[step]);
    if (!settles && tries.length >= PRACTICE_LIMITS.tries) return;
    tries.push(answer);
    if (source.type === 'assignment') await writeTries(device, source, source.number, step, tries);
    if (source.type === 'topic') await this.noteProgress(source);
  }

  private replay(): ReturnType<typeof replayTries>[] {
    const { exercise, tries } = this;
    return exercise.steps.map((step, at) => replayTries(exercise, step, tries[at] ?? []));
  }

  private async noteProgress({ setup: { structure }, topic, level }: TopicSource): Promise<void> {
    const steps = this.replay();
    if (!steps.every(({ standing }) => isSettled(standing))) return;
    const key = progressKey(structure, topic, level);
    const { done, streak } = defined(
      progressIn(await this.device.read(key), structure).find(
        (each) => each.topic === topic && each.level === level,
      ),
    );
    await this.device.write({
      [key]: {
        done: done + 1,
        streak: steps.every(({ standing }) => standing === 'right') ? streak + 1 : 0,
        mistake: steps.flatMap(({ verdicts }) => verdicts).find((each) => each.code === 'mistake')
          ?.mistake,
        time: Date.now(),
      },
    });
  }
}
