import { join } from 'node:path';
import { focusFault, layoutFaults, violationsOf } from '../support/faults';
import { test as base, expect } from '../support/test';
import { keyboard, touch } from './hands';

/** A folder for a picture of every screen. */
const PICTURES = process.env.RECREO_SCREENS;

export const test = base.extend({
  language: ['en', { option: true, scope: 'worker' }],

  /** Someone who works the page by touch alone or by keyboard alone, and finds controls by name. */
  visitor: async ({ page, language, hasTouch, viewport, colorScheme }, use) => {
    const hand = hasTouch ? touch(page) : keyboard(page);
    const menu = page.locator('[data-menu]');
    const modal = page.locator('dialog[open]').last();

    /** What is behind a dialog cannot be used. A control that has a twin is the later one. */
    async function find(role, name) {
      const scope = (await modal.count()) > 0 ? modal : page;
      return scope.getByRole(role, { name, exact: true }).last();
    }

    /** Checks a screen, once `sign` shows that it is there. */
    async function inspect(screen, sign, { isFresh = false } = {}) {
      await expect(sign.first()).toBeVisible();
      const faults = await page.evaluate(layoutFaults);
      faults.push(...(await violationsOf(page)));
      if (PICTURES) {
        const name = [screen, viewport.width, language, hasTouch ? 'touch' : 'keys', colorScheme];
        await page.screenshot({ path: join(PICTURES, `${name.join('.')}.png`) });
      }
      if (!hasTouch && !isFresh)
        await expect.soft.poll(() => page.evaluate(focusFault), screen).toBeUndefined();
      expect.soft(faults, screen).toEqual([]);
    }

    const press = async (name, role = 'button') => hand.press(await find(role, name));

    await use({
      hand,
      inspect,
      press,
      modal,
      visit: (route) => page.goto(language === 'en' ? `./${route}` : `es/${route}`),
      pick: async (name, role = 'radio') => hand.pick(await find(role, name)),
      type: async (name, text, role = 'textbox') => hand.type(await find(role, name), text),
      menu,
      async openMenu(name) {
        await press(name);
        await expect(menu.locator(':focus')).toBeVisible();
      },
      /** Opens a dialog by its button, and checks it. */
      async open(name, screen) {
        const opened = page.locator('dialog[open]').nth(await page.locator('dialog[open]').count());
        await press(name);
        await inspect(screen, opened);
      },
      async close() {
        const dialogs = page.locator('dialog');
        const before = await dialogs.count();
        await hand.closeDialog();
        await expect(dialogs).toHaveCount(before - 1);
      },
    });
  },
});
