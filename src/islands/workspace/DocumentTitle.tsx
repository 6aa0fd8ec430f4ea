import { createEffect, createMemo, onCleanup, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { succeeded } from '../library/problems';
import { InlineText } from '../ui/form/inline';
import { hasUnsavedTyping } from '../ui/form/unsaved';
import styles from './DocumentBar.module.css';

/** The title, renamed in place, and whether the document is saved. */
export function DocumentTitle(props: { readonly doc: DocumentHandle }): JSX.Element {
  const title = createMemo(() => props.doc.status().title);
  const saving = (): keyof typeof t.saving => {
    const { removal, problem } = props.doc.status();
    if (removal) return removal === 'binned' ? 'binned' : 'failed';
    if (props.doc.isSaved()) return hasUnsavedTyping() ? 'typing' : 'done';
    return problem ? 'failed' : 'underWay';
  };

  const pageTitle = document.title;
  createEffect(() => (document.title = `${title()} · Recreo`));
  onCleanup(() => (document.title = pageTitle));

  function rename(typed: string): Promise<boolean> {
    return succeeded(props.doc.editPort((port) => port.rename(typed)));
  }

  return (
    <div class={styles.title}>
      <InlineText
        label={t.title}
        draftKey="title"
        value={title()}
        spellcheck={false}
        onSave={rename}
        onEnter={(input) => input.blur()}
      />
      <span role="status" data-saving={saving()}>
        {t.saving[saving()]}
      </span>
    </div>
  );
}
