import { fail } from '../../result';
import { done, GONE, type Command } from '../commands/command';
import type { Booking } from '../match';
import type { Progress } from '../stages/module';
import { findParticipant, type Tournament } from '../tournament';
import { bookingProblem } from '../validation';
import { changeBetween, rebooked, UNBOOKED } from './bookings';
import { fixturesOf, type CourtFixture } from './fixtures';
import { withReferees } from './referees';

/** Edits by hand. They may make a clash, which is shown and never mended unasked. */

function fixtureOf(progress: Progress, id: number | undefined): CourtFixture | undefined {
  return fixturesOf(progress).find(({ live }) => live.match.id === id);
}

/**
 * Changes parts of a booking. A new time or court pins the match, unless `changes` says otherwise.
 * The match `displaced`, if it is still to play, takes the time and court that this one leaves.
 * A referee who is no longer free is replaced.
 */
export function moveMatch(
  progress: Progress,
  id: number,
  changes: Booking,
  displaced?: number,
): Command {
  const { tournament } = progress;
  const fixture = fixtureOf(progress, id);
  const { referee } = changes;
  if (!fixture || (referee !== undefined && !findParticipant(tournament, referee))) return GONE;
  const problem = bookingProblem(changes);
  if (problem) return fail(problem);
  const { date, time, place } = fixture.live.match.booking ?? {};
  const isMoved = ['date', 'time', 'place'].some((key) => key in changes);
  const givesWay = fixtureOf(progress, displaced)?.isPlayed === false;
  const after = rebooked(tournament, (match) => {
    if (match.id === id) return { ...(isMoved && { pinned: true }), ...changes };
    return givesWay && match.id === displaced ? { date, time, place } : undefined;
  });
  const isRotaUpset = isMoved && !('referee' in changes) && tournament.timetable?.hasReferees;
  return done(changeBetween(tournament, isRotaUpset ? withReferees(after, -Infinity) : after));
}

/** Removes the settings, and the times that they gave to the matches still to play. */
export function removeTimetable(progress: Progress): Command {
  const { tournament } = progress;
  const courts = new Set<string | undefined>(tournament.timetable?.courts.map(({ name }) => name));
  const fixtures = new Map(fixturesOf(progress).map((each) => [each.live.match.id, each]));
  const after = rebooked({ ...tournament, timetable: undefined }, ({ id, booking }) => {
    const { isPlayed = false, span } = fixtures.get(id) ?? {};
    if (!isPlayed && courts.has(booking?.place)) return UNBOOKED;
    return { referee: undefined, ...(span && { minutes: span.to - span.from }) };
  });
  return done(changeBetween(tournament, after));
}

/** Forgets the absences and duties of those who are no longer listed: a newcomer may get their id. */
export function withoutLeavers(tournament: Tournament): Tournament {
  const { timetable } = tournament;
  if (!timetable) return tournament;
  const isListed = (id: number): boolean => findParticipant(tournament, id) !== undefined;
  const absences = timetable.absences.filter(({ participant }) => isListed(participant));
  return rebooked({ ...tournament, timetable: { ...timetable, absences } }, ({ booking }) =>
    booking?.referee === undefined || isListed(booking.referee)
      ? undefined
      : { referee: undefined },
  );
}
