import { BASE } from '../../i18n/routes';
import type { DocumentHandle } from '../engine/document-handle';
import { fileName, saveFile, shareFile } from '../ui/files';
import { sendLink } from '../ui/links';

async function fileOf(doc: DocumentHandle): Promise<File> {
  const text = await doc.askPort((port) => port.export());
  return new File([text], fileName(doc.status().title, 'txt'), { type: text.type });
}

export async function exportDocument(doc: DocumentHandle): Promise<void> {
  await saveFile(await fileOf(doc));
}

export async function shareDocument(doc: DocumentHandle): Promise<void> {
  await shareFile(await fileOf(doc));
}

/** The link points at the home page, which opens it in its reader's own language. */
export async function linkTo(doc: DocumentHandle): Promise<string> {
  return location.origin + BASE + (await doc.askPort((port) => port.link()));
}

export function shareLink(doc: DocumentHandle): Promise<void> {
  return sendLink(linkTo(doc), doc.status().title);
}
