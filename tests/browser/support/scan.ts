import jsQR from 'jsqr';

/** Reads the pixels on screen, as a camera would, with a decoder that shares no code with ours. */
export async function scan(page) {
  const shot = await page.getByRole('img', { name: /^QR code that opens/ }).screenshot();
  const { grey, width } = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    const reds = data.filter((_, at) => at % 4 === 0);
    return {
      grey: new TextDecoder('ascii').decode(reds.map((red) => red >> 1)),
      width: image.width,
    };
  }, shot.toString('base64'));
  const pixels = new Uint8ClampedArray(4 * grey.length).map(
    (_, at) => 2 * grey.charCodeAt(at >> 2),
  );
  return jsQR(pixels, width, grey.length / width)?.data;
}
