/**
 * Long work in short pieces. It yields the share that is done, from 0 to 1, and is told whether to
 * go on. Told to stop, it returns the best that it has.
 */
export type Work<Value> = Generator<number, Value, boolean>;

/** Does the work without a pause. */
export function finish<Value>(
  work: Work<Value>,
  keepGoing: (share: number) => boolean = () => true,
): Value {
  let step = work.next(true);
  while (!step.done) step = work.next(keepGoing(step.value));
  return step.value;
}

/** A part of some larger work, which gets at most this many pieces and reports the whole's share. */
export function* limited<Value>(work: Work<Value>, pieces: number, share: number): Work<Value> {
  let step = work.next(true);
  for (let done = 1; !step.done; done++) step = work.next((yield share) && done < pieces);
  return step.value;
}
