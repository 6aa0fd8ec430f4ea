import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { INPUT } from '../../../../../src/domain/levels/game/constants';
import { gameView } from '../../../../../src/worker/levels/painter/game-view';
import { TILE } from '../../../../../src/worker/levels/painter/sprites';
import { Attempt } from '../../../../../src/worker/levels/play/attempt';
import { levelOf } from './levels';

const LAPTOP = { width: 1366, height: 640, pixelRatio: 1 };

const surfaces = fc.record({
  width: fc.integer({ min: 200, max: 7680 }),
  height: fc.integer({ min: 150, max: 2160 }),
  pixelRatio: fc.constantFrom(0.5, 1, 1.25, 2, 3),
});

it('shows the hero and never a sleeping enemy, on any screen', async () => {
  const property = fc.property(surfaces, fc.nat(98), fc.boolean(), (surface, start, leftward) => {
    const floor = `${'-'.repeat(start)}M`.padEnd(100, '-');
    const layout = levelOf(floor, 'X'.repeat(100), 'k'.repeat(100), 'X'.repeat(100)).layout();
    const attempt = new Attempt(layout, {});
    const view = gameView(surface, layout.rows);
    for (let step = 0; step < 300; step++) {
      const { camera, figures, game } = attempt.scene(view, 0.5, 'meadow');
      const { x, y } = figures[0].feet;
      const inView = (left: number) => left + TILE > camera.x && left < camera.x + view.width;
      const asleep = game.actors.all.toSpliced(game.actors.firstAwake, game.actors.awake.length);
      if (asleep.some(({ home }) => inView(home.column * TILE))) return false;
      if (!inView(x - TILE / 2) || y < camera.y || y > camera.y + view.height) return false;
      attempt.step((leftward ? INPUT.left : INPUT.right) | (step % 50 < 30 ? INPUT.jump : 0));
    }
    return true;
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

it('keeps up with a fall of 100 rows, and ends on the floor', () => {
  const layout = levelOf('-M-', ...Array<string>(100).fill('---'), '-X-').layout();
  const attempt = new Attempt(layout, {});
  const view = gameView(LAPTOP, layout.rows);
  for (let step = 0; step < 500; step++) {
    attempt.step(INPUT.none);
    const { camera, figures } = attempt.scene(view, 0, 'meadow');
    expect(figures[0].feet.y - camera.y).toBeGreaterThan(TILE);
    expect(figures[0].feet.y - camera.y).toBeLessThanOrEqual(view.height - TILE);
  }
  expect(attempt.scene(view, 0, 'meadow').camera.y + view.height).toBe(layout.rows * TILE);
});

it('holds its height through a jump', () => {
  const layout = levelOf('-M-', ...Array<string>(30).fill('XXX')).layout();
  const attempt = new Attempt(layout, {});
  const heights = new Set<number>();
  for (let step = 0; step < 60; step++) {
    heights.add(attempt.scene(gameView(LAPTOP, layout.rows), 0, 'meadow').camera.y);
    attempt.step(INPUT.jump);
  }
  expect(heights.size).toBe(1);
});
