/** Which named things of two lists are the same thing, when files carry no ids and names can change. */

export interface IdentityRules<Thing> {
  /** Tried in turn: two things that are left over and have the same key are one. */
  readonly keys: readonly ((thing: Thing) => string | number)[];
  /**
   * Whether a thing that stands where another has gone is that one renamed. `kept` is the share of
   * the earlier list that the keys have found.
   */
  readonly isRenamed?: (before: Thing, after: Thing, kept: number) => boolean;
}

/** For each thing that is not matched: its place, counted from the last matched thing before it. */
function leftoversByPlace(
  things: readonly unknown[],
  anchorOf: (index: number) => number | undefined,
): Map<string, number> {
  const places = new Map<string, number>();
  let [anchor, offset] = [-1, 0];
  for (const index of things.keys()) {
    const matched = anchorOf(index);
    if (matched === undefined) places.set(`${anchor} ${offset++}`, index);
    else [anchor, offset] = [matched, 0];
  }
  return places;
}

/** For each thing in `after`, its index in `before` if it was there. */
export function identify<Thing>(
  before: readonly Thing[],
  after: readonly Thing[],
  { keys, isRenamed }: IdentityRules<Thing>,
): (number | undefined)[] {
  const origins = after.map((): number | undefined => undefined);
  const found = new Set<number>();
  for (const keyOf of keys) {
    const free = new Map<string | number, number>();
    before.forEach((thing, index) => found.has(index) || free.set(keyOf(thing), index));
    after.forEach((thing, index) => {
      const origin = origins[index] === undefined ? free.get(keyOf(thing)) : undefined;
      if (origin === undefined || found.has(origin)) return;
      origins[index] = origin;
      found.add(origin);
    });
  }
  if (!isRenamed) return origins;

  const kept = found.size / before.length;
  const gone = leftoversByPlace(before, (index) => (found.has(index) ? index : undefined));
  for (const [place, index] of leftoversByPlace(after, (at) => origins[at])) {
    const origin = gone.get(place);
    const [old, renamed] = [before[origin ?? -1], after[index]];
    if (old && renamed && isRenamed(old, renamed, kept)) origins[index] = origin;
  }
  return origins;
}

/** Gives each thing its origin's id or else `freshId`, which is asked again if that one is taken. */
export function inheritIds<Id>(
  origins: readonly (number | undefined)[],
  originIds: readonly Id[],
  freshId: (index: number, isTaken: boolean) => Id,
): Id[] {
  const inherited = origins.map((origin) => originIds[origin ?? -1]);
  const taken = new Set(inherited);
  return inherited.map((id, index) => {
    if (id !== undefined) return id;
    const fresh = freshId(index, false);
    return taken.has(fresh) ? freshId(index, true) : fresh;
  });
}

/** Adds to each key how many times it has come before. */
export function counted(keys: readonly string[]): string[] {
  const seen = new Map<string, number>();
  return keys.map((key) => {
    seen.set(key, (seen.get(key) ?? 0) + 1);
    return `${key} ${seen.get(key) ?? 0}`;
  });
}
