import { groupedByEach } from '../../grouped-by';
import { memoised } from '../tournament';
import { awaySpans, openSpans, overlaps } from './clock';
import { inTimeOrder, type CourtFixture, type SideKey, type TimedFixture } from './fixtures';
import type { Timetable } from './schema';

export type BookingClash =
  /** `feeder`: it starts before a match that it waits for is over and its sides have rested. */
  | { readonly kind: 'court' | 'feeder'; readonly other: CourtFixture }
  | { readonly kind: 'playing' | 'resting'; readonly other: CourtFixture; readonly player: SideKey }
  | { readonly kind: 'away'; readonly player: SideKey }
  | { readonly kind: 'closed' };

/** Each fixture of a list in time order, with the earlier one that ends last. */
function* afterLongest(fixtures: readonly TimedFixture[]): Generator<[TimedFixture, TimedFixture]> {
  let longest: TimedFixture | undefined;
  for (const fixture of fixtures) {
    if (longest) yield [longest, fixture];
    if (!longest || fixture.span.to > longest.span.to) longest = fixture;
  }
}

/** What is wrong with each of these that is still to play. Matches outside the list do not count. */
export function clashesAmong(
  fixtures: readonly CourtFixture[],
  timetable: Timetable | undefined,
): Map<CourtFixture, BookingClash[]> {
  const clashes = new Map<CourtFixture, BookingClash[]>();
  function note(fixture: CourtFixture, clash: BookingClash): void {
    if (!fixture.isPlayed && !clashes.get(fixture)?.push(clash)) clashes.set(fixture, [clash]);
  }
  const timed = inTimeOrder(fixtures);
  const rest = timetable?.rest ?? 0;

  for (const onCourt of groupedByEach(timed, ({ place }) => (place ? [place] : [])).values()) {
    for (const [earlier, later] of afterLongest(onCourt)) {
      if (!overlaps(earlier.span, later.span)) continue;
      note(earlier, { kind: 'court', other: later });
      note(later, { kind: 'court', other: earlier });
    }
  }

  const away = awaySpans(timetable);
  for (const [player, own] of groupedByEach(timed, ({ players }) => players)) {
    for (const [earlier, later] of afterLongest(own)) {
      if (earlier.span.to + rest <= later.span.from) continue;
      const kind = overlaps(earlier.span, later.span) ? 'playing' : 'resting';
      note(earlier, { kind, other: later, player });
      note(later, { kind, other: earlier, player });
    }
    for (const fixture of own) {
      if (away.get(player)?.some((span) => overlaps(span, fixture.span)))
        note(fixture, { kind: 'away', player });
    }
  }

  const listed = new Set(fixtures);
  const endOf = ({ span, isPlayed }: CourtFixture): number =>
    span?.to ?? (isPlayed ? -Infinity : Infinity);
  const lastOf = memoised(
    (feeders: readonly CourtFixture[]) =>
      feeders
        .filter((each) => listed.has(each))
        .sort((one, other) => endOf(other) - endOf(one) || 0)[0],
  );
  const open = timetable ? openSpans(timetable) : [];
  const hours = new Map(timetable?.courts.map(({ name }, at) => [name, open[at]]));
  for (const fixture of timed) {
    const { span, place = '' } = fixture;
    const other = fixture.feeders
      .map(lastOf)
      .find((last) => last && endOf(last) + rest > span.from);
    if (other) note(fixture, { kind: 'feeder', other });
    if (hours.get(place)?.every(({ from, to }) => from > span.from || to < span.to))
      note(fixture, { kind: 'closed' });
  }
  return clashes;
}

/** Whether this wait between two matches is too short for anyone else to have played in it. */
export function isTwiceRunning(
  wait: number,
  { minutes, gap }: Pick<Timetable, 'minutes' | 'gap'>,
): boolean {
  return wait < minutes || wait <= gap;
}

/** How often a side that is known has its next match straight after the last. */
export function countTwiceRunning(fixtures: readonly CourtFixture[], timetable: Timetable): number {
  return [...groupedByEach(inTimeOrder(fixtures), ({ players }) => players).values()]
    .flatMap((own) => [...afterLongest(own)])
    .filter(
      ([earlier, later]) =>
        !later.isPlayed && isTwiceRunning(later.span.from - earlier.span.to, timetable),
    ).length;
}
