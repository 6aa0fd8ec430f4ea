import { isCancellation } from '../engine/bridge';

const LONGEST_NAME_BYTES = 200;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A title as a file name that every system accepts. */
export function fileName(title: string, extension: string): string {
  const cleaned = title.replace(/[\\/:*?"<>|\p{Cc}\u202A-\u202E\u2066-\u2069]/gu, '_');
  const { read } = new TextEncoder().encodeInto(cleaned, new Uint8Array(LONGEST_NAME_BYTES));
  const stem = cleaned.slice(0, read).replace(/^[. ]+|[. ]+$/g, '') || 'recreo';
  return `${RESERVED_ON_WINDOWS.test(stem) ? `${stem}_` : stem}.${extension}`;
}

export function canShare(data: ShareData): boolean {
  return 'canShare' in navigator && navigator.canShare(data);
}

/** Opens the system's share sheet, which needs a recent tap. Closing it is no error. */
export async function share(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    if (!isCancellation(error)) throw error;
  }
}

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Shares the file where the system can, and downloads it elsewhere. */
export async function shareFile(file: File): Promise<void> {
  if (canShare({ files: [file] })) await share({ files: [file] });
  else download(file);
}

/** Downloads the file, except in an installed iOS app, which can only share it. */
export async function saveFile(file: File): Promise<void> {
  if ('standalone' in navigator && navigator.standalone === true) await shareFile(file);
  else download(file);
}
