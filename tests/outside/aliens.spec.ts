import { readFileSync } from 'node:fs';
import { visit } from '../browser/aliens/support';
import { expect, expectSaved, exported, openDocument, test } from '../browser/support/test';

const SAMPLES = process.env.RECREO_SAMPLES;
test.skip(!SAMPLES, 'RECREO_SAMPLES is not set');

test('the C++ program’s files open, and export unchanged after a reload', async ({ page }) => {
  const { names } = await visit(page);
  for (const folder of ['fresh', 'accents-and-equal-keys']) {
    const path = `${SAMPLES}/aliens/${folder}/ADN.txt`;
    await openDocument(page, path);
    await page.reload();
    await expectSaved(page);
    expect(await exported(page)).toBe(readFileSync(path, 'utf8'));
  }
  await openDocument(page, `${SAMPLES}/aliens/after-free-picks/ADN.txt`);
  await expect(page.getByText('The file’s tree was out of order')).toBeVisible();
  await expect(names).toHaveCount(20);
});
