import { LIMITS } from '../../domain/constants';
import { normalise } from './decode';
import { Refusal } from './problems';

/*
 * A link's fragment is `recreo<version>=`, then the title, a line break and the exported text,
 * gzipped and in base64url. Gzip's checksum is what exposes a link that was cut off.
 */
const VERSION = 1;
const FRAGMENT = /^#?recreo(\d+)=([\w-]+)$/;
const LONGEST_TITLE_LINE = 4 * LIMITS.nameLength + 1;

export async function writeLink(title: string, text: string): Promise<string> {
  const packed = new Blob([title, '\n', text]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `#recreo${VERSION}=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Stops as soon as the limit is passed: a short link can expand to gigabytes. */
async function unpack(base64url: string): Promise<string> {
  const binary = atob(base64url.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('gzip'))
    .getReader();
  const parts = [];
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
