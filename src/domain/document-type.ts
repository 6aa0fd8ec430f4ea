import type { Report, Result } from './result';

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
 * All that the generic store needs from a tool.
 *
 * Changes and chunks are plain data and are stored as they are, so their shapes are a released
 * format: add to them, never redefine them.
 */
export interface DocumentType<
  State,
  Change,
  Chunk,
  Seed,
  Problem extends Report,
  Notice extends Report,
> {
  /** The version of the stored changes and chunks. */
  readonly storageVersion: number;

  create(seed: Seed): Result<Loaded<State, Notice>, Problem>;

  /** `text` is already decoded and composed (NFC), with LF line ends and no BOM. Never throws. */
  recognise(text: string): Resemblance;
  /** Takes the same text as `recognise`. Never throws. */
  read(text: string): Result<Loaded<State, Notice>, Problem>;
  write(state: State, title: string): string;

  /** Copies that share nothing mutable with the state, each small enough for one record. */
  snapshot(state: State): Chunk[];
  /** Throws when the chunks are damaged. */
  restore(chunks: Chunk[]): State;

  /**
   * Makes a change that is known to be valid, in place, and returns its inverse. The same change
   * on the same state always gives the same state, and the change itself is never mutated.
   */
  apply(state: State, change: Change): Change;

  /** For what the exported text has no room for. Backups carry it beside the text. */
  readonly annex?: {
    write(state: State): string;
    /** Takes untrusted text, and ignores whatever does not fit the state. */
    read(state: State, text: string): void;
  };
}
