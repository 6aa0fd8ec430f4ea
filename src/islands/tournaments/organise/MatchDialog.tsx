import { createSignal, For, Show, untrack, type JSX } from 'solid-js';
import { LIMITS } from '../../../domain/constants';
import type { MatchResult } from '../../../domain/tournaments/match-result';
import { organising } from '../../../i18n/tournaments/organising';
import type { MatchView } from '../../../worker/tournaments/views';
import { Dialog } from '../../ui/Dialog';
import { useTournament } from '../context';
import { resultText, versus } from '../phrases';
import { Field, Form } from './Form';
import styles from './organise.module.css';

const INCIDENTS: readonly MatchResult[] = [
  { kind: 'unplayed' },
  { kind: 'postponed' },
  { kind: 'cancelled' },
  { kind: 'forfeit', by: 'home' },
  { kind: 'forfeit', by: 'away' },
  { kind: 'forfeit', by: 'both' },
];

export default function MatchDialog(props: {
  readonly match: MatchView;
  readonly onClose: () => void;
}): JSX.Element {
  const { send } = useTournament();
  const match = untrack(() => props.match);
  const [result, setResult] = createSignal(match.result);
  const [date, setDate] = createSignal(match.date ?? '');
  const [time, setTime] = createSignal(match.time ?? '');
  const [place, setPlace] = createSignal(match.place ?? '');

  const wasPlayed = match.result.kind === 'score' || match.result.kind === 'outcome';
  const choices = wasPlayed ? [match.result, ...INCIDENTS] : INCIDENTS;

  function label(choice: MatchResult): string {
    if (choice.kind === 'score') return organising.match.score(`${choice.home}–${choice.away}`);
    return resultText({ ...match, result: choice }) ?? organising.match.unplayed;
  }

  async function save(): Promise<void> {
    const id = { round: match.round, match: match.match };
    const booking = { date: date(), time: time(), place: place() };
    const chosen = result();
    const isRebooked = (['date', 'time', 'place'] as const).some(
      (key) => booking[key] !== (match[key] ?? ''),
    );
    if (isRebooked && !(await send((service) => service.setBooking(id, booking)))) return;
    if (chosen !== match.result && !(await send((service) => service.setResult(id, chosen))))
      return;
    props.onClose();
  }

  return (
    <Dialog title={versus(match)} onClose={props.onClose}>
      <Form action={organising.save} onSubmit={save}>
        <Show when={!match.byWithdrawal} fallback={<p>{organising.match.byWithdrawal}</p>}>
          <fieldset class={styles.choices}>
            <legend>{organising.match.status}</legend>
            <For each={choices}>
              {(choice) => (
                <label class="check">
                  <input
                    type="radio"
                    name="result"
                    checked={label(choice) === label(match.result)}
                    onChange={() => setResult(choice)}
                  />
                  {label(choice)}
                </label>
              )}
            </For>
          </fieldset>
        </Show>
        <div class={styles.fields}>
          <Field label={organising.date} type="date" value={match.date ?? ''} onValue={setDate} />
          <Field label={organising.time} type="time" value={match.time ?? ''} onValue={setTime} />
        </div>
        <Field
          label={organising.place}
          maxLength={LIMITS.nameLength}
          value={place()}
          onValue={setPlace}
        />
      </Form>
    </Dialog>
  );
}
