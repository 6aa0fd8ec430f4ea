import * as fc from 'fast-check';
import { plan } from '../../../../../src/domain/tournaments/timetable/plan';
import { doubleElimination, event, fedBy, groups, knockout, score, valueOf } from '../support';
import { minutesOf } from './checker';

export const courtsOf = (count) =>
  Array.from({ length: count }, (_, at) => ({ name: `Court ${at + 1}` }));

export const settings = (courts, minutes, more = {}) => ({
  days: [{ from: '09:00' }],
  courts: courtsOf(courts),
  minutes,
  gap: 0,
  rest: 0,
  breaks: [],
  closures: [],
  absences: [],
  hasReferees: false,
  ...more,
});

/** An event with the planner beside its service, as the page joins them. */
export function planned(entrants, stages, timetable?) {
  const cup = event(entrants, ...stages);
  const { timetable: service } = cup.api;
  const ask = (request) => plan(structuredClone(service.copy()), request);
  function run(request) {
    const made = valueOf(ask(request));
    valueOf(service.accept(made));
    return made;
  }
  const rows = () => service.list(0).rows;
  /** Gives a result to every match that starts before this time. */
  function playUntil(time) {
    for (const { id } of rows().filter((row) => row.time < time && !row.isPlayed)) {
      const { home, away, state } = cup.api.match(id).match;
      if (state !== 'ready') continue;
      valueOf(
        cup.api.editMatch(id, {
          result: home.id < away.id ? score(1 + away.id, 0) : score(0, 1 + home.id),
        }),
      );
    }
  }
  if (timetable) run({ kind: 'plan', timetable });
  return { ...cup, service, ask, run, rows, playUntil, summary: service.summary };
}

export const SPORTS_DAY = [groups(4), knockout(fedBy(8))];
const sportsDays = new Map();

/** Each variant is planned once. */
export function sportsDay(more = {}) {
  const cup = planned(16, SPORTS_DAY);
  const key = JSON.stringify(more);
  const made =
    sportsDays.get(key) ?? valueOf(cup.ask({ kind: 'plan', timetable: settings(3, 12, more) }));
  sportsDays.set(key, made);
  cup.service.copy();
  valueOf(cup.service.accept(made));
  return cup;
}

export const seatsOf = (rows) =>
  Object.fromEntries(rows.map(({ id, time, place }) => [id, `${time} ${place}`]));

/** For each participant, the minutes from each of their starts to the next. */
export function stepsOf(rows) {
  const ids = new Set(
    rows.flatMap(({ home, away }) => [home.id, away.id]).filter((id) => id !== undefined),
  );
  return [...ids].map((id) => {
    const starts = rows
      .filter(({ home, away }) => home.id === id || away.id === id)
      .map(({ time }) => minutesOf(time));
    return starts.slice(1).map((start, at) => start - starts[at]);
  });
}

export const timeAt = (minutes) => new Date(minutes * 60_000).toISOString().slice(11, 16);

const between = (min, max) => fc.integer({ min, max });

export const anyPeriod = fc
  .tuple(between(9 * 60, 11 * 60), between(5, 60))
  .map(([from, length]) => ({ from: timeAt(from), to: timeAt(from + length) }));

export const anySettings = (participants, mostCourts = 5) =>
  between(1, mostCourts).chain((courts) =>
    fc.record({
      days: fc.constant([{ from: '09:00', to: '23:00' }]),
      courts: fc
        .array(fc.constantFrom({}, {}, { from: '09:25' }, { to: '10:10' }), {
          minLength: courts,
          maxLength: courts,
        })
        .map((hours) =>
          courtsOf(courts).map((court, at) => ({ ...court, ...(at > 0 && hours[at]) })),
        ),
      minutes: between(5, 25),
      gap: fc.constantFrom(0, 0, 3, 5),
      rest: fc.constantFrom(0, 0, 4, 10, 30),
      breaks: fc.array(anyPeriod, { maxLength: 1 }),
      closures: fc.array(
        fc.tuple(anyPeriod, fc.nat(courts - 1)).map(([period, court]) => ({ ...period, court })),
        { maxLength: 1 },
      ),
      absences: fc.array(
        fc
          .tuple(anyPeriod, fc.nat(participants - 1))
          .map(([period, participant]) => ({ ...period, participant })),
        { maxLength: 2 },
      ),
      hasReferees: fc.boolean(),
    }),
  );

export const anyShape = fc.constantFrom(
  [groups(1)],
  [groups(2, { legs: 2 })],
  [knockout({ playOffs: 'all' })],
  [knockout({ legs: 2, playOffs: 'third' })],
  [doubleElimination()],
  [groups(2), knockout(fedBy(4))],
  [groups(3), knockout(fedBy(4))],
  [groups(2), knockout(fedBy(4)), knockout(fedBy(6, 5))],
  [groups(2), groups(1, fedBy(4)), knockout(fedBy(2, 1, 1))],
  // These two put the same people in two stages that no slot joins.
  [groups(2), knockout()],
  [groups(2), knockout(fedBy(4)), groups(1, fedBy(6, 3))],
);
