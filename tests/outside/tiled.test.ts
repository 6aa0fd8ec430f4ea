import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { firstReading, open } from '../unit/worker/levels/tiled/maps';

const samples = process.env.RECREO_SAMPLES;
const sample = (name) => readFileSync(path.join(samples, 'tiled', name));

async function opened(name) {
  expect(await firstReading(sample(name))).toMatchObject({ question: 'layers' });
  const read = await open(sample(name));
  const { rows, columns, totals } = read.level.board;
  return { ...read, size: [columns, rows], counts: totals.counts };
}

describe.skipIf(!samples)('a real map opens through "Check the layers"', () => {
  test('in zlib, without its tileset', async () => {
    expect(await opened('level_1.json')).toMatchObject({
      size: [40, 20],
      counts: { ground: 130, coin: 15, spikes: 3, hero: 1, castle: 1 },
    });
  });

  test('with enemies, a moving platform and ladders', async () => {
    expect(await opened('map_with_ladders.json')).toMatchObject({
      size: [20, 17],
      counts: { ground: 50, coin: 11, patroller: 3, movingLedge: 1, hero: 1, castle: 1 },
      notice: expect.stringContaining('Ladders → Ledge'),
    });
  });

  test('whose solids are shapes', async () => {
    const { size, board, level } = await opened('map1.tmx');
    expect(size).toEqual([54, 30]);
    expect(board.split('/')[28]).toBe(
      `${'X'.repeat(14)}----${'X'.repeat(8)}--XX--${'X'.repeat(22)}`,
    );
    expect([level.find('hero'), level.find('castle')]).toEqual([
      { row: 27, column: 7 },
      { row: 25, column: 53 },
    ]);
  });

  test('in nine chunks', async () => {
    expect(await opened('desert-infinite.tmx')).toMatchObject({
      size: [40, 40],
      counts: { ground: 1_600 },
    });
  });
});
