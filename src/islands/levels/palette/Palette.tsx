import { ListOrdered } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import { OBJECT_KINDS } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { Icon } from '../../ui/Icon';
import { useEditor, type Source } from '../editor/editor';
import { KindIcon } from '../play/KindIcon';
import type { Carrying } from './carrying';
import { Choice } from './Choice';
import styles from './Palette.module.css';

const SOURCES: readonly Source[] = [...OBJECT_KINDS, 'list'];

const nameOf = (source: Source): string => (source === 'list' ? t.fromList : KIND_NAMES[source]);

/** What to place. Each tile can also be dragged onto the board. */
export function Palette(props: { readonly onPickUp: Carrying['pickUp'] }): JSX.Element {
  const editor = useEditor();
  return (
    <div role="radiogroup" aria-label={t.palette} class={styles.palette}>
      <For each={SOURCES}>
        {(source, index) => (
          <Choice
            group="source"
            label={nameOf(source)}
            shortcut={source === 'list' ? 'L' : String(index() + 1)}
            isChosen={editor.source() === source}
            onChoose={() => editor.chooseSource(source)}
            onPointerDown={(event) => props.onPickUp(event, source)}
          >
            <Show when={editor.kindOf(source)} fallback={<Icon of={ListOrdered} />}>
              {(kind) => <KindIcon kind={kind()} />}
            </Show>
            <Show when={source === 'list' && editor.level().next}>
              <Icon of={ListOrdered} class={styles.badge} />
            </Show>
            <span>{nameOf(source)}</span>
          </Choice>
        )}
      </For>
    </div>
  );
}
