import { fail } from '../../result';
import { isSameData } from '../../same-data';
import { tidyName } from '../../text/names';
import { later, MINUTES_A_DAY } from '../calendar';
import { booked, slotKey, type Booking, type Match } from '../match';
import { isOpen } from '../match-result';
import type { Progress } from '../stages/module';
import { lengthOf } from '../timetable/clock';
import { findStage, type Tournament } from '../tournament';
import { bookingProblem, isWhole } from '../validation';
import { done, GONE, type Command } from './command';

export interface DatePlan extends Pick<Booking, 'time' | 'place'> {
  readonly firstRound: number;
  readonly date: string;
  readonly daysBetweenRounds: number;
  /** From one start to the next, and so the length of a match. With 0, matches last an hour. */
  readonly minutesBetweenMatches: number;
}

const minuteOf = (date: string, time: string): number => Date.parse(`${date}T${time}Z`) / 60_000;

/** When each side and each place is taken, in the order in which they come free. */
class BookedTimes {
  private readonly spans = new Map<string, { from: number; to: number }[]>();

  constructor(tournament: Tournament, leftOut: ReadonlySet<Match>) {
    for (const match of tournament.stages.flatMap(({ matches }) => matches)) {
      const { date, time, place } = match.booking ?? {};
      const minutes = lengthOf(tournament.timetable, match.booking);
      if (leftOut.has(match) || !date || !time || match.result.kind === 'cancelled') continue;
      this.take(this.keysOf(match, place), minuteOf(date, time), minutes);
    }
  }

  /** Books the first start from `wanted` on at which its sides and its place are free. */
  book(match: Match, place: string | undefined, wanted: number, minutes: number): number {
    const keys = this.keysOf(match, place);
    const taken = keys.flatMap((key) => {
      const spans = this.spans.get(key) ?? [];
      return spans.slice(spans.findLastIndex(({ to }) => to <= wanted) + 1);
    });
    let start = wanted;
    for (const { from, to } of taken.sort((one, other) => one.from - other.from)) {
      if (from < start + minutes) start = Math.max(start, to);
    }
    this.take(keys, start, minutes);
    return start;
  }

  private keysOf({ home, away }: Match, place: string | undefined): string[] {
    return [`side ${slotKey(home)}`, `side ${slotKey(away)}`, ...(place ? [`place ${place}`] : [])];
  }

  private take(keys: readonly string[], from: number, minutes: number): void {
    const span = { from, to: from + minutes };
    for (const key of keys) {
      const spans = this.spans.get(key) ?? [];
      spans.splice(spans.findLastIndex(({ to }) => to <= span.to) + 1, 0, span);
      this.spans.set(key, spans);
    }
  }
}

/**
 * Dates the matches still to play, from a round on. A time or place left blank keeps what each
 * match has. A match waits until its place and both its sides are free.
 */
export function fillDates(progress: Progress, id: number, plan: DatePlan): Command {
  const { firstRound, date, daysBetweenRounds, minutesBetweenMatches: gap } = plan;
  const stage = findStage(progress.tournament, id);
  if (!stage || !isWhole(firstRound, 0, stage.roundCount - 1)) return GONE;
  const problem = bookingProblem({ date, time: plan.time, place: plan.place, minutes: gap });
  if (problem) return fail(problem);
  if (!date || !isWhole(daysBetweenRounds, 0, Infinity)) return fail({ code: 'bad-date' });

  const waiting = progress
    .matches(stage)
    .filter(({ match, result }) => match.round >= firstRound && isOpen(result));
  const diary = new BookedTimes(progress.tournament, new Set(waiting.map(({ match }) => match)));
  const matches: Match[] = [];
  // With a gap, each match follows the one before. Otherwise only a round follows the one before.
  let previous = { round: -1, end: -Infinity, roundStart: -Infinity };
  for (const { match } of waiting) {
    const time = plan.time || match.booking?.time;
    const place = tidyName(plan.place ?? '') || match.booking?.place;
    const minutes = (plan.time && gap) || match.booking?.minutes;
    const length = lengthOf(progress.tournament.timetable, { minutes });
    let start =
      minuteOf(date, time ?? '00:00') +
      (match.round - firstRound) * daysBetweenRounds * MINUTES_A_DAY;
    if (time) {
      const roundStart = match.round === previous.round ? previous.roundStart : previous.end;
      const earliest = plan.time ? Math.max(start, gap ? previous.end : roundStart) : start;
      start = diary.book(match, place, earliest, length);
      previous = {
        round: match.round,
        roundStart,
        end: Math.max(previous.end, start + length),
      };
    }
    const when = later('1970-01-01', '00:00', start);
    if (!when) return fail({ code: 'bad-date' });
    const changed = booked(match, { date: when.date, time: time && when.time, place, minutes });
    if (!isSameData(changed, match)) matches.push(changed);
  }
  return done(matches.length > 0 ? { type: 'matches', matches } : undefined);
}
