import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE } from '../../../../../src/domain/levels/constants';
import { CELL, cellOf, ENEMY, EVENT, HERO } from '../../../../../src/domain/levels/game/constants';
import { isPresent } from '../../../../../src/domain/levels/game/actors';
import { Game } from '../../../../../src/domain/levels/game/game';
import { randomInputs, smallLayouts, layoutOf } from './boards';
import { climb, feet, hold, JUMP, LEFT, NONE, RIGHT, until } from './play';

const stepsWith = (events: number[], event: number) =>
  events.flatMap((bits, step) => (bits & event ? [step] : []));

test('a game starts where the hero was placed, with no points and one life, and gravity applies', () => {
  const game = new Game(layoutOf('-M- --- XXX'));
  expect(game).toMatchObject({ points: 0, lives: 1, steps: 0, outcome: 'playing' });
  expect([game.hero.x + HERO.width / 2, feet(game)]).toEqual([1.5 * CELL, 1]);
  hold(game, NONE, 60);
  expect([game.steps, feet(game)]).toEqual([60, 2]);
});

test('a coin is one point and a mushroom one life, once, and the level itself is untouched', () => {
  const layout = layoutOf('Mo+o-- XXXXXX');
  const game = new Game(layout);
  hold(game, RIGHT, 80);
  hold(game, LEFT, 80);
  expect(game).toMatchObject({ points: 2, lives: 2 });
  expect(game.world.cells).not.toContain(CODE.coin);
  expect(layout).toEqual(layoutOf('Mo+o-- XXXXXX'));
});

test('the castle wins the game, and then nothing moves', () => {
  const game = new Game(layoutOf('M-F-- XXXXX'));
  until(game, RIGHT, EVENT.won);
  const end = game.save();
  hold(game, RIGHT, 10);
  expect([game.outcome, game.save()]).toEqual(['won', end]);
});

test('falling out of the bottom loses whatever the lives', () => {
  const game = new Game(layoutOf('M + + -'));
  until(game, NONE, EVENT.lost);
  expect(game).toMatchObject({ outcome: 'fell', lives: 3 });
});

test.each(['g', 'k'])('walking into %s with one life loses', (enemy) => {
  const game = new Game(layoutOf(`M---${enemy} XXXXX`));
  until(game, RIGHT, EVENT.hurt);
  expect(game).toMatchObject({ outcome: 'beaten', lives: 0 });
});

test('landing on a goomba removes it and bounces the hero one cell, held key or not', () => {
  for (const input of [NONE, JUMP]) {
    const game = new Game(layoutOf('M - - g X'));
    until(game, input, EVENT.stomp);
    expect(climb(game, input)).toBeCloseTo(1, 2);
    hold(game, NONE, 100);
    expect([game.lives, isPresent(game.actors.all[0])]).toEqual([1, false]);
  }
});

test('landing on two goombas at once removes both and costs nothing', () => {
  const game = new Game(layoutOf('M - - - - g g X'));
  hold(game, NONE, 100);
  expect(game.actors.all.map(isPresent)).toEqual([false, false]);
  expect(game.lives).toBe(1);
});

test('a goomba that lands on the hero costs a life', () => {
  const game = new Game(layoutOf('g - - M X'));
  hold(game, NONE, 100);
  expect(game.outcome).toBe('beaten');
});

test('landing on koopas costs one life however many they are, then none for 1.5 s', () => {
  const game = new Game(layoutOf('M + + + - k k X'));
  const hurts = stepsWith(hold(game, NONE, 150), EVENT.hurt);
  expect(hurts).toHaveLength(2);
  const unhurtSteps = hurts[1] - hurts[0] - 1;
  expect([unhurtSteps, game.lives]).toEqual([90, 2]);
  expect(game.actors.all.every(isPresent)).toBe(true);
});

test.each([
  ['right', 1],
  ['left', -1],
] as const)('enemies can start %sward', (enemies, sign) => {
  const game = new Game(layoutOf('M#--g-k-- XXXXXXXXX', { enemies }));
  const before = game.actors.all.map(({ x }) => x);
  game.step(NONE);
  expect(game.actors.all.map(({ x }) => x)).toEqual(before.map((x) => x + sign * ENEMY.speed));
});

test('an enemy wakes when the hero first comes within 32 columns, on either side, and stays awake', () => {
  const game = new Game(layoutOf(`gk${'-'.repeat(31)}M${'-'.repeat(31)}kg- ${'X'.repeat(68)}`));
  const awake = () => game.actors.all.map((enemy) => game.actors.awake.includes(enemy));
  const asleepAt = game.actors.all[3].x;
  hold(game, NONE, 30);
  expect([awake(), game.actors.all[3].x]).toEqual([[false, true, true, false], asleepAt]);
  hold(game, RIGHT, 10);
  expect(awake()).toEqual([false, true, true, true]);
  hold(game, LEFT, 40);
  expect(awake()).toEqual([true, true, true, true]);
});

test('enemies move as if each one alone walked, turned and fell step by step', async () => {
  await fc.assert(
    fc.property(smallLayouts, (layout) => {
      for (const index of new Game(layout).actors.all.keys()) {
        const { world, actors } = new Game(layout);
        const enemy = actors.all[index];
        let { x, y, facing } = enemy;
        let vy = 0;
        for (let step = 1; step < 400 && y < layout.rows * CELL; step++) {
          const below = cellOf(y + ENEMY.height);
          const supported = [x, x + ENEMY.width - 1].some((at) => world.isSolid(below, cellOf(at)));
          if (supported && vy === 0) {
            if (world.isSolid(cellOf(y), cellOf(facing > 0 ? x + ENEMY.width : x - 1))) {
              facing = facing > 0 ? -1 : 1;
            }
            x += facing * ENEMY.speed;
          } else {
            vy = Math.min(vy + 24, 288);
            y += vy;
            const row = cellOf(y + ENEMY.height);
            if (world.isSolid(row, cellOf(x))) [y, vy] = [row * CELL - ENEMY.height, 0];
          }
          actors.move(world, step, 0, 0);
          if (enemy.x !== x || (isPresent(enemy) ? enemy.y !== y : y < layout.rows * CELL))
            return false;
        }
      }
      return true;
    }),
    { seed: 2, numRuns: 80 },
  );
});

test('a restored game goes on exactly as one that was never interrupted', async () => {
  const far = `k-g${'-'.repeat(29)}+o-M-o+g${'-'.repeat(28)}g-k-g ${'X'.repeat(73)}`;
  const stages = fc.oneof(smallLayouts, fc.constant(layoutOf(far)));
  const seen = (game: Game) => ({
    ...game.save(),
    cells: game.world.cells,
    actors: game.actors.all.map(({ x, y, facing, phase }) => [x, y, facing, phase]),
  });
  await fc.assert(
    fc.property(stages, randomInputs, randomInputs, fc.nat(80), (layout, inputs, detour, cut) => {
      const [plain, game] = [new Game(layout), new Game(layout)];
      const start = game.save();
      inputs.forEach((input) => plain.step(input));
      inputs.slice(0, cut).forEach((input) => game.step(input));
      fc.pre(game.outcome === 'playing');
      const saved = game.save();
      game.restore(start);
      detour.forEach((input) => game.step(input));
      game.restore(saved);
      inputs.slice(cut).forEach((input) => game.step(input));
      expect(seen(game)).toEqual(seen(plain));
    }),
    { seed: 3, numRuns: 200 },
  );
});
