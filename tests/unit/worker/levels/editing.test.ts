import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf } from '../../../../src/domain/levels/geometry';
import { Level } from '../../../../src/domain/levels/level';
import { recordOf } from '../../../../src/worker/levels/views';
import { cell, openBody, openLevel, tap } from './open-level';

const refusal = (code, details = {}) => ({ ok: false, problem: { code, ...details } });

const line = (axis, index, count = 1) => ({ axis, index, count });
const area = (top, left, bottom, right) => ({ from: cell(top, left), to: cell(bottom, right) });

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

  test('is emptied in one step', () => {
    const { edit, history, body } = openBody('X/[list]/o A/g');
    edit.emptyList();
    expect(body()).toBe('X');
    history.undo();
    expect(body()).toBe('X/[list]/o A/g');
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
    edit.deleteLines(line('row', 0));
    expect(body()).toBe('XXX/[list]/g/M/o Lucky/F');
    history.undo();
    expect(body()).toBe(start);
  });

  test('loses as many rows as are asked for, or none', () => {
    const { edit, body } = openBody('o/g/k/X');
    expect(edit.deleteLines(line('row', 2, 3))).toEqual(
      refusal('no-such-line', { axis: 'row', count: 4 }),
    );
    edit.deleteLines(line('row', 1, 2));
    expect(body()).toBe('o/X/[list]/g/k');
  });

  test('takes a ready size with its ground at the bottom, and never loses an object to one', () => {
    const { edit, level } = openBody('M-/XX');
    const sizeAfter = (size) => (edit.resizeTo(size), [level.board.rows, level.board.columns]);
    expect([sizeAfter('run'), level.find('hero')]).toEqual([[12, 100], cell(10, 0)]);
    edit.draw(tap(11, 49), 'coin');
    expect([sizeAfter('tower'), sizeAfter('screen')]).toEqual([
      [40, 50],
      [11, 50],
    ]);
  });

  test('painting over an object returns it to the list, with its name and settings', () => {
    const { edit, body } = openBody('g#/[names]/1 1 Blob/[settings]/1 1 direction=left');
    edit.draw({ type: 'line', ...area(0, 0, 0, 1) }, 'wall');
    expect(body()).toBe('##/[list]/g Blob/[settings]/list 1 direction=left');
  });

  test('a placed object is named, set and turned', () => {
    const { edit, body } = openBody('~C');
    edit.changeObject(cell(0, 0), { name: ' Ferry ', distance: 9 });
    edit.turn(cell(0, 0));
    edit.turn(cell(0, 1));
    expect(body()).toBe(
      '~C/[names]/1 1 Ferry/[settings]/1 1 direction=down distance=9/1 2 direction=left',
    );
    expect(edit.changeObject(cell(0, 1), { distance: 2 })).toEqual(refusal('level-changed'));
  });

  test('keeps at least one row and one column', () => {
    const { edit } = openBody('X');
    expect(edit.deleteLines(line('row', 0))).toEqual(refusal('last-line', { axis: 'row' }));
    expect(edit.deleteLines(line('column', 0))).toEqual(refusal('last-line', { axis: 'column' }));
  });

  test.each([-1, 2, 0.5, NaN])('has no row at %d to delete', (index) => {
    expect(openLevel().edit.deleteLines(line('row', index))).toEqual(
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

describe('a selection', () => {
  test.each(['queue', 'stack'])(
    'that is cut and pasted moves whole, with the list as a %s',
    (take) => {
      const { edit, body } = openBody(
        'MogF----/[names]/1 1 Luis/1 2 Lucky/[list]/o Spare/g Other/[settings]/1 3 direction=left',
        `take: ${take}`,
      );
      edit.cut(area(0, 0, 0, 3));
      edit.paste(cell(0, 4));
      expect(body()).toBe(
        '----MogF/[names]/1 5 Luis/1 6 Lucky/[list]/o Spare/g Other/[settings]/1 7 direction=left',
      );
    },
  );

  test('is pasted into another level, with its settings and the words of its signs', () => {
    const from = openBody('M~io/[names]/1 3 Hello/1 4 Lucky/[settings]/1 2 distance=2');
    from.edit.copy(area(0, 0, 0, 3));
    const { edit, body } = openBody('----');
    expect([edit.adoptClip('[{'), edit.adoptClip(from.edit.portableClip())]).toEqual([false, true]);
    edit.paste(cell(0, 0));
    expect(body()).toBe('M~io/[names]/1 3 Hello/[settings]/1 2 distance=2');
  });

  test('that is blocked does not move at all, and says by what', () => {
    const { edit, log } = openBody('oo-#');
    expect(edit.slide(area(0, 0, 0, 1), cell(0, 2))).toEqual(
      refusal('move-blocked', { object: { kind: 'wall', name: '' } }),
    );
    expect(log).toEqual([]);
  });

  test('flips, and turns what faces that way', () => {
    const { edit, body } = openBody('g~-/X--/[settings]/1 2 direction=up');
    edit.flip(area(0, 0, 1, 2), 'column');
    expect(body()).toBe('-~g/--X/[settings]/1 2 direction=up/1 3 direction=left');
    edit.flip(area(0, 0, 1, 2), 'row');
    expect(body()).toBe('--X/-~g/[settings]/2 2 direction=down/2 3 direction=left');
  });
});

describe('the best run', () => {
  const openWon = () => openBody('M---F/XXXXX/[run]/physics: 1/R33');

  test.each([
    ['draw', tap(0, 1), 'coin'],
    ['grow', 'column'],
    ['configure', { enemies: 'left' }],
    ['load', 'coin', '', 1],
  ])('still counts after %s %j', (method, ...parameters) => {
    const { edit, level } = openWon();
    edit[method](...parameters);
    expect(recordOf(level)).toBe(33);
  });

  test('is set aside while it does not win, even through a file, and then counts again', () => {
    const { edit, level, text } = openWon();
    edit.draw(tap(0, 2), 'wall');
    expect(recordOf(level)).toBe('set-aside');
    const reopened = openLevel(text());
    reopened.edit.draw(tap(0, 2), 'eraser');
    expect(recordOf(reopened.level)).toBe(33);
  });

  test('takes the time that it now needs', () => {
    const { edit, level } = openWon();
    edit.deleteLines(line('column', 1));
    expect(recordOf(level)).toBe(24);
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
    expect(level.list.size + level.board.totals.total).toBe(300_000);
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

  test('settings take their room in the file too, however they are set', () => {
    const { edit } = openLevel(
      'recreo level 2\n[board]\ngg--\n[settings]\n1 1 direction=left\nend',
    );
    edit.load('coin', '🍄'.repeat(80), 140_624);
    expect(edit.load('coin', 'x'.repeat(70), 4).ok).toBe(true);
    const [first, second] = [0, 1].map((column) => ({
      from: cell(0, column),
      to: cell(0, column),
    }));
    edit.copy(first);
    const refused = [edit.turn(second.to), edit.flip(second, 'column'), edit.paste(cell(0, 3))];
    expect(refused).toEqual(Array(3).fill(refusal('names-too-large')));
    expect(edit.turn(first.to).ok).toBe(true);
  });
});
