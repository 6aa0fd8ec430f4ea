import { DIRT, GRASS } from '../../../domain/levels/kinds/ground';
import { DAISY, POPPIES, TUFT } from './art/scenery';
import { STONY_DIRT } from './art/things';
import { Bitmap, ink, mix } from './bitmap';
import { animation, TILE } from './sprites';

/** The sides of a ground cell that have no ground beyond them, as bits. */
export const OPEN = { top: 1, right: 2, bottom: 4, left: 8 } as const;

const INK = ink('K');
const CORNER_RADIUS = 3;
const PLANTS = animation(TUFT, DAISY, TUFT, POPPIES);
const tiles: (Bitmap | undefined)[] = [];

/** A number that looks random but is always the same for a place. */
export function scatter(a: number, b: number): number {
  const mixed = Math.imul(a * 7919 + b * 104_729 + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 16;
}

/** Ground that joins its neighbours: grass, an outline and round corners only where it is open. */
export function groundTile(open: number, row: number, column: number): Bitmap {
  const stony = scatter(row, column) % 4 === 0;
  return (tiles[2 * open + Number(stony)] ??= carve(stony ? STONY_DIRT : DIRT, open));
}

/** What grows on a ground cell that is under open air, if anything. */
export function plantOn(row: number, column: number): Bitmap | undefined {
  return PLANTS[scatter(column, row) % (2 * PLANTS.length + 1)];
}

function carve(dirt: string, open: number): Bitmap {
  const block = Bitmap.of(dirt);
  if (open & OPEN.top) block.draw(Bitmap.of(GRASS), 0, 0);
  const inset = (side: number, distance: number): number => (open & side ? distance : TILE);
  return Bitmap.generate(TILE, TILE, (x, y) => {
    const fromSide = Math.min(inset(OPEN.left, x), inset(OPEN.right, TILE - 1 - x));
    const fromBottom = inset(OPEN.bottom, TILE - 1 - y);
    const fromEnd = Math.min(inset(OPEN.top, y), fromBottom);
    const depth = Math.min(fromSide, fromEnd, fromSide + fromEnd - CORNER_RADIUS + 1);
    if (depth < 0) return 0;
    if (depth === 0) return mix(block.at(x, y), INK, 0.75);
    return fromSide === 1 || fromBottom <= 2 ? mix(block.at(x, y), INK, 0.18) : block.at(x, y);
  });
}
