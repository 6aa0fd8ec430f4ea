import { describe, expect, test } from 'vitest';
import { defaults, read } from '../support';
import { planAt, PLAYERS, starsOf } from './players';

const FIRST_REGION = [0, 1, 2, 3, 4];
const LATER = [5, 6, 7, 8, 9, 10, 11, 12, 13, 14];

const rosterOf = (figures: string[]) =>
  read(figures.map((line, index) => `A${index};${line};0;0;0`).join('\n')).state;

function playMap(roster, seeds: number) {
  const plans = [...FIRST_REGION, ...LATER].map((level) =>
    Array.from({ length: seeds }, (_, seed) => planAt(roster, level, seed)),
  );
  const play = (player: keyof typeof PLAYERS, levels: number[]) =>
    levels.flatMap((level) => plans[level].map((plan, seed) => PLAYERS[player](plan, seed)));
  return {
    wins: (player, levels) => share(play(player, levels), (battle) => battle.result === 'won'),
    perfect: (player, levels) => share(play(player, levels), (battle) => starsOf(battle) === 3),
  };
}

const share = (items, test) => items.filter(test).length / items.length;

describe('on the default roster, over 100 seeds a battle', () => {
  const { wins, perfect } = playMap(defaults(), 100);

  test('a solver wins every battle with three stars', () => {
    expect(perfect('solver', [...FIRST_REGION, ...LATER])).toBe(1);
  });

  test('asking the watch wins the first region, and loses at least a third of the rest', () => {
    expect(wins('watch', FIRST_REGION)).toBe(1);
    expect(wins('watch', LATER)).toBeLessThanOrEqual(2 / 3);
    expect(wins('watch', [8, 9, 12, 13, 14])).toBe(0);
  });

  test('random choices win under a fifth of the later battles', () => {
    expect(wins('random', LATER)).toBeLessThan(1 / 5);
  });

  test('what the screen shows is enough to win, but no one habit earns the stars', () => {
    expect(wins('planner', LATER)).toBeGreaterThan(0.99);
    expect(perfect('planner', LATER)).toBeGreaterThan(0.8);
    expect(perfect('watch', LATER)).toBeLessThan(0.25);
    expect(perfect('thrifty', LATER)).toBeLessThan(0.5);
  });
});

test.each([
  ['three aliens', ['3;9;12;5', '15;2;7;7', '9;9;9;18']],
  ['three equal ones', Array(3).fill('7;7;7;7')],
  ['20 in every figure', Array(20).fill('20;20;20;20')],
  ['1 in every figure', Array(20).fill('1;1;1;1')],
  ['one champion among weaklings', ['20;20;20;20', ...Array(4).fill('2;3;2;3')]],
])('a roster of %s can win every star, but not by asking the watch', (_, figures) => {
  const { wins, perfect } = playMap(rosterOf(figures), 8);
  expect(perfect('solver', [...FIRST_REGION, ...LATER])).toBe(1);
  expect(wins('watch', FIRST_REGION)).toBe(1);
  expect(wins('watch', LATER)).toBeLessThanOrEqual(2 / 3);
});

test.each([1, 2])('a roster of %i can win every star', (size) => {
  const { perfect } = playMap(rosterOf(['3;9;12;5', '15;2;7;7'].slice(0, size)), 2);
  expect(perfect('solver', [...FIRST_REGION, ...LATER])).toBe(1);
});

test('every endless wave can be won unhurt', () => {
  for (let level = 15; level < 50; level++) {
    expect(starsOf(PLAYERS.solver(planAt(defaults(), level, level)))).toBe(3);
  }
});
