/** A problem or a notice: a code and plain details, which the page puts into words. */
export interface Report {
  readonly code: string;
  /** The line of the file that it is about, from 1. */
  readonly line?: number;
}

export interface Failure<Problem> {
  readonly ok: false;
  readonly problem: Problem;
}

/** An expected failure is a value, because an Error loses its fields between threads. */
export type Result<Value, Problem> =
  { readonly ok: true; readonly value: Value } | Failure<Problem>;

export function ok<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function fail<const Problem extends Report>(problem: Problem): Failure<Problem> {
  return { ok: false, problem };
}
