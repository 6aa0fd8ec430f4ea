import { Decompress } from 'fzstd';
import type { Unpack } from '../../../domain/levels/tiled/tile-data';

/** As the zstd program itself allows. The decoder sets aside whatever window a frame asks for. */
const LARGEST_WINDOW_BITS = 27;

/** The bytes that a zstd frame's header asks for: its whole content, or else a window. */
function memoryAsked([, , , , flags = 0, ...rest]: Uint8Array): number {
  const isSingleSegment = flags & 0x20;
  if (!isSingleSegment) return 2 ** (10 + ((rest[0] ?? 0) >> 3));
  const sizeBytes = rest.slice(0, 2 ** (flags >> 6));
  return sizeBytes.reduce((size, byte, at) => size + byte * 256 ** at, 0);
}

function zstdStream(packed: Uint8Array, most: number): ReadableStream<Uint8Array> {
  return new ReadableStream({
    start(controller) {
      let size = 0;
      const decoder = new Decompress((part) => {
        controller.enqueue(part.slice());
        size += part.length;
        if (size > most) throw new RangeError('More than the layer holds');
      });
      try {
        decoder.push(packed, true);
      } catch (error) {
        if (size <= most) throw error;
      }
      controller.close();
    },
  });
}

export const unpack: Unpack = async (packed, compression, most) => {
  if (compression === 'zstd' && memoryAsked(packed.subarray(0, 16)) > 2 ** LARGEST_WINDOW_BITS)
    return undefined;
  // The browser's own decoder checks the stream's sum, which exposes a damaged layer.
  const stream =
    compression === 'zstd'
      ? zstdStream(packed, most)
      : new Blob([packed.slice()])
          .stream()
          .pipeThrough(new DecompressionStream(compression === 'zlib' ? 'deflate' : 'gzip'));
  const reader = stream.getReader();
  const bytes = new Uint8Array(most);
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (size + part.value.length > most) {
      await reader.cancel();
      return undefined;
    }
    bytes.set(part.value, size);
    size += part.value.length;
  }
  return bytes.subarray(0, size);
};
