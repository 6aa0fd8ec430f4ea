import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { normalise } from '../../domain/text/lines';
import { Refusal } from '../problems';

export interface Decoded {
  readonly text: string;
  /** Its label in the Encoding Standard, such as `windows-1252`. */
  readonly encoding: string;
}

/** Tells the detector which old encodings our users' files are likely to be in. */
const LIKELY_DOMAIN = 'es';

async function guessEncoding(bytes: Uint8Array): Promise<string> {
  // Imported here, because a worker misses the messages that come while WebAssembly loads.
  const { EncodingDetector } = await import('chardetng-wasm/dist/chardetng_wasm.js');
  const detector = EncodingDetector.new();
  detector.feed(bytes, true);
  const guess = detector.guess(LIKELY_DOMAIN, true);
  detector.free();
  return guess.toLowerCase();
}

/** The one way from a file's bytes to text. */
export async function decodeFile(file: Blob): Promise<Decoded> {
  const buffer = await file.arrayBuffer().catch((error: unknown) => {
    throw new Refusal({ code: 'file-unreadable' }, error);
  });
  const bytes = new Uint8Array(buffer);
  const encoding = getBOMEncoding(bytes) ?? (await guessEncoding(bytes));
  return { text: normalise(legacyHookDecode(bytes, encoding)), encoding };
}
