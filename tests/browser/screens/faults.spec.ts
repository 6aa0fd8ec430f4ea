import { layoutFaults, violationsOf } from '../support/faults';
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
