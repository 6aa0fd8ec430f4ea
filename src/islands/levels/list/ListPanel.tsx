import { ArrowRightFromLine, GripVertical, Layers, Network } from 'lucide';
import { createUniqueId, For, Show, type JSX } from 'solid-js';
import { OBJECT_KINDS } from '../../../domain/levels/constants';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels';
import { KIND_NAMES, objectName } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { Segmented } from '../../ui/Segmented';
import { useFrame } from '../../workspace/tool';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../play/KindIcon';
import styles from './ListPanel.module.css';
import { LoadForm } from './LoadForm';
import { ObjectRows } from './ObjectRows';

const TAKES = [
  { value: 'queue', label: t.list.takes.queue, icon: ArrowRightFromLine },
  { value: 'stack', label: t.list.takes.stack, icon: Layers },
] as const;

interface ListPanelProps {
  /** A press on the next object, which may be the start of dragging it. */
  readonly onPickUp: (event: PointerEvent) => void;
}

function Next(props: ListPanelProps): JSX.Element {
  const editor = useEditor();
  return (
    <Show when={editor.level().next}>
      {(next) => (
        <button
          type="button"
          class={styles.next}
          title={t.list.nextHint}
          aria-pressed={editor.source() === 'list'}
          onClick={() => editor.chooseSource('list')}
          onPointerDown={(event) => props.onPickUp(event)}
        >
          <KindIcon kind={next().kind} />
          <small>{t.list.next[editor.level().settings.take]}</small>
          <strong>{objectName(next())}</strong>
          <Icon of={GripVertical} />
        </button>
      )}
    </Show>
  );
}

function Summary(): JSX.Element {
  const { level } = useEditor();
  return (
    <ul class={styles.summary} aria-label={t.list.summary}>
      <For each={OBJECT_KINDS}>
        {(kind) => (
          <li title={KIND_NAMES[kind]} data-none={level().left[kind] === 0}>
            <KindIcon kind={kind} size={24} />
            <span class="visually-hidden">{KIND_NAMES[kind]}: </span>
            {number(level().left[kind])}
          </li>
        )}
      </For>
    </ul>
  );
}

/** The object list: loading it, the end that it is taken from, its objects and their summary. */
export function ListPanel(props: ListPanelProps): JSX.Element {
  const editor = useEditor();
  const frame = useFrame();
  const heading = createUniqueId();

  return (
    <section class={styles.panel} aria-labelledby={heading}>
      <div class={styles.controls}>
        <div class={styles.heading}>
          <h2 id={heading}>{t.list.title}</h2>
          <span>{number(editor.level().listed)}</span>
          <Button
            variant="quiet"
            icon={Network}
            aria-label={t.list.seeLinks}
            onClick={() => frame.showInside('list')}
          >
            {t.list.see}
          </Button>
        </div>
        <LoadForm />
        <Segmented
          label={t.list.take}
          options={TAKES}
          value={editor.level().settings.take}
          onChange={(take) => void editor.edit((service) => service.configure({ take }))}
        />
      </div>
      <div class={styles.contents}>
        <Next onPickUp={props.onPickUp} />
        <ObjectRows />
        <Summary />
      </div>
    </section>
  );
}
