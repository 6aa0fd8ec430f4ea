import { partsOf } from '../aliens/support';
import { expect, openDocument, test } from '../support/test';
import { choices, openInNewTab, ROSTER } from './support';

const TIMES = 50;

/**
 * Runs in the page: chooses aliens in turn, and resolves with how many had been chosen when
 * "Saved" next showed. With `burst`, it then goes on choosing as fast as it can.
 */
function chooseUntilSaved(field, burst) {
  const status = document.querySelector('[data-saving]');
  let made = 0;
  const choose = () => {
    field.value = ['Ash', 'Bolt', 'Crag'][made++ % 3];
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form.requestSubmit();
  };
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (status.textContent !== 'Saved') return;
      observer.disconnect();
      resolve(made);
      if (burst) setInterval(choose);
    });
    observer.observe(status, { attributes: true });
    choose();
  });
}

for (const [moment, burst] of [
  ['right after "Saved"', false],
  ['in the middle of a burst of edits', true],
]) {
  test(`closing the page ${moment} loses nothing that was shown as saved`, async ({
    page,
    context,
  }) => {
    test.slow();
    await page.goto('./');
    await openDocument(page, ROSTER);
    const url = page.url();
    let [tab, stored] = [page, 0];
    for (let time = 0; time < TIMES; time++) {
      const field = tab.getByRole('textbox', { name: 'Alien to transform into' });
      const saved = stored + (await field.evaluate(chooseUntilSaved, burst));
      await tab.close();

      tab = await openInNewTab(context, url);
      expect(tab.url(), 'a damaged document would open as a copy').toBe(url);
      await expect(partsOf(tab).names).toHaveCount(3);
      const rows = await partsOf(tab).table.locator('tbody tr:has(th)').all();
      const counts = await Promise.all(rows.map((row) => row.locator('td').nth(6).textContent()));
      stored = counts.reduce((sum, count) => sum + Number(count.replace(/\D/g, '')), 0);
      expect(stored).toBeGreaterThanOrEqual(saved);
    }
    expect((await choices(tab)).reduce((sum, count) => sum + count)).toBe(stored);
    expect(stored > TIMES, 'only a burst stores more than one choice a visit').toBe(burst);
  });
}
