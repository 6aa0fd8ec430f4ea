import { expect, onTestFinished, test, vi } from 'vitest';
import { KINDS } from '../../../../../src/domain/levels/constants';
import { wins } from '../../../../../src/domain/levels/game/run';
import { check, layoutOf, type Rules } from '../game/boards';
import { smallBoard } from '../game/random-boards';

const ROOF = '#'.repeat(12);
const FLOOR = 'X'.repeat(12);
const corridor = (row: string, rules?: Rules) => layoutOf(`${ROOF} ${row} ${FLOOR}`, rules);
/** The same, with walls that reach the sky. */
const walled = (row: string, rules?: Rules) =>
  layoutOf(`${`${row.replace(/[^RBY01#:%]/g, '-')} `.repeat(4)} ${row} ${FLOOR}`, rules);

test.each([
  ['a key far behind the start', walled('r-------M-RF')],
  ['three keys, each behind the door before', walled('yB-r-M-RbY-F')],
  ['a switch that has to be flipped twice', walled('S-M--1-S-0-F')],
  ['a block that waits for the hero beside a switch', corridor('M---S1-0---F')],
  ['a bridge that a switch makes', layoutOf('S--M---------F XXXXX0000000XX')],
  [
    'a wait for a moving ledge',
    layoutOf('M-------------F XX----------~XX', {
      set: { '~': [{ direction: 'left', distance: 10 }] },
    }),
  ],
  [
    'a lift',
    layoutOf(`---F ${'---# '.repeat(7)} M--# XX~X`, {
      set: { '~': [{ direction: 'up', distance: 7 }] },
    }),
  ],
  ['a portal behind the start', walled('@--M--#--@-F')],
  ['a way up through a brick', layoutOf('-F- ::: --- -M- XXX', { jump: 'high' })],
  ['a way down through a crumbling block', layoutOf('M-- X%X --- F-- XXX')],
  ['a run over crumbling blocks', layoutOf('M-----------F X%%%%%%%%%%%X')],
  [
    'every coin, on both sides',
    layoutOf('o--------o-- ------------ o---M--F---o XXXXXXXXXXXX', { coins: 'all' }),
  ],
  [
    'a jump over a shot',
    layoutOf('------------F M-----------C XXXXXXXXXXXXX', { enemies: 'left' }),
  ],
])('it finds %s', (_, layout) => {
  const verdict = check(layout);
  expect(verdict.type === 'clearable' && wins(verdict.run, layout)).toBe(true);
});

test.each([
  ['a wall of 7 over a spring', layoutOf(`----F ${'---## '.repeat(6)} M--## XXJXX`)],
  ['a castle under a ledge', layoutOf('M-- === F-- XXX')],
  ['a wall of bricks that cannot be bumped', walled('M----:-----F')],
  ['a wall of crumbling blocks that cannot be stood on', walled('M----%-----F')],
  ['a long bed of spikes', layoutOf('M^^^^^^^^--F XXXXXXXXXXXX')],
  ['a moving ledge that stops short', layoutOf('M-------------F XX~-----------X')],
  ['a portal with no pair', walled('M-@--#-----F')],
])('%s is impossible, with no more to say', (_, layout) => {
  expect(check(layout)).toMatchObject({ type: 'impossible', reason: undefined });
});

test.each([
  [
    'M---R--r---F',
    { type: 'opener-behind', opener: 'redKey', gate: 'redDoor', at: { row: 4, column: 7 } },
  ],
  ['b#M-B------F', { type: 'opener-out-of-reach', opener: 'blueKey', gate: 'blueDoor' }],
  ['M-r-----Y--F', { type: 'no-opener', opener: 'yellowKey', gate: 'yellowDoor' }],
  ['-R-M-Y-y---F', { type: 'opener-behind', opener: 'yellowKey' }],
  ['M---1--S---F', { type: 'opener-behind', opener: 'switch', gate: 'onBlock' }],
  ['o#M--o-----F', { type: 'coins', count: 1, at: { row: 4, column: 0 } }],
])('it says why %s is impossible', (row, reason) => {
  expect(check(walled(row, { coins: 'all' }))).toMatchObject({ type: 'impossible', reason });
});

test.each([
  ['an on block and an off block with no switch between', corridor('M-S--1--0--F')],
  [
    'a bridge that is gone while the way is open',
    layoutOf(`${'#'.repeat(18)} M-S--1-----------F XXXXXXX111111111XX`),
  ],
  [
    'a bridge of doors behind a door of their colour',
    layoutOf(`${'#'.repeat(18)} M-r--R-----------F XXXXXXXRRRRRRRRRXX`),
  ],
])('%s is impossible in any order', (_, layout) => {
  expect(check(layout)).toMatchObject({ type: 'impossible', reason: { type: 'order' } });
});

test('a kind that declares no bound makes the answer undecided, unless a run is found', () => {
  const spy = vi.spyOn(KINDS.spring, 'bound', 'get').mockReturnValue(undefined);
  onTestFinished(() => spy.mockRestore());
  expect(check(corridor('MJ---------F'), () => false).type).toBe('undecided');
  expect(check(layoutOf(`---F ${'---# '.repeat(5)} M--# XXJX`)).type).toBe('clearable');
});

test('on random boards of any kinds, every run that is claimed wins', () => {
  const layouts = Array.from({ length: 150 }, (_, seed) => smallBoard(seed));
  const runs = layouts.flatMap((layout) => {
    const verdict = check(layout, () => false);
    return verdict.type === 'clearable' ? [wins(verdict.run, layout)] : [];
  });
  expect(runs.length).toBeGreaterThan(30);
  expect(runs).not.toContain(false);
});
