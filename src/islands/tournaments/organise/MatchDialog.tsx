import { createEffect, For, Show, untrack, type JSX } from 'solid-js';
import type { MatchEdit } from '../../../domain/tournaments/commands/matches';
import { SIDES, TOURNAMENT_LIMITS } from '../../../domain/tournaments/constants';
import type { Slot } from '../../../domain/tournaments/match';
import type { Decider, MatchResult, Side } from '../../../domain/tournaments/match-result';
import { t } from '../../../i18n/tournaments/board';
import { organising } from '../../../i18n/tournaments/organising';
import type { MatchOptions, MatchView } from '../../../worker/tournaments/views/matches';
import { Dialog } from '../../ui/Dialog';
import { NumberField, TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import { roundOptions, SelectField } from '../choices';
import { useStageInView, useTournament } from '../context';
import { figuresText, remarkText, resultText, sideText, versus } from '../phrases';
import styles from './organise.module.css';

const words = organising.match;

const INCIDENTS = {
  unplayed: { kind: 'unplayed' },
  postponed: { kind: 'postponed' },
  cancelled: { kind: 'cancelled' },
  'forfeit home': { kind: 'forfeit', by: 'home' },
  'forfeit away': { kind: 'forfeit', by: 'away' },
  'forfeit both': { kind: 'forfeit', by: 'both' },
} satisfies Record<string, MatchResult>;

const DECIDERS = ['extraTime', 'shootOut'] as const;

type Status = keyof typeof INCIDENTS | 'played' | 'draw' | `retired ${Side}`;

interface Values
  extends Record<Side, Slot>, Record<`${(typeof DECIDERS)[number]} ${Side}`, number | undefined> {
  readonly status: Status;
  readonly through: Side | '';
  readonly date: string;
  readonly time: string;
  readonly place: string;
  readonly round: number;
}

const deciderOf = (result: MatchResult): Decider | undefined =>
  'decider' in result ? result.decider : undefined;
const isPlayed = ({ kind }: MatchResult): boolean =>
  kind === 'outcome' || kind === 'score' || kind === 'sets';

function statusOf(result: MatchResult): Status {
  if (result.kind === 'forfeit') return `forfeit ${result.by}`;
  if (result.kind === 'sets') return result.retired ? `retired ${result.retired}` : 'played';
  return result.kind === 'outcome' || result.kind === 'score' ? 'played' : result.kind;
}

function valuesOf({
  result,
  date = '',
  time = '',
  place = '',
  round,
  home,
  away,
}: MatchView): Values {
  const { extraTime, shootOut, winner } = deciderOf(result) ?? {};
  return {
    ...{
      status: statusOf(result),
      through: winner ?? '',
      date,
      time,
      place,
      round,
      home: home.slot,
      away: away.slot,
    },
    'extraTime home': extraTime?.home,
    'extraTime away': extraTime?.away,
    'shootOut home': shootOut?.home,
    'shootOut away': shootOut?.away,
  };
}

/** The figures stay as the match has them now. */
function resultFor(status: Status, before: MatchResult, decider?: Decider): MatchResult {
  const sets = before.kind === 'sets' ? before.sets : [];
  switch (status) {
    case 'retired home':
    case 'retired away':
      return { kind: 'sets', sets, retired: status === 'retired home' ? 'home' : 'away' };
    case 'draw':
      return { kind: 'outcome', winner: 'draw' };
    case 'played':
      if (before.kind === 'sets') return { kind: 'sets', sets, decider };
      return before.kind === 'outcome' || before.kind === 'score' ? { ...before, decider } : before;
    default:
      return INCIDENTS[status];
  }
}

function MatchForm(props: MatchOptions & { readonly onClose: () => void }): JSX.Element {
  const { send } = useTournament();
  const { stage } = useStageInView();
  const { id } = untrack(() => props.match);

  async function save(changes: Partial<Values>, values: Values): Promise<boolean> {
    const { date, time, place, round, home, away, ...ofResult } = changes;
    const [extraTime, shootOut] = DECIDERS.map((key) => {
      const [one, other] = [values[`${key} home`], values[`${key} away`]];
      return one === undefined || other === undefined ? undefined : { home: one, away: other };
    });
    const halved = DECIDERS.find(
      (key) => (values[`${key} home`] === undefined) !== (values[`${key} away`] === undefined),
    );
    if (halved) {
      refuse(words.bothSides(words[halved]));
      return false;
    }
    const winner = values.through || undefined;
    const decider = (extraTime ?? shootOut ?? winner) && { extraTime, shootOut, winner };
    const booking = Object.fromEntries(
      Object.entries({ date, time, place }).filter(([, value]) => value !== undefined),
    );
    const result =
      Object.keys(ofResult).length > 0
        ? resultFor(values.status, props.match.result, decider)
        : undefined;
    const edit: MatchEdit = { result, booking, round, home, away };
    return send((service) => service.editMatch(id, edit));
  }

  const form = createForm({
    key: `match ${id}`,
    saved: () => valuesOf(props.match),
    labels: {
      status: words.status,
      through: words.through,
      round: t.round.word,
      home: words.home,
      away: words.away,
    },
    save,
    onDone: () => props.onClose(),
  });
  const { values, set } = form;

  function statuses(): Status[] {
    const { result, state, tie } = props.match;
    if (state !== 'ready') return ['unplayed', 'postponed', 'cancelled'];
    const kept = stage().rules.results;
    return [
      ...(isPlayed(result) && (result.kind !== 'sets' || result.sets.length > 0)
        ? (['played'] as const)
        : []),
      // The bracket has no button for a drawn leg.
      ...(kept === 'outcomes' && tie?.leg && props.match.winner !== 'draw'
        ? (['draw'] as const)
        : []),
      ...(Object.keys(INCIDENTS) as Status[]),
      ...(kept === 'sets' || result.kind === 'sets'
        ? (['retired home', 'retired away'] as const)
        : []),
    ];
  }

  function labelOf(status: Status): string {
    const result = resultFor(status, props.match.result);
    return (
      resultText({ ...props.match, result }) ??
      (status === 'played' ? words.score(figuresText(result)) : words.unplayed)
    );
  }

  const needsDecider = (): boolean =>
    values().status === 'played' && (!!props.match.tie?.isLevel || !!deciderOf(props.match.result));
  const isSettled = (): boolean => props.match.state !== 'ready' && props.match.state !== 'waiting';
  const isTable = (): boolean => stage().kind === 'round-robin';

  return (
    <Form form={form} class={styles.form} action={organising.save}>
      <Show when={needsDecider()}>
        <fieldset class={styles.decider}>
          <legend>{words.decider}</legend>
          <For each={props.match.result.kind === 'score' ? DECIDERS : (['shootOut'] as const)}>
            {(key) => (
              <div class={styles.fields}>
                <For each={SIDES}>
                  {(side) => (
                    <NumberField
                      form={form}
                      name={`${key} ${side}`}
                      label={`${words[key]}: ${sideText(props.match[side])}`}
                      optional
                      min={0}
                      max={TOURNAMENT_LIMITS.score}
                    />
                  )}
                </For>
              </div>
            )}
          </For>
          <SelectField<Values['through']>
            label={words.through}
            options={[
              { value: '', label: words.byScore },
              ...SIDES.map((value) => ({ value, label: sideText(props.match[value]) })),
            ]}
            value={values().through}
            onChange={(through) => set({ through })}
          />
        </fieldset>
      </Show>
      <Show when={props.match.setAside}>
        <p class={styles.hint}>{remarkText(props.match, false)}</p>
      </Show>
      <Show
        when={!isSettled()}
        fallback={
          <p>
            {props.match.state === 'withdrawal'
              ? words.byWithdrawal
              : remarkText(props.match, false)}
          </p>
        }
      >
        <fieldset class={styles.choices}>
          <legend>{words.status}</legend>
          <For each={statuses()}>
            {(status) => (
              <label class="check">
                <input
                  type="radio"
                  name="status"
                  checked={status === values().status}
                  onChange={() => set({ status })}
                />
                {labelOf(status)}
              </label>
            )}
          </For>
        </fieldset>
      </Show>
      <div class={styles.fields}>
        <TextField form={form} name="date" label={organising.date} type="date" />
        <TextField form={form} name="time" label={organising.time} type="time" />
      </div>
      <TextField form={form} name="place" label={organising.place} />
      <Show when={SIDES.some((side) => props.substitutes[side].length > 0)}>
        <details>
          <summary>{words.rearrange}</summary>
          <div class={styles.fields}>
            <For each={SIDES.filter((side) => props.substitutes[side].length > 0)}>
              {(side) => (
                <SelectField
                  label={words[side]}
                  options={props.substitutes[side].map((each) => ({
                    value: each.slot,
                    label: sideText(each),
                  }))}
                  value={values()[side]}
                  onChange={(slot) => set({ [side]: slot })}
                />
              )}
            </For>
            <Show when={isTable()}>
              <SelectField
                label={t.round.word}
                options={roundOptions(stage().roundCount + 1)}
                value={values().round}
                onChange={(round) => set({ round })}
              />
            </Show>
          </div>
        </details>
      </Show>
    </Form>
  );
}

export default function MatchDialog(props: {
  readonly id: number;
  readonly onClose: () => void;
}): JSX.Element {
  // False once the match has gone, with an undo or in another tab.
  const options = useTournament().doc.view(
    async (service) => (await service.match(props.id)) ?? false,
  );
  createEffect(() => options() === false && props.onClose());
  return (
    <Show when={options()}>
      {(shown) => (
        <Dialog title={versus(shown().match)} onClose={props.onClose}>
          <MatchForm {...shown()} onClose={props.onClose} />
        </Dialog>
      )}
    </Show>
  );
}
