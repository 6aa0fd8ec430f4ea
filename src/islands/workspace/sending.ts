import { BASE } from '../../i18n/routes';
import { t } from '../../i18n/workspace';
import type { DocumentHandle } from '../engine/document-handle';
import { canShare, fileName, saveFile, share, shareFile } from '../ui/files';
import { notify, refuse } from '../ui/toasts';

/** Chat apps and mail programs cut longer links off. */
const LONGEST_LINK = 8_000;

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
export async function shareLink(doc: DocumentHandle): Promise<void> {
  const url = location.origin + BASE + (await doc.askPort((port) => port.link()));
  if (url.length > LONGEST_LINK) {
    refuse(t.tooLargeForLink(LONGEST_LINK));
    return;
  }
  if (canShare({ url })) {
    await share({ url, title: doc.status().title });
  } else {
    await navigator.clipboard.writeText(url);
    notify(t.linkCopied);
  }
}
