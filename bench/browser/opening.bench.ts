import type { Page } from '@playwright/test';
import { expectSaved, openFile } from '../../tests/browser/support/test';
import { rosterFile } from '../documents';
import { median, report, scaled } from '../measure';
import { finish, withPage } from './app';

const RUNS = scaled(5);

/** The engine worker's live heap, in bytes. */
async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send('Target.getTargets');
  const [{ targetId }] = targetInfos.filter(({ url }) => url.includes('engine.worker'));
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const call = (id: number, method: string): Promise<Record<string, number>> =>
    new Promise((resolve) => {
      session.on('Target.receivedMessageFromTarget', ({ message }) => {
        const reply = JSON.parse(message);
        if (reply.id === id) resolve(reply.result);
      });
      const message = JSON.stringify({ id, method });
      void session.send('Target.sendMessageToTarget', { sessionId, message });
    });
  await call(1, 'HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await call(2, 'Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}

/** Milliseconds from choosing the file, or else from the start of the page load, to its rows. */
async function untilShown(page: Page, size: number): Promise<number> {
  const elapsed = await page.waitForFunction(
    (rows) =>
      document.querySelector(`table[aria-rowcount="${rows}"] tbody th`) &&
      performance.now() - (performance.getEntriesByName('chosen')[0]?.startTime ?? 0),
    size + 1,
  );
  return Number(await elapsed.jsonValue());
}

async function measure(size: number): Promise<Record<'open' | 'reopen' | 'heap', number>> {
  const file = { name: 'ADN.txt', content: rosterFile(size) };
  const runs: number[][] = [];
  while (runs.length < RUNS) {
    await withPage(undefined, async (page) => {
      await page.goto('aliens/');
      await expectSaved(page);
      await page.evaluate(() => addEventListener('change', () => performance.mark('chosen'), true));
      await openFile(page, file);
      const open = await untilShown(page, size);
      await expectSaved(page);
      await page.reload({ waitUntil: 'commit' });
      runs.push([open, await untilShown(page, size), await heapOf(page)]);
    });
  }
  const [open, reopen, heap] = [0, 1, 2].map((at) => median(runs.map((run) => run[at])));
  return { open, reopen, heap };
}

const [small, large] = [await measure(scaled(10_000, 30)), await measure(scaled(100_000, 300))];
for (const [figure, work, unit, scale, most] of [
  ['open', 'Open a file of 100,000 aliens', 'ms', 1, 1_500],
  ['reopen', 'Reopen it from storage, page load included', 'ms', 1, 700],
  ['heap', 'Memory of its worker', 'MB', 1e6, Infinity],
] as const) {
  const ratio = large[figure] / small[figure];
  report(
    work,
    `${(large[figure] / scale).toFixed(0)} ${unit}, ${ratio.toFixed(1)}× that of 10,000`,
    most === Infinity ? '12×' : `${most} ms, 12×`,
    large[figure] <= most && ratio <= 12,
  );
}
await finish();
