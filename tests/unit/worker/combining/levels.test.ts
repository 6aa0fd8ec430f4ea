import { describe, expect, test } from 'vitest';
import { documentType as type } from '../../../../src/domain/levels/document-type';
import { levelObject } from '../../../../src/domain/levels/objects';
import { combiningService } from '../../../../src/worker/combining/service';
import { testCombining } from './properties';
import { elsewhere, mine } from './support';

const levelOf = (...rows) => `recreo level 1\nname: Hill\n[board]\n${rows.join('\n')}\n`;
const boardOf = ({ tab }) => /\[board]\n([^]*?)\n\n/.exec(tab.text())[1].split('\n');
const HILL = ['------------', '------------', '--o---------', '-M-----XX-F-', 'XXXXX-XXXXXX'];

const move = (document, made) => document.commit({ type: 'edit', moves: [made] });
const put = (document, row, column, object?) =>
  move(document, { type: 'cells', stretches: [{ row, column, count: 1, object }] });

describe('at random', () =>
  testCombining({
    type,
    starts: [
      levelOf(
        '-'.repeat(16),
        '--o-----o----o--',
        '----XX----X-----',
        'M------X-------F',
        'XXXXXX-XXXXX-XXX',
        'XXXXXX-XXXXX-XXX',
      ),
    ],
    targets: 9,
    edit(document, target, variant) {
      const { board, list, settings } = document.state;
      // Places are counted from the castle, so that they are the same whatever lines were added.
      const castle = document.state.find('castle');
      const [row, column] = [
        castle.row - 3 + (variant % 3),
        castle.column - 14 + 3 * target + (variant % 2),
      ];
      if (target < 4)
        put(
          document,
          row,
          column,
          variant % 7
            ? levelObject(variant % 4 ? 'wall' : 'coin', variant > 25 ? 'Named' : '')
            : undefined,
        );
      else if (target === 4)
        move(document, { type: 'insert-lines', axis: 'row', index: 0, count: 1 + (variant % 3) });
      else if (target === 5)
        move(document, {
          type: 'insert-lines',
          axis: 'column',
          index: variant % 2 ? 0 : board.columns,
          count: 2,
        });
      else if (target === 6)
        move(document, {
          type: 'settings',
          settings: { ...settings, look: variant % 2 ? 'cave' : 'night' },
        });
      else if (target === 7)
        move(document, {
          type: 'enlist',
          batches: [{ index: list.size, count: 1 + variant, object: levelObject('coin') }],
        });
      else {
        const hero = document.state.find('hero');
        put(document, hero.row, hero.column);
        put(document, castle.row, castle.column - 15 + (variant % 6), levelObject('hero'));
      }
    },
    contentOf: (text) => text,
  }));

test('a friend’s tower in new rows is one item, and displaces nothing that the user painted', async () => {
  const own = await mine(levelOf(...HILL));
  put(own.tab, 1, 1, levelObject('coin'));
  const tower = '--------X---';
  const theirs = levelOf(tower, tower, tower, tower, '--o-----X---', '-M--o--XX-F-', HILL[4]);
  const { items } = await own.compare(theirs);
  expect(items).toEqual([
    'Coin, at row 4, column 5',
    'Ground × 5, at row 1, column 9',
    '2 rows more',
  ]);
  expect(combiningService.marked({ choices: {} }).areas[1]).toEqual({
    row: 0,
    column: 8,
    rows: 5,
    columns: 1,
  });
  await own.apply({ choices: { 0: 'mine' } });
  expect(boardOf(own)).toEqual([
    tower,
    tower,
    tower,
    '-o------X---',
    '--o-----X---',
    HILL[3],
    HILL[4],
  ]);
});

test('columns added at the left and in the middle move the other side’s work with the ground', async () => {
  const own = await mine(levelOf(...HILL));
  for (const column of [0, 9]) put(own.tab, 0, column, levelObject('coin'));
  await own.combine(levelOf(...HILL.map((row) => `--${row.slice(0, 6)}-${row.slice(6)}`)));
  expect(boardOf(own)[0]).toBe('--o---------o--');
});

test('a row that the friend removed stays if the user has painted on it', async () => {
  const own = await mine(levelOf(...HILL));
  put(own.tab, 0, 5, levelObject('coin'));
  expect((await own.combine(levelOf(...HILL.slice(2)))).unapplied).toBe(1);
  expect(boardOf(own)).toEqual(['-----o------', ...HILL.slice(2)]);
});

test('a hero that both sides moved is a conflict, and there is still one', async () => {
  const own = await mine(levelOf(...HILL));
  put(own.tab, 3, 1);
  put(own.tab, 3, 3, levelObject('hero'));
  const { items } = await own.combine(levelOf(...HILL.with(3, 'M------XX-F-')), { conflicts: 0 });
  expect([items, boardOf(own)[3]]).toEqual([
    ['Mario, at row 4, column 4 | Mario, at row 4, column 1'],
    'M------XX-F-',
  ]);
});

test('a copy that was shared to play, and so has no runs, deletes none', async () => {
  const own = await mine(levelOf(...HILL));
  const runs = [{ by: 'player', name: 'Ana', physics: 99, steps: 0, keys: 'x' }];
  own.tab.commit({ type: 'runs', runs });
  await own.send();
  expect((await own.compare(elsewhere(type, levelOf(...HILL), () => {}))).items).toEqual([]);
});

test('a friend’s run comes too', async () => {
  const own = await mine(levelOf(...HILL));
  const runs = [{ by: 'player', physics: 99, steps: 0, keys: 'x' }];
  await own.combine(
    elsewhere(type, levelOf(...HILL), (document) => document.commit({ type: 'runs', runs })),
  );
  expect(own.tab.state.runs).toEqual(runs);
});
