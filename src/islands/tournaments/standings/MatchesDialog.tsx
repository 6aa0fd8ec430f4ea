import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../../i18n/tournaments/board';
import type { MatchView } from '../../../worker/tournaments/views/matches';
import { Dialog } from '../../ui/Dialog';
import { SelectField } from '../choices';
import { useTournament } from '../context';
import { bookingText, figuresText, joined, matchCaption, remarkText, sideText } from '../phrases';
import styles from './MatchesDialog.module.css';

function Entry(props: { readonly match: MatchView }): JSX.Element {
  const { overview } = useTournament();
  return (
    <li data-winner={props.match.tie?.through ?? props.match.winner}>
      <span data-side="home">{sideText(props.match.home)}</span>
      <b>{figuresText(props.match.result) || '–'}</b>
      <span data-side="away">{sideText(props.match.away)}</span>
      <small>
        {joined(
          matchCaption(overview(), props.match),
          bookingText(props.match),
          remarkText(props.match, false),
        )}
      </small>
    </li>
  );
}

/** One participant's matches, in every stage. */
export default function MatchesDialog(props: {
  readonly participant?: number | undefined;
  readonly onClose: () => void;
}): JSX.Element {
  const { doc, overview } = useTournament();
  const [chosen, choose] = createSignal(
    untrack(() => props.participant ?? overview().participants[0]?.id ?? 0),
  );
  const matches = doc.view((service) => service.matchesOf(chosen()));
  return (
    <Dialog title={t.own.title} forReading onClose={props.onClose}>
      <SelectField
        label={t.table.participant}
        options={overview().participants.map(({ id, name }) => ({ value: id, label: name }))}
        value={chosen()}
        onChange={choose}
      />
      <For each={['toCome', 'past'] as const}>
        {(when) => (
          <Show when={matches()?.[when].length}>
            <h3>{t.own[when]}</h3>
            <ul class={styles.matches}>
              <For each={matches()?.[when]}>{(match) => <Entry match={match} />}</For>
            </ul>
          </Show>
        )}
      </For>
    </Dialog>
  );
}
