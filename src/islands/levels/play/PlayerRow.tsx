import { Send, UserRound } from 'lucide';
import { createSignal, type JSX, lazy, onMount, Show, Suspense, untrack } from 'solid-js';
import { t } from '../../../i18n/levels/player';
import type { FileAndLink } from '../../../worker/levels/contest/contest';
import type { PlayerView } from '../../../worker/levels/play/player';
import { Button } from '../../ui/Button';
import { TextField } from '../../ui/form/fields';
import { createForm, Form } from '../../ui/form/Form';
import { refuse } from '../../ui/toasts';
import { clock } from './clock';
import type { AskPlay } from './game-link';
import styles from './PlayerRow.module.css';

const SendPlayDialog = lazy(() => import('../SendPlayDialog'));

interface PlayerRowProps {
  readonly ask: AskPlay;
  /** If true, a name that is typed is the winner's. Otherwise it is the next player's. */
  readonly hasJustWon?: boolean;
}

interface NameFormProps {
  readonly label: string;
  readonly onSave: (name: string) => Promise<boolean>;
  readonly ref: (element: HTMLElement) => void;
}

function NameForm(props: NameFormProps): JSX.Element {
  const form = createForm({
    key: 'player',
    saved: () => ({ name: '' }),
    save: (_, { name }) => props.onSave(name),
    isCommand: true,
  });
  return (
    <div ref={props.ref}>
      <Form form={form} class={styles.form}>
        <TextField form={form} name="name" label={props.label} enterkeyhint="done" />
        <Button type="submit">{t.save}</Button>
      </Form>
    </div>
  );
}

/** Who is playing on this device, and the way to hand in their best run. */
export function PlayerRow(props: PlayerRowProps): JSX.Element {
  const { ask, hasJustWon = false } = untrack(() => ({ ...props }));
  const [player, setPlayer] = createSignal<PlayerView>();
  /** `unasked` leaves the focus alone, because the game's keys may still be held. */
  const [naming, setNaming] = createSignal<'unasked' | 'asked' | 'to-hand-in'>();
  const [toSend, setToSend] = createSignal<FileAndLink>();
  const refresh = (): Promise<unknown> => ask((play) => play.player.view()).then(setPlayer);

  async function begin(): Promise<void> {
    if (hasJustWon && (await ask((play) => play.player.shouldAskName()))) setNaming('unasked');
    await refresh();
  }
  onMount(() => void begin());

  async function handIn(): Promise<void> {
    const made = await ask((play) => play.player.handIn());
    if (made) setToSend(made);
    else setNaming('to-hand-in');
  }

  async function save(name: string): Promise<boolean> {
    const isBlank = name.trim() === '';
    if (!isBlank && !(await ask((play) => play.player.rename(name, hasJustWon)))) {
      refuse(t.tooLong);
      return false;
    }
    const handsIn = naming() === 'to-hand-in' && !isBlank;
    await refresh();
    setNaming(undefined);
    if (handsIn) await handIn();
    return true;
  }

  function focusIfAsked(form: HTMLElement): void {
    onMount(() => naming() !== 'unasked' && form.querySelector('input')?.focus());
  }

  const canHandIn = ({ name, steps }: PlayerView): boolean =>
    steps !== undefined && (hasJustWon || name !== '');

  return (
    <Show when={player()}>
      {(known) => (
        <div class={styles.row}>
          <Show
            when={!naming()}
            fallback={
              <NameForm
                label={hasJustWon ? t.whoWon : t.whoPlays}
                onSave={save}
                ref={focusIfAsked}
              />
            }
          >
            <Show when={!hasJustWon && known().name !== '' && known().steps}>
              {(steps) => <p>{t.best(known().name, clock(steps(), 2))}</p>}
            </Show>
            <Show when={hasJustWon || known().name}>
              <Button variant="quiet" icon={UserRound} onClick={() => setNaming('asked')}>
                <span>{known().name ? t.notYou(known().name) : t.addName}</span>
              </Button>
            </Show>
            <Show when={canHandIn(known())}>
              <Button variant="quiet" icon={Send} onClick={() => void handIn()}>
                {t.handIn}
              </Button>
            </Show>
          </Show>
          <Suspense>
            <Show when={toSend()}>
              {(made) => (
                <SendPlayDialog
                  heading={t.handIn}
                  effect={t.handInEffect(known().name, clock(known().steps ?? 0, 2))}
                  toSend={made()}
                  onClose={() => setToSend(undefined)}
                />
              )}
            </Show>
          </Suspense>
        </div>
      )}
    </Show>
  );
}
