import { defined } from '../../../domain/defined';
import { ok, type Result } from '../../../domain/result';
import type { LessonLanguage, Phrase } from '../../../domain/structures/playback/lesson';
import { Unreadable } from '../../../domain/structures/practice/reader';
import { PRACTICE, STRUCTURES, type StructureName } from '../../../domain/structures/registry';
import { narrate, type PracticeStep } from '../../../domain/workbench/practice/exercise';
import {
  progressIn,
  progressKey,
  suggest,
  type LevelProgress,
} from '../../../domain/workbench/practice/progress';
import {
  isTry,
  judge,
  reading,
  type AnswerVerdict,
  type StepStanding,
} from '../../../domain/workbench/practice/verdict';
import { DeviceMemory } from '../../storage/device-memory';
import { createClassroom, type Classroom } from './classroom';
import {
  exerciseFrom,
  ExerciseSession,
  type ExerciseSource,
  type PracticeProblem,
} from './exercise-session';
import { boardView, rulesFor, stepTexts, type BoardView, type StepText } from './views';

export interface ExerciseView {
  readonly rules: readonly string[];
  readonly steps: readonly StepText[];
  readonly standings: readonly StepStanding[];
}

export interface StepReply {
  /** Nothing, when the step was shown. */
  readonly verdict?: AnswerVerdict;
  readonly narration: readonly string[];
  readonly standings: readonly StepStanding[];
  /** False while storage refuses the student's work. */
  readonly isStored: boolean;
}

export interface TopicsView {
  readonly topics: readonly {
    readonly name: string;
    readonly label: Phrase;
    readonly levels: readonly LevelProgress[];
  }[];
  readonly suggestion?: LevelProgress & { readonly label: Phrase; readonly slip?: Phrase };
}

/** Each call names its exercise, so a worker that was stopped loses only the tries of one that is not kept. */
export interface PracticeService extends Classroom {
  topics(structure: StructureName): Promise<TopicsView>;
  open(
    source: ExerciseSource,
    language: LessonLanguage,
  ): Promise<Result<ExerciseView, PracticeProblem>>;
  /** Nothing, for an answer that cannot be read. */
  board(
    source: ExerciseSource,
    step: number,
    answer: string,
    selected?: string,
  ): Promise<BoardView | undefined>;
  check(
    source: ExerciseSource,
    step: number,
    answer: string,
    language: LessonLanguage,
  ): Promise<StepReply>;
  show(source: ExerciseSource, step: number, language: LessonLanguage): Promise<StepReply>;
}

export function createPracticeService(): PracticeService {
  const device = new DeviceMemory();
  let current:
    | { readonly id: string; readonly session: Promise<Result<ExerciseSession, PracticeProblem>> }
    | undefined;

  function sessionOf(source: ExerciseSource): Promise<Result<ExerciseSession, PracticeProblem>> {
    const id = JSON.stringify(source);
    if (current?.id !== id) {
      const session = exerciseFrom(source).then((made) =>
        made.ok ? ok(new ExerciseSession(source, made.value, device)) : made,
      );
      current = { id, session };
    }
    return current.session;
  }

  async function stepOf(
    source: ExerciseSource,
    at: number,
  ): Promise<[ExerciseSession, PracticeStep]> {
    const opened = await sessionOf(source);
    const session = defined(opened.ok ? opened.value : undefined);
    return [session, defined(session.exercise.steps[at])];
  }

  return {
    ...createClassroom(device),

    async topics(structure) {
      const progress = progressIn(await device.read(progressKey(structure, '')), structure);
      const { topics } = STRUCTURES[structure];
      const next = suggest(progress);
      const { mistakes } = (await PRACTICE[structure]()).practice;
      return {
        topics: Object.entries(topics).map(([name, label]) => ({
          name,
          label,
          levels: progress.filter(({ topic }) => topic === name),
        })),
        suggestion: next && {
          ...next,
          label: defined(topics[next.topic]),
          slip: mistakes[next.mistake ?? '']?.name,
        },
      };
    },

    async open(source, language) {
      current = undefined;
      const opened = await sessionOf(source);
      if (!opened.ok) return opened;
      const { exercise } = opened.value;
      return ok({
        rules: rulesFor(exercise, language),
        steps: stepTexts(exercise, language),
        standings: await opened.value.standings(),
      });
    },

    async board(source, at, answer, selected) {
      const [, { question }] = await stepOf(source, at);
      const board = reading(answer, (text) => question.board(text, selected));
      return board instanceof Unreadable ? undefined : boardView(board);
    },

    async check(source, at, answer, language) {
      const [session, step] = await stepOf(source, at);
      const verdict = judge(session.exercise, step, answer);
      if (isTry(verdict)) await session.add(at, answer, verdict.code === 'right');
      return {
        verdict,
        narration: verdict.code === 'wrong' ? narrate(session.exercise, step, language) : [],
        standings: await session.standings(),
        isStored: device.isStored,
      };
    },

    async show(source, at, language) {
      const [session, step] = await stepOf(source, at);
      await session.add(at, null, true);
      return {
        narration: narrate(session.exercise, step, language),
        standings: await session.standings(),
        isStored: device.isStored,
      };
    },
  };
}
