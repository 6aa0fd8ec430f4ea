import { RotateCcw, Zap } from 'lucide';
import { createSignal, Index, Show, type JSX } from 'solid-js';
import type { AlienFace } from '../../../domain/aliens/alien';
import { FREE_ATTEMPTS } from '../../../domain/aliens/constants';
import type { Miss } from '../../../domain/aliens/selection';
import { t } from '../../../i18n/aliens/roster';
import type { SelectionView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { useRoster } from '../context';
import { Suggestions } from '../Suggestions';
import styles from './Console.module.css';
import type { SelectionControls } from './selection';

function attemptsOf(view: SelectionView): { attempts: number; miss?: Miss | undefined } {
  if (view.mode === 'free') return view;
  const ending = view.mode === 'idle' ? view.ending : undefined;
  if (ending?.reason === 'no-attempts') return { attempts: 0, miss: ending.miss };
  return { attempts: FREE_ATTEMPTS };
}

export function FreeControls(props: { readonly selection: SelectionControls }): JSX.Element {
  const { shown } = useRoster();
  const [typed, setTyped] = createSignal('');
  const attempts = (): number => attemptsOf(props.selection.view()).attempts;
  const miss = (): Miss | undefined => attemptsOf(props.selection.view()).miss;
  const missText = (): string => {
    const last = miss();
    if (!last) return '';
    return last.kind === 'unknown' ? t.unknown(last.typed) : t.repeated(last.name);
  };
  const suggestions = (): readonly AlienFace[] => {
    const last = miss();
    return last?.kind === 'unknown' ? last.suggestions : [];
  };
  let transform: HTMLButtonElement | undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (attempts() === 0) return;
    props.selection.choose(typed().trim() || (shown()?.name ?? ''));
    setTyped('');
  }

  // These two remove the pressed button, so they move the focus first.
  function stop(): void {
    transform?.focus();
    props.selection.stop();
  }

  function accept(suggestion: string): void {
    transform?.focus();
    props.selection.choose(suggestion);
  }

  return (
    <>
      <form class={styles.row} onSubmit={submit}>
        <input
          class={styles.name}
          type="text"
          aria-label={t.alienName}
          placeholder={shown()?.name}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          value={typed()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button
          ref={(element) => (transform = element)}
          type="submit"
          variant="primary"
          class={styles.main}
          icon={Zap}
          aria-disabled={attempts() === 0}
        >
          {t.transform}
        </Button>
      </form>
      <div class={styles.row}>
        <p class={styles.attempts} aria-live="polite">
          <Index each={Array.from({ length: FREE_ATTEMPTS })}>
            {(_, index) => <i data-lit={index < attempts()} />}
          </Index>
          <span>{t.attempts(attempts())}</span>
        </p>
        <Show when={props.selection.view().mode === 'free'}>
          <Button onClick={stop}>{t.stop}</Button>
        </Show>
        <Show when={attempts() === 0}>
          <Button variant="primary" icon={RotateCcw} onClick={stop}>
            {t.startAgain}
          </Button>
        </Show>
      </div>
      <Show when={miss()}>
        <div class={styles.row}>
          <p role="alert" class={styles.miss}>
            {missText()}
          </p>
          <Suggestions aliens={attempts() > 0 ? suggestions() : []} onPick={accept} />
        </div>
      </Show>
    </>
  );
}
