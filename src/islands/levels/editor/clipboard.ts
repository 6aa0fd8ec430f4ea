import { onMount } from 'solid-js';
import type { Position } from '../../../domain/levels/layout';
import { t } from '../../../i18n/levels/editor';
import { onWindow } from '../../ui/events';
import { recall, remember } from '../../ui/preferences';
import { notify } from '../../ui/toasts';
import type { Editor } from './editor';

const CLIP_KEY = 'level-clip-1';

/** Lets what was copied in another level, in this tab or another, be pasted in this one. */
export function shareClipboard(editor: Editor): void {
  async function adopt(): Promise<void> {
    const json = recall(CLIP_KEY);
    if (json && (await editor.doc.ask((service) => service.adoptClip(json))))
      editor.setHasClip(true);
  }
  onMount(() => void adopt());
  onWindow('storage', ({ key }) => key?.endsWith(CLIP_KEY) && void adopt());
}

export async function takeSelection(editor: Editor, how: 'copy' | 'cut'): Promise<void> {
  const area = editor.selection();
  if (!area) return;
  // Set this before the worker answers, so that a paste straight after is not missed.
  const hadClip = editor.hasClip();
  editor.setHasClip(true);
  const count = await editor.doc.edit((service) => service[how](area));
  editor.setHasClip(hadClip || count > 0);
  if (count === 0) {
    notify(t.selection.nothingToCopy);
    return;
  }
  notify(how === 'cut' ? t.selection.wasCut(count) : t.selection.copied(count));
  remember(CLIP_KEY, await editor.doc.ask((service) => service.portableClip()));
}

/** Returns the selection's objects to the list or, with no selection, the cursor's. */
export async function eraseSelection(editor: Editor): Promise<void> {
  const area = editor.selection() ?? { from: editor.cursor(), to: editor.cursor() };
  await editor.edit((service) => service.clear(area));
}

export async function pasteAt(editor: Editor, corner: Position): Promise<void> {
  await editor.edit((service) => service.paste(corner));
}
