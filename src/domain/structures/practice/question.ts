import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Board } from './board';

/** How one kind of answer is typed. `read` throws `Unreadable`. */
export interface Notation<Shape> {
  readonly help: Phrase;
  readonly read: (text: string) => Shape;
  readonly write: (shape: Shape) => string;
  /** Needed where one answer can be written in several ways: it gives them all the same text. */
  readonly fingerprint?: (shape: Shape) => string;
  /** For an answer that must hold exactly the right keys. */
  readonly keysOf?: (shape: Shape) => readonly BenchKey[];
}

/**
 * A kind of mistake. `make` gives each wrong answer that it could lead to, with the explanation.
 */
interface Mistake<Case, Shape> {
  readonly name: Phrase;
  make(given: Case): Iterable<readonly [answer: Shape | undefined, why: Phrase]>;
}

/** If two mistakes give the same answer, the earlier one is reported. */
export type Mistakes<Case, Shape> = Readonly<Record<string, Mistake<Case, Shape>>>;

/** One wrong answer, with the name of the mistake that gives it. */
export interface Slip<Answer> {
  readonly mistake: string;
  readonly answer: Answer;
  readonly why: Phrase;
}

export function slipsOf<Case, Shape>(mistakes: Mistakes<Case, Shape>, given: Case): Slip<Shape>[] {
  return Object.entries(mistakes).flatMap(([mistake, rule]) =>
    [...rule.make(given)].flatMap(([answer, why]) =>
      answer === undefined ? [] : [{ mistake, answer, why }],
    ),
  );
}

interface Asked<Answer> {
  /** What to give, on screen or on paper. */
  readonly task: Phrase;
  /** How to give it by touch. */
  readonly how: Phrase;
  /** The answer before any move. */
  readonly start: string;
  readonly right: string;
  /** Which of the operation's marks it covers, if not all: the first, and the one after the last. */
  readonly span?: readonly [number, number];
  /** The picture of an answer. `isStill` is for paper, and leaves out the gaps to press. */
  readonly board: (answer: Answer, selected?: string, isStill?: boolean) => Board<Answer>;
  readonly slips?: () => Slip<Answer>[];
  /** The rule of the structure that an answer breaks. */
  readonly fault?: (answer: Answer) => Phrase | undefined;
  /** The right answer, from the same start, for a class with other conventions. */
  readonly under?: (conventions: Conventions) => string | undefined;
}

/** Each function that takes an answer throws `Unreadable` if it cannot parse the text. */
export interface Question extends Asked<string> {
  readonly help: Phrase;
  /** The same for every way of typing one answer. */
  readonly fingerprint: (answer: string) => string;
}

function wrongKeys(given: readonly BenchKey[], right: readonly BenchKey[]): Phrase | undefined {
  const count = (keys: readonly BenchKey[], key: BenchKey): number =>
    keys.filter((each) => each === key).length;
  const lost = right.find((key) => count(given, key) < count(right, key));
  if (lost !== undefined) return [`${lost} is missing.`, `Falta ${lost}.`];
  const extra = given.find((key) => count(given, key) > count(right, key));
  if (extra === undefined) return undefined;
  return right.includes(extra)
    ? [`${extra} is there once too often.`, `${extra} aparece una vez de más.`]
    : [`${extra} should not be there.`, `${extra} no debería estar.`];
}

/** Turns a question about shapes into one about texts, so that nothing else need know the shape. */
export function pose<Shape>(notation: Notation<Shape>, asked: Asked<Shape>): Question {
  const { help, read, write, fingerprint = write, keysOf } = notation;
  const written = (shape: Shape | undefined): string | undefined =>
    shape === undefined ? undefined : write(shape);
  return {
    ...asked,
    help,
    fingerprint: (answer) => fingerprint(read(answer)),
    board(answer, selected, isStill) {
      const board = asked.board(read(answer), selected, isStill);
      return {
        ...board,
        spots: board.spots.map((spot) => ({ ...spot, to: written(spot.to) })),
        actions: board.actions?.map((action) => ({ ...action, to: written(action.to) })),
      };
    },
    slips: () => (asked.slips?.() ?? []).map((slip) => ({ ...slip, answer: write(slip.answer) })),
    fault(answer) {
      const shape = read(answer);
      return (
        (keysOf && wrongKeys(keysOf(shape), keysOf(read(asked.right)))) ?? asked.fault?.(shape)
      );
    },
  };
}
