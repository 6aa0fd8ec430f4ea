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

/** Opens the system's share sheet, which needs a recent tap. Resolves to false if it is closed. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    if (!isCancellation(error)) throw error;
    return false;
  }
}

function download(file: File): true {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return true;
}

/** Shares the file where the system can, and downloads it elsewhere. */
export async function shareFile(file: File): Promise<boolean> {
  return canShare({ files: [file] }) ? share({ files: [file] }) : download(file);
}

/** Downloads the file, except in an installed iOS app, which can only share it. */
export async function saveFile(file: File): Promise<boolean> {
  const isInstalledOnIos = 'standalone' in navigator && navigator.standalone === true;
  return isInstalledOnIos ? shareFile(file) : download(file);
}
