import { ListOrdered, Shapes } from 'lucide';
import { createSignal, For, Show, type JSX } from 'solid-js';
import { KIND_GROUPS, KINDS, OBJECT_KINDS } from '../../../domain/levels/constants';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES } from '../../../i18n/levels/kinds';
import { Icon } from '../../ui/Icon';
import { Segmented } from '../../ui/Segmented';
import { useEditor, type PaintSource } from '../editor/editor';
import { BASIC_KINDS } from '../editor/shortcuts';
import { KindIcon } from '../KindIcon';
import { RadioTile } from './RadioTile';
import type { Dragging } from './dragging';
import styles from './Palette.module.css';

interface PaletteProps {
  readonly onPickUp: Dragging['pickUp'];
}

const GROUPS = KIND_GROUPS.filter((group) => group !== 'basics').map((value) => ({
  value,
  label: t.groups[value],
}));

function Tile(
  props: PaletteProps & {
    readonly group: string;
    readonly source: PaintSource;
    readonly shortcut?: string;
  },
): JSX.Element {
  const editor = useEditor();
  const name = (): string => (props.source === 'list' ? t.fromList : KIND_NAMES[props.source]);
  return (
    <RadioTile
      group={props.group}
      label={name()}
      shortcut={props.shortcut}
      isChosen={editor.source() === props.source}
      onChoose={() => editor.chooseSource(props.source)}
      onPointerDown={(event) => props.onPickUp(event, props.source)}
    >
      <Show when={editor.kindOf(props.source)} fallback={<Icon of={ListOrdered} />}>
        {(kind) => <KindIcon kind={kind()} />}
      </Show>
      <Show when={props.source === 'list' && editor.level().next}>
        <Icon of={ListOrdered} class={styles.badge} />
      </Show>
      <span>{name()}</span>
    </RadioTile>
  );
}

/** What to place: the first eight, and the rest by group when asked for. A tile can also be dragged. */
export function Palette(props: PaletteProps): JSX.Element {
  const [isOpen, setIsOpen] = createSignal(false);
  const [group, setGroup] = createSignal<(typeof GROUPS)[number]['value']>('blocks');
  return (
    <>
      <div class={styles.palette}>
        <div role="radiogroup" aria-label={t.palette}>
          <For each={BASIC_KINDS}>
            {(kind, index) => (
              <Tile
                group="source"
                source={kind}
                shortcut={String(index() + 1)}
                onPickUp={props.onPickUp}
              />
            )}
          </For>
          <Tile group="source" source="list" shortcut="L" onPickUp={props.onPickUp} />
        </div>
        <button
          type="button"
          class={styles.choice}
          aria-label={t.more}
          aria-expanded={isOpen()}
          onClick={() => setIsOpen(!isOpen())}
        >
          <Icon of={Shapes} />
          <span>{t.more}</span>
        </button>
      </div>
      <Show when={isOpen()}>
        <div class={styles.more} data-more-objects>
          <Segmented label={t.groupsLabel} options={GROUPS} value={group()} onChange={setGroup} />
          <div role="radiogroup" aria-label={t.groups[group()]} class={styles.tiles}>
            <For each={OBJECT_KINDS.filter((kind) => KINDS[kind].group === group())}>
              {(kind) => <Tile group="more" source={kind} onPickUp={props.onPickUp} />}
            </For>
          </div>
        </div>
      </Show>
    </>
  );
}
