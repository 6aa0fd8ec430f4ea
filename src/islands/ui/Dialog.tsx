import { X } from 'lucide';
import { createContext, createUniqueId, onCleanup, onMount, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Button } from './Button';
import styles from './Dialog.module.css';
import { recoverLostFocus } from './focus';
import { hostToasts } from './toasts';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly wide?: boolean;
  /** With no controls to move between, the text itself takes the focus, so that keys scroll it. */
  readonly forReading?: boolean;
  readonly children: JSX.Element;
}

export const DialogContext = createContext<{
  /** Runs `listener` if the user closes the dialog with Escape or its close button. */
  readonly onDismiss: (listener: () => void) => void;
}>();

/** A modal that is open for as long as it is rendered: put it inside a `Show`. */
export function Dialog(props: DialogProps): JSX.Element {
  const heading = createUniqueId();

  const listeners: (() => void)[] = [];

  function dismiss(): void {
    for (const listener of listeners) listener();
    props.onClose();
  }

  function open(dialog: HTMLDialogElement): void {
    const opener = document.activeElement;
    recoverLostFocus(dialog);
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
      onClose={dismiss}
    >
      <h2 id={heading}>{props.title}</h2>
      <div class={styles.body} tabindex={props.forReading ? 0 : -1}>
        <DialogContext.Provider value={{ onDismiss: (listener) => listeners.push(listener) }}>
          {props.children}
        </DialogContext.Provider>
      </div>
      <Button
        class={styles.close}
        variant="quiet"
        icon={X}
        label={t.closeDialog}
        onClick={dismiss}
      />
    </dialog>
  );
}
