import { X } from 'lucide';
import { createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { catchFallingFocus } from './focus';
import { hostToasts } from './toasts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** With no controls to move between, the text itself takes the focus, so that keys scroll it. */
  readonly forReading?: boolean;
  readonly children: JSX.Element;
}

/** A modal that is open for as long as it is rendered: put it inside a `Show`. */
export function Dialog(props: DialogProps): JSX.Element {
  const heading = createUniqueId();

  function open(dialog: HTMLDialogElement): void {
    const opener = document.activeElement;
    catchFallingFocus(dialog);
    onMount(() => dialog.showModal());
    // Everything outside a modal is inert, so messages must appear inside it.
    onCleanup(hostToasts(dialog));
    onCleanup(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
  }

  return (
    <dialog
      ref={open}
      class={styles.dialog}
      data-wide={props.wide}
      aria-labelledby={heading}
      onClose={() => props.onClose()}
    >
      <h2 id={heading}>{props.title}</h2>
      <div class={styles.body} tabindex={props.forReading ? 0 : -1}>
        {props.children}
      </div>
      <Button
        class={styles.close}
        variant="quiet"
        icon={X}
        label={t.closeDialog}
        onClick={() => props.onClose()}
      />
    </dialog>
  );
}
