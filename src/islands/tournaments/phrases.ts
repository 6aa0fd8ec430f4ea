import type { Booking, Adjustment } from '../../domain/tournaments/tournament';
import { language, number } from '../../i18n/language';
import { t } from '../../i18n/tournaments';
import { shortDate } from '../../i18n/tournaments/dates';
import type { MatchView, Overview } from '../../worker/tournaments/views';

export function versus({ home, away }: MatchView): string {
  return `${home} – ${away}`;
}

/** With a real minus sign, which is as wide as the plus. */
export function figure(value: number): string {
  return number(value).replace('-', '−');
}

export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${figure(value)}`;
}

export function average(value: number): string {
  return value.toLocaleString(language, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}

export function joined(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function bookingText({ date, time, place }: Booking): string {
  return joined(date && shortDate(date), time, place);
}

/** A result in words. Nothing for a score, which speaks for itself, or a match not played. */
export function resultText({ home, away, result }: MatchView): string | undefined {
  const names = { home, away };
  switch (result.kind) {
    case 'postponed':
    case 'cancelled':
      return t.match[result.kind];
    case 'forfeit':
      return result.by === 'both' ? t.match.bothForfeit : t.match.forfeits(names[result.by]);
    case 'outcome':
      return result.winner === 'draw' ? t.match.draw : t.match.wins(names[result.winner]);
    default:
      return undefined;
  }
}

export function legText({ legs, roundCount }: Overview, round: number): string | undefined {
  return legs > 1 ? t.round.leg(Math.floor((round * legs) / roundCount) + 1) : undefined;
}

export function adjustmentText({ participants }: Overview, adjustment: Adjustment): string {
  const { participant, points, reason } = adjustment;
  return `${participants[participant]?.name ?? ''}: ${signed(points)} (${reason})`;
}
