import {
  partsOfType,
  splitKey,
  type Alignment,
  type PartEdit,
  type Parts,
  type PartsType,
} from '../../combining/parts';
import { defined } from '../../defined';
import { isSameData } from '../../same-data';
import type { Change } from '../changes';
import { SIDES } from '../constants';
import { writeResult } from '../files/result-words';
import { stageLabel, type StageLabel } from '../labels';
import { slotKey, type Booking } from '../match';
import { isDecided, UNPLAYED, type MatchResult } from '../match-result';
import { finalPlaces } from '../places';
import { progressOf } from '../progress';
import { moduleOf } from '../stages/registry';
import { isElimination } from '../stages/stage';
import { nameOf, type Tournament } from '../tournament';
import { Renumbering } from './numbering';
import { build, partsOf, type Draw, type Played, type RecordPart } from './tournament-parts';

/** A side that is not known yet has no name. */
interface Sides {
  readonly home: string | undefined;
  readonly away: string | undefined;
  readonly round: number;
}

export type TournamentPhrase =
  | {
      readonly code: 'progress';
      readonly played: number;
      readonly total: number;
      readonly leaders: readonly string[];
      readonly isOver: boolean;
    }
  | ({
      readonly code: 'result';
      readonly result: MatchResult;
      readonly figures: Readonly<Record<'en' | 'es', string>>;
    } & Sides)
  | ({ readonly code: 'booking'; readonly booking: Booking | undefined } & Sides)
  | { readonly code: 'joins' | 'leaves' | 'stays'; readonly name: string }
  | {
      readonly code: 'detail';
      readonly name: string;
      readonly field: string;
      readonly value: unknown;
    }
  | { readonly code: 'stage-added' | 'stage-removed' | 'stage-stays'; readonly stage: StageLabel }
  | {
      readonly code: 'draw';
      readonly stage: StageLabel;
      readonly paired: number;
      readonly rounds: number;
    }
  | {
      readonly code: 'setting';
      readonly stage: StageLabel;
      readonly field: string;
      readonly value: unknown;
    }
  | {
      readonly code: 'record';
      readonly list: string;
      readonly names: readonly string[];
      readonly record: unknown;
      readonly isRemoved: boolean;
    }
  | { readonly code: 'timetable'; readonly isSet: boolean };

/** What each id is called, by the first copy that has it, which is the user's own if it can be. */
class Captions {
  readonly names = new Map<number, string>();
  readonly stages = new Map<number, StageLabel>();
  readonly matches = new Map<number, Sides>();

  learn(tournament: Tournament): void {
    for (const { id, name } of tournament.participants)
      if (!this.names.has(id)) this.names.set(id, name);
    const progress = progressOf(tournament);
    for (const stage of tournament.stages) {
      if (!this.stages.has(stage.id)) this.stages.set(stage.id, stageLabel(tournament, stage));
      for (const match of stage.matches.filter(({ id }) => !this.matches.has(id))) {
        const [home, away] = SIDES.map((side) =>
          this.names.get(Number(progress.occupant(stage, match[side]))),
        );
        this.matches.set(match.id, { home, away, round: match.round });
      }
    }
  }
}

function describeRecord({ from, to }: PartEdit, { names }: Captions): TournamentPhrase {
  const { list, record } = (to ?? from) as RecordPart;
  const { participant, order = [participant] } = record as {
    participant: number;
    order?: number[];
  };
  return {
    code: 'record',
    list,
    record,
    names: order.map((id) => names.get(id) ?? '?'),
    isRemoved: !to,
  };
}

function describeStage({ field, from, to }: PartEdit, stage: StageLabel): TournamentPhrase {
  if (field === undefined)
    return { code: to ? (from ? 'stage-stays' : 'stage-added') : 'stage-removed', stage };
  if (field !== 'draw')
    return { code: 'setting', stage, field: field.replace('rules.', ''), value: to };
  const { matches, roundCount } = to as Draw;
  const paired = matches.filter(({ home }) => home.kind !== 'unknown').length;
  return { code: 'draw', stage, paired, rounds: Number(roundCount) };
}

function describe(edit: PartEdit, captions: Captions): TournamentPhrase {
  const { key, field, from, to } = edit;
  const [type, rest] = splitKey(key);
  const id = Number(rest);
  const value = field === undefined ? (to as { value?: unknown } | undefined)?.value : to;
  switch (type) {
    case 'result': {
      const { result = UNPLAYED, players } = (value as Played | undefined) ?? {};
      const sides = players && {
        home: captions.names.get(players.home),
        away: captions.names.get(players.away),
      };
      const figures = { en: writeResult(result, 'en'), es: writeResult(result, 'es') };
      return { code: type, ...defined(captions.matches.get(id)), ...sides, result, figures };
    }
    case 'booking':
      return {
        code: type,
        ...defined(captions.matches.get(id)),
        booking: value as Booking | undefined,
      };
    case 'participant': {
      const name = defined(captions.names.get(id));
      if (field !== undefined) return { code: 'detail', name, field, value };
      return { code: to ? (from ? 'stays' : 'joins') : 'leaves', name };
    }
    case 'stage':
      return describeStage(edit, defined(captions.stages.get(id)));
    case 'record':
      return describeRecord(edit, captions);
    default:
      return { code: 'timetable', isSet: to !== undefined };
  }
}

/** The participants, and each pair of them that is drawn to meet. */
function* landmarks(parts: Parts): Generator<string> {
  for (const [id] of partsOfType(parts, 'participant')) yield id;
  for (const [, { draw }] of partsOfType<{ draw: Draw }>(parts, 'stage')) {
    for (const { home, away } of draw.matches) {
      if ('id' in home && 'id' in away) yield [slotKey(home), slotKey(away)].sort().join();
    }
  }
}

function alignTo(mine: Tournament): Alignment<Tournament, TournamentPhrase> {
  const [own, numbering, captions] = [partsOf(mine), new Renumbering(mine), new Captions()];
  captions.learn(mine);
  return {
    own,
    align(other, shared) {
      const base = shared && numbering.earlier(shared.state, shared.hasOwnIds);
      const theirs = numbering.other(other, base);
      for (const tournament of base ? [theirs, base] : [theirs]) captions.learn(tournament);
      return { theirs: partsOf(theirs), base: base ? partsOf(base) : new Map() };
    },
    landmarks,
    build: (parts, skip) => build(own, parts, skip),
    describe: ([edit]) => describe(defined(edit), captions),
    count: ([edit]) => Number(!!edit?.key.startsWith('result ') && edit.to !== undefined),
  };
}

function replace(
  tournament: Tournament,
  { participants, stages, timetable }: Tournament,
): Change[] {
  const changes: Change[] = [];
  if (!isSameData(tournament.participants, participants))
    changes.push({ type: 'participants', participants });
  if (!isSameData(tournament.stages, stages)) {
    changes.push({ type: 'stages', at: 0, remove: tournament.stages.length, insert: stages });
  }
  if (!isSameData(tournament.timetable, timetable)) changes.push({ type: 'timetable', timetable });
  // One change, because another tab shows the state after each.
  return changes.length > 0 ? [{ type: 'batch', changes }] : [];
}

/** Results count too, to tell this year's cup from last year's with the same players. */
function* features(tournament: Tournament): Generator<string> {
  for (const { name } of tournament.participants) yield name;
  for (const { home, away, result } of tournament.stages.flatMap(({ matches }) => matches)) {
    if (!('id' in home && 'id' in away)) continue;
    const pair = `${nameOf(tournament, home.id)}\n${nameOf(tournament, away.id)}`;
    yield pair;
    yield `${pair}\n${writeResult(result, 'en')}`;
  }
}

function summarise(tournament: Tournament): TournamentPhrase {
  const progress = progressOf(tournament);
  const matches = tournament.stages
    .flatMap((stage) => progress.matches(stage))
    .filter(
      ({ state, result }) => state !== 'bye' && state !== 'unneeded' && result.kind !== 'cancelled',
    );
  const played = matches.filter(({ result }) => isDecided(result)).length;
  const ended = finalPlaces(progress);
  const [only, second] = tournament.stages;
  const hasOneTable =
    only &&
    !second &&
    played > 0 &&
    !isElimination(only) &&
    only.entrants.every(({ group }) => group === 0);
  const winners = ended?.flatMap(({ places }) =>
    places.filter(({ place }) => place === 1).map(({ participant }) => participant),
  );
  const leaders =
    winners ?? (hasOneTable ? moduleOf(only).tiers(only, progress)[0] : undefined) ?? [];
  return {
    code: 'progress',
    played,
    total: matches.length,
    leaders: leaders.map((id) => nameOf(tournament, id)),
    isOver: !!ended,
  };
}

export const partsType: PartsType<Tournament, Change, TournamentPhrase> = {
  alignTo,
  replace,
  features,
  summarise,
};
