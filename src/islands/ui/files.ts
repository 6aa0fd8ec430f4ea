import filenamify from 'filenamify/browser';
import { t } from '../../i18n/sharing';
import { isCancellation } from '../engine/bridge';
import { isInstalledOnIos } from './platform';
import { notify } from './toasts';

/** A name may take 255 bytes, and a character up to three. */
const LONGEST_NAME = 85;

/** A title as a file name that every system accepts. A leading dot would hide the file. */
export function fileName(title: string, extension: string): string {
  const stem = title.replace(/^[. ]+/, '') || 'recreo';
  return filenamify(`${stem}.${extension}`, { replacement: '-', maxLength: LONGEST_NAME });
}

export function canShare(data: ShareData): boolean {
  return 'canShare' in navigator && navigator.canShare(data);
}

async function openShareSheet(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (!isCancellation(error)) throw error;
    return false;
  }
}

/**
 * Opens the system's share sheet, and resolves to whether something was sent. The sheet needs a
 * recent tap, so if preparing `data` took too long, a notice asks for another.
 */
export async function share(data: ShareData): Promise<boolean> {
  try {
    return await openShareSheet(data);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'NotAllowedError')) throw error;
  }
  return new Promise((resolve) => {
    notify(t.readyToShare, {
      action: { label: t.share, run: () => resolve(openShareSheet(data)) },
      lasting: true,
      onDismiss: () => resolve(false),
    });
  });
}

/** How a file left the page. "Downloaded" only means started: the browser may still refuse it. */
export type Delivery = 'downloaded' | 'shared' | 'cancelled';

function download(file: File): Delivery {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return 'downloaded';
}

/** Shares the file where the system can, and downloads it elsewhere. */
export async function shareFile(file: File): Promise<Delivery> {
  if (!canShare({ files: [file] })) return download(file);
  return (await share({ files: [file] })) ? 'shared' : 'cancelled';
}

/** Downloads the file, except in an installed iOS app, which can only share it. */
export async function saveFile(file: File): Promise<Delivery> {
  return isInstalledOnIos() ? shareFile(file) : download(file);
}
