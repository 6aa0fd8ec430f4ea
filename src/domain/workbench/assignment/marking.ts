/** A hand-in's lines, and its mark, which comes from replaying them on its student's own exercises. */
import { defined } from '../../defined';
import { groupedBy, groupLists } from '../../grouped-by';
import type { Phrase } from '../../structures/playback/lesson';
import type { StructureName } from '../../structures/registry';
import { excerpt } from '../../text/lines';
import { PRACTICE_LIMITS } from '../practice/constants';
import {
  isTry,
  replayTries,
  type OtherConvention,
  type StepStanding,
  type Try,
} from '../practice/verdict';
import { personOf, type AssignedExercise } from './plan';
import type { StoredHandIn } from './schema';

/** Of a step's share of its exercise. */
const CREDIT: Record<StepStanding, number> = {
  right: 1,
  corrected: 0.5,
  shown: 0,
  tried: 0,
  new: 0,
};

/** Both count from 0, and are written from 1. */
export const stepName = (exercise: number, step: number): string => `${exercise + 1}.${step + 1}`;

export function writeTry(step: string, answer: Try): string {
  return answer === null
    ? `${step} shown`
    : `${step}: ${answer.trim().replace(/\s*\n\s*/g, '; ')}`.trimEnd();
}

function readTry(line: string): { step: string; answer: Try } | undefined {
  const [, step, answer] = /^(\d+\.\d+)\s*(?::(.*)|shown)$/i.exec(line) ?? [];
  return step === undefined ? undefined : { step, answer: answer?.trim() ?? null };
}

type MistakeMade = { readonly structure: StructureName } & (
  OtherConvention | { readonly code: 'mistake'; readonly name: Phrase }
);

export interface HandInMark {
  /** From 0 to 1 for each exercise, or undefined for one that was not begun. */
  readonly scores: readonly (number | undefined)[];
  readonly total: number;
  readonly mistakes: readonly MistakeMade[];
  /** The lines that are not answers to this student's exercises. */
  readonly ignored: readonly string[];
}

export function scoreOf(standings: readonly StepStanding[]): number | undefined {
  if (standings.every((standing) => standing === 'new')) return undefined;
  return standings.reduce((sum, standing) => sum + CREDIT[standing], 0) / standings.length;
}

export function mark(
  assigned: readonly AssignedExercise[],
  { name, payload }: Pick<StoredHandIn, 'name' | 'payload'>,
): HandInMark {
  const lines = payload.map((line) => ({ line, ...readTry(line) }));
  const unused = groupedBy(lines, ({ step }) => step);
  const [mistakes, ignored] = [[] as MistakeMade[], [] as string[]];
  const scores = assigned.map(({ topic: { structure }, drawFor }, number) => {
    const exercise = drawFor(name);
    const standings = exercise.steps.map((step, at) => {
      // The wrong tries are limited, and one more may settle the step.
      const own = (unused.get(stepName(number, at)) ?? []).slice(0, PRACTICE_LIMITS.tries + 1);
      unused.delete(stepName(number, at));
      const { standing, verdicts } = replayTries(
        exercise,
        step,
        own.map(({ answer }) => answer ?? null),
      );
      for (const [turn, verdict] of verdicts.entries()) {
        const known = verdict.code === 'mistake' && exercise.practice.mistakes[verdict.mistake];
        if (known) mistakes.push({ structure, code: 'mistake', name: known.name });
        else if (verdict.code === 'convention') mistakes.push({ structure, ...verdict });
        else if (!isTry(verdict)) ignored.push(own[turn]?.line ?? '');
      }
      return standing;
    });
    return scoreOf(standings);
  });
  for (const group of unused.values()) for (const { line } of group) ignored.push(line);
  const total = scores.reduce<number>((sum, score) => sum + (score ?? 0), 0);
  return { scores, total, mistakes, ignored: ignored.map(excerpt) };
}

interface Listed {
  /** Its place among the assignment's hand-ins. */
  readonly index: number;
  readonly name: string;
  readonly fileName: string;
}

type MarkedHandIn = Listed & HandInMark;

type Candidate = MarkedHandIn & Pick<StoredHandIn, 'payload' | 'isNamesake'>;

export type HandInNote = Listed &
  (
    | { readonly code: 'other-assignment' | 'damaged' }
    | {
        /** An `earlier` one has no try that the counted one lacks. */
        readonly code: 'repeated' | 'earlier';
        readonly total: number;
        readonly counted: Listed;
      }
    | { readonly code: 'lines-ignored'; readonly lines: number; readonly first: string }
  );

export interface ClassMarks {
  /** One for each student, by name. */
  readonly rows: readonly MarkedHandIn[];
  readonly notes: readonly HandInNote[];
  /** By how many students made them. */
  readonly mistakes: readonly (MistakeMade & {
    readonly students: number;
    readonly times: number;
  })[];
}

const byName = new Intl.Collator('es', { numeric: true });

/** Tries are only ever added, so a student's later hand-in begins each step as the earlier one did. */
function continues(later: Candidate, earlier: Candidate): boolean {
  const byStep = ({ payload }: Candidate): Map<string | undefined, string[]> =>
    groupedBy(payload, (line) => readTry(line)?.step);
  const tries = byStep(later);
  return [...byStep(earlier)].every(([step, lines]) =>
    lines.every((line, turn) => tries.get(step)?.[turn] === line),
  );
}

/**
 * The hand-in that counts for each student of one name: the first, preferring one with no stray
 * lines, and each of a namesake. One that continues any of these counts in its place.
 */
function countedAmong(own: readonly Candidate[]): Candidate[] {
  const isClean = ({ ignored }: Candidate): boolean => ignored.length === 0;
  const plain = own.filter(({ isNamesake }) => !isNamesake);
  const counted = [
    plain.find(isClean) ?? plain[0] ?? [],
    own.filter(({ isNamesake }) => isNamesake),
  ].flat();
  for (const other of plain.filter(isClean)) {
    const at = counted.findIndex(
      (each) => other.payload.length > each.payload.length && continues(other, each),
    );
    if (at >= 0 && !counted.includes(other)) counted[at] = other;
  }
  return counted;
}

/** The rows of the students of one name. The hand-ins that do not count go into `notes`. */
function rowsOf(own: readonly Candidate[], notes: HandInNote[]): MarkedHandIn[] {
  const listed = ({ index, name, fileName }: Listed): Listed => ({ index, name, fileName });
  const counted = countedAmong(own);
  for (const other of own.filter((each) => !counted.includes(each))) {
    const later = counted.find((each) => continues(each, other));
    const isEarlier = later !== undefined && later.payload.length > other.payload.length;
    notes.push({
      ...listed(other),
      code: isEarlier ? 'earlier' : 'repeated',
      total: other.total,
      counted: listed(later ?? defined(counted[0])),
    });
  }
  return counted.map(({ scores, total, mistakes, ignored, ...rest }, at) => {
    const row = { ...listed(rest), name: at > 0 ? `${rest.name} (${at + 1})` : rest.name };
    if (ignored[0] !== undefined)
      notes.push({ ...row, code: 'lines-ignored', lines: ignored.length, first: ignored[0] });
    return { ...row, scores, total, mistakes, ignored };
  });
}

export function markClass(
  key: string,
  handIns: readonly StoredHandIn[],
  markOne: (handIn: StoredHandIn, index: number) => HandInMark,
): ClassMarks {
  const notes: HandInNote[] = [];
  const marked = handIns.flatMap((handIn, index): Candidate[] => {
    const listed = { index, name: handIn.name, fileName: handIn.fileName };
    const isDamaged = !handIn.isWhole || personOf(handIn.name) === '';
    if (!isDamaged && handIn.key === key)
      return [{ ...handIn, ...listed, ...markOne(handIn, index) }];
    notes.push({ ...listed, code: isDamaged ? 'damaged' : 'other-assignment' });
    return [];
  });
  const rows = groupLists(marked, ({ name }) => personOf(name)).flatMap((own) =>
    rowsOf(own, notes),
  );
  const made = rows.flatMap(({ index, mistakes }) =>
    mistakes.map((mistake) => ({ index, mistake })),
  );
  const mistakes = groupLists(made, ({ mistake }) => JSON.stringify(mistake)).flatMap((all) =>
    all.slice(0, 1).map(({ mistake }) => ({
      ...mistake,
      students: new Set(all.map(({ index }) => index)).size,
      times: all.length,
    })),
  );
  return {
    rows: rows.sort((a, b) => byName.compare(a.name, b.name)),
    notes: notes.sort((a, b) => a.index - b.index),
    mistakes: mistakes.sort((a, b) => b.students - a.students || b.times - a.times),
  };
}
