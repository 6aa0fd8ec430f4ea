import { Trash } from 'lucide';
import { createEffect, createMemo, For, Show, untrack, type JSX } from 'solid-js';
import type { LevelObject } from '../../../domain/levels/objects';
import { number } from '../../../i18n/language';
import { t } from '../../../i18n/levels/editor';
import { KIND_NAMES, objectName } from '../../../i18n/levels/kinds';
import { Button } from '../../ui/Button';
import { InlineText } from '../../ui/form/inline';
import { createRowWindow, ROW_HEIGHT } from '../../ui/row-window';
import { useEditor } from '../editor/editor';
import { KindIcon } from '../KindIcon';
import styles from './ListPanel.module.css';

function Row(props: { readonly index: number; readonly object: LevelObject }): JSX.Element {
  const editor = useEditor();
  const { level } = editor;
  const name = createMemo(() => props.object.name);
  const isNext = (): boolean =>
    props.index === (level().settings.take === 'queue' ? 0 : level().listed - 1);

  function rename(typed: string): Promise<boolean> {
    const { index } = props;
    return editor.save((service) => service.rename(index, typed));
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
      <InlineText
        label={t.list.rename(props.index + 1, KIND_NAMES[props.object.kind])}
        draftKey={`listed ${props.index} ${props.object.kind}`}
        placeholder={KIND_NAMES[props.object.kind]}
        value={name()}
        onSave={rename}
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
export default function ObjectRows(props: { readonly wasEmpty: boolean }): JSX.Element {
  const { doc, level } = useEditor();
  const rows = createRowWindow(() => level().listed);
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
    createEffect<number>(
      (before) => {
        if (level().listed > before) showEnd(true);
        return level().listed;
      },
      untrack(() => props.wasEmpty) ? 0 : Infinity,
    );
  }

  return (
    <div ref={attach} class={styles.rows}>
      <ol aria-label={t.list.objects} style={{ height: `${level().listed * ROW_HEIGHT}px` }}>
        <For each={indexes()}>
          {(index) => (
            <Show when={index < level().listed && objectAt(index)}>
              {(object) => <Row index={index} object={object()} />}
            </Show>
          )}
        </For>
      </ol>
    </div>
  );
}
