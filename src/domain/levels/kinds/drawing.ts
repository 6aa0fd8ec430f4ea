// Ways to make one drawing from others, for the kinds' looks.

const SIDE = 16;

export function rowsOf(drawing: string): string[] {
  return drawing.trim().split(/\s+/);
}

/** Puts `front` over `back`, with its top left corner at a pixel. */
export function overlay(back: string, front: string, left = 0, top = 0): string {
  const over = rowsOf(front);
  const pixelAt = (pixel: string, x: number, y: number): string => {
    const above = over[y - top]?.[x - left] ?? '.';
    return above === '.' ? pixel : above;
  };
  return rowsOf(back)
    .map((row, y) => Array.from(row, (pixel, x) => pixelAt(pixel, x, y)).join(''))
    .join('\n');
}

/** A small drawing in an otherwise empty cell. */
export function inCell(drawing: string, left: number, top: number): string {
  return overlay(`${'.'.repeat(SIDE)}\n`.repeat(SIDE), drawing, left, top);
}

/** Replaces the digits 1, 2, … with these letters of the palette. */
export function coloured(drawing: string, letters: string): string {
  return drawing.replace(/\d/g, (digit) => letters.charAt(Number(digit) - 1));
}

/** A quarter turn clockwise. */
export function turned(drawing: string): string {
  const rows = rowsOf(drawing).reverse();
  return rows.map((_, x) => rows.map((row) => row.charAt(x)).join('')).join('\n');
}

/** The frame of a looping animation that shows at a time. */
export function frameOf(frames: readonly string[], time: number, stepsAFrame: number): string {
  return frames[Math.floor(time / stepsAFrame) % frames.length] ?? '';
}

/** A block that is not there at the moment, in colour 1. */
export const DASHED = `
111..11..11..111
11............11
1..............1
................
................
1..............1
1..............1
................
................
1..............1
1..............1
................
................
1..............1
11............11
111..11..11..111`;
