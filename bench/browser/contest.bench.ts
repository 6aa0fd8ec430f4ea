import { readFileSync } from 'node:fs';
import { openFile } from '../../tests/browser/support/test';
import { median, report, scaled } from '../measure';
import { finish, withPage } from './app';

const PUPILS = 30;
const TARGET_MS = 2_000;

const fixture = (name: string): string => readFileSync(`tests/fixtures/levels/${name}`, 'utf8');
const files = Array.from({ length: PUPILS }, (_, pupil) => ({
  name: `Pupil ${pupil}.txt`,
  content: fixture('hand-in-1.txt')
    .replace('Peña', `${pupil}`)
    .replace('-12', `-${pupil + 1}`),
}));

const times: number[] = [];
while (times.length < scaled(5)) {
  await withPage(fixture('stroll.txt'), async (page) => {
    // Timed within the page, because the driver is slow to hand over thirty files.
    await page.evaluate(() => addEventListener('change', () => performance.mark('chosen'), true));
    await openFile(page, files);
    const elapsed = await page.waitForFunction(
      (rows) =>
        document.querySelectorAll('tbody tr').length === rows &&
        performance.now() - performance.getEntriesByName('chosen')[0].startTime,
      PUPILS,
    );
    times.push(Number(await elapsed.jsonValue()));
  });
}
const time = median(times);
report(
  `From choosing ${PUPILS} hand-ins to their ranking`,
  `${time.toFixed(0)} ms`,
  `${TARGET_MS} ms`,
  time <= TARGET_MS,
);
await finish();
