import { defined } from '../../defined';
import { fail, ok, type Result } from '../../result';
import { isSameData } from '../../same-data';
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { SIDES } from '../constants';
import { readResult } from '../files/result-words';
import { booked, isSameSlot, participantSlot, type Booking, type Match, type Slot } from '../match';
import { isDecided, isPlayed, opposite, type MatchResult, type Side } from '../match-result';
import type { TournamentProblem } from '../reports';
import { doubtAbout } from '../scoring';
import { substituted } from '../stages/elimination/bracket';
import type { Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import { withMatches } from '../stages/round-robin/fixtures';
import type { Stage } from '../stages/stage';
import { findMatch, findStage, isClassic, matchIds } from '../tournament';
import { bookingProblem, isWhole, resultProblem } from '../validation';
import { done, GONE, replaceStage, type Command } from './command';

/** Only what is given changes. A blank part of the booking is cleared. */
export interface MatchEdit extends Partial<Record<Side, Slot>> {
  /** Or the result as typed, such as "6-4 3-6 10-8". */
  readonly result?: MatchResult | string;
  readonly booking?: Booking;
  readonly round?: number;
}

type Edited<Value> = Result<Value, TournamentProblem>;

/** The result is recorded with who played it, unless the slots name them. */
function withResult(
  progress: Progress,
  stage: Stage,
  match: Match,
  given: MatchResult | string,
): Edited<Match> {
  const result =
    typeof given === 'string'
      ? readResult(given.normalize('NFKC').trim(), stage.rules.results)
      : given;
  if (!result) {
    return fail({
      code: 'bad-score',
      found: typeof given === 'string' ? excerpt(given) : '',
      sets: stage.rules.results === 'sets',
    });
  }
  const { home, away, state } = progress.live(stage, match);
  if (isDecided(result) && state !== 'ready') return fail({ code: 'not-ready' });
  const problem =
    resultProblem(result) ?? moduleOf(stage).resultProblem?.(stage, match, result, progress);
  if (problem) return fail(problem);
  const isNamed = SIDES.every((side) => match[side].kind === 'participant');
  const isRecorded =
    isDecided(result) && !isNamed && typeof home === 'number' && typeof away === 'number';
  return ok({ ...match, result, playedBy: isRecorded ? { home, away } : undefined });
}

/** Who could take a side instead: anyone in its group or, in a bracket, any entrant or outsider. */
export function substitutesFor(progress: Progress, stage: Stage, match: Match, side: Side): Slot[] {
  // A sheet may have left a side of a bracket to be announced.
  if (match[side].kind === 'unknown' && match.stake) {
    const playing = stage.matches.flatMap(({ home, away }) => [home, away]);
    const all = progress.tournament.participants.map(({ id }) => participantSlot(id));
    return all.filter((slot) => !playing.some((each) => isSameSlot(each, slot)));
  }
  const group = stage.entrants.find(({ slot }) => isSameSlot(slot, match[side]))?.group;
  if (group === undefined) return [];
  const slots = stage.entrants.filter((entrant) => entrant.group === group).map(({ slot }) => slot);
  if (stage.kind === 'round-robin') return slots;
  if (!match.stake) return [];
  const seated = new Set(slots.map((slot) => progress.occupant(stage, slot)));
  const outsiders = progress.tournament.participants.filter(({ id }) => !seated.has(id));
  return [...slots, ...outsiders.map(({ id }) => participantSlot(id))];
}

/** A result stays with those who played it, so new sides find it set aside. */
function keepingPlayers(before: Match, after: Match): Match {
  if (!isDecided(before.result)) return after;
  const { home, away } = before;
  const playedBy =
    before.playedBy ??
    ('id' in home && 'id' in away ? { home: home.id, away: away.id } : undefined);
  const isNamed = SIDES.every(
    (side) => playedBy && isSameSlot(after[side], participantSlot(playedBy[side])),
  );
  return { ...after, playedBy: isNamed ? undefined : playedBy };
}

/** In a bracket the two change places throughout, so that nobody is in it twice. */
function withSide(stage: Stage, id: number, side: Side, slot: Slot): Stage {
  const match = defined(stage.matches.find((each) => each.id === id));
  if (match[side].kind === 'unknown') {
    const isEntered = stage.entrants.some((entrant) => isSameSlot(entrant.slot, slot));
    const named = (each: Match): Match =>
      each.follows === id
        ? { ...each, [opposite(side)]: slot }
        : each === match
          ? { ...each, [side]: slot }
          : each;
    const entrants = isEntered ? stage.entrants : [...stage.entrants, { slot, group: 0 }];
    return { ...stage, entrants, matches: stage.matches.map(named) };
  }
  const exchange = (each: Slot): Slot => {
    if (isSameSlot(each, match[side])) return slot;
    return isSameSlot(each, slot) ? match[side] : each;
  };
  const isBracket = stage.kind !== 'round-robin';
  return {
    ...stage,
    entrants: isBracket
      ? stage.entrants.map((entrant) => ({ ...entrant, slot: exchange(entrant.slot) }))
      : stage.entrants,
    matches: stage.matches.map((each) =>
      isBracket || each === match
        ? keepingPlayers(each, defined(substituted([each], exchange)[0]))
        : each,
    ),
  };
}

/** Moves a match to another round of its round robin, and changes its sides. */
function rearranged(
  progress: Progress,
  before: Stage,
  match: Match,
  edit: MatchEdit,
): Stage | undefined {
  let stage: Stage = {
    ...before,
    matches: before.matches.map((each) => (each.id === match.id ? match : each)),
  };
  for (const side of SIDES) {
    const slot = edit[side];
    if (!slot) continue;
    if (!substitutesFor(progress, before, match, side).some((each) => isSameSlot(each, slot)))
      return undefined;
    stage = withSide(stage, match.id, side, slot);
  }
  const { round = match.round } = edit;
  if (round === match.round) return stage;
  if (stage.kind !== 'round-robin' || !isWhole(round, 0, stage.roundCount)) return undefined;
  const moved = stage.matches
    .filter(({ id }) => id === match.id)
    .map((each) => ({ ...each, round }));
  return withMatches(stage, [...stage.matches.filter(({ id }) => id !== match.id), ...moved]);
}

export function editMatch(progress: Progress, id: number, edit: MatchEdit): Command {
  const { tournament } = progress;
  const found = findMatch(tournament, id);
  if (!found) return GONE;
  const { stage } = found;
  const isRearranged = (edit.home ?? edit.away ?? edit.round) !== undefined;
  if ((isRearranged || edit.booking) && isClassic(tournament)) return fail({ code: 'league-only' });

  const entered =
    edit.result === undefined
      ? ok(found.match)
      : withResult(progress, stage, found.match, edit.result);
  if (!entered.ok) return entered;
  let match = entered.value;
  if (edit.booking) {
    const { place } = edit.booking;
    match = booked(match, { ...edit.booking, ...(place && { place: tidyName(place) }) });
    const problem = bookingProblem(match.booking ?? {});
    if (problem) return fail(problem);
  }
  if (isRearranged) {
    const changed = rearranged(progress, stage, match, edit);
    return changed ? replaceStage(tournament, changed) : GONE;
  }
  if (isSameData(match, found.match)) return done();
  const doubt =
    edit.result !== undefined && isPlayed(match.result) && doubtAbout(match.result, stage.rules);
  return done({ type: 'matches', matches: [match] }, doubt ? [doubt] : []);
}

export function addMatch(
  { tournament }: Progress,
  id: number,
  round: number,
  home: Slot,
  away: Slot,
): Command {
  const stage = findStage(tournament, id);
  const match = { id: matchIds(tournament.stages)(), round, home, away };
  const added = stage && moduleOf(stage).withMatch?.(stage, match);
  if (!added) return GONE;
  return added.ok ? replaceStage(tournament, added.value) : added;
}
