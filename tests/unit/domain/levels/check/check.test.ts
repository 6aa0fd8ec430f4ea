import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleText } from '../../../../../src/domain/levels/examples';
import { EXAMPLE_IDS } from '../../../../../src/domain/levels/examples/constants';
import { EVENT } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import { inputsOf } from '../../../../../src/domain/levels/game/run';
import type { Layout } from '../../../../../src/domain/levels/layout';
import { check, gap, smallLayouts, layoutOf, layoutOfFile, wall } from '../game/boards';
import { PUZZLES } from './puzzles';

/** Checks a level, replays the run in a new game, and returns all its events. */
function eventsOfWinning(layout: Layout): number {
  const verdict = check(layout);
  if (verdict.type !== 'clearable') expect.fail(verdict.type);
  const game = new Game(layout);
  const events = inputsOf(verdict.run).reduce<number>((all, input) => all | game.step(input), 0);
  expect(game).toMatchObject({ outcome: 'won', steps: verdict.run.steps });
  return events;
}

test.each(EXAMPLE_IDS)('the example "%s" is clearable', (id) => {
  eventsOfWinning(layoutOfFile(exampleText(id)));
});

test.each(Object.entries(PUZZLES))('it finds %s', (name, layout) => {
  const events = eventsOfWinning(layout);
  if (/stomp|bounce/.test(name)) expect(events & EVENT.stomp).toBeTruthy();
  if (/deliberate hit/.test(name)) expect(events & EVENT.hurt).toBeTruthy();
});

test.each([
  ['a 3-cell wall', wall(3)],
  ['a 5-cell gap', gap(5)],
  ['a 5-cell wall under the high jump', wall(5, { jump: 'high' })],
  ['a 9-cell gap under the high jump', gap(9, { jump: 'high' })],
  ['a 3-cell wall with a goomba at its foot', layoutOf('-----#- -----#- M--g-#F XXXXXXX')],
  ['a castle above reach', layoutOf('---F - - - M XXXXX')],
  ['a walled-in castle', layoutOf('---###- M--#F#- XXXXXXX')],
  ['a castle walled in but for its corners', layoutOf('----#-- M--#F#- XXXXXXX')],
  ['a castle on the last row, beside a pit', layoutOf('M--### XX-#F#')],
  ['a hero with nothing below', layoutOf('M--------F ---------X')],
  ['a hero in mid-air beside a floor', layoutOf('M--F -XXX')],
  ['a hero in mid-air, too far from the floor', layoutOf('M---- ----F --XXX')],
  [
    'a hero in mid-air, too far under the high jump',
    layoutOf('M---- - - ----F ---XX', { jump: 'high' }),
  ],
])('%s is impossible', (_, layout) => {
  expect(check(layout).type).toBe('impossible');
});

test.each([
  ['a board of two cells', layoutOf('MF')],
  ['a castle under a falling hero', layoutOf('M - F')],
  ['a start in mid-air', layoutOf('M--- - ---F XXXX')],
  ['a jump in the open air above the top row', layoutOf('M#F XXX')],
  ['a 2-cell wall', wall(2)],
  ['a 4-cell wall under the high jump', wall(4, { jump: 'high' })],
  ['a 3-cell gap', gap(3)],
  ['a 6-cell gap under the high jump', gap(6, { jump: 'high' })],
  ['a castle that only the head reaches', layoutOf('---F - - M XXXXX')],
])('%s is clearable', (_, layout) => {
  eventsOfWinning(layout);
});

test('the shaded area is where the hero can get', () => {
  const verdict = check(layoutOf('--#- --#- --#- --#- M-#F XXXX'));
  const area = '0000 1100 1100 1100 1100 0000';
  expect(verdict).toEqual({
    type: 'impossible',
    area: Uint8Array.from(area.replaceAll(' ', ''), Number),
    furthest: { row: 4, column: 1 },
  });
});

test('a search that finds nothing is undecided, never impossible, and says how far it got', () => {
  // The koopa fills the corridor, and the far shaft is only ever behind it.
  const guarded = layoutOf(`
    #######
    M-###-F
    #-###-#
    #--k--#
    #######`);
  let calls = 0;
  const verdict = check(guarded, () => ++calls < 5);
  expect(verdict).toEqual({ type: 'undecided', furthest: { row: 3, column: 4 } });
});

test('it stops as soon as it is told to', () => {
  const calls: number[] = [];
  const layout = PUZZLES['a long wait for a koopa to leave'];
  const verdict = check(layout, (covered) => calls.push(covered) < 2);
  expect(verdict.type).toBe('undecided');
  expect(calls).toHaveLength(2);
  expect(calls[1]).toBeGreaterThan(0);
  expect(calls[1]).toBeLessThan(1);
});

test.each([
  ['hero', '-F XX'],
  ['castle', 'M- XX'],
])('it says when the %s is missing', (missing, drawing) => {
  expect(check(layoutOf(drawing))).toEqual({ type: 'incomplete', missing });
});

test('on random levels every run wins when replayed, and few are left undecided', async () => {
  const counts = { clearable: 0, impossible: 0, undecided: 0, incomplete: 0 };
  for (const layout of await fc.sample(smallLayouts, { seed: 1, numRuns: 150 })) {
    let calls = 0;
    const verdict = check(layout, () => ++calls < 3);
    counts[verdict.type]++;
    if (verdict.type !== 'clearable') continue;
    const game = new Game(layout);
    inputsOf(verdict.run).forEach((input) => game.step(input));
    expect(game.outcome).toBe('won');
  }
  expect(counts.clearable).toBeGreaterThan(50);
  expect(counts.undecided).toBeLessThan(30);
});
