import { createMemo, createSignal, Index, Match, Show, Switch, untrack, type JSX } from 'solid-js';
import type { Participant } from '../../../domain/tournaments/tournament';
import { t } from '../../../i18n/tournaments';
import { organising } from '../../../i18n/tournaments/organising';
import { Dialog } from '../../ui/Dialog';
import { Segmented } from '../../ui/Segmented';
import { useTournament } from '../context';
import { NamesBox } from '../NamesBox';
import { Adjustments } from './Adjustments';
import { Form } from './Form';
import styles from './organise.module.css';

const words = organising.participants;
const WITHDRAWALS = ['void', 'award'] as const;

type Page = 'names' | 'lineup' | 'adjustments';

function ParticipantRow(props: {
  readonly participant: Participant;
  readonly index: number;
}): JSX.Element {
  const { overview, send } = useTournament();

  // A memo, so that the answer to an earlier edit does not wipe what is being typed here.
  const name = createMemo(() => props.participant.name);

  async function rename(box: HTMLInputElement): Promise<void> {
    const { index } = props;
    if (!(await send((service) => service.rename(index, box.value)))) box.value = name();
  }

  function withdraw(choice: string): void {
    const { index } = props;
    void send((service) =>
      service.withdraw(
        index,
        WITHDRAWALS.find((each) => each === choice),
      ),
    );
  }

  return (
    <li>
      <input
        type="text"
        aria-label={words.nameOf(props.index + 1)}
        value={name()}
        onChange={(event) => void rename(event.currentTarget)}
      />
      <Show when={overview().rules === 'league'}>
        <select
          aria-label={words.statusOf(name())}
          value={props.participant.withdrawal ?? ''}
          onChange={(event) => withdraw(event.currentTarget.value)}
        >
          <option value="">{words.playing}</option>
          <option value="void">{words.void}</option>
          <option value="award">{words.award}</option>
        </select>
      </Show>
    </li>
  );
}

function Lineup(props: { readonly onDone: () => void }): JSX.Element {
  const { overview, send } = useTournament();
  const initial = untrack(overview)
    .participants.map(({ name }) => name)
    .join('\n');
  const [names, setNames] = createSignal(`${initial}\n`);

  async function save(): Promise<void> {
    const typed = names().trimEnd();
    if (typed === initial || (await send((service) => service.setLineup(typed)))) props.onDone();
  }

  return (
    <Form action={words.redraw} onSubmit={save}>
      <NamesBox
        value={names()}
        onInput={setNames}
        scores={false}
        leagueLegs={overview().rules === 'league' ? overview().legs : undefined}
      />
    </Form>
  );
}

export default function ParticipantsDialog(props: { readonly onClose: () => void }): JSX.Element {
  const { overview } = useTournament();
  const [page, setPage] = createSignal<Page>('names');
  const pages = (): { value: Page; label: string }[] => [
    { value: 'names', label: words.names },
    ...(overview().started ? [] : [{ value: 'lineup', label: words.edit } as const]),
    ...(overview().rules === 'league'
      ? [{ value: 'adjustments', label: organising.adjustments.heading } as const]
      : []),
  ];

  return (
    <Dialog title={t.actions.participants} onClose={props.onClose}>
      <Show when={pages().length > 1}>
        <Segmented label={t.views.label} options={pages()} value={page()} onChange={setPage} />
      </Show>
      <Switch>
        <Match when={page() === 'lineup'}>
          <Lineup onDone={props.onClose} />
        </Match>
        <Match when={page() === 'adjustments'}>
          <Adjustments />
        </Match>
        <Match when={page() === 'names'}>
          <ol class={styles.participants}>
            <Index each={overview().participants}>
              {(participant, index) => <ParticipantRow participant={participant()} index={index} />}
            </Index>
          </ol>
          <Show when={overview().started}>
            <p class={styles.hint}>{words.closed}</p>
          </Show>
        </Match>
      </Switch>
    </Dialog>
  );
}
