import { ArrowDownWideNarrow, UserPlus } from 'lucide';
import { createMemo, createSignal, For, Index, Show, untrack, type JSX } from 'solid-js';
import { TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { Presence } from '../../../domain/tournaments/stages/swiss/player-commands';
import { t } from '../../../i18n/tournaments/swiss/board';
import { organising } from '../../../i18n/tournaments/swiss/organising';
import type { AttendanceRow, SwissStatus } from '../../../worker/tournaments/swiss/views';
import { Button } from '../../ui/Button';
import { fold } from '../../ui/fold';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { InlineNumber } from '../../ui/form/inline';
import { notify } from '../../ui/toasts';
import { Select, type Option } from '../../ui/Select';
import { optionsOf, roundOptions } from '../choices';
import { useStage, useTournament } from '../context';
import ParticipantsDialog from '../organise/ParticipantsDialog';
import { joined } from '../phrases';
import styles from './dialogs.module.css';

const words = organising.players;

function LateEntry(props: {
  readonly status: SwissStatus;
  readonly onDone: (name?: string) => void;
}): JSX.Element {
  const { send } = useTournament();
  const { id } = untrack(useStage('swiss'));
  const form = createForm({
    key: `late entry ${id}`,
    isCommand: true,
    saved: () => ({ name: '', rating: undefined as number | undefined, club: '', category: '' }),
    async save(_, entry) {
      const isDone = await send(({ swiss }) => swiss.addPlayer(id, entry));
      if (isDone) props.onDone(entry.name);
      return isDone;
    },
  });
  return (
    <Form form={form} action={words.addAction} onCancel={() => props.onDone()}>
      <TextField form={form} name="name" label={words.name} autofocus />
      <NumberField
        form={form}
        name="rating"
        label={words.rating}
        optional
        min={0}
        max={TOURNAMENT_LIMITS.rating}
      />
      <For each={['club', 'category'] as const}>
        {(field) => (
          <>
            <TextField form={form} name={field} label={words[field]} list={`known-${field}`} />
            <datalist id={`known-${field}`}>
              <For
                each={[...new Set(props.status.players.flatMap((player) => player[field] ?? []))]}
              >
                {(known) => <option value={known} />}
              </For>
            </datalist>
          </>
        )}
      </For>
    </Form>
  );
}

function PlayerRow(props: {
  readonly row: AttendanceRow;
  readonly round: number;
  readonly status: SwissStatus;
}): JSX.Element {
  const { send } = useTournament();
  const { id } = untrack(useStage('swiss'));
  const isPaired = (): boolean => props.round < props.status.paired;
  const options = (): Option<Presence>[] =>
    optionsOf(words.statuses).filter(
      ({ value }) => !isPaired() || (value !== 'here' && value !== 'left'),
    );
  const seat = (): string | undefined =>
    props.row.presence === 'board'
      ? words.plays
      : props.row.presence === 'bye'
        ? words.hasBye
        : undefined;

  function move(start = 1): Promise<boolean> {
    const player = props.row.id;
    return send(({ swiss }) => swiss.move(id, player, start - 1));
  }

  function mark(presence: AttendanceRow['presence']): void {
    const [player, round] = [props.row.id, props.round];
    if (presence === 'board' || presence === 'bye') return;
    void send(({ swiss }) => swiss.setPresence(id, player, round, presence));
  }

  return (
    <li data-presence={props.row.presence}>
      <Show when={props.status.paired === 0} fallback={<b>{props.row.start}</b>}>
        <InlineNumber
          label={words.startOf(props.row.name)}
          draftKey={`start ${props.row.id}`}
          min={1}
          max={props.status.players.length}
          value={props.row.start}
          onSave={move}
        />
      </Show>
      <span>
        {props.row.name}
        <small>
          {joined(
            !!props.row.rating && String(props.row.rating),
            props.row.club,
            props.row.category,
          )}
        </small>
      </span>
      <Show when={!seat()} fallback={<i>{seat()}</i>}>
        <Select<AttendanceRow['presence']>
          label={words.inRound(props.row.name, props.round)}
          options={options()}
          value={props.row.presence}
          onChange={mark}
        />
      </Show>
    </li>
  );
}

function Register(props: { readonly status: SwissStatus }): JSX.Element {
  const { doc, send } = useTournament();
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const [round, setRound] = createSignal(
    untrack(() => Math.min(props.status.paired, stage().roundCount - 1)),
  );
  const [sought, setSought] = createSignal('');
  const [isAdding, setIsAdding] = createSignal(false);
  const rows = doc.view(({ swiss }) => swiss.attendance(id, round()));
  const found = createMemo(() =>
    (rows() ?? []).filter(({ name }) => fold(name).includes(fold(sought()).trim())),
  );

  function added(name = ''): void {
    setIsAdding(false);
    setSought(name.trim());
    if (name) notify(words.added(name.trim()));
  }

  return (
    <Show when={!isAdding()} fallback={<LateEntry status={props.status} onDone={added} />}>
      <div class={styles.filters}>
        <Select
          label={t.round.word}
          options={roundOptions(stage().roundCount, t.round.numbered)}
          value={round()}
          onChange={setRound}
        />
        <input
          type="search"
          aria-label={words.find}
          placeholder={words.find}
          value={sought()}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
        <Button icon={UserPlus} onClick={() => setIsAdding(true)}>
          {words.add}
        </Button>
        <Show when={props.status.paired === 0}>
          <Button
            icon={ArrowDownWideNarrow}
            aria-pressed={stage().startOrder === 'rating'}
            onClick={() => void send(({ swiss }) => swiss.configure(id, { startOrder: 'rating' }))}
          >
            {words.byRating}
          </Button>
        </Show>
      </div>
      <ol class={styles.register}>
        <Index each={found()} fallback={rows() && <li class="muted">{words.nobody}</li>}>
          {(row) => <PlayerRow row={row()} round={round()} status={props.status} />}
        </Index>
      </ol>
    </Show>
  );
}

/** Who is here for each round, who has left, late entries, and the start order. */
function Attendance(): JSX.Element {
  const { id } = untrack(useStage('swiss'));
  const status = useTournament().doc.view(({ swiss }) => swiss.status(id));
  return <Show when={status()}>{(known) => <Register status={known()} />}</Show>;
}

export default function SwissParticipantsDialog(props: {
  readonly onClose: () => void;
}): JSX.Element {
  return (
    <ParticipantsDialog
      own={{ label: words.attendance, Page: Attendance }}
      onClose={props.onClose}
    />
  );
}
