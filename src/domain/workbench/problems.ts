import type { Phrase } from '../structures/playback/lesson';

/** Quotes what was there, and lists the names that would have done. */
interface Unknown<Code> {
  readonly code: Code;
  readonly found: string;
  readonly expected: readonly string[];
}

export type BenchProblem = { readonly line?: number } & (
  | Unknown<'unknown-structure' | 'unknown-convention' | 'unknown-operation' | 'unknown-preset'>
  | (Unknown<'wrong-value'> & {
      readonly name: string;
      readonly numbers?: {
        readonly min: number;
        readonly max: number;
        readonly decimals?: boolean;
      };
    })
  | { readonly code: 'conflict'; readonly why: Phrase }
  | { readonly code: 'wrong-key'; readonly found: string; readonly expected: Phrase }
  | { readonly code: 'mixed-keys'; readonly found: string; readonly expected: 'numbers' | 'words' }
  | { readonly code: 'needs-keys' | 'takes-no-keys' | 'takes-one-key'; readonly name: string }
  | {
      readonly code: 'repeated-setting' | 'setting-too-late' | 'after-end' | 'bad-header';
      readonly found: string;
    }
  | { readonly code: 'newer-version'; readonly version: number }
  | { readonly code: 'too-many-keys' | 'list-too-long' | 'operation-gone' }
);

export interface BenchNotice {
  readonly code: 'no-end';
}
