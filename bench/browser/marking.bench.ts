import { openFile } from '../../tests/browser/support/test';
import { ASSIGNMENT, texts } from '../class-work';
import { median, report, scaled } from '../measure';
import { finish, withPage } from './app';

const files = texts.map((content, at) => ({ name: `${at}.txt`, content }));
const times: number[] = [];
while (times.length < scaled(5)) {
  await withPage(ASSIGNMENT, async (page) => {
    await page.evaluate(() => addEventListener('change', () => performance.mark('chosen'), true));
    await openFile(page, files);
    const elapsed = await page.waitForFunction(
      (rows) =>
        document.querySelectorAll('table[aria-label="Marks"] tbody tr').length === rows &&
        performance.now() - performance.getEntriesByName('chosen')[0].startTime,
      files.length,
    );
    times.push(Number(await elapsed.jsonValue()));
  });
}
report(
  '200 answers, from choosing the files to their marks',
  `${median(times).toFixed(0)} ms`,
  '5 s',
  median(times) <= 5_000,
);
await finish();
