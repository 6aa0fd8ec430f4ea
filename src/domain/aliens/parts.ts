/**
 * A roster as parts: one for each alien, and the adventure's records. The tree's shape, the recent
 * aliens, the squad, and a battle or duel under way stay the user's own.
 */
import { identify, inheritIds, type IdentityRules } from '../combining/identity';
import {
  partsOfType,
  splitKey,
  type Alignment,
  type FieldRule,
  type Part,
  type PartEdit,
  type Parts,
  type PartsType,
} from '../combining/parts';
import { defined } from '../defined';
import { isSameData } from '../same-data';
import { createAlien, type Alien } from './alien';
import { ATTRIBUTES, COUNTER_RANGE, COUNTERS } from './constants';
import { hasLooksOrProgress } from './files/whole';
import { Roster } from './roster';
import { pack } from './stored/packing';
import type { AlienLook, RosterChange } from './stored/schema';

export type RosterPhrase =
  | { readonly code: 'roster'; readonly size: number }
  | {
      readonly code: 'new' | 'kept' | 'figures' | 'counters';
      readonly name: string;
      readonly values: readonly number[];
    }
  | { readonly code: 'deleted' | 'look' | 'name'; readonly name: string }
  | { readonly code: 'renamed'; readonly name: string; readonly from: string }
  | { readonly code: 'stars' | 'best'; readonly value: number };

interface AlienPart extends Part {
  readonly name: string;
  readonly figures: readonly number[];
  readonly counters: readonly number[];
  readonly look: AlienLook | undefined;
}

/** Past this many changed aliens, taking all out and putting all back is quicker than shifting the vector. */
const MOST_SINGLE_CHANGES = 1_000;

/** Counters never fall, so a version with higher ones is hardly where a copy came from. */
const FALL_DISTANCE = 1_000_000;

const ALIEN_IDENTITY: IdentityRules<Alien> = {
  // A renamed alien's look keeps its first name.
  keys: [({ name }) => name, ({ look, name }) => look?.name ?? name],
  isRenamed: (before, after) =>
    ATTRIBUTES.every((key) => before[key] === after[key]) &&
    COUNTERS.every((key) => before[key] <= after[key]),
};

const numbersIn = (value: unknown): readonly number[] => value as readonly number[];

const RULES: Partial<Record<string, FieldRule>> = {
  counters: {
    join: (mine, theirs, base) =>
      base && {
        value: numbersIn(mine).map((count, at) => {
          const gain = defined(numbersIn(theirs)[at]) - defined(numbersIn(base.value)[at]);
          return Math.min(COUNTER_RANGE.most, count + Math.max(0, gain));
        }),
      },
    distance: (base, theirs) =>
      numbersIn(base).reduce((sum, count, at) => {
        const gain = defined(numbersIn(theirs)[at]) - count;
        return sum + (gain < 0 ? FALL_DISTANCE : gain);
      }, 0),
  },
  stars: {
    join(mine, theirs) {
      const [one, other] = [numbersIn(mine), numbersIn(theirs)];
      const length = Math.max(one.length, other.length);
      return { value: Array.from({ length }, (_, at) => Math.max(one[at] ?? 0, other[at] ?? 0)) };
    },
  },
  best: { join: (mine, theirs) => ({ value: Math.max(Number(mine), Number(theirs)) }) },
};

function partsOf(
  { progress }: Roster,
  aliens: readonly Alien[],
  ids: readonly string[],
): Map<string, Part> {
  const parts = new Map<string, Part>([
    ['adventure', { stars: progress.stars, best: progress.best }],
  ]);
  for (const [index, alien] of aliens.entries()) {
    const { name, look } = alien;
    const [figures, counters] = [
      ATTRIBUTES.map((key) => alien[key]),
      COUNTERS.map((key) => alien[key]),
    ];
    parts.set(`alien ${defined(ids[index])}`, {
      name,
      figures,
      counters,
      look,
    } satisfies AlienPart);
  }
  return parts;
}

/** An alien goes by the name that it has in the user's roster. No name holds a semicolon. */
function idsOf(
  aliens: readonly Alien[],
  earlier: readonly Alien[],
  earlierIds: readonly string[],
): string[] {
  const origins = identify(earlier, aliens, ALIEN_IDENTITY);
  return inheritIds(
    origins,
    earlierIds,
    (index, isTaken) => defined(aliens[index]).name + (isTaken ? ';' : ''),
  );
}

function build(mine: Roster, parts: Parts): Roster | undefined {
  const roster = new Roster(parts.size);
  let nextOrder = mine.nextOrder;
  for (const [id, { name, look, figures, counters }] of partsOfType<AlienPart>(parts, 'alien')) {
    if (roster.get(name)) return undefined;
    const [intelligence = 0, strength = 0, speed = 0, endurance = 0] = figures;
    const [used = 0, chosen = 0, won = 0] = counters;
    const { order, lastUse } = mine.get(id) ?? { order: nextOrder++, lastUse: 0 };
    const data = { name, look, intelligence, strength, speed, endurance, used, chosen, won };
    roster.add(createAlien(data, order, lastUse));
  }
  roster.progress = { ...mine.progress, ...parts.get('adventure') };
  return roster;
}

function describe(
  { key, field, from, to }: PartEdit,
  nameOf: (id: string) => string,
): RosterPhrase {
  if (field === 'stars')
    return { code: field, value: numbersIn(to).reduce((sum, stars) => sum + stars, 0) };
  if (field === 'best') return { code: field, value: Number(to) };
  const name = nameOf(splitKey(key)[1]);
  if (field === 'figures' || field === 'counters')
    return { code: field, name, values: numbersIn(to) };
  if (field === 'look') return { code: field, name };
  if (field === 'name')
    return from === to ? { code: field, name } : { code: 'renamed', name: String(to), from: name };
  const alien = to as AlienPart | undefined;
  if (!alien) return { code: 'deleted', name };
  return { code: from === undefined ? 'new' : 'kept', name: alien.name, values: alien.figures };
}

/** ADN.txt has no room for looks, so one that comes back has not removed them. */
function withLooksOf(base: Parts, theirs: Map<string, Part>): Parts {
  for (const [key, { look }] of base) {
    if (look && theirs.has(key)) theirs.set(key, { ...theirs.get(key), look });
  }
  return theirs;
}

function alignTo(mine: Roster): Alignment<Roster, RosterPhrase> {
  const own = mine.vector.slice();
  const ownIds = own.map(({ name }) => name);
  return {
    own: partsOf(mine, own, ownIds),
    align(theirs, base) {
      const aliens = theirs.vector.slice();
      if (!base)
        return {
          theirs: partsOf(
            theirs,
            aliens,
            aliens.map(({ name }) => name),
          ),
          base: new Map(),
        };
      const shared = base.state.vector.slice();
      // Renames are seen from the shared version onwards, so its ids are found the other way round.
      const heirs = new Map(
        identify(shared, own, ALIEN_IDENTITY).map((origin, index) => [origin, index]),
      );
      const sharedIds = shared.map(({ name }, index) => ownIds[heirs.get(index) ?? -1] ?? name);
      const before = partsOf(base.state, shared, sharedIds);
      const after = partsOf(theirs, aliens, idsOf(aliens, shared, sharedIds));
      const isPlainFile = base.state !== mine && !hasLooksOrProgress(theirs);
      return { theirs: isPlainFile ? withLooksOf(before, after) : after, base: before };
    },
    landmarks: (parts) => [...parts.keys()].filter((key) => key !== 'adventure'),
    build: (parts) => build(mine, parts),
    ruleFor: (_, field) => RULES[field],
    describe: ([edit]) => describe(defined(edit), (id) => id.replace(';', '')),
    count: ([edit]) => Number(edit?.field === undefined && edit?.from === undefined),
  };
}

function replace(roster: Roster, next: Roster): RosterChange[] {
  const differing = (one: Roster, other: Roster): Alien[] =>
    one.vector.slice().filter((alien) => !isSameData(alien, other.get(alien.name)));
  let [leaving, coming] = [differing(roster, next), differing(next, roster)];
  if (leaving.length + coming.length > MOST_SINGLE_CHANGES)
    [leaving, coming] = [roster.vector.slice(), next.vector.slice()];
  const changes: RosterChange[] = [];
  if (leaving.length > 0)
    changes.push({ type: 'delete', names: leaving.map(({ name }) => name).reverse() });
  if (coming.length > 0) changes.push({ type: 'add', aliens: pack(coming) });
  if (!isSameData(roster.progress, next.progress))
    changes.push({ type: 'adventure', progress: next.progress });
  return changes;
}

export const partsType: PartsType<Roster, RosterChange, RosterPhrase> = {
  alignTo,
  replace,
  features: (roster) => roster.vector.slice().map(({ name }) => name),
  summarise: ({ size }) => ({ code: 'roster', size }),
};
