const SAMPLE_BYTES = 512;

/** UTF-16 by its BOM or, without one, by the zero that pads each Latin letter. */
export function wideEncodingOf(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const isPadded = (side: number): boolean =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length > sample.length / 4;
  if (isPadded(1)) return 'utf-16le';
  return isPadded(0) ? 'utf-16be' : undefined;
}

/** The text that every reader takes: composed, with LF line ends and no BOM. */
export function normalise(text: string): string {
  return text
    .replace(/^\uFEFF+/, '')
    .replace(/\r\n?/g, '\n')
    .normalize('NFC');
}

export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return normalise(new TextDecoder(wide).decode(bytes));
  try {
    return normalise(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    // Not UTF-8, so it is what Notepad and Excel call ANSI, in which every byte is valid.
    return normalise(new TextDecoder('windows-1252').decode(bytes));
  }
}
