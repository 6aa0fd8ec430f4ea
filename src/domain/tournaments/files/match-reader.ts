import { excerpt, type Line } from '../../text/lines';
import { isDate, isTime, isZone } from '../calendar';
import { SIDES } from '../constants';
import { booked, BRACKETS, isSameSlot, participantSlot, type Booking, type Match } from '../match';
import { isDecided } from '../match-result';
import type { TournamentProblem } from '../reports';
import { isElimination, type Stage } from '../stages/stage';
import type { Names } from '../tournament';
import { bookingProblem, resultProblem } from '../validation';
import { splitFields, splitKey, splitLabel, toNumber } from './fields';
import { unexpected } from './reading';
import { readResult } from './result-words';
import { readSlot, type FileNumbers } from './text-lines';

/** What a `match:` line says of the match on the next line. */
export interface MatchDetails extends Partial<Pick<Match, 'home' | 'away' | 'stake' | 'follows'>> {
  /** The number by which later lines refer to it. */
  readonly tie?: number;
  readonly booking?: Booking;
}

function readDetail(field: string, names: Names, idOf: FileNumbers): MatchDetails | undefined {
  const [label, value] = splitLabel(field);
  const number = /^\d{1,9}$/.test(value) ? Number(value) : undefined;
  if (label === 'home' || label === 'away') {
    const slot = readSlot(value, names, idOf);
    return slot && { [label]: slot };
  }
  if (label === 'tie')
    return number !== undefined && idOf.tie(number) === undefined ? { tie: number } : undefined;
  if (label === 'minutes') return { booking: { minutes: toNumber(value) } };
  if (label === 'pinned' && !value) return { booking: { pinned: true } };
  if (label === 'referee') {
    const referee = names.idOf(value);
    return referee === undefined ? undefined : { booking: { referee } };
  }
  if (label === 'utc') return isZone(value) ? { booking: { zone: value } } : undefined;
  if (label === 'follows') {
    const follows = idOf.tie(number ?? NaN);
    return follows === undefined ? undefined : { follows };
  }
  const bracket = BRACKETS.find((each) => each === label);
  const [best = 0, worst = 0] = /^(\d{1,9})-(\d{1,9})$/.exec(value)?.slice(1).map(Number) ?? [];
  return bracket && best > 0 && worst > best ? { stake: { bracket, best, worst } } : undefined;
}

export function readDetails(
  line: Line,
  names: Names,
  idOf: FileNumbers,
): MatchDetails | TournamentProblem {
  let details: MatchDetails = {};
  for (const field of splitFields(splitKey(line.text).value).filter(Boolean)) {
    const detail = readDetail(field, names, idOf);
    if (!detail) return unexpected({ ...line, text: field }, 'match-details');
    details = { ...details, ...detail, booking: { ...details.booking, ...detail.booking } };
  }
  return details;
}

/** A match of a bracket is the first of a numbered tie, or follows one. No other match is either. */
function fitsStage(stage: Stage, { tie, stake, follows }: MatchDetails): boolean {
  const isFirst = tie !== undefined && stake !== undefined;
  if (!isElimination(stage)) return (tie ?? stake ?? follows) === undefined;
  return isFirst ? follows === undefined : follows !== undefined && (tie ?? stake) === undefined;
}

export function readMatch(
  line: Line,
  details: MatchDetails,
  stage: Stage,
  names: Names,
): Omit<Match, 'id' | 'round'> | TournamentProblem {
  const [homeName, outcome = '', awayName, date, time, place, extra] = splitFields(line.text);
  if (!homeName || !awayName || extra) return unexpected(line, 'league-match');
  const written = { home: homeName, away: awayName };
  const ids = { home: names.idOf(homeName), away: names.idOf(awayName) };
  const result = readResult(outcome, stage.rules.results);
  // Beside a slot, a name matters only as that of whoever played.
  const hasPlayers =
    result !== undefined &&
    isDecided(result) &&
    SIDES.every((side) => details[side]?.kind !== 'bye');
  const unknown = SIDES.find((side) => ids[side] === undefined && (hasPlayers || !details[side]));
  if (unknown) return { code: 'unknown-name', name: excerpt(written[unknown]) };
  const home = details.home ?? participantSlot(ids.home ?? -1);
  const away = details.away ?? participantSlot(ids.away ?? -1);
  if (isSameSlot(home, away) && home.kind !== 'bye' && home.kind !== 'unknown')
    return { code: 'plays-itself', name: homeName };
  if (!result) return unexpected({ ...line, text: outcome }, 'league-result');
  if (date && !isDate(date)) return unexpected({ ...line, text: date }, 'date');
  if (time && !isTime(time)) return unexpected({ ...line, text: time }, 'time');
  if (!fitsStage(stage, details)) return unexpected(line, 'match-details');

  const isRecorded = hasPlayers && (details.home ?? details.away) !== undefined;
  const playedBy = isRecorded ? { home: ids.home ?? -1, away: ids.away ?? -1 } : undefined;
  const { stake, follows } = details;
  const plain: Omit<Match, 'id' | 'round'> = { home, away, result, playedBy, stake, follows };
  const match = booked(plain, { ...details.booking, date, time, place });
  const isWrong = details.booking?.minutes !== undefined && !(details.booking.minutes > 0);
  return (
    resultProblem(result) ??
    bookingProblem(match.booking ?? {}) ??
    (isWrong ? { code: 'bad-date' } : match)
  );
}
