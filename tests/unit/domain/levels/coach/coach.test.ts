import { describe, expect, test } from 'vitest';
import { finish } from '../../../../../src/domain/levels/check/work';
import { advise } from '../../../../../src/domain/levels/coach/advice';
import { withEdits } from '../../../../../src/domain/levels/coach/edits';
import { findFixes } from '../../../../../src/domain/levels/coach/fixes';
import { wins } from '../../../../../src/domain/levels/game/run';
import { check, gap, layoutOf, wall } from '../game/boards';
import { courseBoard } from '../game/random-boards';

const adviceOn = (layout) => finish(advise(layout, check(layout)));
const fixesOf = (layout) => finish(findFixes(layout));

test('the path goes from the start to the castle, and breaks at a portal', () => {
  const { path } = adviceOn(layoutOf('######### M-@-#-@-F XXXXXXXXX'));
  expect(path.map((line) => [line[0], line.at(-1)].map(([x]) => Math.floor(x)))).toEqual([
    [0, 1],
    [6, 7],
  ]);
});

test('a key or a switch that the run did without is a shortcut', () => {
  expect(adviceOn(layoutOf('rS-M-b-R-BF XXXXXXXXXXX')).shortcuts).toEqual([
    { kind: 'redKey', row: 0, column: 0 },
    { kind: 'switch', row: 0, column: 1 },
  ]);
  expect(adviceOn(layoutOf('####### r-MrR-F XXXXXXX')).shortcuts).toEqual([]);
});

test('only coins that provably cannot be reached are named', () => {
  expect(adviceOn(layoutOf('o--- ---- -o-- ---- M--F XXXX')).lostCoins).toEqual([
    { row: 0, column: 0 },
  ]);
});

describe('a trap', () => {
  const pit = (bottom: string, depth = 3) =>
    layoutOf(`M-----F ${'XX--XXX '.repeat(depth - 1)} XX${bottom}XXX XXXXXXX`);

  test('is a pit too deep to leave', () => {
    expect(adviceOn(pit('--')).traps).toEqual([
      [
        { row: 3, column: 2 },
        { row: 3, column: 3 },
      ],
    ]);
  });

  test('is a portal’s exit that is walled in', () => {
    expect(adviceOn(layoutOf('-----#- @M-F#@# XXXXXXX')).traps).toEqual([[{ row: 1, column: 5 }]]);
  });

  test.each([
    ['can be left', pit('--', 2)],
    ['has a spring', pit('-J')],
    ['has spikes, which end the game', pit('-^')],
    ['has an enemy, which ends the game', pit('-k')],
    ['cannot be reached', layoutOf('M-----F XXXXXXX XX--XXX XXXXXXX')],
  ])('is not a pit that %s', (_, layout) => {
    expect(adviceOn(layout).traps).toEqual([]);
  });
});

test('an undecided level says where an enemy is in the way, if one is', () => {
  const { blocker } = adviceOn(layoutOf('####### F---k-M #######'));
  expect(blocker.row).toBe(1);
  expect(blocker.column).toBeGreaterThanOrEqual(4);
  expect(adviceOn(layoutOf('M-k-F XXXXX')).blocker).toBeUndefined();
});

describe('difficulty', () => {
  test('rises with the gap, and marks the jump', () => {
    const [two, three, four] = [2, 3, 4].map((width) => adviceOn(gap(width)).difficulty);
    expect([three.rating, four.rating]).toEqual(['easy', 'hard']);
    expect(two.hardest.leeway).toBeGreaterThan(three.hardest.leeway);
    expect(four.hardest.at.row).toBe(0);
    expect(Math.abs(four.hardest.at.column - 5)).toBeLessThanOrEqual(1);
  });

  test('is that of the hardest of several jumps', () => {
    const { hardest } = adviceOn(
      layoutOf('M-----------------------F XXXX--XXXXX----XXXX--XXXX'),
    ).difficulty;
    expect(Math.abs(hardest.at.column - 10)).toBeLessThanOrEqual(1);
  });

  test('takes no notice of a jump that was not needed', () => {
    const layout = layoutOf('M-------F XXXXXXXXX');
    const run = { physics: 1, steps: 70, keys: 'R5 RJ10 R55' };
    expect(finish(advise(layout, { type: 'clearable', run })).difficulty).toEqual({
      rating: 'easy',
      hardest: undefined,
    });
  });
});

describe('"Fix it"', () => {
  test.each([
    ['a wide gap', gap(9)],
    ['a high wall', wall(5)],
    ['a walled-in castle', layoutOf('---###- M--#F#- XXXXXXX')],
    ['a castle in the sky', layoutOf('---F - - - - - - - M XXXXX')],
    ['a key behind its door', layoutOf('####### M-R-r-F XXXXXXX')],
    ['blocks that are never open together', layoutOf('########### M-S--1--0-F XXXXXXXXXXX')],
    ['a long bed of spikes', layoutOf('- - M^^^^^^^^--F XXXXXXXXXXXX')],
    ['a hero with nothing below', layoutOf('M-----F ---XXXX')],
    ['a walled-in coin that is required', layoutOf('#---- o#M-F XXXXX', { coins: 'all' })],
    [
      'two obstacles',
      layoutOf(`${'---------------#--- '.repeat(3)} M--------------#--F XXXX------XXXXXXXXX`),
    ],
  ])('mends %s with a few cells, and proves each fix', (_, layout) => {
    const fixes = fixesOf(layout);
    expect(fixes.length).toBeGreaterThan(0);
    expect(fixes.length).toBeLessThanOrEqual(3);
    for (const { edits, run } of fixes) {
      expect(edits.length).toBeLessThanOrEqual(6);
      expect(wins(run, withEdits(layout, edits))).toBe(true);
    }
  });

  test('offers different ways past a wall', () => {
    const kinds = fixesOf(wall(5)).map(({ edits }) => edits[0].kind);
    expect(new Set(kinds)).toEqual(new Set(['ledge', 'spring', undefined]));
  });

  test('joins what no few cells can with portals, and leaves the other pairs alone', () => {
    const layout = layoutOf(`@-M--${'-'.repeat(60)}--F XXXXX${'-'.repeat(60)}XXX`);
    const [{ edits, run }, ...others] = fixesOf(layout);
    expect(others).toEqual([]);
    expect(edits).toMatchObject(Array(2).fill({ kind: 'portal', settings: { pair: 1 } }));
    expect(wins(run, withEdits(layout, edits))).toBe(true);
  });

  test('finds none when a few cells are not enough', () => {
    expect(fixesOf(layoutOf(`${'############ '.repeat(8)} M##########F XXXXXXXXXXXX`))).toEqual([]);
  });

  test('proves its fixes on random boards too', () => {
    const impossible = Array.from({ length: 16 }, (_, seed) => courseBoard(seed)).filter(
      (layout) => check(layout, () => false).type === 'impossible',
    );
    const proofs = impossible
      .slice(0, 3)
      .flatMap((layout) =>
        fixesOf(layout).map(({ edits, run }) => wins(run, withEdits(layout, edits))),
      );
    expect(proofs.length).toBeGreaterThan(0);
    expect(proofs).not.toContain(false);
  });
});
