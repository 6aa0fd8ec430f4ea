import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../../src/domain/levels/geometry';
import { Level } from '../../../../src/domain/levels/level';
import { cell, openBody, openLevel, tap } from './open-level';

const refusal = (code, details = {}) => ({ ok: false, problem: { code, ...details } });

describe('the list', () => {
  test.each([
    ['queue', 'o-/[names]/1 1 First/[list]/g/X Last'],
    ['stack', 'X-/[names]/1 1 Last/[list]/o First/g'],
  ])('gives its objects out as a %s', (take, after) => {
    const { edit, body } = openBody('--/[list]/o First/g/X Last', `take: ${take}`);
    edit.draw(tap(0, 0), 'list');
    expect(body()).toBe(after);
  });

  test('is unchanged when an occupied cell refuses', () => {
    const { edit, log } = openBody('g-/[list]/o');
    const object = { kind: 'goomba', name: '' };
    expect(edit.draw(tap(0, 0), 'list')).toEqual(refusal('occupied', { object }));
    expect(log).toEqual([]);
  });

  test('says when it is empty', () => {
    expect(openLevel().edit.draw(tap(0, 0), 'list')).toEqual(refusal('list-empty'));
  });

  test('holds one hero and one castle, counting the board', () => {
    const { edit } = openBody('M-');
    expect(edit.load('hero', '', 1)).toEqual(refusal('only-one', { kind: 'hero' }));
    expect(edit.load('castle', '', 2)).toEqual(refusal('only-one', { kind: 'castle' }));
    expect(edit.load('castle', '', 1).ok).toBe(true);
  });

  test.each([0, -1, 1.5, NaN, Infinity])('refuses a quantity of %d', (count) => {
    expect(openLevel().edit.load('coin', '', count)).toEqual(refusal('bad-quantity'));
  });

  test('keeps a name on one line', () => {
    const { edit, body } = openBody('-');
    edit.load('coin', ' a\n[board] ', 1);
    expect(body()).toBe('-/[list]/o a [board]');
  });
});

describe('the board', () => {
  test('starts 2×4 and grows to 3×4, then 3×5', () => {
    const { edit, body } = openLevel();
    expect(body()).toBe('----/----');
    edit.grow('row');
    expect(body()).toBe('----/----/----');
    edit.grow('column');
    expect(body()).toBe('-----/-----/-----');
  });

  test('undo brings back a deleted full row, names included', () => {
    const start = 'MoF/XXX/[names]/1 2 Lucky/[list]/g';
    const { edit, history, body } = openBody(start);
    edit.deleteLine('row', 0);
    expect(body()).toBe('XXX/[list]/g/M/o Lucky/F');
    history.undo();
    expect(body()).toBe(start);
  });

  test('keeps at least one row and one column', () => {
    const { edit } = openBody('X');
    expect(edit.deleteLine('row', 0)).toEqual(refusal('last-line', { axis: 'row' }));
    expect(edit.deleteLine('column', 0)).toEqual(refusal('last-line', { axis: 'column' }));
  });

  test.each([-1, 2, 0.5, NaN])('has no row at %d to delete', (index) => {
    expect(openLevel().edit.deleteLine('row', index)).toEqual(
      refusal('no-such-line', { axis: 'row', count: 2 }),
    );
  });

  test('painting the hero again moves him with his name, and pasting skips him', () => {
    const { edit, body } = openBody('Mo----/[names]/1 1 Luis');
    edit.draw(tap(0, 2), 'hero');
    edit.copy({ from: cell(0, 1), to: cell(0, 2) });
    edit.paste(cell(0, 4));
    expect(body()).toBe('-oM-o-/[names]/1 3 Luis');
  });

  test('a stroke is one step, and a cancelled one is none', () => {
    const { edit, history, body } = openBody('----');
    edit.draw(tap(0, 0), 'wall', 1);
    edit.draw(tap(0, 1), 'wall', 1);
    edit.draw(tap(0, 2), 'coin', 2);
    edit.draw(tap(0, 3), 'coin', 2);
    edit.cancelStroke(2);
    expect(body()).toBe('##--');
    history.undo();
    expect([body(), history.canUndo]).toEqual(['----', false]);
  });

  test('a line skips no cell, however far apart its ends are', async () => {
    const { grid } = new Level(40, 40).board;
    const end = fc.record({ row: fc.nat(39), column: fc.nat(39) });
    const property = fc.property(end, end, (from, to) => {
      const cells = cellsOf(grid, { type: 'line', from, to });
      expect([cells[0], cells.at(-1)]).toEqual([from, to]);
      const [height, width] = [to.row - from.row, to.column - from.column];
      cells.slice(1).forEach(({ row, column }, index) => {
        expect(Math.abs(row - cells[index].row) + Math.abs(column - cells[index].column)).toBe(1);
        const stray = Math.abs((row - from.row) * width - (column - from.column) * height);
        expect(2 * stray).toBeLessThanOrEqual(Math.abs(height) + Math.abs(width));
      });
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe('the best run', () => {
  const run = { physics: 1, steps: 1, keys: 'R1' };
  function openWon() {
    const opened = openBody('M-F/XXX/[list]/o');
    opened.level.run = run;
    return opened;
  }

  test.each([
    ['draw', tap(0, 1), 'coin'],
    ['grow', 'row'],
    ['deleteLine', 'column', 1],
    ['configure', { jump: 'high' }],
    ['configure', { enemies: 'left' }],
  ])('is dropped by %s %j, and undo brings it back', (method, ...parameters) => {
    const { edit, history, level } = openWon();
    edit[method](...parameters);
    expect(level.run).toBeUndefined();
    history.undo();
    expect(level.run).toEqual(run);
    history.redo();
    expect(level.run).toBeUndefined();
  });

  test('outlives changes to the list, which is not played', () => {
    const { edit, level } = openWon();
    edit.load('coin', '', 1);
    edit.rename(0, 'Lucky');
    edit.configure({ take: 'stack' });
    expect(level.run).toEqual(run);
  });

  test('is dropped when the board that it won is undone', () => {
    const { edit, history, level } = openBody('M-F/XXX');
    edit.draw(tap(0, 1), 'coin');
    level.run = run;
    history.undo();
    expect(level.run).toBeUndefined();
  });
});

describe('the limits', () => {
  test('the largest level takes little room in the log, and accepts no more', () => {
    const { edit, log, level } = openLevel();
    edit.insertLines({ axis: 'row', index: 0, count: 126 });
    edit.insertLines({ axis: 'column', index: 0, count: 2_044 });
    edit.draw({ type: 'fill', to: cell(0, 0) }, 'ground');
    edit.load('coin', '', 300_000 - 128 * 2_048);
    expect(log.join('').length).toBeLessThan(12_000);
    edit.draw(tap(64, 1_000), 'eraser');
    expect(log.at(-1).length).toBeLessThan(250);

    expect(edit.load('coin', '', 1)).toEqual(refusal('too-many-objects'));
    expect(edit.draw(tap(64, 1_000), 'wall')).toEqual(refusal('too-many-objects'));
    expect(edit.draw(tap(64, 1_000), 'coin').ok).toBe(true);
    expect(edit.grow('row')).toEqual(refusal('too-many-lines', { axis: 'row' }));
    expect(edit.grow('column')).toEqual(refusal('too-many-lines', { axis: 'column' }));
    expect(level.list.size + level.board.tally.total).toBe(300_000);
  });

  test('a name has 80 characters, and names cannot outgrow a file', () => {
    const { edit } = openLevel();
    const longest = '🍄'.repeat(80);
    expect(edit.load('coin', `${longest}x`, 1).problem.code).toBe('name-too-long');
    expect(edit.load('coin', longest, 140_626)).toEqual(refusal('names-too-large'));
    expect(edit.load('coin', longest, 140_625).ok).toBe(true);
    edit.load('coin', '', 1);
    expect(edit.rename(140_625, 'x')).toEqual(refusal('names-too-large'));
  });
});
