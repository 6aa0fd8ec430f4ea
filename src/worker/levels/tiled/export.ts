import { fromUint8Array } from 'js-base64';
import { LIMITS } from '../../../domain/constants';
import { defined } from '../../../domain/defined';
import { KINDS, OBJECT_KINDS, type ObjectKind } from '../../../domain/levels/constants';
import type { Level } from '../../../domain/levels/level';
import { writeMap } from '../../../domain/levels/tiled/write';
import { ofTool, Refusal } from '../../problems';
import { Bitmap } from '../painter/bitmap';

async function pngOf(kind: ObjectKind): Promise<string> {
  const { width, height, pixels } = Bitmap.of(KINDS[kind].look.icon);
  const canvas = new OffscreenCanvas(width, height);
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  defined(canvas.getContext('2d') ?? undefined).putImageData(image, 0, 0);
  const png = await canvas.convertToBlob({ type: 'image/png' });
  return fromUint8Array(new Uint8Array(await png.arrayBuffer()));
}

export async function exportMap(level: Level, title: string): Promise<Blob> {
  const entries = await Promise.all(OBJECT_KINDS.map(async (kind) => [kind, await pngOf(kind)]));
  const map = new Blob([
    writeMap(level, title, Object.fromEntries(entries) as Record<ObjectKind, string>),
  ]);
  // Whatever the app writes, it can open again.
  if (map.size > LIMITS.fileBytes)
    throw new Refusal(ofTool('levels', { code: 'map-export-too-large' }));
  return map;
}
