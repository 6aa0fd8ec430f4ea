import { fail, ok, type Result } from '../result';
import { tidyName } from '../text/names';
import { isDate, isTime, later, MINUTES_A_DAY } from './calendar';
import type { BookingEntry, Change } from './changes';
import { leagueReason } from './constants';
import { readNames } from './lineup';
import { isDecided, type MatchResult } from './match-result';
import { hasResult, missingBefore } from './progress';
import type { Notice, Problem } from './reports';
import { generate, hasRegularLegs, withLegs, withPairing } from './schedule';
import {
  leagueSettings,
  matchAt,
  nameOf,
  type Adjustment,
  type Booking,
  type MatchId,
  type Settings,
  type Tournament,
  type Withdrawal,
} from './tournament';
import {
  adjustmentProblem,
  countProblem,
  isWhole,
  legsProblem,
  lengthProblem,
  nameProblem,
  resultProblem,
  settingsProblem,
  similarNameNotices,
} from './validation';

/** Each command checks a request against the rules and turns it into a change. It alters nothing. */
export type Command = Result<
  { readonly change: Change; readonly notices: readonly Notice[] },
  Problem
>;

/** What a request names may have gone with an undo, or in another tab. */
const GONE: Problem = { code: 'gone' };

function unless(problem: Problem | undefined, change: Change, notices: Notice[] = []): Command {
  return problem ? fail(problem) : ok({ change, notices });
}

function leagueOnly({ rules }: Tournament): Problem | undefined {
  return rules === 'league' ? undefined : { code: 'league-only' };
}

function classicProblem(
  tournament: Tournament,
  round: number,
  result: MatchResult,
): Problem | undefined {
  if (result.kind === 'unplayed') {
    return tournament.rounds.slice(round + 1).some(hasResult)
      ? { code: 'later-results' }
      : undefined;
  }
  if (result.kind !== 'outcome') return { code: 'league-only' };
  const missing = missingBefore(tournament, round);
  if (!missing) return undefined;
  const { home, away } = matchAt(tournament, missing);
  return {
    code: 'round-locked',
    round: missing.round + 1,
    home: nameOf(tournament, home),
    away: nameOf(tournament, away),
  };
}

export function setResult(tournament: Tournament, id: MatchId, result: MatchResult): Command {
  const { round, match } = id;
  if (!tournament.rounds[round]?.[match]) return fail(GONE);
  const problem =
    tournament.rules === 'classic'
      ? classicProblem(tournament, round, result)
      : resultProblem(result);
  return unless(problem, { type: 'result', round, match, result });
}

function bookingProblem({ date, time, place = '' }: Booking): Problem | undefined {
  if ((date && !isDate(date)) || (time && !isTime(time))) return { code: 'bad-date' };
  return lengthProblem(place);
}

export function setBooking(tournament: Tournament, id: MatchId, booking: Booking): Command {
  if (!tournament.rounds[id.round]?.[id.match]) return fail(GONE);
  const entry = {
    round: id.round,
    match: id.match,
    ...booking,
    place: tidyName(booking.place ?? ''),
  };
  return unless(leagueOnly(tournament) ?? bookingProblem(entry), {
    type: 'bookings',
    entries: [entry],
  });
}

export interface DatePlan extends Booking {
  readonly firstRound: number;
  readonly date: string;
  readonly daysBetweenRounds: number;
  /** For a round played on one pitch, one match after another. It needs a time. */
  readonly minutesBetweenMatches: number;
}

/** Dates every match from a round on. A time or place left blank keeps what each match has. */
export function fillDates(tournament: Tournament, plan: DatePlan): Command {
  const { firstRound, date, time, daysBetweenRounds, minutesBetweenMatches } = plan;
  const place = tidyName(plan.place ?? '');
  if (!tournament.rounds[firstRound]) return fail(GONE);
  const problem = leagueOnly(tournament) ?? bookingProblem({ ...plan, place });
  if (problem) return fail(problem);
  if (![daysBetweenRounds, minutesBetweenMatches].every((gap) => isWhole(gap, 0, Infinity))) {
    return fail({ code: 'bad-date' });
  }
  const entries: BookingEntry[] = [];
  for (const [step, matches] of tournament.rounds.slice(firstRound).entries()) {
    for (const [match, { booking }] of matches.entries()) {
      const minutes = step * daysBetweenRounds * MINUTES_A_DAY;
      const start = time
        ? later(date, time, minutes + match * minutesBetweenMatches)
        : later(date, '00:00', minutes);
      if (!start) return fail({ code: 'bad-date' });
      const when = time ? start : { date: start.date };
      entries.push({
        round: firstRound + step,
        match,
        ...booking,
        ...when,
        ...(place && { place }),
      });
    }
  }
  return unless(undefined, { type: 'bookings', entries });
}

export function rename(tournament: Tournament, index: number, typed: string): Command {
  const participant = tournament.participants[index];
  if (!participant) return fail(GONE);
  const name = tidyName(typed);
  const others = tournament.participants.filter((other) => other !== participant);
  return unless(nameProblem(name, new Set(others.map((other) => other.name))), {
    type: 'participant',
    index,
    participant: { ...participant, name },
  });
}

/** Without a withdrawal, the participant is back in. */
export function withdraw(tournament: Tournament, index: number, withdrawal?: Withdrawal): Command {
  const name = tournament.participants[index]?.name;
  if (name === undefined) return fail(GONE);
  const participant = withdrawal ? { name, withdrawal } : { name };
  return unless(leagueOnly(tournament), { type: 'participant', index, participant });
}

export function addAdjustment(tournament: Tournament, typed: Adjustment): Command {
  if (!tournament.participants[typed.participant] || !tournament.rounds[typed.round]) {
    return fail(GONE);
  }
  const adjustment = { ...typed, reason: tidyName(typed.reason) };
  const adjustments = [...tournament.adjustments, adjustment];
  return unless(
    leagueOnly(tournament) ??
      adjustmentProblem(adjustment) ??
      countProblem('adjustments', adjustments.length),
    { type: 'adjustments', adjustments },
  );
}

export function removeAdjustment({ adjustments }: Tournament, index: number): Command {
  return unless(adjustments[index] ? undefined : GONE, {
    type: 'adjustments',
    adjustments: adjustments.toSpliced(index, 1),
  });
}

/** Puts another shape in place. Adjustments from rounds that are gone move to the last one. */
function reshape(parts: Omit<Tournament, 'pairing'>, notices: Notice[] = []): Command {
  const adjustments = parts.adjustments.map((adjustment) => ({
    ...adjustment,
    round: Math.min(adjustment.round, parts.rounds.length - 1),
  }));
  const tournament = withPairing({ ...parts, adjustments });
  return unless(undefined, { type: 'replace', tournament }, notices);
}

/** Pairings and results are kept. */
export function turnIntoLeague(tournament: Tournament): Command {
  if (tournament.rules === 'league') return fail(GONE);
  return reshape({ ...tournament, rules: 'league', settings: leagueSettings(false) });
}

/** Legs can be added at any time, and dropped while they have no result. */
export function configure(
  tournament: Tournament,
  changed: Partial<Settings>,
  legs = tournament.legs,
): Command {
  const settings = { ...tournament.settings, ...changed };
  const problem = leagueOnly(tournament) ?? settingsProblem(settings) ?? legsProblem(legs);
  if (problem || legs === tournament.legs) return unless(problem, { type: 'settings', settings });
  if (!hasRegularLegs(tournament)) return fail({ code: 'irregular-legs' });
  const roundsPerLeg = tournament.rounds.length / tournament.legs;
  if (tournament.rounds.slice(roundsPerLeg * legs).some(hasResult)) {
    return fail({ code: 'leg-has-results' });
  }
  return reshape({
    ...tournament,
    settings,
    legs,
    rounds: withLegs(tournament.rounds, roundsPerLeg, legs),
  });
}

/** Draws up the schedule again for another list of names. Those who stay keep their adjustments. */
export function setLineup(tournament: Tournament, text: string): Command {
  const matches = tournament.rounds.flat();
  if (matches.some(({ result }) => isDecided(result))) return fail({ code: 'already-started' });
  const names = readNames(text);
  if (!names.ok) return names;

  const count = names.value.length;
  const reason = tournament.rules === 'classic' ? leagueReason(count, false) : undefined;
  const rules = reason ? 'league' : tournament.rules;
  const participants = names.value.map(
    (name) => tournament.participants.find((kept) => kept.name === name) ?? { name },
  );
  const notices = similarNameNotices(participants);
  if (reason) notices.unshift({ code: 'league', reason });
  if (matches.some(({ booking, result }) => booking ?? result.kind !== 'unplayed')) {
    notices.push({ code: 'bookings-cleared' });
  }
  return reshape(
    {
      rules,
      legs: tournament.legs,
      settings: reason ? leagueSettings(false) : tournament.settings,
      participants,
      adjustments: tournament.adjustments
        .map((each) => ({
          ...each,
          participant: names.value.indexOf(nameOf(tournament, each.participant)),
        }))
        .filter(({ participant }) => participant >= 0),
      rounds: generate(rules === 'classic' ? 'classic' : 'berger', count, tournament.legs),
    },
    notices,
  );
}
