/**
 * How a topic's exercises are made. An assignment's marks come from making them again, so any change
 * to what a seed gives needs a new version of the assignment's format.
 */
import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Mark } from '../steps';

export type TopicLevel = 1 | 2 | 3;

/** Seeded, and in whole numbers only, so that every device draws the same. */
export interface Dice {
  /** Both ends included. */
  between(least: number, most: number): number;
  shuffled<Item>(items: readonly Item[]): Item[];
  /** Distinct numbers of two digits. */
  keys(count: number): number[];
}

interface DraftOperation {
  readonly name: string;
  readonly keys: readonly BenchKey[];
}

interface ExerciseDraft {
  /** These make the structure that the student is given. */
  readonly given: readonly DraftOperation[];
  readonly asked: readonly DraftOperation[];
}

export interface Topic {
  /** What must change in a class's conventions for the case to arise in a small exercise. */
  readonly adapt?: (conventions: Conventions) => Conventions;
  readonly draft: (dice: Dice, level: TopicLevel, conventions: Conventions) => ExerciseDraft;
  /** Whether the marks of one asked key show the case. Drafts are drawn until one does. */
  readonly teaches: (marks: readonly Mark[], level: TopicLevel) => boolean;
}

export function countMarks(marks: readonly Mark[], ...names: string[]): number {
  return marks.filter(({ name }) => names.includes(name)).length;
}

export function hasMark(...names: string[]): Topic['teaches'] {
  return (marks) => countMarks(marks, ...names) > 0;
}

export function hasAllMarks(...names: string[]): Topic['teaches'] {
  return (marks) => names.every((name) => countMarks(marks, name) > 0);
}

/** A convention's value if it is a number in this range, or else `usual`. */
export function within(value: unknown, least: number, most: number, usual: number): number {
  return typeof value === 'number' && value >= least && value <= most ? value : usual;
}

type Size = (level: TopicLevel, conventions: Conventions) => number;

/** Fills a structure, then asks for as many new keys as the level. */
export function insertions(sizeAt: Size, name = 'insert'): Topic['draft'] {
  return (dice, level, conventions) => {
    const keys = dice.keys(sizeAt(level, conventions) + dice.between(0, 1) + level);
    return {
      given: [{ name: 'insert', keys: keys.slice(level) }],
      asked: [{ name, keys: keys.slice(0, level) }],
    };
  };
}

/** Fills a structure, then asks for an operation on as many of its keys as the level. */
export function onPresentKeys(sizeAt: Size, name = 'delete'): Topic['draft'] {
  return (dice, level, conventions) => {
    const keys = dice.keys(sizeAt(level, conventions) + dice.between(0, 1));
    return {
      given: [{ name: 'insert', keys }],
      asked: [{ name, keys: dice.shuffled(keys).slice(0, level) }],
    };
  };
}
