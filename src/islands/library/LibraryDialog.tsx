import { ClipboardPaste } from 'lucide';
import { createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { t as frame } from '../../i18n/frame';
import { t } from '../../i18n/library';
import type { Entry } from '../../worker/documents/record';
import type { Listing } from '../../worker/documents/listing';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Segmented } from '../ui/Segmented';
import { BackupPanel } from './BackupPanel';
import styles from './LibraryDialog.module.css';
import { DamagedRow, LibraryRow } from './LibraryRow';
import { createListing } from './listing';
import { PasteDialog } from './PasteDialog';
import { describe } from './problems';

export default function LibraryDialog(props: { readonly onClose: () => void }): JSX.Element {
  const result = createListing();
  const [showsBin, setShowsBin] = createSignal(false);
  const [isPasting, setIsPasting] = createSignal(false);
  const listing = (): Listing | undefined => {
    const answer = result();
    return answer?.ok ? answer.value : undefined;
  };
  const [problem] = createResource(result, (answer) => (answer.ok ? '' : describe(answer.problem)));
  const entries = (): Entry[] =>
    listing()?.entries.filter((entry) => entry.binned === showsBin()) ?? [];
  // Rows are keyed by id, so that focus and an open menu survive a refresh.
  const entryOf = (id: string): Entry | undefined => entries().find((entry) => entry.id === id);

  return (
    <Dialog title={frame.library} wide onClose={props.onClose}>
      <div class="row spread">
        <Segmented
          label={t.show}
          options={[
            { value: false, label: t.documents },
            { value: true, label: t.bin },
          ]}
          value={showsBin()}
          onChange={setShowsBin}
        />
        <Button variant="quiet" icon={ClipboardPaste} onClick={() => setIsPasting(true)}>
          {t.pasteText}
        </Button>
      </div>
      <Show when={problem()}>
        <p class="warning">{problem()}</p>
      </Show>
      <ul class={styles.list}>
        <For each={entries().map((entry) => entry.id)}>
          {(id) => <Show when={entryOf(id)}>{(entry) => <LibraryRow entry={entry()} />}</Show>}
        </For>
        <For each={showsBin() ? [] : listing()?.damaged}>{(id) => <DamagedRow id={id} />}</For>
        <Show when={listing() && entries().length === 0}>
          <li class={styles.empty}>{showsBin() ? t.binIsEmpty : t.libraryIsEmpty}</li>
        </Show>
      </ul>
      <BackupPanel />
      <Show when={isPasting()}>
        <PasteDialog onClose={() => setIsPasting(false)} onOpened={props.onClose} />
      </Show>
    </Dialog>
  );
}
