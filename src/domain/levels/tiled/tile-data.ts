import { isValid, toUint8Array } from 'js-base64';
import { excerpt } from '../../text/lines';
import { MapRefusal } from './problems';
import type { Layer, TiledMap } from './schema';

const COMPRESSIONS = ['gzip', 'zlib', 'zstd'] as const;

type Compression = (typeof COMPRESSIONS)[number];

/** Gives up, with nothing, as soon as more than `most` bytes come out. Rejects damaged data. */
export type Unpack = (
  packed: Uint8Array,
  compression: Compression,
  most: number,
) => Promise<Uint8Array | undefined>;

/** A rectangle of tile ids, row after row, at a column and a row of its layer. */
export interface Block {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly ids: Uint32Array;
}

/** The top four bits of an id say how its tile is flipped. */
export function withoutFlips(id: number): number {
  return id & 0x0fff_ffff;
}

/** A tile layer's rectangles as they are declared: its chunks, or else the whole of it. */
export function chunksOf(layer: Layer, map: TiledMap): Layer['chunks'] {
  const { type, chunks, data, width = map.width, height = map.height } = layer;
  const isBlank = !(typeof data === 'string' ? data.trim() : data)?.length;
  if (type !== 'tilelayer' || chunks.length > 0 || (map.infinite && isBlank)) return chunks;
  return [{ x: 0, y: 0, width, height, data }];
}

async function decodeChunk(
  { name, encoding, compression }: Layer,
  { width, height, data = [] }: Layer['chunks'][number],
  unpack: Unpack,
): Promise<Uint32Array> {
  const count = width * height;
  const refuse = (code: 'map-bad-layer' | 'map-long-layer', cause?: unknown): never => {
    throw new MapRefusal({ code, layer: excerpt(name) }, cause);
  };
  const checkLength = (length: number): void => {
    if (length !== count) refuse(length > count ? 'map-long-layer' : 'map-bad-layer');
  };

  if (typeof data !== 'string' || encoding === 'csv') {
    const items = typeof data === 'string' ? data.split(/[\s,]+/, count + 2).filter(Boolean) : data;
    checkLength(items.length);
    return Uint32Array.from(items, (item) => {
      const id = typeof item === 'string' ? Number(item) : item;
      // Some exporters write a flipped id as a negative number.
      const isId = typeof id === 'number' && (id >>> 0 === id || (id | 0) === id);
      return isId ? withoutFlips(id) : refuse('map-bad-layer');
    });
  }

  const method = COMPRESSIONS.find((known) => known === compression);
  const unknown = encoding !== 'base64' ? encoding : !method && compression;
  if (unknown) throw new MapRefusal({ code: 'map-encoding', found: excerpt(unknown) });
  const digits = data.replace(/\s+/g, '');
  if (!isValid(digits) || digits.replace(/=+$/, '').length % 4 === 1) refuse('map-bad-layer');
  const packed = toUint8Array(digits);
  const bytes = method
    ? await unpack(packed, method, 4 * count).catch((error: unknown) =>
        refuse('map-bad-layer', error),
      )
    : packed;
  if (!bytes) return refuse('map-long-layer');
  checkLength(bytes.length / 4);
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return new Uint32Array(count).map((_, at) => withoutFlips(view.getUint32(4 * at, true)));
}

export async function decodeLayer(layer: Layer, map: TiledMap, unpack: Unpack): Promise<Block[]> {
  const blocks: Block[] = [];
  for (const chunk of chunksOf(layer, map)) {
    const { x, y, width } = chunk;
    blocks.push({ x, y, width, ids: await decodeChunk(layer, chunk, unpack) });
  }
  return blocks;
}
