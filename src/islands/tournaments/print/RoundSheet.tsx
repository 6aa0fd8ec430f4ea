import { For, Show, type JSX } from 'solid-js';
import type { Side } from '../../../domain/tournaments/match-result';
import type { Booking } from '../../../domain/tournaments/tournament';
import { t } from '../../../i18n/tournaments';
import type { MatchView, RoundView } from '../../../worker/tournaments/views';
import { useTournament } from '../context';
import { bookingText, joined, legText, resultText } from '../phrases';
import styles from './PrintView.module.css';

/** What goes in a side's box: its score, or the initial of how the match went for it. */
function mark({ result }: MatchView, side: Side): string | number | undefined {
  if (result.kind === 'score') return result[side];
  if (result.kind !== 'outcome') return undefined;
  if (result.winner === 'draw') return t.table.columns.drawn[0];
  return t.table.columns[result.winner === side ? 'won' : 'lost'][0];
}

/** The parts of a booking that the whole round shares, or else those that it does not. */
function partsOf(match: Booking | undefined, { matches }: RoundView, shared: boolean): Booking {
  const part = (key: keyof Booking): string | undefined =>
    matches.every((other) => other[key] === match?.[key]) === shared ? match?.[key] : undefined;
  return { date: part('date'), time: part('time'), place: part('place') };
}

export function RoundSheet(props: {
  readonly round: RoundView;
  readonly blank: boolean;
}): JSX.Element {
  const { overview } = useTournament();
  const note = (match: MatchView): string =>
    joined(
      !props.blank && match.result.kind !== 'outcome' && resultText(match),
      bookingText(partsOf(match, props.round, false)),
    );

  return (
    <section class={styles.round}>
      <h3>
        {t.round.numbered(props.round.round)}{' '}
        <small>
          {joined(
            legText(overview(), props.round.round),
            bookingText(partsOf(props.round.matches[0], props.round, true)),
          )}
        </small>
      </h3>
      <For each={props.round.matches}>
        {(match) => (
          <div class={styles.match}>
            <span>{match.home}</span>
            <b>{!props.blank && mark(match, 'home')}</b>
            <b>{!props.blank && mark(match, 'away')}</b>
            <span>{match.away}</span>
            <Show when={note(match)}>{(text) => <small>{text()}</small>}</Show>
          </div>
        )}
      </For>
      <For each={props.round.resting}>{(name) => <p>{t.round.rests(name)}</p>}</For>
    </section>
  );
}
