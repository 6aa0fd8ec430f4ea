import { createEffect, createMemo, onCleanup, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { succeeded } from '../library/problems';
import styles from './DocumentBar.module.css';

/** The title, renamed in place, and whether the document is saved. */
export function DocumentTitle(props: { readonly doc: DocumentHandle }): JSX.Element {
  const title = createMemo(() => props.doc.status().title);
  const saving = (): keyof typeof t.saving => {
    if (props.doc.isSaved()) return 'done';
    return props.doc.status().problem ? 'failed' : 'underWay';
  };

  const pageTitle = document.title;
  createEffect(() => (document.title = `${title()} · Recreo`));
  onCleanup(() => (document.title = pageTitle));

  async function rename(input: HTMLInputElement): Promise<void> {
    await succeeded(props.doc.editPort((port) => port.rename(input.value)));
    await props.doc.settle();
    input.value = title();
  }

  return (
    <div class={styles.title}>
      <input
        aria-label={t.title}
        value={title()}
        spellcheck={false}
        onChange={(event) => void rename(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Enter' && event.currentTarget.blur()}
      />
      <span role="status" data-saving={saving()}>
        {t.saving[saving()]}
      </span>
    </div>
  );
}
