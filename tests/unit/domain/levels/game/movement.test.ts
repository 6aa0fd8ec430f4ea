import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CELL, cellOf, EVENT, HERO } from '../../../../../src/domain/levels/game/constants';
import { Game } from '../../../../../src/domain/levels/game/game';
import type { Layout } from '../../../../../src/domain/levels/layout';
import { gap, randomInputs, smallLayouts, layoutOf, wall } from './boards';
import { climb, feet, hold, JUMP, LEFT, NONE, RIGHT, until } from './play';

const FLAT = `M${'-'.repeat(30)} ${'X'.repeat(31)}`;

/** Of all the steps at which a running hero could start a held jump, how many win. */
function winningTakeOffs(layout: Layout): number {
  return Array.from({ length: 100 }, (_, runUp) => {
    const game = new Game(layout);
    hold(game, RIGHT, runUp);
    hold(game, RIGHT | JUMP, 200);
    return game.outcome;
  }).filter((outcome) => outcome === 'won').length;
}

describe.each([
  { jump: 'classic', height: 2, crossed: 3, tooWide: 5 },
  { jump: 'high', height: 4, crossed: 6, tooWide: 9 },
] as const)('the $jump jump', ({ jump, height, crossed, tooWide }) => {
  test(`lands on a ${height}-cell wall and never on a higher one`, () => {
    const game = new Game(wall(height, { jump }));
    hold(game, RIGHT, 100);
    until(game, RIGHT | JUMP, EVENT.land);
    expect(feet(game)).toBe(0);
    expect(winningTakeOffs(wall(height + 1, { jump }))).toBe(0);
  });

  test(`crosses a ${crossed}-cell gap with time to spare, and never ${tooWide}`, () => {
    expect(winningTakeOffs(gap(crossed, { jump }))).toBeGreaterThanOrEqual(10);
    expect(winningTakeOffs(gap(tooWide, { jump }))).toBe(0);
  });

  test('is lower the sooner the key is let go, yet always higher than a bounce', () => {
    const heights = [1, 4, 8, 12].map((held) => {
      const game = new Game(layoutOf(FLAT, { jump }));
      hold(game, JUMP, held);
      return 1 - feet(game) + climb(game, NONE);
    });
    expect(heights[0]).toBeGreaterThan(1);
    expect(heights[0]).toBeLessThan(1.5);
    expect(heights).toEqual([...new Set(heights)].sort());
  });

  test('drops into a one-cell hole at full speed, wherever the steps fall', () => {
    for (let start = 0; start < 12; start++) {
      const game = new Game(gap(1, { jump }));
      hold(game, RIGHT, start);
      hold(game, NONE, 20);
      hold(game, RIGHT, 200);
      expect(game.outcome).toBe('fell');
    }
  });

  test('falls into the mouth of a one-cell corridor, from any height', () => {
    for (let drop = 1; drop < 12; drop++) {
      const game = new Game(layoutOf(`M## ${'-## '.repeat(drop)} --F -## -##`, { jump }));
      hold(game, RIGHT, 200);
      expect(game.outcome).toBe('won');
    }
  });
});

test('up and right from standing is about one cell to the right at the top', () => {
  const game = new Game(layoutOf(FLAT));
  const start = game.hero.x;
  climb(game, RIGHT | JUMP);
  expect(Math.abs((game.hero.x - start) / CELL - 1)).toBeLessThan(0.25);
});

test('walking speeds up and stops smoothly, alike in both directions', () => {
  const speeds = (input: number) => {
    const game = new Game(layoutOf('-----M----- XXXXXXXXXXX'));
    return Array.from({ length: 24 }, (_, step) => {
      game.step(step < 12 ? input : NONE);
      return Math.abs(game.hero.vx);
    });
  };
  expect(speeds(RIGHT).slice(0, 3)).toEqual([12, 24, 36]);
  expect(speeds(RIGHT).slice(11, 19)).toEqual([112, 96, 80, 64, 48, 32, 16, 0]);
  expect(speeds(LEFT)).toEqual(speeds(RIGHT));
  expect(speeds(LEFT | RIGHT)).toEqual(speeds(NONE));
});

test('a key held down jumps once, and pressing it again in the air adds nothing', () => {
  const held = new Game(layoutOf(FLAT));
  expect(hold(held, JUMP, 200).filter((events) => events & EVENT.jump)).toHaveLength(1);

  const [once, twice] = [NONE, JUMP].map((then) => {
    const game = new Game(layoutOf(FLAT));
    [JUMP, JUMP, NONE].forEach((input) => game.step(input));
    return climb(game, then);
  });
  expect(twice).toBe(once);
});

test.each([
  [5, true],
  [6, false],
])('after %i steps off a ledge, a jump works: %s', (steps, works) => {
  const game = new Game(gap(9));
  while (game.hero.grounded) game.step(RIGHT);
  hold(game, RIGHT, steps - 1);
  expect(game.step(RIGHT | JUMP) === EVENT.jump).toBe(works);
});

test.each([
  [6, true],
  [7, false],
])('pressed %i steps before landing, a jump works: %s', (early, works) => {
  const layout = layoutOf('M - - - X');
  const falling = new Game(layout);
  until(falling, NONE, EVENT.land);
  const game = new Game(layout);
  hold(game, NONE, falling.steps - early);
  expect(hold(game, JUMP, 20).includes(EVENT.jump)).toBe(works);
});

test('the hero fits a one-cell corridor and a one-cell shaft', () => {
  const game = new Game(layoutOf('#####F# #####-# M-----# XXXXXXX'));
  hold(game, RIGHT, 100);
  hold(game, JUMP, 20);
  expect(game.outcome).toBe('won');
});

test('a ceiling stops a jump, but a corner that the head only clips does not', () => {
  const jumpAfter = (steps: number) => {
    const game = new Game(layoutOf('-## M-- XXX'));
    hold(game, RIGHT, steps);
    hold(game, NONE, 10);
    expect(game.hero.x + HERO.width).toBeGreaterThan(CELL);
    return hold(game, JUMP, 10).some((events) => events & EVENT.bump);
  };
  expect([jumpAfter(4), jumpAfter(8)]).toEqual([false, true]);
});

test('the sides are walls, even in the open air above the board', () => {
  const game = new Game(layoutOf('-M- XXX'));
  hold(game, LEFT | JUMP, 18);
  expect(game.hero.y).toBeLessThan(-2 * CELL);
  hold(game, LEFT, 5);
  expect(game.hero.x).toBe(0);
  hold(game, RIGHT, 100);
  expect(game.hero.x).toBe(3 * CELL - HERO.width);
});

test('a 100-row fall ends on a one-cell floor', () => {
  for (let rows = 100; rows < 109; rows++) {
    const game = new Game(layoutOf(`-M- ${'--- '.repeat(rows)} -X- --- ---`));
    hold(game, NONE, 600);
    expect([game.outcome, feet(game)]).toEqual(['playing', rows + 1]);
  }
});

test('pushing against stacked walls changes neither a jump nor a fall', () => {
  const heights = (input: number) => {
    const game = new Game(layoutOf(`-M# ${'--X --# '.repeat(6)} XXX`));
    return Array.from({ length: 150 }, (_, step) => {
      game.step(input | (step > 80 ? JUMP : NONE));
      return game.hero.y;
    });
  };
  expect(heights(RIGHT)).toEqual(heights(NONE));
});

test('the seams of a floor never slow a run', () => {
  const game = new Game(layoutOf(`M${'-'.repeat(39)} ${'X#'.repeat(20)}`));
  hold(game, RIGHT, 10);
  const start = game.hero.x;
  expect(new Set(hold(game, RIGHT, 300))).toEqual(new Set([0]));
  expect(game.hero.x - start).toBe(300 * 112);
});

test('whatever is pressed, the hero is at whole numbers and never inside a solid cell', async () => {
  await fc.assert(
    fc.property(smallLayouts, randomInputs, (layout, inputs) => {
      const game = new Game(layout);
      return inputs.every((input) => {
        game.step(input);
        const { x, y } = game.hero;
        const inside = [y, y + HERO.height - 1].some((down) =>
          [x, x + HERO.width - 1].some((across) =>
            game.world.isSolid(cellOf(down), cellOf(across)),
          ),
        );
        return !inside && Number.isInteger(x) && Number.isInteger(y);
      });
    }),
    { seed: 1, numRuns: 500 },
  );
});
