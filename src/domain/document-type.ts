import type { Report, Result } from './result';
import type { Migration, StoredVersion } from './stored-version';

export interface Loaded<State, Notice> {
  readonly state: State;
  /** The title written inside the file, where the format has one. */
  readonly title?: string;
  readonly notices: readonly Notice[];
}

/**
 * How much a text looks like a tool's file. `likely` is for a damaged one too, so that the tool
 * can refuse it with the line and the cause.
 */
export type Resemblance = 'no' | 'likely' | 'certain';

/**
 * All that the generic store needs from a tool, for a document that already exists.
 *
 * Changes and chunks are stored as they are, so their shapes and meanings are a released format.
 * To alter either, move the released ones into a migration.
 */
export interface StoredType<State, Change, Chunk, Notice extends Report> {
  readonly schema: StoredVersion<State, Chunk, Change>['schema'];
  /** One for each earlier stored version, from version 1. The current version comes after them. */
  readonly migrations: readonly Migration[];

  /** What "Export" downloads. */
  write(state: State, title: string): string;
  /** What links and backups carry, for a tool whose `write` leaves something out. */
  writeWhole?(state: State, title: string): string;

  /** What a shared link carries instead, for a document that holds other people's work. */
  writeShared?(state: State, title: string): string;
  /** For a kind that pupils answer: the keys of the hand-ins that this document collects. */
  handInKeys?(state: State): readonly string[];

  /** Copies that share nothing mutable with the state, each small enough for one record. */
  snapshot(state: State): Chunk[];
  /** Throws when the chunks do not fit together. Its notices are shown when the document opens. */
  restore(chunks: Chunk[]): Loaded<State, Notice>;

  /**
   * Makes a change that is known to be valid, in place, and returns its inverse. The same change
   * on the same state always gives the same state, and the change itself is never mutated.
   */
  apply(state: State, change: Change): Change;

  /**
   * Reads the `annex` that backups used to carry beside the text, before `writeWhole`. It ignores
   * whatever does not fit the state.
   */
  readBackupAnnex?(state: State, text: string): void;
}

/** Adds the ways in which a new document comes to be. */
export interface DocumentType<
  State,
  Change,
  Chunk,
  Seed,
  Problem extends Report,
  Notice extends Report,
> extends StoredType<State, Change, Chunk, Notice> {
  create(seed: Seed): Result<Loaded<State, Notice>, Problem>;

  /** `text` is already decoded and composed (NFC), with LF line ends and no BOM. Never throws. */
  recognise(text: string): Resemblance;
  /** Takes the same text as `recognise`. Never throws. */
  read(text: string): Result<Loaded<State, Notice>, Problem>;
}
