import { createSignal, For, Index, Match, Show, Switch, type Component, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { Participant } from '../../../domain/tournaments/tournament';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import { stageWords } from '../../../i18n/tournaments/stages';
import { Dialog } from '../../ui/Dialog';
import { createForm, Form } from '../../ui/form/Form';
import { InlineNumber, InlineText } from '../../ui/form/inline';
import { Segmented } from '../../ui/Segmented';
import type { Option } from '../../ui/Select';
import { Check } from '../choices';
import { useStageInView, useTournament } from '../context';
import { NamesBox } from '../start/NamesBox';
import { createPreview } from '../start/preview';
import { Adjustments } from './Adjustments';
import { GroupsForm } from './GroupsForm';
import styles from './organise.module.css';

const words = organising.participants;
const WITHDRAWALS = ['void', 'award'] as const;

type Page = 'own' | 'names' | 'lineup' | 'groups' | 'adjustments';

function ParticipantRow(props: {
  readonly participant: Participant;
  readonly index: number;
  readonly hasDetails: boolean;
}): JSX.Element {
  const { overview, send } = useTournament();
  const key = (field: string): string => `participant ${props.participant.id} ${field}`;

  function edit(changed: Partial<Participant>): Promise<boolean> {
    const { id } = props.participant;
    return send((service) => service.editParticipant(id, changed));
  }

  return (
    <li>
      <InlineText
        label={words.nameOf(props.index + 1)}
        draftKey={key('name')}
        value={props.participant.name}
        onSave={(name) => edit({ name })}
      />
      <Show when={!overview().isClassic}>
        <select
          aria-label={words.statusOf(props.participant.name)}
          value={props.participant.withdrawal ?? ''}
          onChange={({ currentTarget: { value } }) =>
            void edit({ withdrawal: WITHDRAWALS.find((each) => each === value) })
          }
        >
          <option value="">{words.playing}</option>
          <option value="void">{words.void}</option>
          <option value="award">{words.award}</option>
        </select>
      </Show>
      <Show when={props.hasDetails}>
        <div class={styles.thirds}>
          <InlineNumber
            label={words.detailOf(words.rating, props.participant.name)}
            placeholder={words.rating}
            draftKey={key('rating')}
            optional
            min={0}
            max={TOURNAMENT_LIMITS.rating}
            value={props.participant.rating}
            onSave={(rating) => edit({ rating })}
          />
          <For each={['club', 'category'] as const}>
            {(field) => (
              <InlineText
                label={words.detailOf(words[field], props.participant.name)}
                placeholder={words[field]}
                draftKey={key(field)}
                value={props.participant[field] ?? ''}
                onSave={(text) => edit({ [field]: text })}
              />
            )}
          </For>
        </div>
      </Show>
    </li>
  );
}

function Names(): JSX.Element {
  const { overview } = useTournament();
  const [hasDetails, setHasDetails] = createSignal(false);
  return (
    <>
      <ol class={styles.participants}>
        <Index each={overview().participants}>
          {(participant, index) => (
            <ParticipantRow participant={participant()} index={index} hasDetails={hasDetails()} />
          )}
        </Index>
      </ol>
      <Show
        when={!overview().isClassic}
        fallback={overview().started && <p class={styles.hint}>{words.closed}</p>}
      >
        <Check label={words.details} value={hasDetails()} onChange={setHasDetails} />
      </Show>
    </>
  );
}

/** The box remembers whom it began with, so that only what the user changed in it is applied. */
function Lineup(props: { readonly onDone: () => void }): JSX.Element {
  const { overview, send } = useTournament();
  const form = createForm({
    key: 'lineup',
    labels: { list: t.actions.participants },
    saved() {
      const shown = overview().participants.map(({ id, name }) => ({ id, name }));
      return { list: { shown, text: shown.map(({ name }) => `${name}\n`).join('') } };
    },
    save: (_, { list }) =>
      send((service, isConfirmed) => service.setLineup(list.text, list.shown, isConfirmed)),
    onDone: () => props.onDone(),
  });
  const list = (): ReturnType<typeof form.values>['list'] => form.values().list;
  const preview = createPreview(() => [list().text, list().shown.map(({ name }) => name), [], 1]);

  return (
    <Form form={form} action={overview().started ? organising.save : words.redraw}>
      <NamesBox
        value={list().text}
        onInput={(text) => form.set({ list: { ...list(), text } })}
        entries={preview.latest().entries}
        isPending={preview.isPending()}
      />
      <Show when={!overview().isClassic}>
        <p class={styles.hint}>{words.late}</p>
      </Show>
    </Form>
  );
}

export default function ParticipantsDialog(props: {
  /** A first page that this kind of stage adds. */
  readonly own?: { readonly label: string; readonly Page: Component };
  readonly onClose: () => void;
}): JSX.Element {
  const { overview } = useTournament();
  const { stage } = useStageInView();
  const [chosen, choose] = createSignal<Page>('own');
  function pages(): Option<Page>[] {
    const { isClassic, started } = overview();
    const offered: [boolean, Page, string][] = [
      [!!props.own, 'own', props.own?.label ?? ''],
      [true, 'names', words.names],
      [!isClassic || !started, 'lineup', words.edit],
      [stage().label.isGrouped, 'groups', stageWords.groups],
      [!isClassic && stage().kind === 'round-robin', 'adjustments', organising.adjustments.heading],
    ];
    return offered.filter(([isOffered]) => isOffered).map(([, value, label]) => ({ value, label }));
  }
  const page = (): Page => (pages().some(({ value }) => value === chosen()) ? chosen() : 'names');

  return (
    <Dialog title={t.actions.participants} onClose={props.onClose}>
      <Show when={pages().length > 1}>
        <Segmented
          class={styles.pages}
          label={t.views.label}
          options={pages()}
          value={page()}
          onChange={choose}
        />
      </Show>
      <Switch fallback={<Names />}>
        <Match when={page() === 'own'}>
          <Dynamic component={props.own?.Page} />
        </Match>
        <Match when={page() === 'lineup'}>
          <Lineup onDone={props.onClose} />
        </Match>
        <Match when={page() === 'groups'}>
          <GroupsForm onDone={props.onClose} />
        </Match>
        <Match when={page() === 'adjustments'}>
          <Adjustments />
        </Match>
      </Switch>
    </Dialog>
  );
}
