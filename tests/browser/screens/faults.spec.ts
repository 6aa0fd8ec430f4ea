import { coveredFocus, layoutFaults, violationsOf } from '../support/faults';
import { expect, test } from '../support/test';

test('the tours’ checks report a faulty page', async ({ page }) => {
  await page.setContent('<main><button></button><p style="color: #ccc">Faint</p></main>');
  expect(await violationsOf(page)).toEqual(
    expect.arrayContaining([
      'button-name: <button></button>',
      expect.stringMatching(/^color-contrast: .*Faint/),
    ]),
  );
  expect(await page.evaluate(layoutFaults)).toEqual([expect.stringContaining('<button>')]);
});

test('the tours’ checks report a focus under a sticky bar', async ({ page }) => {
  const bar = '<p style="position: sticky; top: 0; height: 5rem; margin: 0 0 -5rem">Bar</p>';
  await page.setContent(
    `${bar}<button>Hidden</button><button style="display: block; margin-top: 6rem">Seen</button>`,
  );
  await page.getByText('Hidden').focus();
  expect(await page.evaluate(coveredFocus)).toMatch(/Hidden.* under .*Bar/);
  await page.getByText('Seen').focus();
  expect(await page.evaluate(coveredFocus)).toBeUndefined();
});
