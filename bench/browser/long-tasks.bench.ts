/**
 * The longest main-thread task after a press, with the processor slowed four times as on a cheap
 * tablet. Each figure is the median of five new profiles.
 */
import type { Page } from '@playwright/test';
import { button } from '../../tests/browser/support/test';
import { crowdedLevel, fullLevel, leagueFile } from '../documents';
import { median, report, scaled } from '../measure';
import { finish, withPage } from './app';

const RUNS = scaled(5);
const SLOWDOWN = scaled(4);
const LONGEST_MS = 200;
/** Work that follows what the user sees still counts. */
const AFTERMATH_MS = scaled(1_500);

type Action = (page: Page) => Promise<unknown>;

/** Finding a control by role is itself a long task, so keys do the pressing and CSS the waiting. */
function pressing(name: string, sign: string): [prepare: Action, act: Action] {
  return [
    (page) => button(page, name).first().focus(),
    (page) => page.keyboard.press('Enter').then(() => page.waitForSelector(sign)),
  ];
}

async function longestTask(page: Page, [prepare, act]: [Action, Action]): Promise<number> {
  await prepare(page);
  await page.waitForTimeout(AFTERMATH_MS);
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map((entry) => entry.duration));
    }).observe({ type: 'longtask' });
    return durations;
  });
  await act(page);
  await page.waitForTimeout(AFTERMATH_MS);
  return Math.max(0, ...(await tasks.jsonValue()));
}

async function measure(content: string, steps: Record<string, [Action, Action]>): Promise<void> {
  const runs: number[][] = [];
  while (runs.length < RUNS) {
    await withPage(content, async (page) => {
      const session = await page.context().newCDPSession(page);
      await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
      const times: number[] = [];
      for (const step of Object.values(steps)) times.push(await longestTask(page, step));
      runs.push(times);
    });
  }
  for (const [at, work] of Object.keys(steps).entries()) {
    const longest = median(runs.map((times) => times[at]));
    // The browser reports no task under 50 ms.
    const figure = longest ? `${longest.toFixed(0)} ms` : 'under 50 ms';
    report(`Longest task, ${work}`, figure, `${LONGEST_MS} ms`, longest <= LONGEST_MS);
  }
}

const named = (name: string): string =>
  `button:visible:is([aria-label="${name}"], :text("${name}"), :has(:text("${name}")))`;

await measure(leagueFile(20, 2), {
  'opening the print view of a played league of 20 with 2 legs': pressing('Print', named('Back')),
  'leaving it': pressing('Back', named('Participants')),
});
await measure(fullLevel(16, 200, 0), {
  '"Play" on a 16×200 level': pressing('Play', named('Pause')),
});
await measure(crowdedLevel(), { '"Play" on the largest board': pressing('Play', named('Pause')) });
await finish();
