import X from 'lucide-solid/icons/x';
import { createEffect, For, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Button } from './Button';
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
        {(action) => <Button onClick={act}>{action().label}</Button>}
      </Show>
      <Button variant="quiet" icon={X} label={t.dismiss} onClick={() => dismiss(props.toast)} />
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
