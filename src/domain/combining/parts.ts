/**
 * What a kind of document says about itself so that two copies can be combined. The rest of this
 * folder knows no kind.
 */
import type { Report } from '../result';

/** A thing that a user adds, changes or deletes. Its fields change independently of each other. */
export type Part = Readonly<Record<string, unknown>>;

/** A document as its parts. A key names the same thing in every copy that has been aligned. */
export type Parts = ReadonlyMap<string, Part>;

/** One field of a part or, without `field`, the whole part. Undefined stands for none. */
export interface PartEdit {
  readonly key: string;
  readonly field?: string | undefined;
  readonly from: unknown;
  readonly to: unknown;
}

interface FieldValue {
  readonly value: unknown;
}

/** For a field that is joined and not chosen, such as a counter. */
export interface FieldRule {
  /** `base` is undefined when no shared version has the part. No answer makes it a plain field. */
  join(mine: unknown, theirs: unknown, base: FieldValue | undefined): FieldValue | undefined;
  /** How many edits lead from one value to the other. Without it, one. */
  distance?(base: unknown, theirs: unknown): number;
}

/** A version of the user's document that another copy may have started from. */
export interface SharedVersion<State> {
  readonly state: State;
  /** False for one that was read from a file, and so has ids of its own. */
  readonly hasOwnIds: boolean;
  /** It is another's copy, as it was when it was combined. */
  readonly isReceived?: boolean;
}

export interface PictureArea {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** A board, row by row. Each code but 0 has a drawing, as rows of the palette's letters. */
export interface BoardPicture {
  readonly rows: number;
  readonly columns: number;
  readonly cells: Uint8Array;
  readonly drawings: Readonly<Record<number, readonly string[]>>;
}

export interface Picture extends BoardPicture {
  readonly palette: Readonly<Record<string, string>>;
}

/** Puts other copies in the terms of the user's own. */
export interface Alignment<State, Phrase extends Report = Report> {
  readonly own: Parts;
  /** Without a shared version, `base` is empty. */
  align(theirs: State, base?: SharedVersion<State>): { theirs: Parts; base: Parts };
  /** What a user would recognise the document by. Copies resemble each other if most are shared. */
  landmarks(parts: Parts): Iterable<string>;

  /**
   * The document with these parts, or undefined if its rules forbid that. It calls `skip` for a part
   * that it leaves as the user has it.
   */
  build(parts: Parts, skip: (key: string) => void): State | undefined;
  ruleFor?(key: string, field: string): FieldRule | undefined;
  /** How many edits it takes to add a part. Without it, one. */
  editsToAdd?(key: string, part: Part): number;

  /** Splits edits into the items that a user takes or leaves, less any that others cover. Without it, each is an item. */
  group?<Edit extends Pick<PartEdit, 'key' | 'field' | 'to'>>(edits: readonly Edit[]): Edit[][];
  /** What an item's edits lead to. For the user's own side, `from` and `to` are the same. */
  describe(edits: readonly PartEdit[]): Phrase;
  /** How many of the kind's main things, such as results, the item brings. */
  count(edits: readonly PartEdit[]): number;
  /** The board with these parts, and where on it each list of keys lies. */
  draw?(
    parts: Parts,
    items: readonly (readonly string[])[],
  ): { picture: BoardPicture; areas: (PictureArea | undefined)[] };
}

export interface PartsType<State, Change, Phrase extends Report = Report> {
  alignTo(mine: State): Alignment<State, Phrase>;
  /** The changes that turn `state` into `next`. It alters neither. */
  replace(state: State, next: State): Change[];
  /** Strings that copies mostly share and strangers mostly do not, to search the library by. */
  features(state: State): Iterable<string>;
  /** What tells it apart in the library. */
  summarise(state: State): Phrase;
  picture?(state: State): BoardPicture;
  /** The colour of each letter of a picture's drawings. */
  readonly palette?: Readonly<Record<string, string>>;
}

/** A key is a word for the kind of part, a space, and whatever tells it from the others. */
export function splitKey(key: string): [type: string, rest: string] {
  const space = key.indexOf(' ');
  return space < 0 ? [key, ''] : [key.slice(0, space), key.slice(space + 1)];
}

/** The parts of one type, by the rest of their keys. The caller knows what it put there. */
export function* partsOfType<Value>(parts: Parts, type: string): Generator<[string, Value]> {
  const prefix = `${type} `;
  for (const [key, part] of parts) {
    if (key.startsWith(prefix)) yield [key.slice(prefix.length), part as Value];
  }
}
