/** For a value that an invariant guarantees. A broken invariant stops here, not further on. */
export function defined<Value>(value: Value | null | undefined): Value {
  if (value === undefined || value === null) throw new Error('A required value is missing');
  return value;
}
