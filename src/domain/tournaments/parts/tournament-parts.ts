/**
 * A tournament as parts, and back: each participant, result, booking, setting and record. Who meets
 * whom in a stage is one field, its draw, because half of one draw and half of another is no draw.
 */
import { counted } from '../../combining/identity';
import { partsOfType, type Part, type Parts } from '../../combining/parts';
import { isSameData } from '../../same-data';
import { readClassic, writeClassic } from '../files/classic';
import type { Booking, Match } from '../match';
import { isDecided, UNPLAYED, type MatchResult, type Score } from '../match-result';
import { progressOf } from '../progress';
import { CLASSIC } from '../stages/round-robin/round-robin';
import type { Stage } from '../stages/stage';
import { isClassic, type Participant, type Tournament } from '../tournament';
import { withIds } from './numbering';

/** The fields of a stage that can change without a new draw. Each of its rules is one too. */
const SETTINGS = new Set(['name', 'points', 'tieBreaks', 'showsColours', 'clubsApart', 'report']);
/** The lists of a stage whose items come and go one by one. */
const RECORDS = ['adjustments', 'rulings', 'absences'];
const RULE = 'rules.';

export interface Played {
  readonly result: MatchResult;
  /** The ids of those whose result it is. */
  readonly players?: Score | undefined;
}

type Fixture = Omit<Match, 'result' | 'playedBy' | 'booking'>;

export interface Draw extends Part {
  readonly matches: readonly Fixture[];
}

export interface RecordPart extends Part {
  readonly stage: number;
  readonly list: string;
  readonly record: unknown;
}

function namedSides({ home, away }: Fixture): Score | undefined {
  return 'id' in home && 'id' in away ? { home: home.id, away: away.id } : undefined;
}

function addStage(parts: Map<string, Part>, { id, rules, matches, ...head }: Stage): void {
  const fixtures = matches.map(({ result, playedBy, booking, ...fixture }) => {
    const players = isDecided(result) ? (playedBy ?? namedSides(fixture)) : undefined;
    const played: Played = { result, players };
    return { fixture, played, booking };
  });
  const draw: Record<string, unknown> = { matches: fixtures.map(({ fixture }) => fixture) };
  const part: Record<string, unknown> = { draw };
  parts.set(`stage ${id}`, part);
  for (const [name, value] of Object.entries(rules)) part[RULE + name] = value;
  for (const [name, value] of Object.entries<unknown>(head)) {
    if (SETTINGS.has(name)) part[name] = value;
    else if (!RECORDS.includes(name) || !Array.isArray(value)) draw[name] = value;
    else {
      draw[name] = [];
      const keys = counted(
        value.map((record: object) => JSON.stringify(record, Object.keys(record).sort())),
      );
      for (const [at, key] of keys.entries()) {
        parts.set(`record ${id} ${name} ${key}`, {
          stage: id,
          list: name,
          record: value[at] as unknown,
        });
      }
    }
  }
  for (const { fixture, played, booking } of fixtures) {
    if (played.result.kind !== 'unplayed') parts.set(`result ${fixture.id}`, { value: played });
    if (booking) parts.set(`booking ${fixture.id}`, { value: booking });
  }
}

export function partsOf({ participants, stages, ...rest }: Tournament): Parts {
  const parts = new Map<string, Part>([['event', rest]]);
  for (const { id, ...details } of participants) parts.set(`participant ${id}`, details);
  for (const stage of stages) addStage(parts, stage);
  return parts;
}

const playedIn = (parts: Parts, id: number): Played | undefined =>
  parts.get(`result ${id}`)?.value as Played | undefined;

function matchOf(fixture: Fixture, played: Played | undefined, parts: Parts): Match {
  const { result = UNPLAYED, players } = played ?? {};
  const booking = parts.get(`booking ${fixture.id}`)?.value as Booking | undefined;
  const playedBy = isSameData(players, namedSides(fixture)) ? undefined : players;
  return { ...fixture, result, playedBy, booking };
}

function stageOf(
  id: number,
  { draw, ...fields }: Part,
  parts: Parts,
  playedAt: (match: number) => Played | undefined,
): Stage {
  const { matches, ...head } = draw as Draw;
  const [stage, rules]: [Record<string, unknown>, Record<string, unknown>] = [{ ...head, id }, {}];
  for (const [name, value] of Object.entries(fields)) {
    if (name.startsWith(RULE)) rules[name.slice(RULE.length)] = value;
    else stage[name] = value;
  }
  for (const [, { stage: owner, list, record }] of partsOfType<RecordPart>(parts, 'record')) {
    const records = stage[list];
    if (owner === id && Array.isArray(records)) stage[list] = [...(records as unknown[]), record];
  }
  return {
    ...stage,
    rules,
    matches: matches.map((fixture) => matchOf(fixture, playedAt(fixture.id), parts)),
  } as unknown as Stage;
}

function hasEveryId(tournament: Tournament): boolean {
  const missing: number[] = [];
  const among = (things: readonly { id: number }[]): ((id: number) => number) => {
    const ids = new Set(things.map(({ id }) => id));
    return (id) => {
      if (!ids.has(id)) missing.push(id);
      return id;
    };
  };
  const { participants, stages } = tournament;
  withIds(tournament, {
    participant: among(participants),
    stage: among(stages),
    match: among(stages.flatMap(({ matches }) => matches)),
  });
  return missing.length === 0 && stages.length > 0;
}

/** The classic file has no room for a score, a booking or a rule, nor for rounds played out of order. */
function staysClassic(tournament: Tournament): boolean {
  const [stage, second] = tournament.stages;
  const isPlain = ({ result, booking, playedBy }: Match): boolean =>
    !booking && !playedBy && ['outcome', 'unplayed'].includes(result.kind);
  if (second || stage?.kind !== 'round-robin' || !stage.matches.every(isPlain)) return false;
  const read = readClassic(writeClassic(tournament));
  const hasRecords = stage.adjustments.length + stage.rulings.length > 0 || !!tournament.timetable;
  return (
    read.ok && isClassic(read.value.state) && isSameData(stage.rules, CLASSIC.rules) && !hasRecords
  );
}

/** The matches whose results come from another copy, and are for other sides than they have here. */
function misfits(tournament: Tournament, isIncoming: (id: number) => boolean): number[] {
  const progress = progressOf(tournament);
  return tournament.stages.flatMap((stage) =>
    stage.matches
      .filter((match) => isIncoming(match.id) && isDecided(match.result))
      .filter((match) => {
        const { isSetAside, state } = progress.live(stage, match);
        return isSetAside || (state !== 'ready' && state !== 'withdrawal');
      })
      .map(({ id }) => id),
  );
}

export function build(
  own: Parts,
  parts: Parts,
  skip: (key: string) => void,
): Tournament | undefined {
  const draws = Array.from(partsOfType<{ draw: Draw }>(parts, 'stage'), ([, { draw }]) => draw);
  const fixtures = new Map(
    draws.flatMap(({ matches }) => matches.map((fixture) => [fixture.id, fixture] as const)),
  );
  const ownFixtures = new Map(
    Array.from(partsOfType<{ draw: Draw }>(own, 'stage'), ([, { draw }]) => draw.matches)
      .flat()
      .map((fixture) => [fixture.id, fixture]),
  );
  const isOwn = (key: string): boolean => parts.get(key) === own.get(key);
  for (const type of ['result', 'booking']) {
    for (const [id] of partsOfType(parts, type)) {
      const [key, fixture] = [`${type} ${id}`, fixtures.get(Number(id))];
      const isReseated =
        type === 'result' &&
        fixture &&
        !isSameData(namedSides(fixture), namedSides(ownFixtures.get(fixture.id) ?? fixture));
      // A new draw must not cost the user a result or a booking.
      if (isOwn(key) && (!fixture || isReseated)) return undefined;
      if (!fixture) skip(key);
    }
  }

  const participants = Array.from(
    partsOfType<Omit<Participant, 'id'>>(parts, 'participant'),
    ([id, details]) => ({ ...details, id: Number(id) }),
  );
  const present = new Set(participants.map(({ id }) => id));
  const refused = new Set<number>();
  for (const [id, { value }] of partsOfType<{ value: Played }>(parts, 'result')) {
    if (
      !isOwn(`result ${id}`) &&
      !Object.values(value.players ?? {}).every((each) => present.has(each))
    )
      refused.add(Number(id));
  }
  for (;;) {
    const playedAt = (id: number): Played | undefined =>
      playedIn(refused.has(id) ? own : parts, id);
    const stages = Array.from(partsOfType<Part>(parts, 'stage'), ([id, part]) =>
      stageOf(Number(id), part, parts, playedAt),
    );
    const tournament = { ...parts.get('event'), participants, stages };
    if (!hasEveryId(tournament)) return undefined;
    const [first] = misfits(tournament, (id) => !refused.has(id) && !isOwn(`result ${id}`));
    if (first === undefined) {
      for (const id of refused) skip(`result ${id}`);
      return !isClassic(tournament) || staysClassic(tournament) ? tournament : undefined;
    }
    // One at a time, because the user's result in its place may decide who plays the later ones.
    refused.add(first);
  }
}
