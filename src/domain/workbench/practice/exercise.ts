/** An exercise is a list of operations, some of which the student is asked for, one key at a time. */
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { defined } from '../../defined';
import type { Conventions } from '../../structures/module';
import type { LessonLanguage } from '../../structures/playback/lesson';
import { MarkedState } from '../../structures/playback/state-at-step';
import { sentenceFor } from '../../structures/playback/timeline';
import type { Practice } from '../../structures/practice/practice';
import type { Question } from '../../structures/practice/question';
import type { Dice, TopicLevel } from '../../structures/practice/topic';
import type { Mark } from '../../structures/steps';
import { hashText } from '../../text/hash';
import { conventionsOf, withConventions } from '../conventions';
import { oneKeyAtATime } from '../operations';
import { StructureRun } from '../run';
import type { BenchSetup, ListedOperation } from '../stored/schema';

/** The rarest case comes in about one draft of a hundred. */
const MOST_DRAFTS = 20_000;

export interface PracticeStep {
  readonly operation: ListedOperation;
  /** Which of the exercise's turns it is, and which of that turn's questions. */
  readonly turn: number;
  readonly part: number;
  readonly question: Question;
}

export interface Exercise {
  readonly practice: Practice;
  readonly setup: BenchSetup;
  /** Those that are given, then those that are asked for. */
  readonly turns: readonly ListedOperation[];
  readonly steps: readonly PracticeStep[];
}

function diceFor(seed: string): Dice {
  const random = xoroshiro128plus(hashText(seed));
  const between = (least: number, most: number): number => uniformInt(random, least, most);
  return {
    between,
    shuffled(items) {
      const left = [...items];
      return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
    },
    keys(count) {
      const keys = new Set<number>();
      while (keys.size < count) keys.add(between(10, 99));
      return [...keys];
    },
  };
}

function runAfter(setup: BenchSetup, operations: readonly ListedOperation[]): StructureRun {
  const run = new StructureRun(setup);
  for (const operation of operations) run.perform(operation);
  return run;
}

function watch(run: StructureRun, operation: ListedOperation, onMark: (mark: Mark) => void): void {
  run.perform(operation, (event) => event.kind === 'mark' && onMark(event));
}

/** Asks for the turns from `first` on. Each starts from the right state, whatever was answered before. */
export function exerciseOf(
  practice: Practice,
  setup: BenchSetup,
  turns: readonly ListedOperation[],
  first = 0,
): Exercise {
  const run = runAfter(setup, turns.slice(0, first));
  const known = [...new Set(turns.flatMap(({ keys }) => keys))];
  const steps = turns.slice(first).flatMap((operation, offset) =>
    practice
      .ask({
        ...operation,
        known,
        conventions: conventionsOf(setup),
        subject: run.structure,
        text: () => run.text(),
        perform: (onMark) => watch(run, operation, onMark),
        rerun(conventions: Conventions, load) {
          const other = new StructureRun({ ...setup, conventions });
          load?.(other.structure);
          other.perform(operation);
          return other.text();
        },
      })
      .map((question, part) => ({ operation, turn: first + offset, part, question })),
  );
  return { practice, setup, turns, steps };
}

/** The conventions that a topic's exercises really follow. */
export function setupForTopic(practice: Practice, setup: BenchSetup, topic: string): BenchSetup {
  return withConventions(setup, practice.topics[topic]?.adapt?.(conventionsOf(setup)) ?? {});
}

/** The first draft from this seed that holds the topic's case. */
export function drawExercise(
  practice: Practice,
  wanted: BenchSetup,
  topic: string,
  level: TopicLevel,
  seed: string,
): Exercise {
  const { draft, teaches } = defined(practice.topics[topic]);
  const setup = setupForTopic(practice, wanted, topic);
  const dice = diceFor(`${seed} ${setup.structure} ${topic} ${level}`);
  for (let drafts = 0; drafts < MOST_DRAFTS; drafts++) {
    const { given, asked } = draft(dice, level, setup.conventions);
    const turns = oneKeyAtATime(setup.structure, asked);
    const run = runAfter(setup, given);
    const holdsCase = turns.some((operation) => {
      const marks: Mark[] = [];
      watch(run, operation, (mark) => marks.push(mark));
      return teaches(marks, level);
    });
    if (holdsCase) return exerciseOf(practice, setup, [...given, ...turns], given.length);
  }
  throw new Error(`No draft of ${setup.structure} holds ${topic}`);
}

/** What the structure really does in a step, in the workbench's sentences. */
export function narrate(
  { setup, turns }: Exercise,
  { turn, operation, question }: PracticeStep,
  language: LessonLanguage,
): string[] {
  const run = runAfter(setup, turns.slice(0, turn));
  const { steps = [], dropped = 0 } = run.record(operation).recording ?? {};
  const drawer = run.drawer(language);
  const [from, to] = question.span ?? [0, Infinity];
  return steps.flatMap(({ mark, pointer }, at) =>
    mark && !pointer && dropped + at >= from && dropped + at < to
      ? sentenceFor(mark, drawer, new MarkedState(steps, at + 1), language)
      : [],
  );
}
