/** What an assignment needs beyond one exercise: a student's paper, the marks and the worksheets. */
import { defined } from '../../../domain/defined';
import { writeHandIn } from '../../../domain/hand-in';
import type { LessonLanguage, Phrase } from '../../../domain/structures/playback/lesson';
import { STRUCTURES } from '../../../domain/structures/registry';
import { isNameTooLong, tidyName } from '../../../domain/text/names';
import {
  mark,
  markClass,
  scoreOf,
  stepName,
  writeTry,
  type ClassMarks,
  type HandInMark,
} from '../../../domain/workbench/assignment/marking';
import { exercisesOf, keyOf, personOf } from '../../../domain/workbench/assignment/plan';
import type {
  AssignedTopic,
  Assignment,
  AssignmentPlan,
} from '../../../domain/workbench/assignment/schema';
import { isSettled, replayTries } from '../../../domain/workbench/practice/verdict';
import type { DeviceMemory } from '../../storage/device-memory';
import { writeLink } from '../../transfer/link';
import { readTries, type Paper } from './answers';
import { boardView, rulesFor, stepTexts, type BoardView, type StepText } from './views';

const NAME_KEY = 'student-1';
const HAND_INS_A_REPORT = 20;

export interface ExerciseTitle {
  readonly structure: Phrase;
  readonly topic: Phrase;
  readonly level: number;
}

export interface PaperView {
  readonly exercises: readonly (ExerciseTitle & {
    readonly score: number | undefined;
    readonly isFinished: boolean;
  })[];
  /** The hand-in, as a file and as the fragment of a link. */
  readonly text: string;
  readonly link: string;
  readonly isStored: boolean;
}

export interface MarksView extends ClassMarks {
  readonly exercises: readonly ExerciseTitle[];
  readonly structures: Readonly<Record<string, Phrase>>;
}

export interface SheetExercise extends ExerciseTitle {
  readonly rules: readonly string[];
  readonly given: BoardView;
  readonly steps: readonly StepText[];
  /** After the last step. */
  readonly result: BoardView;
}

export interface Classroom {
  /** The name last used on this device. */
  lastName(): Promise<string>;
  /** The name as it is kept, or nothing if it is empty or too long. */
  chooseName(typed: string): Promise<string | undefined>;
  paper(paper: Paper): Promise<PaperView>;
  marks(assignment: Assignment, onProgress?: (marked: number) => void): Promise<MarksView>;
  worksheets(
    plan: AssignmentPlan,
    versions: number,
    language: LessonLanguage,
  ): Promise<SheetExercise[][]>;
}

function titleOf({ structure, name, level }: AssignedTopic): ExerciseTitle {
  const module = STRUCTURES[structure];
  return { structure: module.name, topic: defined(module.topics[name]), level };
}

export function createClassroom(device: DeviceMemory): Classroom {
  /** The marks last worked out, so that one more hand-in costs one replay. */
  let known = new Map<string, HandInMark>();

  return {
    async lastName() {
      const name = (await device.read(NAME_KEY))[NAME_KEY];
      return typeof name === 'string' ? name : '';
    },

    async chooseName(typed) {
      const name = tidyName(typed);
      if (personOf(name) === '' || isNameTooLong(name)) return undefined;
      await device.write({ [NAME_KEY]: name });
      return name;
    },

    async paper(paper) {
      const { plan, name } = paper;
      const [exercises, payload] = [[] as PaperView['exercises'][number][], [] as string[]];
      for (const [number, { topic, drawFor }] of (await exercisesOf(plan)).entries()) {
        const exercise = drawFor(name);
        const tries = await readTries(device, paper, number, exercise);
        const standings = exercise.steps.map(
          (step, at) => replayTries(exercise, step, tries[at] ?? []).standing,
        );
        exercises.push({
          ...titleOf(topic),
          score: scoreOf(standings),
          isFinished: standings.every(isSettled),
        });
        payload.push(
          ...tries.flatMap((own, at) =>
            own.map((answer) => writeTry(stepName(number, at), answer)),
          ),
        );
      }
      const text = writeHandIn({ kind: 'assignments', key: keyOf(plan), name, payload });
      return { exercises, text, link: await writeLink('', text), isStored: device.isStored };
    },

    async marks({ plan, handIns }, onProgress) {
      const assigned = await exercisesOf(plan);
      const earlier = known;
      known = new Map();
      const marks = markClass(keyOf(plan), handIns, (handIn, index) => {
        const id = JSON.stringify(handIn);
        const marked = earlier.get(id) ?? mark(assigned, handIn);
        known.set(id, marked);
        if (index % HAND_INS_A_REPORT === 0) onProgress?.(index);
        return marked;
      });
      return {
        ...marks,
        exercises: assigned.map(({ topic }) => titleOf(topic)),
        structures: Object.fromEntries(
          plan.topics.map(({ structure }) => [structure, STRUCTURES[structure].name]),
        ),
      };
    },

    async worksheets(plan, versions, language) {
      const assigned = await exercisesOf(plan);
      return Array.from({ length: versions }, (_, version) =>
        assigned.map(({ topic, drawFor }) => {
          const exercise = drawFor(`worksheet ${version + 1}`);
          const [first, last] = [
            defined(exercise.steps[0]).question,
            defined(exercise.steps.at(-1)).question,
          ];
          return {
            ...titleOf(topic),
            rules: rulesFor(exercise, language),
            given: boardView(first.board(first.start, undefined, true)),
            steps: stepTexts(exercise, language),
            result: boardView(last.board(last.right, undefined, true)),
          };
        }),
      );
    },
  };
}
