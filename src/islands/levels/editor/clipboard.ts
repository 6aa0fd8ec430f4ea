import type { Position } from '../../../domain/levels/stage';
import { t } from '../../../i18n/levels';
import { notify } from '../../ui/toasts';
import type { Editor } from './editor';

export async function copySelection(editor: Editor): Promise<void> {
  const area = editor.selection();
  if (!area) return;
  // Set ahead of the answer, so that a paste straight after is not missed.
  const hadClip = editor.hasClip();
  editor.setHasClip(true);
  const count = await editor.doc.ask((service) => service.copy(area));
  editor.setHasClip(hadClip || count > 0);
  notify(count > 0 ? t.selection.copied(count) : t.selection.nothingToCopy);
}

/** Returns the selection's objects to the list or, with no selection, the cursor's. */
export async function eraseSelection(editor: Editor): Promise<void> {
  const area = editor.selection() ?? { from: editor.cursor(), to: editor.cursor() };
  await editor.edit((service) => service.clear(area));
}

export async function cutSelection(editor: Editor): Promise<void> {
  if (editor.selection()) await Promise.all([copySelection(editor), eraseSelection(editor)]);
}

export async function pasteAt(editor: Editor, corner: Position): Promise<void> {
  await editor.edit((service) => service.paste(corner));
}
