import { Zap } from 'lucide';
import { createSignal, Index, Show, type JSX } from 'solid-js';
import { FREE_ATTEMPTS } from '../../../domain/aliens/constants';
import type { Miss } from '../../../domain/aliens/selection';
import { t } from '../../../i18n/aliens';
import type { SelectionView } from '../../../worker/aliens/views';
import { Button } from '../../ui/Button';
import { useRoster } from '../context';
import { Suggestions } from '../Suggestions';
import styles from './Console.module.css';
import type { Selection } from './selection';

function standing(view: SelectionView): { attempts: number; miss?: Miss | undefined } {
  if (view.mode === 'free') return view;
  const ending = view.mode === 'idle' ? view.ending : undefined;
  if (ending?.reason === 'no-attempts') return { attempts: 0, miss: ending.miss };
  return { attempts: FREE_ATTEMPTS };
}

export function FreeControls(props: { readonly selection: Selection }): JSX.Element {
  const { shown } = useRoster();
  const [typed, setTyped] = createSignal('');
  const attempts = (): number => standing(props.selection.view()).attempts;
  const miss = (): Miss | undefined => standing(props.selection.view()).miss;
  const missText = (): string => {
    const last = miss();
    if (!last) return '';
    return last.kind === 'unknown' ? t.unknown(last.typed) : t.repeated(last.name);
  };
  const suggestions = (): readonly string[] => {
    const last = miss();
    return last?.kind === 'unknown' ? last.suggestions : [];
  };
  let transform: HTMLButtonElement | undefined;

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    props.selection.choose(typed().trim() || (shown()?.name ?? ''));
    setTyped('');
  }

  // The buttons of these two disappear, so the focus must not stay on them.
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
      </div>
      <Show when={miss()}>
        <div class={styles.row}>
          <p role="alert" class={styles.miss}>
            {missText()}
          </p>
          <Suggestions names={suggestions()} onPick={accept} />
        </div>
      </Show>
    </>
  );
}
