/** All that the workbench needs to know of a structure. Each folder's `module.ts` gives one. */
import type { Drawer } from './drawing/builder';
import type { BenchKey, KeySyntax } from './keys';
import type { LessonLanguage, Phrase } from './playback/lesson';
import type { Structure } from './structure';

/** A value for each of a structure's conventions. */
export type Conventions = Readonly<Record<string, string | number>>;

/** A point on which textbooks differ. Its default is the first choice, or else the usual number. */
export interface Convention {
  readonly label: Phrase;
  readonly choices?: Readonly<Record<string, Phrase>>;
  readonly numbers?: {
    /** What the number is, where there are choices too. */
    readonly label?: Phrase;
    readonly min: number;
    readonly max: number;
    readonly usual: number;
    readonly decimals?: boolean;
  };
  /** False while the other conventions leave this one with no effect. */
  readonly applies?: (conventions: Conventions) => boolean;
  /** Turns another spelling into a choice or a number. */
  readonly respell?: (text: string) => string;
}

export type ConventionTable = Readonly<Record<string, Convention>>;

type Chosen<Table> = {
  readonly [Name in keyof Table]:
    | (Table[Name] extends { choices: infer Choices } ? keyof Choices & string : never)
    | (Table[Name] extends { numbers: object } ? number : never);
};

export type Textbook = 'CLRS' | 'Weiss' | 'Sedgewick';

export type BenchOperation<Subject = Structure> = {
  readonly label: Phrase;
  /**
   * Lets the operation carry over to another structure that has one of the same role, as `push` to
   * `enqueue`.
   */
  readonly role?: 'add' | 'take';
  /** Other names that may be typed for it. Its labels always may. */
  readonly aliases?: readonly string[];
} & (
  | { readonly takes: 'each'; readonly run: (subject: Subject, key: BenchKey) => unknown }
  | {
      /** `all` takes the keys together, and `start` at most one. Both also run with no key. */
      readonly takes: 'all' | 'start' | 'none';
      readonly run: (subject: Subject, keys: readonly BenchKey[]) => unknown;
    }
);

export interface StructureModule<
  Subject = Structure,
  Values = Conventions,
  Table = ConventionTable,
> {
  readonly name: Phrase;
  readonly about: Phrase;
  readonly conventions: Table;
  readonly presets: Partial<Record<Textbook, Partial<Values>>>;
  /** Why these conventions cannot go together, if they cannot. */
  readonly conflict?: (conventions: Values) => Phrase | undefined;
  /** Conventions under which the structure has room for so many keys, to measure its growth. */
  readonly withRoomFor?: (size: number, conventions: Values) => Partial<Values>;
  /** What makes many keys take n² steps under these conventions, and what to change. */
  readonly whySlow?: (conventions: Values) => Phrase | undefined;
  /** For keys that are not plain numbers or words. */
  readonly syntax?: KeySyntax;
  /** What can be practised, the easiest first. The exercises load later, from `practice.ts`. */
  readonly topics: Readonly<Record<string, Phrase>>;
  /** Operations to learn on, as they are typed. */
  readonly example: readonly string[];
  readonly create: (conventions: Values) => Subject;
  /** The first is the one that the Enter key runs. */
  readonly operations: Readonly<Record<string, BenchOperation<Subject>>>;
  readonly text: (subject: Subject) => string;
  readonly drawer: (subject: Subject, language: LessonLanguage, conventions: Values) => Drawer;
}

/**
 * Type-checks a module against its own structure and conventions, then erases those types for the
 * workbench.
 */
export function moduleOf<Subject extends Structure, Table extends ConventionTable>(
  module: StructureModule<Subject, Chosen<Table>, Table>,
): StructureModule {
  return module as unknown as StructureModule;
}

interface Dictionary {
  insert(key: BenchKey): unknown;
  delete(key: BenchKey): unknown;
  find(key: BenchKey): unknown;
}

/** What every tree and table does. */
export const DICTIONARY_OPERATIONS = {
  insert: {
    label: ['Insert', 'Insertar'],
    takes: 'each',
    role: 'add',
    aliases: ['add'],
    run: (subject, key) => subject.insert(key),
  },
  delete: {
    label: ['Delete', 'Eliminar'],
    takes: 'each',
    aliases: ['remove', 'borrar'],
    run: (subject, key) => subject.delete(key),
  },
  find: {
    label: ['Find', 'Buscar'],
    takes: 'each',
    aliases: ['search'],
    run: (subject, key) => subject.find(key),
  },
} satisfies Record<string, BenchOperation<Dictionary>>;
