/** The three-way comparison: the user's parts against other copies and the versions that they share. */
import { isSameData } from '../same-data';
import type { Alignment, FieldRule, Part, Parts } from './parts';

/** Another copy, in the user's terms. */
export interface OtherCopy {
  /** Which of the copies that are being combined it is. */
  readonly source: number;
  readonly theirs: Parts;
  /** Empty when no shared version is known. Then nothing is deleted, and what differs is a conflict. */
  readonly base: Parts;
  /** Versions that are as close as `base`. A change is taken unasked only if it is so from each. */
  readonly rivals: readonly Parts[];
  /** What its counters have gained from, if that is not `base`. */
  readonly countedFrom?: Parts | undefined;
}

interface Offer {
  readonly source: number;
  readonly value: unknown;
}

export interface Difference {
  readonly key: string;
  readonly field: string | undefined;
  readonly mine: unknown;
  /** The distinct values that other copies have changed it to. */
  readonly offers: readonly Offer[];
  readonly isConflict: boolean;
}

type Rules = Pick<Alignment<unknown>, 'ruleFor' | 'editsToAdd'>;

function* changedKeys(base: Parts, theirs: Parts): Generator<string> {
  for (const [key, part] of theirs) if (!isSameData(part, base.get(key))) yield key;
  for (const key of base.keys()) if (!theirs.has(key)) yield key;
}

function fieldsOf(...parts: readonly (Part | undefined)[]): Set<string> {
  return new Set(parts.flatMap((part) => Object.keys(part ?? {})));
}

/** About how many edits lead from `base` to `theirs`. */
export function distance(base: Parts, theirs: Parts, rules: Rules): number {
  let total = 0;
  for (const key of changedKeys(base, theirs)) {
    const [before, after] = [base.get(key), theirs.get(key)];
    if (!before || !after) {
      total += (after && rules.editsToAdd?.(key, after)) ?? 1;
      continue;
    }
    for (const field of fieldsOf(before, after)) {
      if (isSameData(before[field], after[field])) continue;
      total += rules.ruleFor?.(key, field)?.distance?.(before[field], after[field]) ?? 1;
    }
  }
  return total;
}

/** Whether `theirs` has something as `origin` had it, and not as the later `base` does. */
export function takesBack(origin: Parts, base: Parts, theirs: Parts): boolean {
  for (const key of changedKeys(base, theirs)) {
    const [first, before, after] = [origin.get(key), base.get(key), theirs.get(key)];
    if (isSameData(after, first)) return true;
    if (!first || !before || !after) continue;
    const isBack = (field: string): boolean =>
      isSameData(after[field], first[field]) && !isSameData(after[field], before[field]);
    if ([...fieldsOf(before, after)].some(isBack)) return true;
  }
  return false;
}

function valueIn(parts: Parts, key: string, field: string | undefined): unknown {
  return field === undefined ? parts.get(key) : parts.get(key)?.[field];
}

function choose(
  own: Parts,
  copies: readonly OtherCopy[],
  key: string,
  field?: string,
): Difference | undefined {
  const mine = valueIn(own, key, field);
  const offers: Offer[] = [];
  let isChangedHere = false;
  for (const { source, theirs, base, rivals } of copies) {
    const value = valueIn(theirs, key, field);
    if (isSameData(value, valueIn(base, key, field)) || isSameData(value, mine)) continue;
    isChangedHere ||= [base, ...rivals].some(
      (each) => !isSameData(mine, valueIn(each, key, field)),
    );
    if (!offers.some((offer) => isSameData(offer.value, value))) offers.push({ source, value });
  }
  const isConflict = isChangedHere || offers.length > 1;
  return offers.length > 0 ? { key, field, mine, offers, isConflict } : undefined;
}

/** The field with each copy joined to it in turn, or undefined if the rule cannot say. */
function join(
  mine: unknown,
  copies: readonly OtherCopy[],
  [key, field]: readonly [string, string],
  rule: FieldRule,
): Offer | undefined {
  let joined: Offer = { source: -1, value: mine };
  for (const { source, theirs, base, countedFrom } of copies) {
    const before = countedFrom?.get(key) ?? base.get(key);
    const next = rule.join(
      joined.value,
      valueIn(theirs, key, field),
      before && { value: before[field] },
    );
    if (!next) return undefined;
    if (!isSameData(next.value, joined.value)) joined = { source, value: next.value };
  }
  return joined;
}

function* differencesIn(
  own: Parts,
  copies: readonly OtherCopy[],
  key: string,
  rules: Rules,
): Generator<Difference | undefined> {
  const part = own.get(key);
  // A deletion meets a change to any field, so then the part is one thing.
  if (!part || copies.some(({ theirs }) => !theirs.has(key))) {
    yield choose(own, copies, key);
    return;
  }
  const versions = copies.flatMap(({ theirs, base }) => [theirs.get(key), base.get(key)]);
  for (const field of fieldsOf(...versions)) {
    const mine = part[field];
    const rule = rules.ruleFor?.(key, field);
    const joined = rule && join(mine, copies, [key, field], rule);
    if (!joined) yield choose(own, copies, key, field);
    else if (!isSameData(joined.value, mine)) {
      yield { key, field, mine, offers: [joined], isConflict: false };
    }
  }
}

export function differences(own: Parts, copies: readonly OtherCopy[], rules: Rules): Difference[] {
  const changers = new Map<string, OtherCopy[]>();
  for (const copy of copies) {
    for (const key of changedKeys(copy.base, copy.theirs)) {
      changers.set(key, [...(changers.get(key) ?? []), copy]);
    }
  }
  const found: Difference[] = [];
  for (const [key, changed] of changers) {
    for (const each of differencesIn(own, changed, key, rules)) if (each) found.push(each);
  }
  return found;
}
