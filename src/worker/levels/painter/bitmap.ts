import { defined } from '../../../domain/defined';
import { rowsOf } from '../../../domain/levels/kinds/drawing';
import { PALETTE } from './art/constants';

/** Red in the lowest byte and alpha in the highest, which is how a canvas lays out its pixels. */
export type PixelColour = number;

const OPAQUE = 0xff000000;

export function colour(hex: string): PixelColour {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return (OPAQUE | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

/** The colour of a letter in a drawing. */
export function ink(letter: string): PixelColour {
  return letter === '.' ? 0 : colour(defined(PALETTE[letter]));
}

/** The opaque colour that is `amount` of the way, from 0 to 1, between two others. */
export function mix(from: PixelColour, to: PixelColour, amount: number): PixelColour {
  const weight = (amount * 256) | 0;
  const redAndBlue = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const green = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (OPAQUE | (redAndBlue & 0xff00ff) | (green & 0xff00)) >>> 0;
}

/**
 * A rectangle of pixels: a sprite, or a whole frame. A frame is put together here and scaled to
 * the screen once, so tiles never show seams and the cost follows the screen, not the board.
 */
export class Bitmap {
  readonly pixels: Uint32Array<ArrayBuffer>;
  private flipped: Bitmap | undefined;
  private halved: Bitmap | undefined;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint32Array(width * height);
  }

  /** Reads a grid of the palette's letters. */
  static of(drawing: string): Bitmap {
    const rows = rowsOf(drawing);
    const bitmap = new Bitmap(defined(rows[0]).length, rows.length);
    bitmap.pixels.set(Array.from(rows.join(''), ink));
    return bitmap;
  }

  static generate(
    width: number,
    height: number,
    at: (x: number, y: number) => PixelColour,
  ): Bitmap {
    const bitmap = new Bitmap(width, height);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) bitmap.pixels[y * width + x] = at(x, y);
    }
    return bitmap;
  }

  at(x: number, y: number): PixelColour {
    return this.pixels[y * this.width + x] ?? 0;
  }

  /** Flipped left to right. It is made once, so this is for sprites that no longer change. */
  get mirrored(): Bitmap {
    return (this.flipped ??= Bitmap.generate(this.width, this.height, (x, y) =>
      this.at(this.width - 1 - x, y),
    ));
  }

  /** Smaller by a power of two, and likewise made once. */
  shrunk(factor: number): Bitmap {
    if (factor === 1) return this;
    this.halved ??= Bitmap.generate(this.width >> 1, this.height >> 1, (x, y) => {
      const inked = [0, 1, 2, 3]
        .map((corner) => this.at(2 * x + (corner & 1), 2 * y + (corner >> 1)))
        .filter((pixel) => pixel !== 0);
      if (inked.length < 2) return 0;
      return inked.reduce((average, pixel, index) => mix(average, pixel, 1 / (index + 1)));
    });
    return this.halved.shrunk(factor / 2);
  }

  /** Draws a sprite with its top left corner at whole coordinates, which may be outside. */
  draw(sprite: Bitmap, left: number, top: number, opacity = 1): void {
    const { pixels, width } = this;
    const firstX = Math.max(0, -left);
    const endX = Math.min(sprite.width, width - left);
    const endY = Math.min(sprite.height, this.height - top);
    for (let y = Math.max(0, -top); y < endY; y++) {
      const from = y * sprite.width;
      const to = (top + y) * width + left;
      for (let x = firstX; x < endX; x++) {
        const pixel = sprite.pixels[from + x];
        if (pixel) pixels[to + x] = opacity < 1 ? mix(pixels[to + x] ?? 0, pixel, opacity) : pixel;
      }
    }
  }

  /** Fills whole rows, from `top` up to but not including `end`. */
  fillRows(top: number, end: number, fill: PixelColour): void {
    this.pixels.fill(fill, Math.max(0, top) * this.width, Math.max(0, end) * this.width);
  }
}
