import { onCleanup, type JSX } from 'solid-js';
import { hostToasts, notices } from '../ui/toasts';
import styles from './Workspace.module.css';

/** Messages float over the work. While one of them stays, the work makes room for them instead. */
export function MessageRoom(): JSX.Element {
  return (
    <div
      ref={(room) => onCleanup(hostToasts(room))}
      class={notices().some((toast) => toast.lasting) ? styles.room : undefined}
    />
  );
}
