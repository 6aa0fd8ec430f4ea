import { LibraryBig } from 'lucide';
import { createSignal, createUniqueId, lazy, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/frame';
import { Icon } from '../ui/Icon';
import styles from './LibraryButton.module.css';
import { watchPersistence } from './persistence';

const LibraryDialog = lazy(() => import('./LibraryDialog'));

/** Opens the library, and carries the reminder of work that has no backup. */
export function LibraryButton(): JSX.Element {
  const [isOpen, setIsOpen] = createSignal(false);
  const reminder = watchPersistence();
  const reminderId = createUniqueId();
  return (
    <>
      <button
        type="button"
        class={`rail-item ${styles.button ?? ''}`}
        aria-describedby={reminder() && reminderId}
        onClick={() => setIsOpen(true)}
      >
        <Icon of={LibraryBig} />
        <span>{t.library}</span>
        <Show when={reminder()}>
          {(reason) => (
            <small id={reminderId} class={styles.reminder} aria-hidden="true">
              {t.backupReminder[reason()]}
            </small>
          )}
        </Show>
      </button>
      <Show when={isOpen()}>
        <LibraryDialog onClose={() => setIsOpen(false)} />
      </Show>
    </>
  );
}
