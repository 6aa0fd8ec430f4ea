import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { score, serve, valueOf } from '../support';

/**
 * A plain checker that shares no code with the planner. It knows nothing of feeders: it plays the
 * event through in order of time, with random results, and sees who turns up where.
 */

export const minutesOf = (time) => 60 * Number(time.slice(0, 2)) + Number(time.slice(3));
const at = (date, time) => (date ? Date.parse(date) / 60_000 : 0) + minutesOf(time);

/** Whether a match from `start` to `end` breaks the hours of a court, or of these participants. */
function isBarred(timetable, start, end, court, ids = []) {
  const day = timetable.days.findIndex(
    ({ date, from, to = '24:00' }) => at(date, from) <= start && end <= at(date, to),
  );
  if (day < 0) return true;
  const { date } = timetable.days[day];
  const { from = '00:00', to = '24:00' } = timetable.courts[court];
  const stops = [
    ...timetable.breaks,
    ...timetable.closures.filter((each) => each.court === court),
    ...timetable.absences.filter((each) => ids.includes(each.participant)),
  ];
  const hits = ({ from = '00:00', to = '24:00', day: only = day }) =>
    only === day && at(date, from) < end && start < at(date, to);
  return start < at(date, from) || end > at(date, to) || stops.some(hits);
}

export function faultsOf(tournament, seed = 1): string[] {
  const { api, state } = serve(structuredClone(tournament));
  const { timetable } = state;
  const random = xoroshiro128plus(seed);
  random.jump();
  const faults = [];
  const booked = api
    .matches()
    .filter(
      ({ time, result, state }) => time && result.kind !== 'cancelled' && state !== 'withdrawal',
    )
    .map((match) => {
      const start = at(match.date, match.time);
      const ids = [match.home.id, match.away.id];
      return {
        ...match,
        start,
        end: start + (match.minutes ?? timetable.minutes),
        ids,
        isOpen: !match.winner,
      };
    })
    .sort((one, other) => one.start - other.start);

  const unreported = new Set(booked.filter(({ isOpen }) => isOpen));
  for (const [index, match] of booked.entries()) {
    const fault = (text) => match.isOpen && faults.push(`${match.time} ${match.place}: ${text}`);
    for (const other of unreported) {
      if (other.end + timetable.rest > match.start) continue;
      const goals = 1 + ((random.next() >>> 8) % 900);
      const result = random.next() < 0 ? score(goals, 0) : score(0, goals);
      if (api.match(other.id).match.state === 'ready') valueOf(api.editMatch(other.id, { result }));
      unreported.delete(other);
    }
    const { state: now, home, away } = api.match(match.id).match;
    if (now === 'waiting') fault('its sides are not known, or have not rested');
    const court = timetable.courts.findIndex(({ name }) => name === match.place);
    if (court < 0 || isBarred(timetable, match.start, match.end, court, match.ids))
      fault('out of hours');

    match.playing = now === 'ready' ? [home.id, away.id] : [];
    if (match.playing.includes(match.referee)) fault('the referee is playing in it');
    for (const other of booked.slice(0, index).filter(({ isOpen }) => isOpen || match.isOpen)) {
      const clash = (text) => faults.push(`${match.time} ${match.place}: ${text} (${other.time})`);
      if (other.place === match.place && other.end + timetable.gap > match.start)
        clash('court taken');
      if (
        other.playing.some((id) => match.playing.includes(id)) &&
        other.end + timetable.rest > match.start
      )
        clash('no rest');
      const isRefereeBusy = (one, two) =>
        one.referee !== undefined && [two.referee, ...two.playing].includes(one.referee);
      if (other.end > match.start && (isRefereeBusy(match, other) || isRefereeBusy(other, match)))
        clash('referee busy');
    }
  }
  return faults;
}

/** The earliest finish of a one-stage event of one day, by trying every order on every court. */
export function shortestFinish({ stages: [{ matches }], timetable }) {
  const { minutes, gap, courts, days } = timetable;
  const pause = Math.max(gap, timetable.rest);
  const ids = ({ home, away }) => [home.id, away.id].filter((id) => id !== undefined);
  const feeders = ({ home, away }) => [home.tie, away.tie].filter((id) => id !== undefined);
  let best = Infinity;

  const known = new Map();
  function firstAllowed(match, court, start) {
    const key = (match.id * courts.length + court) * 10_000 + start;
    if (start >= 24 * 60) return Infinity;
    if (!known.has(key)) {
      const isAllowed = !isBarred(timetable, start, start + minutes, court, ids(match));
      known.set(key, isAllowed ? start : firstAllowed(match, court, start + 1));
    }
    return known.get(key);
  }

  function extend(placed, from) {
    const turnsLeft = Math.ceil((matches.length - placed.length) / courts.length);
    if (turnsLeft === 0) best = Math.min(best, from + minutes);
    if (from + turnsLeft * minutes >= best) return;
    for (const match of matches.filter((each) => !placed.some((other) => other.match === each))) {
      if (!feeders(match).every((id) => placed.some((other) => other.match.id === id))) continue;
      for (const court of courts.keys()) {
        let start = from;
        for (const other of placed) {
          const isLinked =
            feeders(match).includes(other.match.id) ||
            ids(match).some((id) => ids(other.match).includes(id));
          if (isLinked) start = Math.max(start, other.start + minutes + pause);
          if (other.court === court) start = Math.max(start, other.start + minutes + gap);
        }
        start = firstAllowed(match, court, start);
        if (start + minutes < best) extend([...placed, { match, court, start }], start);
      }
    }
  }
  extend([], minutesOf(days[0].from));
  return best;
}
