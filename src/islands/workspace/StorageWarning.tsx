import { ArchiveRestore, Download } from 'lucide';
import { createMemo, createResource, Match, Switch, type JSX } from 'solid-js';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { describe } from '../library/problems';
import { Button } from '../ui/Button';
import { exportDocument } from './sending';
import styles from './Workspace.module.css';

/** A warning that stays while the work exists only in memory, or only in the bin. */
export function StorageWarning(props: { readonly doc: DocumentHandle }): JSX.Element {
  const problem = createMemo(() => props.doc.status().problem, undefined, {
    equals: (a, b) => a?.code === b?.code,
  });
  const [cause] = createResource(problem, describe);
  const keep = (): void => void props.doc.editPort((port) => port.keep());
  return (
    <Switch>
      <Match when={problem() && cause()}>
        <div class={`warning ${styles.warning}`}>
          <p role="alert">
            {cause()} {t.keptInMemory}
          </p>
          <Button icon={Download} onClick={() => void exportDocument(props.doc)}>
            {t.downloadCopy}
          </Button>
        </div>
      </Match>
      <Match when={props.doc.status().removal}>
        {(removal) => (
          <div class={`warning ${styles.warning}`}>
            <p role="alert">{t.removed[removal()]}</p>
            <Button icon={ArchiveRestore} onClick={keep}>
              {t.keep}
            </Button>
          </div>
        )}
      </Match>
    </Switch>
  );
}
