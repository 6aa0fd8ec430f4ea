import { Refusal } from './problems';

const SAMPLE_BYTES = 512;
const [LF, CR] = [0x0a, 0x0d];
/** More accents in a row than any name can hold. */
const PILE = 200;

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

/** Composing sorts a pile of accents in quadratic time. Samples are enough to find a tall one. */
function hasPileOfAccents(text: string): boolean {
  const pile = new RegExp(`\\p{M}{${PILE}}`, 'uy');
  for (let index = 0; index < text.length; index += PILE) {
    pile.lastIndex = index;
    if (pile.test(text)) return true;
  }
  return false;
}

/** Many times quicker than replacing in the text, which costs an allocation for each line. */
function withPlainLineEnds(bytes: Uint8Array): Uint8Array {
  if (!bytes.includes(CR)) return bytes;
  const plain = new Uint8Array(bytes.length);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    if (byte !== CR) plain[length++] = byte;
    else if (bytes[index + 1] !== LF) plain[length++] = LF;
  }
  return plain.subarray(0, length);
}

/** The text that every reader takes: composed, with LF line ends and no BOM. */
export function normalise(text: string): string {
  const plain = text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
  // Nothing before the combining accents composes, and most files have nothing else.
  if (!/[\u0300-\uFFFF]/.test(plain)) return plain;
  if (hasPileOfAccents(plain)) throw new Refusal({ code: 'file-not-text' });
  return plain.normalize('NFC');
}

function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Not UTF-8, so it is what Notepad and Excel call ANSI, in which every byte is valid.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  return normalise(
    wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(withPlainLineEnds(bytes)),
  );
}
