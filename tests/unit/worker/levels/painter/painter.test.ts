import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { CODE, KINDS } from '../../../../../src/domain/levels/constants';
import { DIRECTIONS } from '../../../../../src/domain/levels/kinds/definition';
import * as hero from '../../../../../src/worker/levels/painter/art/hero';
import * as scenery from '../../../../../src/worker/levels/painter/art/scenery';
import * as things from '../../../../../src/worker/levels/painter/art/things';
import { Bitmap } from '../../../../../src/worker/levels/painter/bitmap';
import {
  composeEditor,
  type EditorScene,
} from '../../../../../src/worker/levels/painter/editor-scene';
import { themeFor } from '../../../../../src/worker/levels/painter/themes';
import { TILE } from '../../../../../src/worker/levels/painter/sprites';

function sceneOf(cells: number[][], extras: Partial<EditorScene> = {}): EditorScene {
  const [rows, columns] = [cells.length, cells[0].length];
  const codeAt = (row: number, column: number) => {
    if (column < 0 || column >= columns) throw new RangeError('Asked beyond the board');
    return cells[row][column];
  };
  const placementAt = () => ({ direction: 'right', distance: 0 }) as const;
  return {
    rows,
    columns,
    codeAt,
    placementAt,
    theme: themeFor('meadow', false),
    enemies: 'right',
    ...extras,
  };
}

function paint(scene: EditorScene, tile = TILE) {
  const frame = new Bitmap(scene.columns * tile, scene.rows * tile);
  composeEditor(frame, scene, { left: 0, top: 0, tile });
  return frame;
}

function crop(frame: Bitmap, left: number, top: number, size = TILE) {
  return Bitmap.generate(size, size, (x, y) => frame.at(left + x, top + y)).pixels.join();
}

it('has only rectangular drawings in the colours of the palette', () => {
  for (const [name, drawing] of Object.entries({ ...hero, ...things, ...scenery })) {
    const rows = drawing.trim().split(/\s+/);
    expect(new Set(rows.map((row) => row.length)).size, name).toBe(1);
    expect(Bitmap.of(drawing).height).toBe(rows.length);
  }
});

it.each(Object.entries(KINDS))('draws %s as one whole cell, in every state', (_, { look }) => {
  const drawings = new Set([look.icon]);
  for (let bits = 0; bits < 256; bits++) {
    const [flags, isAltered, direction] = [bits & 15, (bits & 16) > 0, DIRECTIONS[(bits >> 5) & 3]];
    const settings = bits & 128 ? { exit: 1, pair: 1 + (bits % 9), prize: 'life' } : {};
    drawings.add(
      look.draw?.({ flags, isAltered, direction, distance: 1, time: bits, ...settings }) ??
        look.icon,
    );
  }
  for (const drawing of drawings) {
    expect(
      drawing
        .trim()
        .split(/\s+/)
        .map((row) => row.length),
    ).toEqual(Array(TILE).fill(TILE));
    expect(Bitmap.of(drawing).pixels.some(Boolean)).toBe(true);
  }
});

it.each([16, 8, 4, 2, 1])('tells every kind apart at %i pixels a cell', (tile) => {
  const looks = Object.values(CODE).map((code) => paint(sceneOf([[code]]), tile).pixels.join());
  expect(new Set(looks).size).toBe(looks.length);
});

it('outlines ground only where no ground is beside it', () => {
  const frame = paint(sceneOf([[CODE.empty, CODE.ground, CODE.ground, CODE.empty]]));
  const isDark = (x: number) => (frame.at(x, TILE / 2) & 0xff) < 0x60;
  const outlined = Array.from({ length: frame.width }, (_, x) => x).filter(isDark);
  expect(outlined).toEqual([TILE, 3 * TILE - 1]);
});

it('draws a part of a board just as it is in the whole', async () => {
  const row = fc.array(fc.constantFrom(...Object.values(CODE)), { minLength: 5, maxLength: 5 });
  const boards = fc.array(row, { minLength: 5, maxLength: 5 });
  const corner = fc.nat(3 * TILE);
  const property = fc.property(boards, corner, corner, (cells, left, top) => {
    const part = new Bitmap(2 * TILE, 2 * TILE);
    composeEditor(part, sceneOf(cells), { left, top, tile: TILE });
    expect(part.pixels.join()).toBe(crop(paint(sceneOf(cells)), left, top, 2 * TILE));
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

it.each([
  ['a shaded cell', { shaded: (_row: number, column: number) => column === 1 }],
  ['a preview', { ghosts: [{ row: 0, column: 1, code: CODE.coin }] }],
])('shows %s in its own cell only', (_name, extras) => {
  const cells = [[CODE.empty, CODE.empty, CODE.empty]];
  const [plain, marked] = [paint(sceneOf(cells)), paint(sceneOf(cells, extras))];
  const differs = (left: number) => crop(plain, left, 0) !== crop(marked, left, 0);
  expect([0, TILE, 2 * TILE].map(differs)).toEqual([false, true, false]);
});
