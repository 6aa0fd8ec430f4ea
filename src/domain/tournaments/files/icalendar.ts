import { countedResult } from '../progress';
import { nameOf, type Match, type Tournament } from '../tournament';

/** RFC 5545 folds a line at 75 octets, and never inside a character. */
const LINE_OCTETS = 75;

export interface CalendarDetails {
  readonly title: string;
  /** The word for a round, in the reader's language. */
  readonly roundWord: string;
  /** When the file is made, as an ISO instant. */
  readonly now: string;
}

function escapeText(text: string): string {
  return text.replace(/[\\;,]/g, '\\$&').replace(/\n/g, '\\n');
}

function octets(character: string): number {
  if (character.length > 1) return 4;
  return character < '\u0080' ? 1 : character < '\u0800' ? 2 : 3;
}

function fold(line: string): string {
  let folded = '';
  let length = 0;
  for (const character of line) {
    if (length + octets(character) > LINE_OCTETS) {
      folded += '\r\n ';
      length = 1;
    }
    folded += character;
    length += octets(character);
  }
  return folded;
}

/** FNV-1a, to keep the events of two tournaments apart in one calendar. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16);
}

const compact = (text: string): string => text.replace(/[-:]|\.\d+/g, '');

/**
 * One event for each dated match. Times are floating, so they stay the pitch's own, and an event
 * keeps its id when its date changes, so importing again moves it.
 */
export function writeCalendar(tournament: Tournament, details: CalendarDetails): string {
  const { title, roundWord, now } = details;
  const event = (match: Match, round: number, index: number): string[] => {
    const { date, time, place } = match.booking ?? {};
    if (!date) return [];
    const { kind } = countedResult(tournament, match);
    const summary = `${nameOf(tournament, match.home)} – ${nameOf(tournament, match.away)}`;
    return [
      'BEGIN:VEVENT',
      `UID:${round + 1}-${index + 1}-${fingerprint(`${title}\n${summary}`)}@recreo`,
      `DTSTAMP:${compact(now)}`,
      ...(time
        ? [`DTSTART:${compact(date)}T${compact(time)}00`, 'DURATION:PT1H']
        : [`DTSTART;VALUE=DATE:${compact(date)}`]),
      `SUMMARY:${escapeText(summary)}`,
      `DESCRIPTION:${escapeText(`${title} · ${roundWord} ${round + 1}`)}`,
      ...(place ? [`LOCATION:${escapeText(place)}`] : []),
      ...(kind === 'cancelled' ? ['STATUS:CANCELLED'] : []),
      ...(kind === 'postponed' ? ['STATUS:TENTATIVE'] : []),
      'END:VEVENT',
    ];
  };
  return [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:-//Recreo//Tournaments//EN',
    `X-WR-CALNAME:${escapeText(title)}`,
    ...tournament.rounds.flatMap((matches, round) =>
      matches.flatMap((match, index) => event(match, round, index)),
    ),
    'END:VCALENDAR',
  ]
    .map((line) => `${fold(line)}\r\n`)
    .join('');
}
