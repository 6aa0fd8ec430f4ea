/** What a student has done of each topic and level, and what to do next. */
import * as v from 'valibot';
import type { TopicLevel } from '../../structures/practice/topic';
import { STRUCTURES, type StructureName } from '../../structures/registry';
import { DIFFICULTIES, STREAK } from './constants';

const progressSchema = v.object({
  done: v.number(),
  /** The latest exercises that had no slip. */
  streak: v.number(),
  /** The first known mistake of the latest exercise. */
  mistake: v.optional(v.string()),
  time: v.number(),
});

export type LevelProgress = v.InferOutput<typeof progressSchema> & {
  readonly topic: string;
  readonly level: TopicLevel;
};

export const progressKey = (...parts: (string | number)[]): string =>
  `practice-1/${parts.join('/')}`;

/** Every topic at level 1, then at level 2, then at 3. A damaged value counts as none. */
export function progressIn(
  values: Readonly<Record<string, unknown>>,
  structure: StructureName,
): LevelProgress[] {
  return DIFFICULTIES.flatMap((level) =>
    Object.keys(STRUCTURES[structure].topics).map((topic) => {
      const value = values[progressKey(structure, topic, level)];
      return {
        ...(v.is(progressSchema, value) ? value : { done: 0, streak: 0, time: 0 }),
        topic,
        level,
      };
    }),
  );
}

/** The level last worked on until it is learnt, and then the next that is not. Nothing once all are. */
export function suggest(progress: readonly LevelProgress[]): LevelProgress | undefined {
  const latest = Math.max(...progress.map(({ time }) => time));
  const at = progress.findIndex(({ time }) => time === latest);
  return [...progress.slice(at), ...progress.slice(0, at)].find(({ streak }) => streak < STREAK);
}
