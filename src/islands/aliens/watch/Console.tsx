import { Hand, ListOrdered } from 'lucide';
import { Show, type JSX } from 'solid-js';
import { t } from '../../../i18n/aliens/roster';
import type { SelectionView } from '../../../worker/aliens/views';
import { Segmented } from '../../ui/Segmented';
import styles from './Console.module.css';
import { FreeControls } from './FreeControls';
import { GuidedControls } from './GuidedControls';
import type { SelectionControls } from './selection';

export type Mode = 'free' | 'guided';

const MODES = [
  { value: 'free', label: t.free, icon: Hand },
  { value: 'guided', label: t.guided, icon: ListOrdered },
] as const;

interface ConsoleProps {
  readonly selection: SelectionControls;
  readonly mode: Mode;
  readonly onMode: (mode: Mode) => void;
}

/** What has just happened, if anything has. */
function headline(view: SelectionView): string | undefined {
  if (view.mode !== 'idle') return view.current && t.transformed(view.current.name);
  const { ending } = view;
  return ending && (ending.reason === 'won' ? t.won(ending.name) : t.endings[ending.reason]);
}

/** The two ways of selecting an alien, and what the watch has to say. */
export function Console(props: ConsoleProps): JSX.Element {
  const news = (): string | undefined => headline(props.selection.view());

  function switchTo(mode: Mode): void {
    props.onMode(mode);
    props.selection.stop();
  }

  return (
    <div class={styles.console}>
      <div class={styles.top}>
        <Segmented label={t.selection} options={MODES} value={props.mode} onChange={switchTo} />
        <p role="status" class={styles.news}>
          {news()}
        </p>
        <Show when={!news()}>
          <p class={styles.hint}>{props.mode === 'free' ? t.freeHint : t.guidedHint}</p>
        </Show>
      </div>
      <Show when={props.mode === 'free'} fallback={<GuidedControls selection={props.selection} />}>
        <FreeControls selection={props.selection} />
      </Show>
    </div>
  );
}
