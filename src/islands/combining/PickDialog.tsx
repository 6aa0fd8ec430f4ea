import { createMemo, createSignal, For, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/combining';
import { t as workspace } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { createListing, formatMoment } from '../library/listing';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import styles from './combining.module.css';

interface PickDialogProps {
  readonly doc: DocumentHandle;
  readonly onPick: (ids: readonly string[]) => void;
  readonly onClose: () => void;
}

/** Which other documents of this kind to combine into the open one. */
export default function PickDialog(props: PickDialogProps): JSX.Element {
  const listing = createListing();
  const [picked, setPicked] = createSignal<readonly string[]>([]);
  const others = createMemo(() => {
    const answer = listing();
    const own = props.doc.status().id;
    if (!answer?.ok) return undefined;
    return answer.value.entries.filter(
      ({ id, kind, binned }) => kind === props.doc.kind && !binned && id !== own,
    );
  });

  function toggle(id: string, isPicked: boolean): void {
    setPicked((ids) => (isPicked ? [...ids, id] : ids.filter((other) => other !== id)));
  }

  return (
    <Dialog title={workspace.combineWith} onClose={props.onClose}>
      <p>{others()?.length === 0 ? t.nothingToPick : t.pick(props.doc.status().title)}</p>
      <Show when={others()?.length}>
        <ul class={styles.items}>
          <For each={others()}>
            {(entry) => (
              <li>
                <label class="check">
                  <input
                    type="checkbox"
                    checked={picked().includes(entry.id)}
                    onChange={(event) => toggle(entry.id, event.currentTarget.checked)}
                  />
                  <span>
                    {entry.title} <small>{formatMoment(entry.updated)}</small>
                  </span>
                </label>
              </li>
            )}
          </For>
        </ul>
        <div class="form-actions">
          <Button
            variant="primary"
            disabled={picked().length === 0}
            onClick={() => props.onPick(picked())}
          >
            {t.compare}
          </Button>
        </div>
      </Show>
    </Dialog>
  );
}
