import type { Page } from '@playwright/test';
import { board, choose, middleOf } from '../../tests/browser/levels/maker';
import { button } from '../../tests/browser/support/test';
import { crowdedLevel } from '../documents';
import { report, scaled } from '../measure';
import { finish, withPage } from './app';

const SECONDS = scaled(5, 0.2);

/** Counts the animation frames of the thread that runs it. A busy thread gets fewer. */
const COUNT_FRAMES = `new Promise((resolve) => {
  let [frames, start] = [0, 0];
  requestAnimationFrame(function tick(now) {
    start ||= now;
    if (now - start >= ${SECONDS * 1_000}) return resolve((1000 * frames) / (now - start));
    frames++;
    requestAnimationFrame(tick);
  });
})`;

async function watch(
  work: string,
  page: Page,
  act: (until: number) => Promise<void>,
): Promise<void> {
  const [painter] = page.workers().filter((worker) => worker.url().includes('engine'));
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map((entry) => entry.duration));
    }).observe({ type: 'longtask' });
    return durations;
  });
  const [rate] = await Promise.all([
    painter.evaluate<number>(COUNT_FRAMES),
    act(performance.now() + SECONDS * 1_000),
  ]);
  const { length } = await tasks.jsonValue();
  const figure = `${rate.toFixed(1)} frames a second, ${length} main-thread tasks over 50 ms`;
  report(`${work} on the largest board`, figure, '60, none', rate >= 59 && length === 0);
}

await withPage(crowdedLevel(), async (page) => {
  await button(page, 'Play').click();
  await button(page, 'Pause').waitFor();
  await page.keyboard.down('ArrowRight');
  await page.waitForTimeout(scaled(1_000));
  await watch('Playing with 1,000 enemies awake', page, () => Promise.resolve());
});

await withPage(crowdedLevel(), async (page) => {
  const [x, y] = await middleOf(board(page));
  await choose(page, 'Eraser');
  await page.mouse.move(x, y);
  await page.mouse.down();
  await watch('Painting', page, async (until) => {
    for (let turn = 0; performance.now() < until; turn++) {
      await page.mouse.move(x + 350 * Math.sin(turn / 9), y + 220 * Math.sin(turn / 31));
    }
  });
});
await finish();
