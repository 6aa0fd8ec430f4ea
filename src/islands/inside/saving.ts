import { fileName, saveFile } from '../ui/files';

/** Twice the size reads well when pasted, and iOS refuses a canvas much above 16 million pixels. */
const PNG = { scale: 2, mostPixels: 16_000_000 };

const TYPES = { svg: 'image/svg+xml', png: 'image/png', dot: 'text/vnd.graphviz' };

export type Format = keyof typeof TYPES;

export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:${TYPES.svg},${encodeURIComponent(svg)}`;
  await image.decode();
  const scale = Math.min(PNG.scale, Math.sqrt(PNG.mostPixels / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: TYPES.png });
}

export async function saveDrawing(content: BlobPart, title: string, format: Format): Promise<void> {
  await saveFile(new File([content], fileName(title, format), { type: TYPES[format] }));
}
