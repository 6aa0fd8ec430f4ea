import { Dices, Sheet } from 'lucide';
import { createEffect, createSignal, lazy, on, Show, untrack, type JSX } from 'solid-js';
import { t } from '../../i18n/aliens';
import { language } from '../../i18n/language';
import type { AlienView } from '../../worker/aliens/views';
import type { DocumentHandle } from '../engine/document-handle';
import { fileName, saveFile } from '../ui/files';
import { notify } from '../ui/toasts';
import { useMenuItems } from '../workspace/tool';
import { Roster, type RosterContext } from './context';
import { RosterPanel } from './roster/RosterPanel';
import styles from './RosterView.module.css';
import { REACH } from './watch/gestures';
import { Watch } from './watch/Watch';

const AlienDialog = lazy(() => import('./dialogs/AlienDialog'));
const GenerateDialog = lazy(() => import('./dialogs/GenerateDialog'));

export function RosterView(props: { readonly doc: DocumentHandle<'aliens'> }): JSX.Element {
  // The workspace makes a new view for each document.
  const doc = untrack(() => props.doc);
  const [position, setPosition] = createSignal(0);
  const [form, setForm] = createSignal<{ alien: AlienView | undefined }>();
  const [isGenerating, setIsGenerating] = createSignal(false);
  const dial = doc.view((service) => service.dial(position(), REACH));

  const roster: RosterContext = {
    doc,
    shown: () => dial()?.alien,
    show: setPosition,
    openForm: (alien) => setForm({ alien }),
  };

  /** From the position asked for, not the one shown, so that no step of a quick turn is lost. */
  function turn(steps: number): void {
    const size = dial()?.size;
    if (size) setPosition((from) => (((Math.min(from, size - 1) + steps) % size) + size) % size);
  }

  async function fillIfEmpty(): Promise<void> {
    if (await doc.edit((service) => service.fillIfEmpty())) notify(t.defaultsLoaded);
  }

  async function exportCsv(): Promise<void> {
    const text = await doc.ask((service) => service.csv(language));
    await saveFile(new File([text], fileName(doc.status().title, 'csv'), { type: 'text/csv' }));
  }

  // Only on opening: a roster that the user empties stays so until then.
  createEffect(
    on(dial, (view, before) => {
      if (!before && view?.size === 0) void fillIfEmpty();
    }),
  );
  useMenuItems(() => [
    { label: t.exportCsv, icon: Sheet, run: exportCsv },
    { label: t.generateAliens, icon: Dices, run: () => setIsGenerating(true) },
  ]);

  return (
    <Roster.Provider value={roster}>
      <div class={styles.layout}>
        <Show when={dial()}>
          {(view) => (
            <>
              <Watch dial={view()} onTurn={turn} onFill={() => void fillIfEmpty()} />
              <RosterPanel size={view().size} />
            </>
          )}
        </Show>
      </div>
      <Show when={form()} keyed>
        {(open) => <AlienDialog alien={open.alien} onClose={() => setForm(undefined)} />}
      </Show>
      <Show when={isGenerating()}>
        <GenerateDialog onClose={() => setIsGenerating(false)} />
      </Show>
    </Roster.Provider>
  );
}
