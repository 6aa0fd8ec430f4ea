import { defined } from '../../defined';
import { fail, ok, type Result } from '../../result';
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { isDecided, type MatchResult } from '../match-result';
import type { Expectation, Notice, Problem } from '../reports';
import { withPairing } from '../schedule';
import { booked, leagueSettings, type Match } from '../tournament';
import { countProblem, lengthProblem, resultProblem } from '../validation';
import { isPlaceholder, lacksYear, readDate, readTime, type DateReadings } from './date-spellings';
import { Entrants, type Sides } from './entrants';
import { doubleFixtureNotices, unexpected, type Reading } from './reading';

/** One match of a results file, its texts as they were written. */
export interface Fixture extends Record<
  'home' | 'away' | 'round' | 'date' | 'time' | 'place',
  string
> {
  /** Where it is, in the reader's own terms: `locate` turns that into a line. */
  readonly at: number;
  readonly result: MatchResult;
}

interface Entry extends Sides {
  readonly fixture: Fixture;
  readonly round: string;
  readonly date: DateReadings | undefined;
  readonly time: string | undefined;
  readonly place: string;
}

/** Builds a league from the matches of a results file, whatever its layout. */
export class Season {
  readonly #entries: Entry[] = [];
  readonly #notices: Notice[] = [];
  readonly #locate: (at: number) => number;

  constructor(locate: (at: number) => number) {
    this.#locate = locate;
  }

  add(fixture: Fixture): Problem | undefined {
    const problem = this.#add(fixture);
    return problem && { ...problem, line: this.#locate(fixture.at) };
  }

  #add(fixture: Fixture): Problem | undefined {
    const found = (text: string, expected: Expectation): Problem =>
      unexpected({ number: 0, text }, expected);
    const home = tidyName(fixture.home);
    const away = tidyName(fixture.away);
    const place = tidyName(fixture.place);
    if (!home || !away) return { code: 'missing-side' };
    const problem =
      lengthProblem(home) ??
      lengthProblem(away) ??
      lengthProblem(place) ??
      resultProblem(fixture.result);
    if (problem) return problem;

    if (home === away) return { code: 'plays-itself', name: home };
    const date = readDate(fixture.date);
    if (!date && !isPlaceholder(fixture.date) && !lacksYear(fixture.date)) {
      return found(fixture.date, 'date');
    }
    const time = readTime(fixture.time);
    if (!time && !isPlaceholder(fixture.time)) return found(fixture.time, 'time');

    // A match that names no round is in that of the match before.
    const round = fixture.round || (this.#entries.at(-1)?.round ?? '');
    this.#entries.push({ fixture, home, away, round, date, time, place });
    return countProblem('matches', this.#entries.length);
  }

  #matches(entrants: Entrants): Result<Match[], Problem> {
    const matches: Match[] = [];
    for (const { home, away, fixture } of this.#entries) {
      const { result, at } = fixture;
      matches.push({ home: entrants.numberOf(home), away: entrants.numberOf(away), result });
      const problem = countProblem('participants', entrants.participants.length);
      if (problem) return fail({ ...problem, line: this.#locate(at) });
    }
    return ok(matches);
  }

  /** One order of day and month holds for the whole file; where nothing settles it, that is said. */
  #dateOrder(): Result<'dayFirst' | 'monthFirst', Problem> {
    const dated = this.#entries.flatMap(({ date, fixture }) =>
      date ? [{ ...date, fixture }] : [],
    );
    const byDay = dated.find(({ monthFirst }) => !monthFirst)?.fixture;
    const byMonth = dated.find(({ dayFirst }) => !dayFirst)?.fixture;
    if (byDay && byMonth) {
      const [earlier, later] = byDay.at < byMonth.at ? [byDay, byMonth] : [byMonth, byDay];
      const line = this.#locate(later.at);
      return fail({
        code: 'mixed-dates',
        line,
        found: excerpt(later.date),
        other: excerpt(earlier.date),
      });
    }
    if (byMonth) return ok('monthFirst');
    const doubtful = byDay ? undefined : dated.find((date) => date.dayFirst !== date.monthFirst);
    if (doubtful) {
      const { fixture, dayFirst } = doubtful;
      this.#notices.push({
        code: 'day-first',
        found: excerpt(fixture.date),
        date: defined(dayFirst),
      });
    }
    return ok('dayFirst');
  }

  /** A new round starts whenever someone would play twice. */
  #inferRounds(matches: readonly Match[]): number[] {
    const playing = new Set<number>();
    let round = 0;
    const rounds = matches.map(({ home, away }) => {
      if (playing.has(home) || playing.has(away)) {
        playing.clear();
        round++;
      }
      playing.add(home).add(away);
      return round;
    });
    this.#notices.push({ code: 'rounds-inferred', rounds: round + 1 });
    return rounds;
  }

  /** The round of each entry: by the number in its label, or else by the order of the labels. */
  #roundOfEach(matches: readonly Match[]): number[] {
    const labels = [...new Set(this.#entries.map(({ round }) => round))];
    if (labels.every((label) => !label)) return this.#inferRounds(matches);
    const numbers = labels.map((label) => Number(/^\D*(\d{1,3})(?:\.0)?\D*$/.exec(label)?.[1]) - 1);
    // "Matchday 1" and "Play-off 1" are different rounds.
    const series = new Set(
      labels.map((label) => label.toLowerCase().replace(/[^\p{L}]|[ªº]/gu, '')),
    );
    const numbered =
      numbers.every((number) => number >= 0) &&
      (series.size === 1 || new Set(numbers).size === labels.length);
    if (!numbered) this.#notices.push({ code: 'rounds-renumbered', rounds: labels.length });
    const rounds = new Map(
      labels.map((label, index) => [label, numbered ? numbers[index] : index]),
    );
    return this.#entries.map(({ round }) => defined(rounds.get(round)));
  }

  /** `line` is where to point when there is no match at all. */
  finish(line: number, title?: string): Reading {
    if (this.#entries.length === 0) return fail({ code: 'no-matches', line });
    const entrants = new Entrants(this.#entries);
    const matches = this.#matches(entrants);
    if (!matches.ok) return matches;
    const order = this.#dateOrder();
    if (!order.ok) return order;
    const undated = this.#entries.find(({ date, fixture }) => !date && lacksYear(fixture.date));
    if (undated) this.#notices.push({ code: 'no-year', found: excerpt(undated.fixture.date) });

    const rounds: Match[][] = [];
    for (const [index, round] of this.#roundOfEach(matches.value).entries()) {
      const { fixture, date, time, place } = defined(this.#entries[index]);
      const problem = countProblem('rounds', round + 1);
      if (problem) return fail({ ...problem, line: this.#locate(fixture.at) });
      while (rounds.length <= round) rounds.push([]);
      const booking = { date: date?.[order.value], time: time ?? date?.time, place };
      defined(rounds[round]).push(booked(defined(matches.value[index]), booking));
    }

    const results = matches.value.map(({ result }) => result).filter(isDecided);
    const onlyOutcomes =
      results.some(({ kind }) => kind === 'outcome') &&
      !results.some(({ kind }) => kind === 'score');
    const state = withPairing({
      rules: 'league',
      legs: 1,
      participants: entrants.participants,
      settings: leagueSettings(!onlyOutcomes),
      adjustments: [],
      rounds,
    });
    const notices = [...this.#notices, ...entrants.notices(), ...doubleFixtureNotices(state)];
    return ok({ state, notices, ...(title && { title }) });
  }
}
