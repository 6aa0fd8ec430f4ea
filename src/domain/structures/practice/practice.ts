/** All that practice needs to know of a structure. Each folder's `practice.ts` gives one. */
import { defined } from '../../defined';
import type { BenchKey } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Mark } from '../steps';
import type { Structure } from '../structure';
import type { Question } from './question';
import type { Topic } from './topic';

/** One operation on one key, or on all its keys if it takes them together, before it has run. */
export interface Turn {
  readonly name: string;
  readonly keys: readonly BenchKey[];
  /** Every key of the list. */
  readonly known: readonly BenchKey[];
  readonly conventions: Conventions;
  readonly subject: Structure;
  /** The structure as it is now, in the notation of "As text". */
  readonly text: () => string;
  readonly perform: (onMark: (mark: Mark) => void) => void;
  /** The state that the operation leaves in a new structure, which `load` fills first. */
  readonly rerun: (conventions: Conventions, load?: (fresh: Structure) => void) => string;
}

export interface Practice {
  /** One for each of the module's `topics`. */
  readonly topics: Readonly<Record<string, Topic>>;
  readonly mistakes: Readonly<Record<string, { readonly name: Phrase }>>;
  /** The conventions that a student needs to be told for an operation. By default, all. */
  readonly conventionsFor?: (operation: string, conventions: Conventions) => readonly string[];
  /** Performs the turn, once. A sort has a question for each pass, and a refusal may have none. */
  readonly ask: (turn: Turn) => Question[];
}

/** A mark, with the keys that it was about and the state before its writes. */
interface Frame {
  readonly name: string;
  readonly about: readonly BenchKey[];
  readonly text: string;
}

export interface Performed {
  readonly before: string;
  readonly after: string;
  readonly frames: readonly Frame[];
}

/** Narrows a turn's structure to its own class. */
export function narrowed<Own>(structure: Structure, type: new (...rest: never[]) => Own): Own {
  return defined(structure instanceof type ? structure : undefined);
}

/** The key that a node or a cell holds. */
export function keyIn(thing: unknown): BenchKey {
  if (typeof thing === 'number' || typeof thing === 'string') return thing;
  const { item, key } = (thing ?? {}) as { item?: BenchKey; key?: BenchKey };
  return item ?? key ?? '';
}

/** Performs a turn, and keeps a frame of each mark that has one of these names. */
export function performWatching(turn: Turn, names: readonly string[] = []): Performed {
  const before = turn.text();
  const frames: Frame[] = [];
  turn.perform(({ name, about }) => {
    if (names.includes(name)) frames.push({ name, about: about.map(keyIn), text: turn.text() });
  });
  return { before, after: turn.text(), frames };
}
