import { expect, openDocument, test } from '../support/test';
import { choices, ROSTER } from './support';

const TIMES = 50;

// A hundred page loads are most of this file's time, and painting them is much of that.
test.use({ viewport: { width: 360, height: 320 }, contextOptions: { reducedMotion: 'reduce' } });

/**
 * Runs in the page: chooses aliens in turn, and resolves with how many had been chosen when
 * "Saved" next showed. With `burst`, it then goes on choosing as fast as it can.
 */
function chooseUntilSaved(burst) {
  const field = document.querySelector('[aria-label="Alien to transform into"]');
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

/** Runs in the page: how many choices its table shows, once all three aliens are there. */
function choicesShown() {
  const counts = [...document.querySelectorAll('tbody td:nth-of-type(7)')];
  const total = counts.reduce((sum, cell) => sum + Number(cell.textContent), 0);
  return counts.length === 3 && { total };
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
    await page.waitForFunction(choicesShown);
    let [tab, stored] = [page, 0];
    for (let time = 0; time < TIMES; time++) {
      const saved = stored + (await tab.evaluate(chooseUntilSaved, burst));
      // Leaving a page ends its worker as closing it does, and spares the browser a new process.
      if (time % 10 === 0) {
        await tab.close();
        tab = await context.newPage();
        await tab.goto(url);
      } else {
        tab.once('dialog', (dialog) => dialog.accept());
        await tab.reload();
        await tab.removeAllListeners('dialog');
      }
      stored = (await (await tab.waitForFunction(choicesShown)).jsonValue()).total;
      expect(await tab.evaluate('location.href'), 'a damaged document opens as a copy').toBe(url);
      expect(stored).toBeGreaterThanOrEqual(saved);
    }
    expect((await choices(tab)).reduce((sum, count) => sum + count)).toBe(stored);
    expect(stored > TIMES, 'only a burst stores more than one choice a visit').toBe(burst);
  });
}
