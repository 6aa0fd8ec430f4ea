import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { CODE } from '../../../../../src/domain/levels/constants';
import { CELL, ENEMY, EVENT, HERO } from '../../../../../src/domain/levels/game/constants';
import { NEVER } from '../../../../../src/domain/levels/game/enemy';
import { Game } from '../../../../../src/domain/levels/game/game';
import { cellOf, isSolid } from '../../../../../src/domain/levels/game/terrain';
import { randomInputs, smallStages, stageOf } from './boards';
import { climb, feet, hold, JUMP, LEFT, NONE, RIGHT, until } from './play';

const stepsWith = (events: number[], event: number) =>
  events.flatMap((bits, step) => (bits & event ? [step] : []));

test('a game starts where the hero was placed, with no points and one life, and gravity applies', () => {
  const game = new Game(stageOf('-M- --- XXX'));
  expect(game).toMatchObject({ points: 0, lives: 1, steps: 0, outcome: 'playing' });
  expect([game.hero.x + HERO.width / 2, feet(game)]).toEqual([1.5 * CELL, 1]);
  hold(game, NONE, 60);
  expect([game.steps, feet(game)]).toEqual([60, 2]);
});

test('a coin is one point and a mushroom one life, once, and the level itself is untouched', () => {
  const stage = stageOf('Mo+o-- XXXXXX');
  const game = new Game(stage);
  hold(game, RIGHT, 80);
  hold(game, LEFT, 80);
  expect(game).toMatchObject({ points: 2, lives: 2 });
  expect(game.world.stage.cells).not.toContain(CODE.coin);
  expect(stage).toEqual(stageOf('Mo+o-- XXXXXX'));
});

test('the castle wins the game, and then nothing moves', () => {
  const game = new Game(stageOf('M-F-- XXXXX'));
  until(game, RIGHT, EVENT.won);
  const end = game.save();
  hold(game, RIGHT, 10);
  expect([game.outcome, game.save()]).toEqual(['won', end]);
});

test('falling out of the bottom loses whatever the lives', () => {
  const game = new Game(stageOf('M + + -'));
  until(game, NONE, EVENT.lost);
  expect(game).toMatchObject({ outcome: 'fell', lives: 3 });
});

test.each(['g', 'k'])('walking into %s with one life loses', (enemy) => {
  const game = new Game(stageOf(`M---${enemy} XXXXX`));
  until(game, RIGHT, EVENT.hurt);
  expect(game).toMatchObject({ outcome: 'beaten', lives: 0 });
});

test('landing on a goomba removes it and bounces the hero one cell, held key or not', () => {
  for (const input of [NONE, JUMP]) {
    const game = new Game(stageOf('M - - g X'));
    until(game, input, EVENT.stomp);
    expect(climb(game, input)).toBeCloseTo(1, 2);
    hold(game, NONE, 100);
    expect([game.lives, game.world.enemies[0].present]).toEqual([1, false]);
  }
});

test('landing on two goombas at once removes both and costs nothing', () => {
  const game = new Game(stageOf('M - - - - g g X'));
  hold(game, NONE, 100);
  expect(game.world.enemies.map(({ present }) => present)).toEqual([false, false]);
  expect(game.lives).toBe(1);
});

test('a goomba that lands on the hero costs a life', () => {
  const game = new Game(stageOf('g - - M X'));
  hold(game, NONE, 100);
  expect(game.outcome).toBe('beaten');
});

test('landing on koopas costs one life however many they are, then none for 1.5 s', () => {
  const game = new Game(stageOf('M + + + - k k X'));
  const hurts = stepsWith(hold(game, NONE, 150), EVENT.hurt);
  expect(hurts).toHaveLength(2);
  const unhurtSteps = hurts[1] - hurts[0] - 1;
  expect([unhurtSteps, game.lives]).toEqual([90, 2]);
  expect(game.world.enemies.every(({ present }) => present)).toBe(true);
});

test.each([
  ['right', 1],
  ['left', -1],
] as const)('enemies can start %sward', (enemies, sign) => {
  const game = new Game(stageOf('M#--g-k-- XXXXXXXXX', { enemies }));
  const before = game.world.enemies.map(({ x }) => x);
  game.step(NONE);
  expect(game.world.enemies.map(({ x }) => x)).toEqual(before.map((x) => x + sign * ENEMY.speed));
});

test('an enemy wakes when the hero first comes within 32 columns, on either side, and stays awake', () => {
  const game = new Game(stageOf(`gk${'-'.repeat(31)}M${'-'.repeat(31)}kg- ${'X'.repeat(68)}`));
  const awake = () => game.world.enemies.map(({ wokeAt }) => wokeAt !== NEVER);
  const asleepAt = game.world.enemies[3].x;
  hold(game, NONE, 30);
  expect([awake(), game.world.enemies[3].x]).toEqual([[false, true, true, false], asleepAt]);
  hold(game, RIGHT, 10);
  expect(awake()).toEqual([false, true, true, true]);
  hold(game, LEFT, 40);
  expect(awake()).toEqual([true, true, true, true]);
});

test('enemies move as if each one alone walked, turned and fell step by step', async () => {
  await fc.assert(
    fc.property(smallStages, (stage) => {
      for (const index of new Game(stage).world.enemies.keys()) {
        const { world } = new Game(stage);
        const enemy = world.enemies[index];
        let { x, y, facing } = enemy;
        let vy = 0;
        for (let step = 1; step < 400 && y < stage.rows * CELL; step++) {
          const below = cellOf(y + ENEMY.height);
          const supported = [x, x + ENEMY.width - 1].some((at) =>
            isSolid(stage, below, cellOf(at)),
          );
          if (supported && vy === 0) {
            if (isSolid(stage, cellOf(y), cellOf(facing > 0 ? x + ENEMY.width : x - 1))) {
              facing = facing > 0 ? -1 : 1;
            }
            x += facing * ENEMY.speed;
          } else {
            vy = Math.min(vy + 24, 288);
            y += vy;
            const row = cellOf(y + ENEMY.height);
            if (isSolid(stage, row, cellOf(x))) [y, vy] = [row * CELL - ENEMY.height, 0];
          }
          world.moveEnemies(step, 0, 0);
          if (enemy.x !== x || (enemy.present ? enemy.y !== y : y < stage.rows * CELL))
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
  const stages = fc.oneof(smallStages, fc.constant(stageOf(far)));
  const seen = (game: Game) => ({
    ...game.save(),
    history: game.world.history?.length,
    cells: game.world.stage.cells,
    awake: game.world.enemies
      .slice(game.world.firstAwake, game.world.endAwake)
      .map(({ x, y, present, wokeAt }) => present && [x, y, wokeAt]),
  });
  await fc.assert(
    fc.property(stages, randomInputs, randomInputs, fc.nat(80), (stage, inputs, detour, cut) => {
      const [plain, game] = [new Game(stage), new Game(stage)];
      const start = game.save();
      inputs.forEach((input) => plain.step(input));
      inputs.slice(0, cut).forEach((input) => game.step(input));
      fc.pre(game.outcome === 'playing');
      const moment = game.save();
      game.restore(start);
      detour.forEach((input) => game.step(input));
      game.restore(moment);
      inputs.slice(cut).forEach((input) => game.step(input));
      expect(seen(game)).toEqual(seen(plain));
    }),
    { seed: 3, numRuns: 200 },
  );
});
