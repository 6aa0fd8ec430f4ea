/** Whether an answer is right and, if it is not, why. */
import type { Conventions } from '../../structures/module';
import type { Phrase } from '../../structures/playback/lesson';
import type { Question } from '../../structures/practice/question';
import { Unreadable } from '../../structures/practice/reader';
import { STRUCTURES } from '../../structures/registry';
import { excerpt } from '../../text/lines';
import { checkSetup, conventionsOf } from '../conventions';
import type { BenchSetup } from '../stored/schema';
import { PRACTICE_LIMITS } from './constants';
import { exerciseOf, type Exercise, type PracticeStep } from './exercise';

export interface OtherConvention {
  readonly code: 'convention';
  readonly label: Phrase;
  readonly theirs: Phrase;
  readonly ours: Phrase;
}

export type AnswerVerdict =
  | { readonly code: 'right' | 'untouched' | 'wrong' }
  /** These two do not count as a try. */
  | {
      readonly code: 'unreadable';
      readonly at: number;
      readonly found: string;
      readonly expected: Phrase;
    }
  | { readonly code: 'blank' }
  | OtherConvention
  | { readonly code: 'mistake'; readonly mistake: string; readonly why: Phrase }
  | { readonly code: 'fault'; readonly why: Phrase };

export function isTry({ code }: AnswerVerdict): boolean {
  return code !== 'unreadable' && code !== 'blank';
}

/** Runs something that reads an answer. */
export function reading<Value>(
  answer: string,
  read: (answer: string) => Value,
): Value | Unreadable {
  const most = 2 * PRACTICE_LIMITS.characters;
  if (answer.length > most)
    return new Unreadable(most, answer.slice(most), [
      'a shorter answer',
      'una respuesta más corta',
    ]);
  try {
    return read(answer);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}

/** Each setup that differs from this one in one convention. */
export function otherConventions(setup: BenchSetup): [Conventions, OtherConvention][] {
  const own = conventionsOf(setup);
  return Object.entries(STRUCTURES[setup.structure].conventions).flatMap(([name, convention]) => {
    const { label, choices, numbers, applies } = convention;
    if (!choices || applies?.(own) === false) return [];
    const nameOf = (value: string | number = ''): Phrase =>
      choices[value] ?? [String(value), String(value)];
    return [...Object.keys(choices), ...(numbers ? [numbers.usual] : [])]
      .map((value): [Conventions, OtherConvention] => [
        { ...own, [name]: value },
        { code: 'convention', label, theirs: nameOf(value), ours: nameOf(own[name]) },
      ])
      .filter(
        ([conventions]) =>
          conventions[name] !== own[name] && checkSetup({ ...setup, conventions }).ok,
      );
  });
}

/** The same question, for a class that has followed other conventions from the first key. */
function askedAfresh(
  { practice, setup, turns }: Exercise,
  { turn, part }: PracticeStep,
  conventions: Conventions,
): Question | undefined {
  const { steps } = exerciseOf(practice, { ...setup, conventions }, turns.slice(0, turn + 1), turn);
  return steps[part]?.question;
}

export function judge(exercise: Exercise, step: PracticeStep, answer: string): AnswerVerdict {
  const { question } = step;
  const { fingerprint, right, start } = question;
  if (answer.trim() === '' && right !== '') return { code: 'blank' };
  const given = reading(answer, fingerprint);
  if (given instanceof Unreadable)
    return {
      code: 'unreadable',
      at: given.at,
      found: excerpt(given.found),
      expected: given.expected,
    };
  if (given === fingerprint(right)) return { code: 'right' };

  const matches = (text: string | undefined): boolean =>
    text !== undefined && reading(text, fingerprint) === given;
  const others = otherConventions(exercise.setup);
  // An answer that was left as it started is never put down to another convention.
  const isUntouched = matches(start);
  const other = isUntouched ? undefined : others.find(([each]) => matches(question.under?.(each)));
  if (other) return other[1];
  const slip = question.slips?.().find((each) => matches(each.answer));
  if (slip) return { code: 'mistake', mistake: slip.mistake, why: slip.why };
  if (isUntouched) return { code: 'untouched' };
  const afresh = others.find(([each]) => matches(askedAfresh(exercise, step, each)?.right));
  if (afresh) return afresh[1];
  const why = question.fault?.(answer);
  return why ? { code: 'fault', why } : { code: 'wrong' };
}

/** An answer as it was typed, or null where the student asked to be shown. */
export type Try = string | null;

export type StepStanding = 'new' | 'tried' | 'right' | 'corrected' | 'shown';

/** Replays a step's tries. Whatever follows a right one, or the showing, is ignored. */
export function replayTries(
  exercise: Exercise,
  step: PracticeStep,
  tries: readonly Try[],
): { readonly standing: StepStanding; readonly verdicts: readonly AnswerVerdict[] } {
  const verdicts: AnswerVerdict[] = [];
  for (const answer of tries) {
    if (answer === null) return { standing: 'shown', verdicts };
    const verdict = judge(exercise, step, answer);
    if (verdict.code === 'right')
      return { standing: verdicts.some(isTry) ? 'corrected' : 'right', verdicts };
    verdicts.push(verdict);
  }
  return { standing: verdicts.some(isTry) ? 'tried' : 'new', verdicts };
}

export function isSettled(standing: StepStanding): boolean {
  return standing !== 'new' && standing !== 'tried';
}
