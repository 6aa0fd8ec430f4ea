import { defined } from '../../defined';
import { groupedByEach } from '../../grouped-by';
import { memoised } from '../tournament';
import { clashesAmong } from './clashes';
import { awaySpans, daySpans, openSpans, without, type TimeSpan } from './clock';
import { inTimeOrder, type CourtFixture, type SideKey, type TimedFixture } from './fixtures';
import type { Timetable } from './schema';
import { PlanningBoard, Resource, type Gate, type Job } from './search/board';

/** Which matches stay where they are, and the rest as jobs for the search. */

/** Those with a result, and those booked before `from` that nothing can have kept from starting. */
export function begunBefore(
  fixtures: readonly CourtFixture[],
  timetable: Timetable,
  from: number,
): Set<CourtFixture> {
  const past = fixtures.filter(({ span, isPlayed }) => isPlayed || (span && span.from < from));
  const clashes = clashesAmong(past, timetable);
  const begun = new Set<CourtFixture>();
  const haveBegun = memoised((feeders: readonly CourtFixture[]) =>
    feeders.every((each) => begun.has(each)),
  );
  for (const fixture of past) {
    const couldStart =
      fixture.live.result.kind !== 'postponed' &&
      !clashes.has(fixture) &&
      fixture.feeders.every(haveBegun);
    if (fixture.isPlayed || couldStart) begun.add(fixture);
  }
  return begun;
}

/** As many of the pinned matches as clash neither with those begun nor with each other. */
export function pinsThatHold(
  pins: readonly CourtFixture[],
  begun: ReadonlySet<CourtFixture>,
  timetable: Timetable,
): CourtFixture[] {
  const alone = (pin: CourtFixture): boolean => !clashesAmong([pin], timetable).has(pin);
  let holding = pins.filter(alone);
  for (;;) {
    const clashes = clashesAmong([...begun, ...holding], timetable);
    const clashing = holding.findLast((pin) => clashes.has(pin));
    if (!clashing) return holding;
    holding = holding.filter((pin) => pin !== clashing);
  }
}

function padded(fixtures: readonly TimedFixture[] = [], minutes: number): TimeSpan[] {
  return fixtures.map(({ span }) => ({ from: span.from - minutes, to: span.to + minutes }));
}

export interface Workload {
  readonly board: PlanningBoard;
  readonly jobs: ReadonlyMap<CourtFixture, Job>;
}

/** A job for each match that is not `fixed`, to start at `from` or later. */
export function workloadOf(
  fixtures: readonly CourtFixture[],
  timetable: Timetable,
  fixed: ReadonlySet<CourtFixture>,
  from: number,
): Workload {
  const { minutes, gap } = timetable;
  // A side cannot be quicker between two matches than a court is.
  const pause = Math.max(gap, timetable.rest);
  const held = inTimeOrder([...fixed]);
  const byPlace = groupedByEach(held, ({ place }) => [place]);
  const byPlayer = groupedByEach(held, ({ players }) => players);
  const open = openSpans(timetable);
  const courts = new Map<string | undefined, Resource>(
    timetable.courts.map(({ name }, at) => {
      const taken = [{ from: -Infinity, to: from }, ...padded(byPlace.get(name), gap)];
      return [name, new Resource(without(defined(open[at]), taken), minutes, minutes + gap)];
    }),
  );

  const days = daySpans(timetable);
  const event = { from: defined(days[0]).from, to: defined(days.at(-1)).to };
  const away = awaySpans(timetable);
  const sides = new Map<SideKey, Resource>();
  function sideOf(player: SideKey): Resource {
    let side = sides.get(player);
    if (!side) {
      const own = byPlayer.get(player) ?? [];
      const free = without([event], [...(away.get(player) ?? []), ...padded(own, pause)]);
      sides.set(player, (side = new Resource(free, minutes, minutes + pause)));
      // The side's fixed matches count in its waits too.
      side.starts.push(
        ...own
          .flatMap(({ span }) => (span.to - minutes >= span.from ? span.to - minutes : []))
          .sort((one, other) => one - other),
      );
    }
    side.left++;
    return side;
  }

  const jobs = new Map<CourtFixture, Job>();
  const gateOf = memoised((feeders: readonly CourtFixture[]): Gate => {
    const gate: Gate = { members: feeders.flatMap((each) => jobs.get(each) ?? []), waiting: [] };
    for (const member of gate.members) member.feeds.push(gate);
    return gate;
  });
  const restedAfter = memoised((feeders: readonly CourtFixture[]) =>
    feeders.reduce(
      (last, each) => (each.span && fixed.has(each) ? Math.max(last, each.span.to + pause) : last),
      event.from,
    ),
  );

  for (const fixture of fixtures) {
    const { live, group, players, feeders, span } = fixture;
    const after = feeders.map(gateOf).filter(({ members }) => members.length > 0);
    if (fixed.has(fixture)) {
      for (const job of span && !fixture.isPlayed ? after.flatMap(({ members }) => members) : [])
        job.deadline = Math.min(job.deadline, defined(span).from - minutes - pause);
      continue;
    }
    const court = courts.get(fixture.place);
    const job: Job = {
      sides: [sideOf(players[0]), sideOf(players[1])],
      after,
      feeds: [],
      release: Math.max(event.from, from, ...feeders.map(restedAfter)),
      deadline: Infinity,
      depth: 0,
      stage: live.stage.id,
      group,
      courtRank: live.match.stake?.best ?? group,
      was: span && court && { start: span.from, court },
      seat: undefined,
    };
    jobs.set(fixture, job);
    for (const gate of after) gate.waiting.push(job);
  }

  const behind = memoised(({ waiting }: Gate) => ({
    depth: waiting.reduce((most, { depth }) => Math.max(most, depth + 1), 0),
    deadline: waiting.reduce(
      (first, { deadline }) => Math.min(first, deadline - minutes - pause),
      Infinity,
    ),
  }));
  for (const job of [...jobs.values()].reverse()) {
    for (const { depth, deadline } of job.feeds.map(behind)) {
      job.depth = Math.max(job.depth, depth);
      job.deadline = Math.min(job.deadline, deadline);
    }
  }
  const board = new PlanningBoard(
    [...jobs.values()],
    [...courts.values()],
    minutes,
    minutes + gap,
    minutes + pause,
  );
  return { board, jobs };
}
