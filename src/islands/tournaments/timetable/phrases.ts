import type { ClockTime } from '../../../domain/tournaments/timetable/schema';
import { shortDate } from '../../../i18n/tournaments/dates';
import { timetableWords } from '../../../i18n/tournaments/timetable';
import type { TimetableMatch, TimetableSummary } from '../../../worker/tournaments/timetable/views';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import type { Option } from '../../ui/Select';
import { figuresText, joined, resultText, sideText, stateText, versus } from '../phrases';

/** With its date only where the event has several. */
export function timeText({ timetable }: TimetableSummary, { date, time }: ClockTime): string {
  return date && timetable?.days.length !== 1 ? `${time} (${shortDate(date)})` : time;
}

/** For the choice of the first turn that has not started. */
export function turnOptions(summary: TimetableSummary): Option<ClockTime | undefined>[] {
  return summary.starts.map((value) => ({
    value,
    label: timetableWords.form.onwards(timeText(summary, value)),
  }));
}

export function troubleText(match: TimetableMatch): string {
  const sentences = match.troubles.map(({ kind, side, other }) => {
    const otherText = other ? versus(other) + (other.time ? ` (${other.time})` : '') : '';
    return timetableWords.trouble.kinds[kind](side ? sideText(match[side]) : '', otherText);
  });
  return sentences.join(' ');
}

export function outcomeText(match: MatchView): string {
  return joined(figuresText(match.result), stateText(match) ?? resultText(match));
}
