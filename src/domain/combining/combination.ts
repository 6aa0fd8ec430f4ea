/** From differences to the items that a user decides on, and from the answers to a document. */
import { defined } from '../defined';
import { groupLists } from '../grouped-by';
import type { Difference } from './differences';
import type { Alignment, Part, PartEdit, Parts } from './parts';

/** Differences that are taken or left together. They have their offers from the same copies. */
export type Item = readonly [Difference, ...Difference[]];

/** The index of the offer that is taken, or the user's own side. */
export type Choice = number | 'mine';

export interface Combined<State> {
  /** Undefined when nothing could be applied. */
  readonly state: State | undefined;
  /** The indexes of the items that were chosen, but that the document's rules do not allow. */
  readonly unapplied: readonly number[];
}

/** Finding each item that breaks a rule takes a few builds. Past this many, the rest are left. */
const MOST_BUILDS = 300;

/** Conflicts first. */
export function itemsOf<State>(alignment: Alignment<State>, found: readonly Difference[]): Item[] {
  const alike = groupLists(found, ({ isConflict, offers }) =>
    [isConflict, ...offers.map(({ source }) => source)].join(),
  );
  const items = alike.flatMap((some) => {
    const edits = some.map((difference) => ({ ...difference, to: difference.offers[0]?.value }));
    const groups = alignment.group?.(edits) ?? edits.map((edit) => [edit]);
    return groups.map(([first, ...rest]): Item => [defined(first), ...rest]);
  });
  return items.sort(([one], [other]) => Number(other.isConflict) - Number(one.isConflict));
}

export function editsOf(item: Item, choice: Choice): PartEdit[] {
  return item.map(({ key, field, mine, offers }) => ({
    key,
    field,
    from: mine,
    to: choice === 'mine' ? mine : defined(offers[choice]).value,
  }));
}

export function withEdits(own: Parts, edits: Iterable<PartEdit>): Parts {
  const parts = new Map(own);
  // Each part is copied once, however many of its fields change.
  const copies = new Map<string, Record<string, unknown>>();
  for (const { key, field, to } of edits) {
    if (field !== undefined) {
      const copy = copies.get(key) ?? { ...own.get(key) };
      copy[field] = to;
      copies.set(key, copy);
      parts.set(key, copy);
    } else if (to === undefined) parts.delete(key);
    else parts.set(key, to as Part);
  }
  return parts;
}

/** Applies all that was chosen or, if the rules forbid that, as much of it as they allow. */
export function combine<State>(
  alignment: Alignment<State>,
  items: readonly Item[],
  choices: readonly Choice[],
  isValid: (state: State) => boolean,
): Combined<State> {
  const editsAt = (index: number): PartEdit[] =>
    editsOf(defined(items[index]), defined(choices[index]));
  let best = {
    taken: [] as number[],
    state: undefined as State | undefined,
    skipped: new Set<string>(),
  };
  let builds = 0;

  /** Returns those that could not be added. */
  function add(indexes: readonly number[]): readonly number[] {
    if (indexes.length === 0 || builds++ >= MOST_BUILDS) return indexes;
    const [taken, skipped] = [[...best.taken, ...indexes], new Set<string>()];
    const parts = withEdits(alignment.own, taken.flatMap(editsAt));
    const state = alignment.build(parts, (key) => skipped.add(key));
    if (state !== undefined && isValid(state)) {
      best = { taken, state, skipped };
      return [];
    }
    if (indexes.length === 1) return indexes;
    const half = Math.ceil(indexes.length / 2);
    return [...add(indexes.slice(0, half)), ...add(indexes.slice(half))];
  }

  const chosen = [...items.keys()].filter((index) => choices[index] !== 'mine');
  // One item can need a later one, as a participant's removal needs the new pairings.
  let [left, refused] = [Infinity, add(chosen)];
  while (refused.length < Math.min(left, chosen.length))
    [left, refused] = [refused.length, add(refused)];

  const skipped = best.taken.filter((index) =>
    items[index]?.some(({ key }) => best.skipped.has(key)),
  );
  return { state: best.state, unapplied: [...refused, ...skipped].sort((a, b) => a - b) };
}
