import * as v from 'valibot';
import { defined } from '../defined';
import type { Match } from './match';
import { whole } from './match-result';
import type { Stage } from './stages/stage';
import type { Timetable } from './timetable/schema';

export const participantSchema = v.object({
  /** Kept through every edit. */
  id: whole,
  name: v.string(),
  rating: v.optional(whole),
  club: v.optional(v.string()),
  category: v.optional(v.string()),
  /** `void` strikes out all of their round-robin matches; `award` forfeits those still to play. */
  withdrawal: v.optional(v.picklist(['void', 'award'])),
});

export type Participant = Readonly<v.InferOutput<typeof participantSchema>>;
export type Withdrawal = NonNullable<Participant['withdrawal']>;

/** Plain data. Only these fields and each stage's list of matches change in place. */
export interface Tournament {
  participants: readonly Participant[];
  /** A stage comes after the one that feeds it. */
  stages: readonly Stage[];
  timetable?: Timetable | undefined;
}

/** Remembers what `compute` gives for each object, for as long as that object lives. */
export function memoised<Key extends object, Value>(
  compute: (key: Key) => Value,
): (key: Key) => Value {
  const known = new WeakMap<Key, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

const positionsIn = memoised(
  (items: readonly { readonly id: number }[]) => new Map(items.map(({ id }, at) => [id, at])),
);

/** Where an id is in a list whose ids never move, or −1. */
export function positionOf(items: readonly { readonly id: number }[], id: number): number {
  return positionsIn(items).get(id) ?? -1;
}

export function findParticipant({ participants }: Tournament, id: number): Participant | undefined {
  return participants[positionOf(participants, id)];
}

export function nameOf(tournament: Tournament, id: number): string {
  return defined(findParticipant(tournament, id)).name;
}

/** Turns ids into names and back, for the lines of a file. */
export interface Names {
  nameOf(id: number): string;
  idOf(name: string): number | undefined;
}

export function namesIn(tournament: Tournament): Names {
  return {
    nameOf: (id) => nameOf(tournament, id),
    idOf: (name) => tournament.participants.find((each) => each.name === name)?.id,
  };
}

export function findStage({ stages }: Tournament, id: number): Stage | undefined {
  return stages.find((stage) => stage.id === id);
}

export function findMatch(
  { stages }: Tournament,
  id: number,
): { readonly stage: Stage; readonly match: Match } | undefined {
  for (const stage of stages) {
    const match = stage.matches[positionOf(stage.matches, id)];
    if (match) return { stage, match };
  }
  return undefined;
}

export function nextId(items: readonly { readonly id: number }[]): number {
  return items.reduce((next, { id }) => Math.max(next, id + 1), 0);
}

/** Gives ids that no match of these stages has. */
export function matchIds(stages: readonly Stage[]): () => number {
  let next = Math.max(0, ...stages.map(({ matches }) => nextId(matches)));
  return () => next++;
}

export function isClassic({ stages: [first] }: Tournament): boolean {
  return first?.kind === 'round-robin' && first.policy === 'classic';
}

/** The stage whose places fill this one. */
export function sourceOf({ feed, entrants }: Stage): number | undefined {
  return feed?.stage ?? entrants.flatMap(({ slot }) => ('stage' in slot ? [slot.stage] : []))[0];
}
