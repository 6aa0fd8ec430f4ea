import { ChevronDown, ChevronUp, X } from 'lucide';
import { createEffect, createSignal, For, on, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Button } from './Button';
import styles from './Notices.module.css';
import { dismiss, notices, refusal, toastHost, type Toast } from './toasts';

function Message(props: { readonly toast: Toast; readonly role?: 'alert' }): JSX.Element {
  function act(): void {
    const { toast } = props;
    dismiss(toast);
    toast.action?.run();
  }
  function close(): void {
    const { toast } = props;
    dismiss(toast);
    toast.onDismiss?.();
  }
  // Do not take the focus from a field: that would save what is half typed there.
  const keepFocus = (event: MouseEvent): void => event.preventDefault();
  return (
    <div class={styles.message} data-role={props.role}>
      <p role={props.role}>{props.toast.text}</p>
      <Show when={props.toast.action}>
        {(action) => (
          <Button onMouseDown={keepFocus} onClick={act}>
            {action().label}
          </Button>
        )}
      </Show>
      <Button variant="quiet" icon={X} label={t.dismiss} onMouseDown={keepFocus} onClick={close} />
    </div>
  );
}

/**
 * The one place for notices and refusals, newest first. It has room of its own, whether it is empty
 * or not: in `home`, or at the foot of the dialog or full screen that covers the page.
 */
export function Notices(props: { readonly home: HTMLElement }): JSX.Element {
  const [overflows, setOverflows] = createSignal(false);
  const [isExpanded, setIsExpanded] = createSignal(false);
  const count = (): number => notices().length + (refusal() ? 1 : 0);
  createEffect(() => count() === 0 && setIsExpanded(false));

  function watchSize(content: HTMLElement): void {
    const measure = (): void => {
      setOverflows(content.offsetHeight > (content.parentElement?.clientHeight ?? 0) + 2);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(content);
    onCleanup(() => observer.disconnect());
    createEffect(
      on([notices, refusal], () => content.parentElement?.scrollTo(0, 0), { defer: true }),
    );
  }

  const section = (
    <section
      class={`${styles.notices} screen-only`}
      aria-label={t.messages}
      data-expanded={isExpanded()}
    >
      <div class={styles.scroller}>
        <div ref={watchSize}>
          <Show when={refusal()} keyed>
            {(toast) => <Message toast={toast} role="alert" />}
          </Show>
          <div role="status" aria-atomic="false">
            <For each={notices().toReversed()}>{(toast) => <Message toast={toast} />}</For>
          </div>
        </div>
      </div>
      <Show when={count() > 0 && (overflows() || isExpanded())}>
        <Button
          class={styles.expand}
          icon={isExpanded() ? ChevronDown : ChevronUp}
          label={t.readAll}
          data-count={count() > 1 ? count() : undefined}
          aria-expanded={isExpanded()}
          onClick={() => setIsExpanded(!isExpanded())}
        />
      </Show>
    </section>
  ) as HTMLElement;
  createEffect(() => (toastHost() ?? props.home).append(section));
  return null;
}
