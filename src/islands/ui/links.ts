import { t } from '../../i18n/sharing';
import { canShare, share } from './files';
import { notify, refuse } from './toasts';

/** Chat apps and mail programs cut longer links off. */
export const LONGEST_LINK = 8_000;

/** Safari allows the write only during the tap, so it is given the text that is still to come. */
async function copy(text: Promise<string>): Promise<void> {
  const type = 'text/plain';
  const blob = text.then((value) => new Blob([value], { type }));
  await Promise.all([blob, navigator.clipboard.write([new ClipboardItem({ [type]: blob })])]);
}

/** Shares a link, or else copies it. Call it during the tap, with the link still being made. */
export async function sendLink(making: Promise<string>, title: string): Promise<void> {
  if (canShare({ url: location.href })) {
    const url = await making;
    if (url.length > LONGEST_LINK) refuse(t.tooLargeForLink(LONGEST_LINK));
    else await share({ url, title });
    return;
  }
  const fitting = making.then((url) =>
    url.length > LONGEST_LINK ? Promise.reject(new RangeError()) : url,
  );
  const [copied] = await Promise.allSettled([copy(fitting), fitting]);
  if ((await making).length > LONGEST_LINK) refuse(t.tooLargeForLink(LONGEST_LINK));
  else if (copied.status === 'rejected') refuse(t.notCopied);
  else notify(t.linkCopied);
}
