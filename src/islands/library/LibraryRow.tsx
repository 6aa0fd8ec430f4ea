import { Combine, Copy, Download, Ellipsis, History, Pencil, Share2, Trash } from 'lucide';
import { createSignal, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/library';
import { t as sharing } from '../../i18n/sharing';
import { t as workspace } from '../../i18n/workspace';
import type { Entry } from '../../worker/storage/record';
import { BoardCanvas } from '../combining/BoardView';
import { goToTask } from '../combining/go-to-task';
import type { CombiningWorker } from '../combining/worker';
import { engine } from '../engine/engine';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { fileName, saveFile, shareFile } from '../ui/files';
import { TextField } from '../ui/form/fields';
import { createForm, Form } from '../ui/form/Form';
import { Menu } from '../ui/Menu';
import { notify } from '../ui/toasts';
import type { WordedCard } from './cards';
import { EntryLink } from './EntryLink';
import { explain, succeeded } from './problems';

function setBinned(id: string, binned: boolean): Promise<boolean> {
  return succeeded(engine.run((api) => api.library.setBinned(id, binned)));
}

async function moveToBin({ id, title }: Entry): Promise<void> {
  if (!(await setBinned(id, true))) return;
  notify(t.movedToBin(title), { action: { label: t.undo, run: () => setBinned(id, false) } });
}

async function duplicate({ id, title }: Entry): Promise<void> {
  const result = await engine.run((api) => api.library.duplicate(id));
  if (!result.ok) await explain(result.problem);
  else if (!result.value.isWhole) notify(t.partialCopy(title), { lasting: true });
}

/** Erasing asks first, because it is the only action in the app that cannot be undone. */
function EraseButton(props: { readonly id: string; readonly title: string }): JSX.Element {
  function erase(): void {
    const { id, title } = props;
    if (confirm(t.confirmErase(title))) void succeeded(engine.run((api) => api.library.erase(id)));
  }
  return <Button variant="danger" icon={Trash} label={t.erase(props.title)} onClick={erase} />;
}

function RenameDialog(props: { readonly entry: Entry; readonly onClose: () => void }): JSX.Element {
  const form = createForm({
    key: `rename ${untrack(() => props.entry.id)}`,
    saved: () => ({ title: props.entry.title }),
    save: (_, { title }) => {
      const { id } = props.entry;
      return succeeded(engine.run((api) => api.library.rename(id, title)));
    },
    onDone: () => props.onClose(),
  });
  return (
    <Dialog title={t.rename} onClose={props.onClose}>
      <Form form={form} action={t.rename}>
        <TextField form={form} name="title" label={t.newName} />
      </Form>
    </Dialog>
  );
}

interface LibraryRowProps {
  readonly entry: Entry;
  readonly card: WordedCard | undefined;
  readonly worker: CombiningWorker;
  /** Called before going to the document, which may be the one behind the library. */
  readonly onLeave: () => void;
}

/** A thumbnail is this many pixels along its longer side, at most. */
const THUMBNAIL_PIXELS = 160;

export function LibraryRow(props: LibraryRowProps): JSX.Element {
  const [isRenaming, setIsRenaming] = createSignal(false);

  async function send(deliver: (file: File) => Promise<unknown>): Promise<void> {
    const { id, title } = props.entry;
    const exported = await props.worker.run((api) => api.exportStored(id));
    if (!exported.ok) return explain(exported.problem);
    const { text, isWhole } = exported.value;
    await deliver(new File([text], fileName(title, 'txt'), { type: text.type }));
    if (!isWhole) notify(t.partialCopy(title), { lasting: true });
  }

  function start(type: 'pick' | 'versions'): void {
    void goToTask(props.entry, { type });
    props.onLeave();
  }

  const origin = (): string | undefined =>
    props.entry.origin === undefined ? undefined : t.origin(props.entry.origin);

  return (
    <li>
      <EntryLink
        entry={props.entry}
        summary={props.card?.text}
        origin={origin()}
        picture={
          props.card?.picture && (
            <BoardCanvas picture={props.card.picture} mostPixels={THUMBNAIL_PIXELS} />
          )
        }
      />
      <Show when={!props.entry.binned}>
        <Button
          variant="quiet"
          icon={Download}
          label={t.export(props.entry.title)}
          onClick={() => void send(saveFile)}
        />
      </Show>
      <Show
        when={props.entry.binned}
        fallback={
          <Menu
            variant="quiet"
            icon={Ellipsis}
            label={t.actionsFor(props.entry.title)}
            items={[
              ...('share' in navigator
                ? [{ label: sharing.share, icon: Share2, run: () => send(shareFile) }]
                : []),
              { label: t.rename, icon: Pencil, run: () => setIsRenaming(true) },
              { label: t.duplicate, icon: Copy, run: () => duplicate(props.entry) },
              { label: workspace.combineWith, icon: Combine, run: () => start('pick') },
              { label: workspace.versions, icon: History, run: () => start('versions') },
              { label: t.delete, icon: Trash, run: () => moveToBin(props.entry) },
            ]}
          />
        }
      >
        <Button onClick={() => void setBinned(props.entry.id, false)}>{t.restore}</Button>
        <EraseButton id={props.entry.id} title={props.entry.title} />
      </Show>
      <Show when={isRenaming()}>
        <RenameDialog entry={props.entry} onClose={() => setIsRenaming(false)} />
      </Show>
    </li>
  );
}

export function DamagedRow(props: { readonly id: string }): JSX.Element {
  return (
    <li>
      <p class="muted">{t.damaged}</p>
      <EraseButton id={props.id} title={t.damaged} />
    </li>
  );
}
