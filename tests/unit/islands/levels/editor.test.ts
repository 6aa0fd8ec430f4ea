import { expect, test } from 'vitest';
import { INPUT } from '../../../../src/domain/levels/game/constants';
import { afterResize, followResizes } from '../../../../src/islands/levels/editor/cells';
import { readGamepads } from '../../../../src/islands/levels/play/gamepad';
import { tuneBetween } from '../../../../src/islands/levels/play/tones';

const rows = (first, last) => ({ from: { row: first, column: 1 }, to: { row: last, column: 2 } });

test.each([
  ['a row deleted above it', 0, -1, rows(2, 4)],
  ['rows inserted above it', 3, 2, rows(5, 7)],
  ['a row inserted inside it', 4, 1, rows(3, 6)],
  ['its first rows deleted', 2, -3, rows(2, 2)],
  ['its last row deleted', 5, -4, rows(3, 4)],
  ['a row deleted below it', 6, -1, rows(3, 5)],
  ['all its rows deleted', 3, -3, undefined],
])('a selection follows its cells after %s', (_, index, count, moved) => {
  expect(afterResize(rows(5, 3), { axis: 'row', index, count })).toEqual(moved);
});

test('a selection is dropped when what happened to the board is not known', () => {
  const before = { board: 1, total: 0, latest: [] };
  const latest = [{ axis: 'row', index: 0, count: 1 }] as const;
  expect(followResizes(rows(0, 0), before, { board: 1, total: 1, latest })).toEqual(rows(1, 1));
  expect(followResizes(rows(0, 0), before, { board: 1, total: 2, latest })).toBeUndefined();
  expect(followResizes(rows(0, 0), before, { board: 2, total: 0, latest: [] })).toBeUndefined();
});

test('a gamepad with its own layout moves and jumps, and none of its buttons restarts', () => {
  const pad = (mapping, down, lean = 0) =>
    ({
      mapping,
      axes: [lean],
      buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: down.includes(at) })),
    }) as unknown as Gamepad;
  expect(readGamepads([pad('standard', [2, 8, 9, 14])])).toEqual({
    buttons: INPUT.left,
    start: true,
    select: true,
  });
  expect(readGamepads([pad('', [2, 8, 9, 14], 1)])).toEqual({
    buttons: INPUT.right | INPUT.jump,
    start: false,
    select: false,
  });
});

test('each look has a tune of its own, which keeps quiet while the clock stands still', () => {
  const tuneOf = (look) =>
    Array.from({ length: 200 }, (_, tick) => tuneBetween(look, 6 * tick, 6 * tick + 6))
      .flat()
      .flatMap(({ notes }) => notes);
  const tunes = ['meadow', 'cave', 'night'].map(tuneOf);
  expect(new Set(tunes.map(String)).size).toBe(3);
  for (const notes of tunes) expect(notes.length > 20 && notes.every(Number.isInteger)).toBe(true);
  expect(tuneBetween('meadow', 12, 12)).toEqual([]);
});
