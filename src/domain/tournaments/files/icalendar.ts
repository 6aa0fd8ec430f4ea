import ical, { ICalEventStatus, type ICalEventData } from 'ical-generator';
import type { MatchResult } from '../match-result';
import type { LiveMatch, Progress } from '../stages/module';
import { lengthOf } from '../timetable/clock';
import type { Captions } from './tables-csv';

/** A match that is awarded is not played either. */
const STATUSES: Partial<Record<MatchResult['kind'], ICalEventStatus>> = {
  cancelled: ICalEventStatus.CANCELLED,
  forfeit: ICalEventStatus.CANCELLED,
  postponed: ICalEventStatus.TENTATIVE,
};

export interface CalendarDetails {
  /** The document's. With the match's id it makes an event's, so importing again updates the event. */
  readonly id: string;
  readonly title: string;
  readonly captions: Captions;
  /** When the file is made, as an ISO instant. */
  readonly now: string;
  /** Higher in each file than in the one before, or a calendar keeps its old copy of an event. */
  readonly sequence: number;
}

/** One event for each dated match. A time without a zone floats, so it stays the pitch's own. */
export function writeCalendar(
  progress: Progress,
  { id, title, captions, now, sequence }: CalendarDetails,
): string {
  function event({ match, result }: LiveMatch): ICalEventData[] {
    const { date, time, zone, place } = match.booking ?? {};
    const minutes = lengthOf(progress.tournament.timetable, match.booking);
    const caption = captions.matches[match.id];
    if (!date || !caption) return [];
    const start = new Date(`${date}T${time ?? '00:00'}${(time && zone) || 'Z'}`);
    return [
      {
        id: `${id}-${match.id}@recreo`,
        sequence,
        stamp: now,
        start,
        ...(time
          ? { end: new Date(start.getTime() + minutes * 60_000), floating: !zone }
          : { allDay: true }),
        summary: `${caption.home} – ${caption.away}`,
        description: `${title} · ${caption.description}`,
        location: place,
        status: STATUSES[result.kind] ?? ICalEventStatus.CONFIRMED,
      },
    ];
  }
  const events = progress.tournament.stages.flatMap((stage) =>
    progress.matches(stage).flatMap(event),
  );
  return `${ical({ name: title, prodId: '//Recreo//Tournaments//EN', events }).toString()}\r\n`;
}
