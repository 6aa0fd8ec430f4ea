import {
  ArrowRightFromLine,
  ClipboardList,
  GripVertical,
  Layers,
  ListX,
  Network,
  PanelLeftClose,
  PanelLeftOpen,
} from 'lucide';
import { createMemo, createSignal, createUniqueId, lazy, Show, Suspense, type JSX } from 'solid-js';

import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/editor';
import { objectName } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { Icon } from '../../ui/Icon';
import { recall, remember } from '../../ui/preferences';
import { Segmented } from '../../ui/Segmented';
import { notify } from '../../ui/toasts';
import { useFrame } from '../../workspace/tool';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './ListPanel.module.css';
import { LoadForm } from './LoadForm';

const ObjectRows = lazy(() => import('./ObjectRows'));
const SummaryDialog = lazy(() => import('./SummaryDialog'));

/** Most levels leave the list empty, and never load the code for long lists. */
function Objects(): JSX.Element {
  const { level } = useEditor();
  const wasEmpty = createMemo<boolean>((was) => was || level().listed === 0, false);
  return (
    <Show
      when={level().listed > 0}
      fallback={
        <div class={styles.rows}>
          <p>{t.list.empty}</p>
        </div>
      }
    >
      <Suspense fallback={<div class={styles.rows} />}>
        <ObjectRows wasEmpty={wasEmpty()} />
      </Suspense>
    </Show>
  );
}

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

function ListActions(): JSX.Element {
  const editor = useEditor();
  const [showsSummary, setShowsSummary] = createSignal(false);

  async function empty(): Promise<void> {
    if (await editor.edit((service) => service.emptyList())) notify(t.list.emptied);
  }

  return (
    <div class={styles.actions}>
      <Button icon={ClipboardList} onClick={() => setShowsSummary(true)}>
        {t.list.showSummary}
      </Button>
      <Button
        variant="quiet"
        icon={ListX}
        aria-disabled={editor.level().listed === 0}
        onClick={() => void empty()}
      >
        {t.list.emptyIt}
      </Button>
      <Show when={showsSummary()}>
        <SummaryDialog onClose={() => setShowsSummary(false)} />
      </Show>
    </div>
  );
}

/** The object list: loading it, the end that it is taken from, its objects and their summary. */
export function ListPanel(props: ListPanelProps): JSX.Element {
  const editor = useEditor();
  const frame = useFrame();
  const heading = createUniqueId();
  const [isFolded, setIsFolded] = createSignal(recall('level-list') === 'folded');
  const toggle = (): void =>
    void remember('level-list', setIsFolded(!isFolded()) ? 'folded' : 'open');

  return (
    <section class={styles.panel} aria-labelledby={heading} data-folded={isFolded()}>
      <div class={styles.controls}>
        <div class={styles.heading}>
          <Button
            variant="quiet"
            icon={isFolded() ? PanelLeftOpen : PanelLeftClose}
            label={isFolded() ? t.list.unfold : t.list.fold}
            onClick={toggle}
          />
          <h2 id={heading}>{t.list.title}</h2>
          <span>{number(editor.level().listed)}</span>
          <Button
            variant="quiet"
            icon={Network}
            aria-label={t.list.seeLinks}
            title={t.list.seeLinks}
            onClick={() => frame.showInside('list')}
          >
            <span>{t.list.see}</span>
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
        <Objects />
        <Show when={!editor.isEmpty()}>
          <ListActions />
        </Show>
      </div>
    </section>
  );
}
