/** How a structure's marks are narrated, counted and tied to its pseudocode. */
import type { MarkTable } from '../steps';

export type LessonLanguage = 'en' | 'es';

export type Phrase = readonly [en: string, es: string];

export function inLanguage([en, es]: Phrase, language: LessonLanguage): string {
  return language === 'en' ? en : es;
}

/** A sentence gets what its mark is about, with each node or item replaced by its name. */
type Named<About> = {
  [At in keyof About]: About[At] extends string | number | boolean ? About[At] : string;
};

export type Sentences<Marks extends MarkTable> = {
  readonly [Name in keyof Marks]: (...about: Named<Marks[Name]>) => string;
};

/** A mark or, where each pointer is a step, a write under it: `push next`, `push own next`. */
type Cue<Marks> = (keyof Marks & string) | `${keyof Marks & string} ${string}`;

/** A line of pseudocode, and the steps during which it is lit. */
export type CodeLine<Marks> = readonly [en: string, es: string, ...cues: Cue<Marks>[]];

export interface CodeListing<Marks> {
  readonly cost: Phrase | string;
  readonly lines: readonly CodeLine<Marks>[];
}

/** A label, and what it counts: marks, pointer writes (`link`) or array writes (`slot`). */
export type CounterRule<Marks> = readonly [Phrase, ...((keyof Marks & string) | 'link' | 'slot')[]];

export interface Lesson<Marks extends MarkTable = MarkTable> {
  readonly sentences: Readonly<Record<LessonLanguage, Sentences<Marks>>>;
  readonly listings: readonly CodeListing<Marks>[];
  readonly counters: readonly CounterRule<Marks>[];
  /** The marks that give an operation's answer, which is said again at its end. */
  readonly outcomes?: readonly (keyof Marks & string)[];
  /** The marks that say why an operation was not done. */
  readonly refusals?: readonly (keyof Marks & string)[];
  /** The marks that open the parts of a compound operation. Shown when all of them occur. */
  readonly phases?: readonly (readonly [Phrase, keyof Marks & string])[];
}

/** The lesson of a structure that builds on another. */
export function joinLessons<A extends MarkTable, B extends MarkTable>(
  a: Lesson<A>,
  b: Lesson<B>,
): Lesson<A & B> {
  const joined = {
    sentences: {
      en: { ...a.sentences.en, ...b.sentences.en },
      es: { ...a.sentences.es, ...b.sentences.es },
    },
    listings: [...a.listings, ...b.listings],
    counters: [...a.counters, ...b.counters],
    outcomes: [...(a.outcomes ?? []), ...(b.outcomes ?? [])],
    refusals: [...(a.refusals ?? []), ...(b.refusals ?? [])],
  };
  return joined as unknown as Lesson<A & B>;
}

export const COMPARISONS: Phrase = ['Comparisons', 'Comparaciones'];
export const MOVES: Phrase = ['Moves', 'Movimientos'];
export const POINTER_WRITES = [['Pointer writes', 'Punteros escritos'], 'link'] as const;
export const NOTHING: Phrase = ['nothing', 'nulo'];

export interface Pseudocode {
  readonly cost: string;
  readonly lines: readonly string[];
  /** The line that is running. */
  readonly current: number;
}

/**
 * `cues` are the steps so far, latest first. A step with no line of its own belongs to the line
 * that called for it. Where listings share a line, the earlier steps tell which one is running.
 */
export function pseudocodeFor<Marks>(
  listings: readonly CodeListing<Marks>[],
  cues: readonly string[],
  language: LessonLanguage,
): Pseudocode | undefined {
  const lineOf = ({ lines }: CodeListing<Marks>, cue: string): number =>
    lines.findIndex((line) => line.includes(cue, 2));
  let candidates = listings;
  let lit: string | undefined;
  for (const cue of cues) {
    const having = candidates.filter((listing) => lineOf(listing, cue) >= 0);
    if (having.length === 0) continue;
    lit ??= cue;
    candidates = having;
    if (having.length === 1) break;
  }
  const [listing] = candidates;
  if (!listing || lit === undefined) return undefined;
  return {
    cost: typeof listing.cost === 'string' ? listing.cost : inLanguage(listing.cost, language),
    lines: listing.lines.map(([en, es]) => inLanguage([en, es], language)),
    current: lineOf(listing, lit),
  };
}
