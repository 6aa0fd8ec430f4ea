import { ClipboardPaste } from 'lucide';
import { createMemo, createResource, createSignal, For, Show, type JSX } from 'solid-js';
import { DOCUMENT_KINDS, type Kind } from '../../domain/constants';
import { t as frame } from '../../i18n/frame';
import { t } from '../../i18n/library';
import type { DocumentRecord } from '../../worker/storage/record';
import type { Listing } from '../../worker/storage/store';
import { createCombiningWorker } from '../combining/worker';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { fold } from '../ui/fold';
import { Segmented } from '../ui/Segmented';
import { BackupPanel } from './BackupPanel';
import { createCards } from './cards';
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
  const [search, setSearch] = createSignal('');
  const [kind, setKind] = createSignal<Kind>();
  const shelved = createMemo(
    () =>
      listing()?.entries.filter(
        (entry) => entry.binned === showsBin() && entry.kind === (kind() ?? entry.kind),
      ) ?? [],
  );
  const worker = createCombiningWorker();
  const cards = createCards(worker, shelved);
  const entries = createMemo(() => {
    const words = fold(search()).split(/\s+/);
    const found = shelved().filter(({ id, title, origin = '' }) => {
      const text = fold(`${title} ${origin} ${cards()[id]?.text ?? ''}`);
      return words.every((word) => text.includes(word));
    });
    return new Map(found.map((entry) => [entry.id, entry]));
  });
  const emptiness = (): string => {
    if (search().trim() || kind()) return t.nothingFound;
    return showsBin() ? t.binIsEmpty : t.libraryIsEmpty;
  };
  // Rows are keyed by id, so that focus and an open menu survive a refresh.
  const entryOf = (id: string): DocumentRecord | undefined => entries().get(id);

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
      <div class="row">
        <input
          class={styles.search}
          type="search"
          aria-label={t.search}
          placeholder={t.search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <select
          aria-label={t.tool}
          onChange={(event) =>
            setKind(DOCUMENT_KINDS.find((each) => each === event.currentTarget.value))
          }
        >
          <option value="">{t.everyTool}</option>
          <For each={DOCUMENT_KINDS}>
            {(each) => <option value={each}>{frame.kinds[each]}</option>}
          </For>
        </select>
      </div>
      <Show when={problem()}>
        <p class="warning">{problem()}</p>
      </Show>
      <ul class={styles.list}>
        <For each={[...entries().keys()]}>
          {(id) => (
            <Show when={entryOf(id)}>
              {(entry) => (
                <LibraryRow
                  entry={entry()}
                  card={cards()[id]}
                  worker={worker}
                  onLeave={props.onClose}
                />
              )}
            </Show>
          )}
        </For>
        <For each={showsBin() ? [] : listing()?.damaged}>{(id) => <DamagedRow id={id} />}</For>
        <Show when={listing() && entries().size === 0}>
          <li class={styles.empty}>{emptiness()}</li>
        </Show>
      </ul>
      <BackupPanel />
      <Show when={isPasting()}>
        <PasteDialog onClose={() => setIsPasting(false)} onOpened={props.onClose} />
      </Show>
    </Dialog>
  );
}
