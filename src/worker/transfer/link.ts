import { fromUint8Array, toUint8Array } from 'js-base64';
import { LIMITS } from '../../domain/constants';
import { normalise } from '../../domain/text/lines';
import { Refusal } from '../problems';

/*
 * A link's fragment is `recreo<version>=`, then the title, a line break and the exported text,
 * gzipped and in base64url. Gzip's checksum is what exposes a link that was cut off. A link that
 * opens ready to play has `play` in place of `recreo`.
 */
const VERSION = 1;
const FRAGMENT = /^#?(?:recreo|play)(\d+)=([\w-]+)$/;
const LONGEST_TITLE_LINE = 4 * LIMITS.nameLength + 1;

export async function writeLink(
  title: string,
  text: string,
  purpose: 'recreo' | 'play' = 'recreo',
): Promise<string> {
  const packed = new Blob([title, '\n', text]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return `#${purpose}${VERSION}=${fromUint8Array(bytes, true)}`;
}

/** Stops as soon as the limit is passed: a short link can expand to gigabytes. */
async function unpack(base64url: string): Promise<string> {
  const reader = new Blob([toUint8Array(base64url).slice()])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const parts: BlobPart[] = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > LIMITS.fileBytes + LONGEST_TITLE_LINE) {
      await reader.cancel();
      throw new Refusal({ code: 'link-too-large' });
    }
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

export async function readLink(fragment: string): Promise<{ title: string; text: string }> {
  const [, version, payload] = FRAGMENT.exec(fragment) ?? [];
  if (!payload) throw new Refusal({ code: 'link-damaged' });
  if (Number(version) > VERSION) throw new Refusal({ code: 'link-newer' });
  const unpacked = await unpack(payload).catch((error: unknown) => {
    throw error instanceof Refusal ? error : new Refusal({ code: 'link-damaged' }, error);
  });
  const titleEnd = unpacked.indexOf('\n');
  if (titleEnd < 0) throw new Refusal({ code: 'link-damaged' });
  return { title: unpacked.slice(0, titleEnd), text: normalise(unpacked.slice(titleEnd + 1)) };
}

/** A hand-in is far shorter, and this much cannot expand past the limit of a file. */
const MOST_SALVAGED_CHARACTERS = 4_000;

/** As much of a damaged link's text as can be unpacked. No checksum vouches for it. */
export async function readStartOfLink(fragment: string): Promise<string> {
  const payload = FRAGMENT.exec(fragment)?.[2]?.slice(0, MOST_SALVAGED_CHARACTERS) ?? '';
  // The browser's own stream drops what it has unpacked when it meets the cut.
  const { Gunzip } = await import('fflate');
  const parts: BlobPart[] = [];
  const bytes = toUint8Array(payload.slice(0, payload.length - (payload.length % 4)));
  try {
    new Gunzip((part) => parts.push(part.slice())).push(bytes);
  } catch (error) {
    throw new Refusal({ code: 'link-damaged' }, error);
  }
  const unpacked = await new Blob(parts).text();
  return normalise(unpacked.slice(unpacked.indexOf('\n') + 1));
}
