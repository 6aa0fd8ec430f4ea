import type { Kind } from '../../domain/constants';
import { fail, ok, type Report, type Result } from '../../domain/result';

export interface StorageProblem {
  readonly code: 'storage-full' | 'storage-unavailable' | 'storage-blocked' | 'storage-outdated';
}

export type DocumentProblem =
  | StorageProblem
  | { readonly code: 'cancelled' }
  | { readonly code: 'document-missing' | 'document-damaged' | 'document-newer' }
  | { readonly code: 'title-invalid' | 'file-empty' | 'file-unreadable' | 'file-not-text' }
  | { readonly code: 'file-too-large' | 'link-too-large' | 'link-damaged' | 'link-newer' }
  | { readonly code: 'file-unknown'; readonly line: number; readonly found: string }
  | { readonly code: 'backup-newer'; readonly line: number; readonly version: number }
  | { readonly code: 'backup-bad-line'; readonly line: number; readonly found: string }
  | { readonly code: 'backup-cut-off' | 'backup-too-large'; readonly line: number }
  | {
      readonly code: 'backup-bad-document';
      readonly line: number;
      readonly title: string;
      readonly cause: ToolProblem;
    };

/** A tool's own problem, which only that tool's messages can word. */
interface ToolProblem {
  readonly code: 'tool';
  readonly kind: Kind;
  readonly report: Report;
}

export type Problem = DocumentProblem | ToolProblem;

export function isOfStorage({ code }: Problem): boolean {
  return code.startsWith('storage-');
}

/** Carries an expected problem up through the store, as far as `attempt`. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    cause?: unknown,
  ) {
    super(problem.code, { cause });
  }
}

/** Turns a refusal into a value that can cross to the page. Any other error stays an error. */
export async function attempt<Value>(
  work: () => Value | Promise<Value>,
): Promise<Result<Value, Problem>> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
}

export function unwrap<Value>(kind: Kind, result: Result<Value, Report>): Value {
  if (result.ok) return result.value;
  throw new Refusal({ code: 'tool', kind, report: result.problem });
}
