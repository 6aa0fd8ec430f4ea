/** Compares plain data, where a key that is undefined is as good as none. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const has = (a: object, b: object): boolean =>
    Object.keys(a).every((key) => isSameData(Reflect.get(a, key), Reflect.get(b, key)));
  return (
    has(one, other) &&
    Object.keys(other).every((key) => key in one || Reflect.get(other, key) === undefined)
  );
}
