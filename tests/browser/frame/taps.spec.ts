import { button, expect, openDocument, test } from '../support/test';
import { CUP } from './support';

/** Runs in the page: controls of each kind that a double tap can catch out, and a log of presses. */
function addControls() {
  window.presses = [];
  const panel = document.createElement('div');
  function add(name, onPress) {
    const control = Object.assign(document.createElement('button'), {
      className: 'button',
      textContent: name,
    });
    Object.assign(control.style, { display: 'flex', width: '200px' });
    control.onclick = () => (window.presses.push(control.textContent), onPress?.(control));
    return panel.appendChild(control);
  }
  add('Once');
  add(
    'Play',
    (control) => (control.textContent = control.textContent === 'Play' ? 'Edit' : 'Play'),
  );
  add('Next').dataset.repeats = '';
  add('Bin 1', (control) => control.remove());
  add('Bin 2');
  add('Plus', (control) => (control.style.translate = '300px')).dataset.repeats = '';
  panel.onpointerdown = (event) => event.target === panel && window.presses.push('paint');
  document.querySelector('main').replaceChildren(panel);
}

const presses = (page) => page.evaluate(() => window.presses.splice(0));

for (const hasTouch of [false, true]) {
  test.describe(hasTouch ? 'by touch' : 'by mouse', () => {
    test.use({ hasTouch });

    test('a double tap does one thing, unless its control repeats', async ({ page }) => {
      // The test decides when a moment has passed, however slow the machine is.
      await page.clock.install();
      await page.goto('./');
      await button(page, 'Library').waitFor();
      await page.evaluate(addControls);
      await page.clock.pauseAt(Date.now() + 60_000);
      for (const name of ['Once', 'Play', 'Next', 'Bin 1', 'Plus']) {
        const { x, y } = await button(page, name).boundingBox();
        if (hasTouch) for (const by of [20, 26]) await page.touchscreen.tap(x + by, y + 20);
        else await page.mouse.dblclick(x + 20, y + 20);
        await page.clock.runFor(500);
      }
      expect(await presses(page)).toEqual([
        'Once',
        'Play',
        'Next',
        'Next',
        'Bin 1',
        'Plus',
        'Plus',
      ]);

      await page.clock.resume();
      for (const name of ['Edit', 'Play', 'Once', 'Once']) {
        await button(page, name)[hasTouch ? 'tap' : 'click']();
      }
      expect(await presses(page), 'deliberate taps').toEqual(['Edit', 'Play', 'Once', 'Once']);
    });
  });
}

test('a message covers and moves nothing, and a long one can be read whole', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('tournaments/');
  await openDocument(page, CUP);
  const main = await page.locator('main').boundingBox();
  await page.evaluate(() => {
    const reason = new Error('A long cause. '.repeat(20));
    dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason }));
  });
  const alert = page.getByRole('alert');
  expect((await alert.boundingBox()).y).toBeGreaterThanOrEqual(main.y + main.height);
  expect(await page.locator('main').boundingBox()).toEqual(main);
  await button(page, 'Read it all').click();
  await expect(alert).toBeInViewport({ ratio: 0.99 });
});
