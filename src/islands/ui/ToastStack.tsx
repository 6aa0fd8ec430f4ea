import { createEffect, For, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Glyph } from './Glyph';
import { dismiss, notices, refusal, toastHost, type Toast } from './toasts';
import styles from './ToastStack.module.css';

function Message(props: { readonly toast: Toast; readonly role?: 'alert' }): JSX.Element {
  function act(): void {
    const { toast } = props;
    dismiss(toast);
    toast.action?.run();
  }
  return (
    <div class={styles.toast} data-role={props.role}>
      <p role={props.role}>{props.toast.text}</p>
      <Show when={props.toast.action}>
        {(action) => (
          <button type="button" class="button" onClick={act}>
            {action().label}
          </button>
        )}
      </Show>
      <button
        type="button"
        class="button quiet icon-only"
        aria-label={t.dismiss}
        onClick={() => dismiss(props.toast)}
      >
        <Glyph name="close" />
      </button>
    </div>
  );
}

/** Renders nothing in place: the stack follows whichever element is hosting it. */
export function ToastStack(): JSX.Element {
  const stack = (
    <section class={styles.stack} aria-label={t.messages}>
      <Show when={refusal()} keyed>
        {(toast) => <Message toast={toast} role="alert" />}
      </Show>
      <div role="status" aria-atomic="false">
        <For each={notices()}>{(toast) => <Message toast={toast} />}</For>
      </div>
    </section>
  ) as HTMLElement;
  createEffect(() => toastHost().append(stack));
  return null;
}
