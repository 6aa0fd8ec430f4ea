import { defined } from '../../defined';
import { SIDES } from '../constants';
import { slotKey, type Match, type Slot } from '../match';
import { isDecided, isOpen, type Side } from '../match-result';
import { secondOf } from '../stages/elimination/ties';
import type { LiveMatch, Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import type { Stage } from '../stages/stage';
import { findMatch, findStage, memoised, sourceOf, type Tournament } from '../tournament';
import { bookedSpan, type TimeSpan } from './clock';

/** A participant's id or, until it is known who takes a side, a text that stands for them. */
export type SideKey = number | string;

/** A match that takes up a court, with all that the timetable needs to know of it. */
export interface CourtFixture {
  readonly live: LiveMatch;
  readonly group: number;
  readonly players: readonly [SideKey, SideKey];
  /** Sets of matches that must be over first. Those who wait for the same set share its array. */
  readonly feeders: readonly (readonly CourtFixture[])[];
  readonly isPlayed: boolean;
  readonly span: TimeSpan | undefined;
  readonly place: string | undefined;
}

export type TimedFixture = CourtFixture & { readonly span: TimeSpan };

export function inTimeOrder(fixtures: readonly CourtFixture[]): TimedFixture[] {
  return fixtures
    .filter((fixture): fixture is TimedFixture => fixture.span !== undefined)
    .sort((one, other) => one.span.from - other.span.from);
}

const namedIn = ({ entrants }: Stage): number[] =>
  entrants.flatMap(({ slot }) => ('id' in slot ? [slot.id] : []));

/** Whether someone could be in both stages at once, were each match to wait only for its slots. */
function mayShare(tournament: Tournament, one: Stage, other: Stage): boolean {
  const { stages } = tournament;
  if (stages.indexOf(one) > stages.indexOf(other)) return mayShare(tournament, other, one);
  const feederOf = (stage: Stage): Stage | undefined =>
    findStage(tournament, sourceOf(stage) ?? -1);
  const reach = (stage?: Stage): number[] =>
    stage ? [...namedIn(stage), ...reach(feederOf(stage))] : [];
  const names = (some: Stage, within: Stage): boolean => {
    const reached = new Set(reach(within));
    return namedIn(some).some((id) => reached.has(id));
  };

  const source = feederOf(other);
  if (names(other, one)) return true;
  if (!source || source === one) return false;
  if (source !== feederOf(one)) return mayShare(tournament, one, source);
  const isApart =
    one.feed &&
    other.feed &&
    (one.feed.last < other.feed.first || other.feed.last < one.feed.first);
  return !isApart || names(one, other);
}

const groupsIn = memoised(
  ({ entrants }: Stage) => new Map(entrants.map(({ slot, group }) => [slotKey(slot), group])),
);

const groupOf = (stage: Stage, { home }: Match): number => groupsIn(stage).get(slotKey(home)) ?? 0;

function takesCourt({ home, away, state, result }: LiveMatch): boolean {
  const isDue = (state === 'ready' || state === 'waiting') && home !== 'bye' && away !== 'bye';
  return isDue && (isOpen(result) || isDecided(result));
}

function playerOf(live: LiveMatch, side: Side): SideKey {
  const [occupant, slot] = [live[side], live.match[side]];
  if (typeof occupant === 'number') return occupant;
  return slot.kind === 'unknown' ? `${side} of ${live.match.id}` : slotKey(slot);
}

/** Every match that is to be played or has been. Each comes after those that feed it. */
export const fixturesOf = memoised((progress: Progress): readonly CourtFixture[] => {
  const { tournament } = progress;
  const fixtures: CourtFixture[] = [];
  /** By match: its fixture or, if it will not be played, those that it would have waited for. */
  const standIns = new Map<number, readonly CourtFixture[]>();
  const sets = new Map<string, readonly CourtFixture[]>();

  function setOf(key: string, matches: () => readonly Match[]): readonly CourtFixture[] {
    if (!sets.has(key))
      sets.set(key, [...new Set(matches().flatMap(({ id }) => standIns.get(id) ?? []))]);
    return defined(sets.get(key));
  }

  const wholeStage = (stage: Stage): readonly CourtFixture[] =>
    setOf(`stage ${stage.id}`, () => stage.matches);

  function deciding(slot: Slot): readonly CourtFixture[] {
    if ('tie' in slot) {
      const { stage, match } = defined(findMatch(tournament, slot.tie));
      return setOf(`tie ${slot.tie}`, () => [match, secondOf(stage, match) ?? match]);
    }
    if (!('stage' in slot)) return [];
    const stage = defined(findStage(tournament, slot.stage));
    if (slot.kind === 'rank') return wholeStage(stage);
    return setOf(`group ${stage.id} ${slot.group}`, () =>
      stage.matches.filter((match) => groupOf(stage, match) === slot.group),
    );
  }

  for (const [at, stage] of tournament.stages.entries()) {
    const isDrawnAhead = !moduleOf(stage).pairsByRound;
    const before = [
      ...tournament.stages
        .slice(0, at)
        .filter((other) => mayShare(tournament, other, stage))
        .map(wholeStage),
      ...new Set(isDrawnAhead ? [] : stage.entrants.map(({ slot }) => deciding(slot))),
    ];
    const roundBefore = ({ round }: Match): readonly CourtFixture[] =>
      setOf(`round ${stage.id} ${round}`, () => {
        const last = stage.matches.findLast((match) => match.round < round)?.round;
        return stage.matches.filter((match) => match.round === last);
      });

    for (const live of progress.matches(stage)) {
      const { match } = live;
      const feeders = [
        ...new Set([
          ...before,
          ...SIDES.map((side) => deciding(match[side])),
          standIns.get(match.follows ?? -1) ?? [],
          isDrawnAhead ? [] : roundBefore(match),
        ]),
      ].filter(({ length }) => length > 0);
      const fixture: CourtFixture = {
        live,
        group: groupOf(stage, match),
        players: [playerOf(live, 'home'), playerOf(live, 'away')],
        feeders,
        isPlayed: isDecided(live.result),
        span: bookedSpan(tournament.timetable, match.booking),
        place: match.booking?.place,
      };
      if (takesCourt(live)) fixtures.push(fixture);
      standIns.set(match.id, takesCourt(live) ? [fixture] : feeders.flat());
    }
  }
  return fixtures;
});

/** The start of the first turn in which nothing has a result. What is booked earlier has begun. */
export function nextTurn(fixtures: readonly CourtFixture[]): number | undefined {
  const timed = inTimeOrder(fixtures);
  const played = timed.filter(({ isPlayed }) => isPlayed);
  const begun = new Set(played.map(({ span }) => span.from));
  const next = timed.find(
    ({ span, live }) => !begun.has(span.from) && live.result.kind !== 'postponed',
  );
  return next?.span.from ?? played.at(-1)?.span.to;
}
