/** Draws an SVG at twice its size, for sharpness, or at the largest size that a canvas allows. */
export async function pngOf(svg: string): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const { width, height } = image;
  const isIos = 'standalone' in navigator;
  const [mostPixels, longestSide] = isIos ? [16_000_000, 16_000] : [60_000_000, 32_000];
  const scale = Math.min(
    2,
    Math.sqrt(mostPixels / (width * height)),
    longestSide / Math.max(width, height),
  );
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: 'image/png' });
}
