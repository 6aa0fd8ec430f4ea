/** Gives another copy of a tournament the ids of the user's own, because a file holds none. */
import { counted, identify, inheritIds, type IdentityRules } from '../../combining/identity';
import { defined } from '../../defined';
import { slotKey, type Match } from '../match';
import type { Stage } from '../stages/stage';
import { matchIds, nextId, type Participant, type Tournament } from '../tournament';

export interface IdMaps {
  readonly participant: (id: number) => number;
  readonly stage: (id: number) => number;
  readonly match: (id: number) => number;
}

/** The fields of stages, bookings and the timetable that hold an id. A new one must be added here. */
const ID_FIELDS: Partial<Record<string, keyof IdMaps>> = {
  participant: 'participant',
  order: 'participant',
  white: 'participant',
  black: 'participant',
  opponent: 'participant',
  referee: 'participant',
  stage: 'stage',
  tie: 'match',
  follows: 'match',
};

/** Plain data with each id in it replaced. An object's own `id` is left, unless it is a participant's slot. */
export function withIds<Value>(value: Value, maps: IdMaps, field = ''): Value {
  const map = ID_FIELDS[field];
  if (typeof value === 'number') return (map ? maps[map](value) : value) as Value;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value))
    return (value as unknown[]).map((each) => withIds(each, maps, field)) as Value;
  const holdsIds = (name: string): boolean =>
    field === 'playedBy' || (name === 'id' && 'kind' in value && value.kind === 'participant');
  const entries = Object.entries(value).map(([name, each]: [string, unknown]) => [
    name,
    withIds(each, maps, holdsIds(name) ? 'participant' : name),
  ]);
  return Object.fromEntries(entries) as Value;
}

const stageKeys = (stages: readonly Stage[]): string[] => counted(stages.map(({ kind }) => kind));

/** In a round robin a match is its two sides; in a bracket, its place; elsewhere, its round and board. */
function matchKeys({ id: stage, kind, matches }: Stage): string[] {
  const placeOf = ({ home, away, stake, round }: Match): string => {
    if (kind === 'round-robin') return `${slotKey(home)} v ${slotKey(away)}`;
    return stake ? `${stake.bracket} ${stake.best} ${stake.worst}` : `round ${round}`;
  };
  const firsts = matches.filter(({ follows }) => follows === undefined);
  const keys = new Map(
    counted(firsts.map(placeOf)).map((key, at) => [defined(firsts[at]).id, key]),
  );
  return matches.map(
    ({ id, follows }) =>
      `${stage} ${keys.get(follows ?? id) ?? ''} ${follows === undefined ? 1 : 2}`,
  );
}

const BY_NAME: IdentityRules<Participant> = { keys: [({ name }) => name] };
const BY_ID: IdentityRules<Participant> = { keys: [({ id }) => id, ({ name }) => name] };
const BY_NAME_OR_PLACE: IdentityRules<Participant> = {
  ...BY_NAME,
  isRenamed: (_, __, kept) => kept >= 0.5,
};

/** Gives the id that a key has, or the next free one. */
function idsByKey(
  known: Iterable<readonly [string, number]>,
  first: number,
): (key: string) => number {
  const ids = new Map(known);
  let next = first;
  return (key) => {
    if (!ids.has(key)) ids.set(key, next++);
    return defined(ids.get(key));
  };
}

/** What the user's tournament lacks gets the same new id in every copy. */
export class Renumbering {
  private readonly participantId: (name: string) => number;
  private readonly stageId: (key: string) => number;
  private readonly matchId: (key: string) => number;

  constructor(private readonly mine: Tournament) {
    const { participants, stages } = mine;
    const withOwnIds = (
      keys: readonly string[],
      things: readonly { id: number }[],
    ): [string, number][] => keys.map((key, at) => [key, defined(things[at]).id]);
    this.participantId = idsByKey(
      participants.map(({ name, id }) => [name, id]),
      nextId(participants),
    );
    this.stageId = idsByKey(withOwnIds(stageKeys(stages), stages), nextId(stages));
    this.matchId = idsByKey(
      stages.flatMap((stage) => withOwnIds(matchKeys(stage), stage.matches)),
      matchIds(stages)(),
    );
  }

  /** A version of the user's own tournament. With its own ids, a rename is told from a stand-in. */
  earlier(base: Tournament, hasOwnIds: boolean): Tournament {
    return this.renumbered(base, this.mine, hasOwnIds ? BY_ID : BY_NAME_OR_PLACE);
  }

  /** `base` is what `earlier` gave. */
  other(theirs: Tournament, base: Tournament | undefined): Tournament {
    return this.renumbered(theirs, base ?? this.mine, base ? BY_NAME_OR_PLACE : BY_NAME);
  }

  private renumbered(
    tournament: Tournament,
    like: Tournament,
    rules: IdentityRules<Participant>,
  ): Tournament {
    const { participants, stages, ...rest } = tournament;
    const ids = inheritIds(
      identify(like.participants, participants, rules),
      like.participants.map(({ id }) => id),
      (at, isTaken) => this.participantId(defined(participants[at]).name + (isTaken ? '\n' : '')),
    );
    const byParticipant = new Map(participants.map(({ id }, at) => [id, defined(ids[at])]));
    const byStage = new Map(
      stageKeys(stages).map((key, at) => [defined(stages[at]).id, this.stageId(key)]),
    );
    const byMatch = new Map<number, number>();
    const maps: IdMaps = {
      participant: (id) => byParticipant.get(id) ?? -1,
      stage: (id) => byStage.get(id) ?? -1,
      match: (id) => byMatch.get(id) ?? -1,
    };
    // A match's key is made of the new ids of its stage and sides.
    for (const stage of stages) {
      const keys = matchKeys({
        ...withIds(stage, { ...maps, match: (id) => id }),
        id: maps.stage(stage.id),
      });
      for (const [at, { id }] of stage.matches.entries())
        byMatch.set(id, this.matchId(defined(keys[at])));
    }
    return {
      ...withIds(rest, maps),
      participants: participants.map((each) => ({ ...each, id: maps.participant(each.id) })),
      stages: withIds(stages, maps).map((stage) => ({
        ...stage,
        id: maps.stage(stage.id),
        matches: stage.matches.map((match) => ({ ...match, id: maps.match(match.id) })),
      })),
    };
  }
}
