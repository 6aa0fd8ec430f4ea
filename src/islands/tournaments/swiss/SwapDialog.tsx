import { createMemo, For, Show, untrack, type JSX } from 'solid-js';
import type { Breach } from '../../../domain/tournaments/stages/swiss/pairing/by-hand';
import { region } from '../../../i18n/language';
import { t } from '../../../i18n/tournaments/swiss/board';
import { organising } from '../../../i18n/tournaments/swiss/organising';
import { colourWords, why } from '../../../i18n/tournaments/swiss/why';
import type { SwissRoundView, SwissStatus } from '../../../worker/tournaments/swiss/views';
import { Dialog } from '../../ui/Dialog';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import type { Option } from '../../ui/Select';
import { SelectField } from '../choices';
import { useStage, useTournament } from '../context';
import styles from './dialogs.module.css';
import { resultSign } from './phrases';

const words = organising.swap;

interface SwapDialogProps {
  readonly round: SwissRoundView;
  readonly status: SwissStatus;
  readonly onClose: () => void;
}

/** Everyone who can still be moved, by name, with where they are now. */
function movable({ boards, byes, absent }: SwissRoundView): Option<number>[] {
  const { compare } = new Intl.Collator(region(), { numeric: true });
  const option = ({ id, name }: { id: number; name: string }, place: string): Option<number> => ({
    value: id,
    label: `${name} (${place})`,
  });
  return [
    ...boards
      .filter(({ result }) => !resultSign(result))
      .flatMap(({ number, white, black }) =>
        [white, black].map((seat) => option(seat, t.pairings.numbered(number))),
      ),
    ...byes.map((seat) => option(seat, t.pairings.bye)),
    ...absent.map((seat) => option(seat, t.pairings.absent)),
  ].sort((one, other) => compare(one.label, other.label));
}

export default function SwapDialog(props: SwapDialogProps): JSX.Element {
  const { doc, send } = useTournament();
  const stage = useStage('swiss');
  const { id } = untrack(stage);
  const form = createForm({
    key: `swap ${id}`,
    isCommand: true,
    saved: () => ({ one: null as number | null, other: null as number | 'join' | null }),
    async save() {
      const ids = chosen();
      if (!ids) refuse(words.chooseBoth);
      return !!ids && send(({ swiss }) => swiss.reseat(id, ids));
    },
    onDone: () => props.onClose(),
  });
  const players = createMemo(() => movable(props.round));
  const mayJoin = (): boolean => props.round.absent.some((seat) => seat.id === form.values().one);

  function chosen(): number[] | undefined {
    const { one, other } = form.values();
    if (one === null || other === null) return undefined;
    return other === 'join' ? [one] : [one, other];
  }

  const breaches = doc.view(async ({ swiss }) => {
    const ids = chosen();
    const found = ids && (await swiss.breaches(id, ids));
    return found?.ok ? found.value : undefined;
  });

  function breachText(breach: Breach): string {
    const names = breach.players.flatMap((start) => props.status.players[start]?.name ?? []);
    if (breach.rule === 'met') return why.breaches.met(names, breach.round);
    if (!('colour' in breach)) return why.breaches[breach.rule](names);
    return why.breaches[breach.rule](names, colourWords(stage().showsColours)[breach.colour]);
  }

  return (
    <Dialog title={t.pairing.swap} onClose={props.onClose}>
      <Form form={form} action={words.action} onCancel={props.onClose}>
        <SelectField
          label={words.one}
          options={[{ value: null, label: words.choose }, ...players()]}
          value={form.values().one}
          onChange={(one) => form.set({ one, other: null })}
        />
        <SelectField<number | 'join' | null>
          label={words.other}
          options={[
            { value: null, label: words.choose },
            ...(mayJoin() ? [{ value: 'join', label: words.join } as const] : []),
            ...players().filter(({ value }) => value !== form.values().one),
          ]}
          value={form.values().other}
          onChange={(other) => form.set({ other })}
        />
        <div class={styles.breaches} role="status">
          <Show when={breaches()}>
            {(found) => (
              <Show when={found().length > 0} fallback={<p>{words.breaksNone}</p>}>
                <div class="warning">
                  <p>{words.breaks}</p>
                  <ul>
                    <For each={found()}>{(breach) => <li>{breachText(breach)}</li>}</For>
                  </ul>
                </div>
              </Show>
            )}
          </Show>
        </div>
        <p class="muted">{words.byHand}</p>
      </Form>
    </Dialog>
  );
}
