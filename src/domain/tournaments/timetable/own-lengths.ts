import { defined } from '../../defined';
import { progressOf } from '../progress';
import type { Tournament } from '../tournament';
import { rebooked } from './bookings';
import { clockTime } from './clock';
import { fixturesOf, inTimeOrder, type CourtFixture } from './fixtures';
import { workloadOf, type Workload } from './jobs';
import { slide } from './search/repair';

const idOf = ({ live }: CourtFixture): number => live.match.id;

/** A copy in which each job is booked at its seat, for the usual length. */
export function withSeats(tournament: Tournament, { board, jobs }: Workload): Tournament {
  const { courts } = defined(tournament.timetable);
  const seats = new Map([...jobs].map(([fixture, { seat }]) => [idOf(fixture), seat]));
  return rebooked(tournament, ({ id }) => {
    if (!seats.has(id)) return undefined;
    const seat = seats.get(id);
    const { date, time } = seat ? clockTime(seat.start) : { date: undefined, time: undefined };
    const place = seat && courts[board.courts.indexOf(seat.court)]?.name;
    return { date, time, place, minutes: undefined };
  });
}

/**
 * The searches know one length. Each of these matches then gets its own back, in order of time, and
 * pushes back whichever of the `movable` ones it must.
 */
export function withOwnLengths(
  seated: Tournament,
  lengths: ReadonlyMap<number, number>,
  movable: ReadonlySet<number>,
  from: number,
): Tournament {
  const timetable = defined(seated.timetable);
  const [loose, unfit] = [new Set(movable), new Set<number>()];
  let tournament = seated;

  function reseat(minutes: number, search: (workload: Workload) => void): void {
    const fixtures = fixturesOf(progressOf(tournament));
    const fixed = new Set(fixtures.filter((each) => !loose.has(idOf(each))));
    search(workloadOf(fixtures, { ...timetable, minutes }, fixed, from));
  }

  while (lengths.size > 0) {
    const order = inTimeOrder(fixturesOf(progressOf(tournament))).filter((each) =>
      loose.has(idOf(each)),
    );
    const at = order.findIndex((each) => lengths.has(idOf(each)));
    const next = order[at];
    if (!next) break;
    const [id, minutes] = [idOf(next), defined(lengths.get(idOf(next)))];
    for (const earlier of order.slice(0, at)) loose.delete(idOf(earlier));
    reseat(minutes, ({ board, jobs }) => {
      const own = defined([...jobs].find(([fixture]) => idOf(fixture) === id));
      const seat = board.firstSeat(own[1], next.span.from);
      if (seat) board.place(own[1], seat);
      if (seat) loose.delete(id);
      else unfit.add(id);
      tournament = rebooked(withSeats(tournament, { board, jobs: new Map([own]) }), (match) =>
        match.id === id ? { minutes } : undefined,
      );
    });
    reseat(timetable.minutes, (workload) => {
      for (const [fixture, job] of workload.jobs)
        if (unfit.has(idOf(fixture))) job.deadline = -Infinity;
      slide(workload.board, 0);
      tournament = withSeats(tournament, workload);
    });
  }
  return rebooked(tournament, ({ id }) =>
    lengths.has(id) ? { minutes: lengths.get(id) } : undefined,
  );
}
