import { defined } from '../../defined';
import { groupedByEach } from '../../grouped-by';
import { SIDES } from '../constants';
import { slotKey, type Slot } from '../match';
import { progressOf } from '../progress';
import type { Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import type { Stage } from '../stages/stage';
import { findMatch, findStage, memoised, type Tournament } from '../tournament';
import { rebooked } from './bookings';
import { awaySpans, overlaps, type TimeSpan } from './clock';
import { fixturesOf, inTimeOrder, type CourtFixture, type TimedFixture } from './fixtures';

/** Everyone who could still take a slot. */
function candidatesIn(progress: Progress): (stage: Stage, slot: Slot) => readonly number[] {
  const { tournament } = progress;
  const known = new Map<string, readonly number[]>();

  function sources(stage: Stage, slot: Slot): [Stage, Slot[]] {
    if ('tie' in slot) {
      const { match } = defined(findMatch(tournament, slot.tie));
      return [stage, [match.home, match.away]];
    }
    const source = 'stage' in slot ? defined(findStage(tournament, slot.stage)) : stage;
    const entrants = source.entrants.filter(
      ({ group }) => slot.kind !== 'place' || group === slot.group,
    );
    return [source, entrants.map((entrant) => entrant.slot)];
  }

  return function candidates(stage, slot) {
    const key = `${stage.id} ${slotKey(slot)}`;
    if (!known.has(key)) {
      const occupant = progress.occupant(stage, slot);
      const [source, slots] = occupant === undefined ? sources(stage, slot) : [stage, []];
      const all = new Set(slots.flatMap((each) => candidates(source, each)));
      known.set(key, typeof occupant === 'number' ? [occupant] : [...all]);
    }
    return defined(known.get(key));
  };
}

/** Who is sure to be there and not playing during a match, whatever the results still to come. */
export const restingIn = memoised(
  (progress: Progress): ((span: TimeSpan) => ReadonlySet<number>) => {
    const { participants, timetable } = progress.tournament;
    const candidates = candidatesIn(progress);
    const keyOf = ({ from, to }: TimeSpan): string => `${from} ${to}`;
    const turns = [
      ...groupedByEach(inTimeOrder(fixturesOf(progress)), ({ span }) => [keyOf(span)]).values(),
    ];
    const away = awaySpans(timetable);
    const known = new Map<string, ReadonlySet<number>>();

    function resting(span: TimeSpan): Set<number> {
      const playing = turns
        .filter(([first]) => overlaps(defined(first).span, span))
        .flat()
        .flatMap(({ live }) => SIDES.map((side) => candidates(live.stage, live.match[side])));
      const busy = new Set([...new Set(playing)].flat());
      const isFree = (id: number): boolean =>
        !busy.has(id) && !away.get(id)?.some((each) => overlaps(each, span));
      return new Set(
        participants.filter(({ id, withdrawal }) => !withdrawal && isFree(id)).map(({ id }) => id),
      );
    }
    return (span) =>
      known.get(keyOf(span)) ?? defined(known.set(keyOf(span), resting(span)).get(keyOf(span)));
  },
);

const refereeOf = ({ live }: CourtFixture): number | undefined => live.match.booking?.referee;

class Rota {
  readonly referees = new Map<CourtFixture, number>();
  private readonly duties = new Map<number, TimedFixture[]>();
  private readonly resting: (span: TimeSpan) => ReadonlySet<number>;

  constructor(progress: Progress) {
    this.resting = restingIn(progress);
  }

  dutiesOf(id: number): readonly TimedFixture[] {
    return this.duties.get(id) ?? [];
  }

  canTake(id: number, { span }: TimedFixture): boolean {
    return (
      this.resting(span).has(id) && !this.dutiesOf(id).some((duty) => overlaps(duty.span, span))
    );
  }

  give(fixture: TimedFixture, id: number): void {
    const before = this.referees.get(fixture);
    if (before !== undefined)
      this.duties.set(
        before,
        this.dutiesOf(before).filter((duty) => duty !== fixture),
      );
    this.referees.set(fixture, id);
    this.duties.set(id, [...this.dutiesOf(id), fixture]);
  }

  /** Of those with the fewest duties, whoever has gone longest without one. */
  nextFor(fixture: TimedFixture): number | undefined {
    const lastDuty = (id: number): number => this.dutiesOf(id).at(-1)?.span.from ?? 0;
    return [...(moduleOf(fixture.live.stage).hasArbiter ? [] : this.resting(fixture.span))]
      .sort(
        (one, other) =>
          this.dutiesOf(one).length - this.dutiesOf(other).length ||
          lastDuty(one) - lastDuty(other),
      )
      .find((id) => this.canTake(id, fixture));
  }

  /** Hands duties along a chain, from this referee to one who has at least two fewer. */
  relieve(first: number, movable: ReadonlySet<CourtFixture>): boolean {
    const reached = new Map<number, TimedFixture | undefined>([[first, undefined]]);
    for (const id of reached.keys()) {
      if (this.dutiesOf(id).length < this.dutiesOf(first).length - 1) {
        for (let taker = id, duty = reached.get(id); duty; duty = reached.get(taker)) {
          const giver = defined(this.referees.get(duty));
          this.give(duty, taker);
          taker = giver;
        }
        return true;
      }
      for (const duty of this.dutiesOf(id).filter((each) => movable.has(each))) {
        for (const other of this.resting(duty.span))
          if (!reached.has(other) && this.canTake(other, duty)) reached.set(other, duty);
      }
    }
    return false;
  }
}

/** The referees who have been named and can be there. */
function standingRota(progress: Progress): Rota {
  const rota = new Rota(progress);
  for (const fixture of inTimeOrder(fixturesOf(progress))) {
    const id = refereeOf(fixture);
    if (id !== undefined && (fixture.isPlayed || rota.canTake(id, fixture))) rota.give(fixture, id);
  }
  return rota;
}

export interface RefereeCheck {
  /** Matches whose referee is not free. */
  readonly clashing: ReadonlySet<CourtFixture>;
  /** How many have none although someone is. */
  readonly vacancies: number;
}

export function checkReferees(progress: Progress): RefereeCheck {
  if (!progress.tournament.timetable?.hasReferees) return { clashing: new Set(), vacancies: 0 };
  const rota = standingRota(progress);
  const without = inTimeOrder(fixturesOf(progress)).filter(
    (each) => !each.isPlayed && !rota.referees.has(each),
  );
  return {
    clashing: new Set(without.filter((each) => refereeOf(each) !== undefined)),
    vacancies: without.filter(
      (each) => refereeOf(each) === undefined && rota.nextFor(each) !== undefined,
    ).length,
  };
}

/** Keeps those that stand, and shares out the other matches from `from` on as evenly as it can. */
function nameReferees(progress: Progress, from: number): ReadonlyMap<CourtFixture, number> {
  const rota = standingRota(progress);
  const vacant = inTimeOrder(fixturesOf(progress)).filter(
    (each) => !each.isPlayed && each.span.from >= from && !rota.referees.has(each),
  );
  for (const fixture of vacant) {
    const id = rota.nextFor(fixture);
    if (id !== undefined) rota.give(fixture, id);
  }
  const movable = new Set(vacant);
  const countOf = (id: number): number => rota.dutiesOf(id).length;
  const ids = progress.tournament.participants.map(({ id }) => id);
  for (let isEvener = true; isEvener;) {
    const fewest = Math.min(...ids.map(countOf));
    isEvener = ids.filter((id) => countOf(id) > fewest + 1 && rota.relieve(id, movable)).length > 0;
  }
  return rota.referees;
}

/** A copy in which the matches still to play have the referees that they should. */
export function withReferees(tournament: Tournament, from: number): Tournament {
  const progress = progressOf(tournament);
  const named = tournament.timetable?.hasReferees
    ? nameReferees(progress, from)
    : new Map<CourtFixture, number>();
  const open = fixturesOf(progress).filter(({ isPlayed }) => !isPlayed);
  const referees = new Map(open.map((each) => [each.live.match.id, { referee: named.get(each) }]));
  return rebooked(tournament, ({ id }) => referees.get(id));
}
