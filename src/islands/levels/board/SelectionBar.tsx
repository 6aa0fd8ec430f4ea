import { Copy, Eraser, Scissors, X } from 'lucide';
import type { JSX } from 'solid-js';
import { t } from '../../../i18n/levels';
import { Button } from '../../ui/Button';
import { copySelection, cutSelection, eraseSelection } from '../editor/clipboard';
import { useEditor, type Editor } from '../editor/editor';
import styles from './Board.module.css';

/** What can be done to the selection, for those with no keyboard. */
export function SelectionBar(): JSX.Element {
  const editor = useEditor();

  /** With no Ctrl+V to press, what comes after copying is the paste tool. */
  async function thenPaste(take: (editor: Editor) => Promise<void>): Promise<void> {
    await take(editor);
    if (editor.hasClip()) editor.chooseTool('stamp');
  }

  return (
    <div role="group" aria-label={t.selection.label} class={styles.selectionBar}>
      <span>{t.selection.hint}</span>
      <Button
        variant="quiet"
        icon={Copy}
        label={t.selection.copy}
        onClick={() => void thenPaste(copySelection)}
      />
      <Button
        variant="quiet"
        icon={Scissors}
        label={t.selection.cut}
        onClick={() => void thenPaste(cutSelection)}
      />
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
  );
}
