import { Copy, Eraser, FlipHorizontal2, FlipVertical2, Scissors, X } from 'lucide';
import { For, Show, type JSX } from 'solid-js';
import type { Axis } from '../../../domain/levels/constants';
import type { CellArea } from '../../../domain/levels/geometry';
import { t } from '../../../i18n/levels/editor';
import { Button } from '../../ui/Button';
import { isSameCell } from '../editor/cells';
import { eraseSelection, takeSelection } from '../editor/clipboard';
import { useEditor } from '../editor/editor';
import { ObjectFields } from './ObjectFields';
import styles from './Strip.module.css';

const FLIPS = [
  ['column', FlipHorizontal2],
  ['row', FlipVertical2],
] as const;

/** The selection's actions and, if it is one object, that object's settings. */
export function SelectionBar(props: { readonly area: CellArea }): JSX.Element {
  const editor = useEditor();
  const isOneCell = (): boolean => isSameCell(props.area.from, props.area.to);
  // The answer carries its cell, so that a field never shows one object and edits another.
  const lone = editor.doc.view(async (service) => {
    const { from: at, to } = editor.selection() ?? {};
    const object = at && to && isSameCell(at, to) ? await service.objectAt(at) : undefined;
    return at && object && { at, object };
  });

  /** Copies or cuts, then picks the paste tool, because a touch screen has no Ctrl+V. */
  async function thenPaste(how: 'copy' | 'cut'): Promise<void> {
    await takeSelection(editor, how);
    if (editor.hasClip()) editor.chooseTool('paste');
  }

  function flip(axis: Axis): void {
    const { area } = props;
    void editor.edit((service) => service.flip(area, axis));
  }

  return (
    <div role="group" aria-label={t.selection.label} class={styles.selection}>
      <Show when={lone()} fallback={<p>{editor.tool() === 'select' && t.selection.hint}</p>}>
        {(found) => <ObjectFields at={found().at} object={found().object} />}
      </Show>
      <div>
        <Show when={editor.tool() === 'select' || editor.tool() === 'pan'}>
          <Button
            variant="quiet"
            icon={Copy}
            label={t.selection.copy}
            onClick={() => void thenPaste('copy')}
          />
          <Button
            variant="quiet"
            icon={Scissors}
            label={t.selection.cut}
            onClick={() => void thenPaste('cut')}
          />
        </Show>
        <For each={isOneCell() ? [] : FLIPS}>
          {([axis, icon]) => (
            <Button
              variant="quiet"
              icon={icon}
              label={t.selection.flip[axis]}
              onClick={() => flip(axis)}
            />
          )}
        </For>
        <Button
          variant="quiet"
          icon={Eraser}
          label={t.selection.erase}
          onClick={() => void eraseSelection(editor)}
        />
        <Button
          variant="quiet"
          icon={X}
          label={t.selection.done}
          onClick={() => editor.select(undefined)}
        />
      </div>
    </div>
  );
}
