import type { Kind } from '../domain/constants';
import type { HandInProblem } from '../domain/hand-in';
import { fail, ok, type Report, type Result } from '../domain/result';
import type { CsvProblem } from '../domain/tables/sheet';

export interface StorageProblem {
  readonly code:
    | 'storage-full'
    | 'storage-unavailable'
    | 'storage-blocked'
    | 'storage-outdated'
    | 'storage-stalled';
}

export type DocumentProblem =
  | StorageProblem
  | HandInProblem
  | CsvProblem
  | { readonly code: 'workbook-damaged' | 'workbook-too-large' }
  | { readonly code: 'workbook-other'; readonly format: 'xls' | 'ods' | 'numbers' }
  | { readonly code: 'cancelled' | 'goes-with-map' }
  | { readonly code: 'document-missing' | 'document-damaged' | 'document-newer' }
  | { readonly code: 'version-missing' | 'version-name-invalid' | 'changed-meanwhile' }
  | { readonly code: 'not-combinable' | 'conflicts-open' }
  | { readonly code: 'title-invalid' | 'file-empty' | 'file-unreadable' | 'file-not-text' }
  | { readonly code: 'file-too-large' | 'link-too-large' | 'link-damaged' | 'link-newer' }
  | { readonly code: 'file-unknown'; readonly line: number; readonly found: string }
  | { readonly code: 'backup-newer'; readonly line: number; readonly version: number }
  | { readonly code: 'backup-bad-line'; readonly line: number; readonly found: string }
  | { readonly code: 'backup-unknown-document'; readonly line: number; readonly title: string }
  | { readonly code: 'backup-cut-off' | 'backup-too-large'; readonly line: number }
  | {
      readonly code: 'backup-bad-document';
      readonly line: number;
      readonly title: string;
      readonly cause: ToolReport;
    };

/** A tool's own problem or notice, which only that tool's messages can word. */
interface ToolReport {
  readonly code: 'tool';
  readonly kind: Kind;
  readonly report: Report;
}

export type Problem = DocumentProblem | ToolReport;

export type DocumentNotice =
  | { readonly code: 'salvaged' | 'title-shortened' }
  | { readonly code: 'cut-short'; readonly line: number }
  /** `lines` are the first of the `rows`. */
  | {
      readonly code: 'left-out';
      readonly headings: string[];
      readonly lines: number[];
      readonly rows: number;
    }
  | { readonly code: 'not-utf-8'; readonly encoding: string };

export type Notice = DocumentNotice | ToolReport;

/** What a worker's call gives the page. */
export type Answer<Value> = Promise<Result<Value, Problem>>;

export function ofTool(kind: Kind, report: Report): ToolReport {
  return { code: 'tool', kind, report };
}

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
export async function attempt<Value>(work: () => Value | Promise<Value>): Answer<Value> {
  try {
    return ok(await work());
  } catch (error) {
    if (error instanceof Refusal) return fail(error.problem);
    throw error;
  }
}

/** `work` as a call that a worker offers to the page. */
export function answering<Request extends unknown[], Value>(
  work: (...request: Request) => Value | Promise<Value>,
): (...request: Request) => Answer<Value> {
  return (...request) => attempt(() => work(...request));
}

export function unwrap<Value>(kind: Kind, result: Result<Value, Report>): Value {
  if (result.ok) return result.value;
  throw new Refusal(ofTool(kind, result.problem));
}
