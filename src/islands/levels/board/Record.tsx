import { Trophy } from 'lucide';
import { createEffect, createSignal, on, onCleanup, Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/levels/editor';
import type { LevelRecord } from '../../../worker/levels/views';
import { Button } from '../../ui/Button';
import { notify } from '../../ui/toasts';
import { useEditor } from '../editor/editor';
import { clock } from '../play/clock';
import styles from './BoardBar.module.css';

/** Working out the best time replays the runs, so wait until edits pause for this long. */
const SETTLE_MS = 250;

/** The player's best time, which is also the way to race it. */
export function Record(props: { readonly onRace: () => void }): JSX.Element {
  const { doc } = useEditor();
  const [record, setRecord] = createSignal<LevelRecord>();
  createEffect(
    on(doc.version, () => {
      const timer = setTimeout(
        () => void doc.ask((service) => service.record()).then(setRecord),
        SETTLE_MS,
      );
      onCleanup(() => clearTimeout(timer));
    }),
  );

  return (
    <Show when={record()} keyed>
      {(known) => (
        <Button
          variant="quiet"
          class={styles.record}
          icon={Trophy}
          data-counts={known !== 'set-aside'}
          title={known === 'set-aside' ? t.board.whySetAside : t.board.raceRecord}
          onClick={() => (known === 'set-aside' ? notify(t.board.whySetAside) : props.onRace())}
        >
          {known === 'set-aside' ? t.board.setAside : t.board.record(clock(known, 2))}
        </Button>
      )}
    </Show>
  );
}
