import { Copy, Ellipsis, Pencil, Trash } from 'lucide';
import { createSignal, Show, type JSX } from 'solid-js';
import { t } from '../../i18n/library';
import type { Entry } from '../../worker/documents/record';
import { engine } from '../engine/engine';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Menu } from '../ui/Menu';
import { notify } from '../ui/toasts';
import { EntryLink } from './EntryLink';
import { succeeded } from './problems';

function setBinned(id: string, binned: boolean): Promise<boolean> {
  return succeeded(engine.run((api) => api.library.setBinned(id, binned)));
}

async function moveToBin({ id, title }: Entry): Promise<void> {
  if (!(await setBinned(id, true))) return;
  notify(t.movedToBin(title), { action: { label: t.undo, run: () => setBinned(id, false) } });
}

function duplicate({ id }: Entry): Promise<boolean> {
  return succeeded(engine.run((api) => api.library.duplicate(id)));
}

/** The one action in the app that cannot be undone, so the one that asks first. */
function EraseButton(props: { readonly id: string; readonly title: string }): JSX.Element {
  function erase(): void {
    const { id, title } = props;
    if (confirm(t.confirmErase(title))) void succeeded(engine.run((api) => api.library.erase(id)));
  }
  return <Button variant="danger" icon={Trash} label={t.erase(props.title)} onClick={erase} />;
}

function RenameDialog(props: { readonly entry: Entry; readonly onClose: () => void }): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  const title = (): string => typed() ?? props.entry.title;
  async function rename(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const request = [props.entry.id, title()] as const;
    if (await succeeded(engine.run((api) => api.library.rename(...request)))) props.onClose();
  }
  return (
    <Dialog title={t.rename} onClose={props.onClose}>
      <form class="stack" onSubmit={(event) => void rename(event)}>
        <label class="field">
          {t.newName}
          <input value={title()} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <Button type="submit" variant="primary">
          {t.rename}
        </Button>
      </form>
    </Dialog>
  );
}

export function LibraryRow(props: { readonly entry: Entry }): JSX.Element {
  const [isRenaming, setIsRenaming] = createSignal(false);
  return (
    <li>
      <EntryLink entry={props.entry} />
      <Show
        when={props.entry.binned}
        fallback={
          <Menu
            variant="quiet"
            icon={Ellipsis}
            label={t.actionsFor(props.entry.title)}
            items={[
              { label: t.rename, icon: Pencil, run: () => setIsRenaming(true) },
              { label: t.duplicate, icon: Copy, run: () => duplicate(props.entry) },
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
