import { createMemo, Index, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import { timetableWords as words } from '../../../i18n/tournaments/timetable';
import type { TimetableMatch } from '../../../worker/tournaments/timetable/views';
import { useTournament } from '../context';
import { bookingText, joined, matchCaption, sideText } from '../phrases';
import { outcomeText, troubleText } from './phrases';
import styles from './Timetable.module.css';

const { columns } = words;

/** A row for each match, in order of time. */
export function List(props: {
  readonly matches: readonly TimetableMatch[];
  readonly moved: ReadonlySet<number>;
}): JSX.Element {
  const { overview } = useTournament();
  const hasDates = createMemo(() => props.matches.some(({ date }) => date));
  const hasReferees = createMemo(() => props.matches.some(({ referee }) => referee !== undefined));
  const hasOutcomes = createMemo(() => props.matches.some(outcomeText));
  const headings = (): string[] => [
    ...(hasDates() ? [columns.date] : []),
    ...[columns.time, columns.court, columns.home, columns.away, columns.match],
    ...(hasReferees() ? [columns.referee] : []),
    ...(hasOutcomes() ? [columns.result] : []),
  ];
  return (
    <div class={styles.list} tabindex={0} role="group" aria-label={words.list}>
      <table aria-label={t.actions.timetable}>
        <thead>
          <tr>
            <Index each={headings()}>{(heading) => <th scope="col">{heading()}</th>}</Index>
          </tr>
        </thead>
        <tbody>
          <Index each={props.matches}>
            {(match) => (
              <tr data-clash={match().troubles.length > 0} data-moved={props.moved.has(match().id)}>
                <Show when={hasDates()}>
                  <td>{bookingText({ date: match().date })}</td>
                </Show>
                <td class={styles.time}>{match().time}</td>
                <td class={styles.place}>{match().place}</td>
                <td class={styles.side}>{sideText(match().home)}</td>
                <td class={styles.side}>{sideText(match().away)}</td>
                <td>
                  {joined(
                    matchCaption(overview(), match()),
                    props.moved.has(match().id) && words.moved,
                    troubleText(match()),
                  )}
                </td>
                <Show when={hasReferees()}>
                  <td>{overview().participants.find(({ id }) => id === match().referee)?.name}</td>
                </Show>
                <Show when={hasOutcomes()}>
                  <td>{outcomeText(match())}</td>
                </Show>
              </tr>
            )}
          </Index>
        </tbody>
      </table>
    </div>
  );
}
