import { Trash } from 'lucide';
import { createEffect, createMemo, For, Show, type JSX } from 'solid-js';
import type { LevelObject } from '../../../domain/levels/objects';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels';
import { KIND_NAMES, objectName } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { createRowWindow, ROW_HEIGHT } from '../../ui/row-window';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../play/KindIcon';
import styles from './ListPanel.module.css';

function Row(props: { readonly index: number; readonly object: LevelObject }): JSX.Element {
  const editor = useEditor();
  const { level } = editor;
  const name = createMemo(() => props.object.name);
  const isNext = (): boolean =>
    props.index === (level().settings.take === 'queue' ? 0 : level().listed - 1);

  async function rename(field: HTMLInputElement): Promise<void> {
    const { index } = props;
    const typed = field.value;
    if (!(await editor.edit((service) => service.rename(index, typed)))) field.value = name();
  }

  function discard(): void {
    const { index } = props;
    void editor.edit((service) => service.discard(index));
  }

  return (
    <li
      style={{ top: `${props.index * ROW_HEIGHT}px` }}
      aria-posinset={props.index + 1}
      aria-setsize={level().listed}
      data-next={isNext()}
    >
      <span aria-hidden="true">{number(props.index + 1)}</span>
      <KindIcon kind={props.object.kind} />
      <input
        type="text"
        autocomplete="off"
        aria-label={t.list.rename(props.index + 1, KIND_NAMES[props.object.kind])}
        placeholder={KIND_NAMES[props.object.kind]}
        value={name()}
        onChange={(event) => void rename(event.currentTarget)}
        onKeyDown={(event) => event.key === 'Escape' && (event.currentTarget.value = name())}
      />
      <Button
        variant="quiet"
        icon={Trash}
        label={t.list.delete(props.index + 1, objectName(props.object))}
        onClick={discard}
      />
    </li>
  );
}

/** Every object of the list, of which only the rows near the view exist. */
export function ObjectRows(): JSX.Element {
  const { doc, level } = useEditor();
  const rows = createRowWindow();
  const window = doc.view((service) => service.listWindow(rows.start(), rows.length()));
  const indexes = createMemo(() => {
    const { start: first = 0, objects = [] } = window() ?? {};
    return objects.map((_, offset) => first + offset);
  });
  const objectAt = (index: number): LevelObject | undefined =>
    window()?.objects[index - (window()?.start ?? 0)];

  function attach(scroller: HTMLElement): void {
    rows.attach(scroller);
    const take = createMemo(() => level().settings.take);

    const showEnd = (isTail: boolean): void => {
      requestAnimationFrame(() => scroller.scrollTo(0, isTail ? scroller.scrollHeight : 0));
    };
    createEffect(() => showEnd(take() === 'stack'));
    // Objects arrive at the tail, whether loaded or taken off the board.
    createEffect<number>((before) => {
      if (level().listed > before) showEnd(true);
      return level().listed;
    }, Infinity);
  }

  return (
    <div ref={attach} class={styles.rows}>
      <Show when={level().listed > 0} fallback={<p>{t.list.empty}</p>}>
        <ol aria-label={t.list.objects} style={{ height: `${level().listed * ROW_HEIGHT}px` }}>
          <For each={indexes()}>
            {(index) => (
              <Show when={index < level().listed && objectAt(index)}>
                {(object) => <Row index={index} object={object()} />}
              </Show>
            )}
          </For>
        </ol>
      </Show>
    </div>
  );
}
