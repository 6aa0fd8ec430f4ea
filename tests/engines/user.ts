import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from '@playwright/test';
import { test as base } from '../browser/support/site';
import type { Driver, Point } from './driver';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

export { expect };

const PICTURES = process.env.RECREO_SCREENS;
const QUICKLY = { intervals: [20, 50, 100] };

/** Runs in the page: the middle of the control with that name, once a click there would reach it. */
function middleOf(name: string): Point | null {
  const controls = document.querySelectorAll(
    'a, button, label, textarea, input, [role=application]',
  );
  for (const control of controls) {
    const label = control.getAttribute('aria-label') ?? control.textContent.trim();
    if (label !== name && !(name.startsWith('[') && control.matches(name))) continue;
    control.scrollIntoView({ block: 'nearest' });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (control.contains(document.elementFromPoint(x, y)) && !control.matches(':disabled')) {
      return { x, y };
    }
  }
  return null;
}

function createUser(driver: Driver, siteUrl: string, engine: string) {
  /** Calls a function in the page. */
  const run = <Args extends unknown[], Value>(work: (...args: Args) => Value, ...args: Args) =>
    driver.evaluate(`(${work})(...${JSON.stringify(args)})`) as Promise<Awaited<Value>>;

  /** Waits until a function of the page answers. It can fail while one page replaces another. */
  async function until<Args extends unknown[], Value>(
    what: string,
    work: (...args: Args) => Value,
    ...args: Args
  ) {
    let value;
    await expect(async () => {
      value = await run(work, ...args);
      expect(value, what).toBeTruthy();
    }).toPass(QUICKLY);
    return value as NonNullable<Awaited<Value>>;
  }

  const see = (text: string, selector = 'body') =>
    until(
      `"${text}" in ${selector}`,
      (wanted, where) =>
        [...document.querySelectorAll(where)].some((found) => found.textContent.includes(wanted)),
      text,
      selector,
    );
  /** A name that starts with a bracket is a selector. */
  const find = (name: string) => until(`the control "${name}"`, middleOf, name);
  const visit = (route: string) => driver.goto(new URL(route, siteUrl).href);
  const seeSaved = () => see('Saved', '[role=status]');

  return {
    ...driver,
    run,
    until,
    see,
    seeSaved,
    find,
    visit,
    press: async (name: string) => driver.drag(await find(name)),
    async openFixture(path: string) {
      await visit('./');
      await see('Open file');
      await driver.chooseFile(fileURLToPath(new URL(`../fixtures/${path}`, import.meta.url)));
      await until('the document', () => location.search.includes('id='));
      await seeSaved();
    },
    async keepPicture(name: string) {
      if (!PICTURES) return;
      // WebKit's picture is of the last painted frame.
      await run(() => new Promise((resolve) => setTimeout(resolve, 1_000)));
      mkdirSync(PICTURES, { recursive: true });
      writeFileSync(join(PICTURES, `${name}.${engine}.png`), await driver.screenshot());
    },
  };
}

export const test = base.extend<{ user: ReturnType<typeof createUser> }>({
  /** Someone with a new profile, in the browser that the project is named for. */
  user: async ({ site }, use, { project }) => {
    const driver = await (project.name === 'webkit' ? startWebKit() : startFirefox());
    await use(createUser(driver, site.url, project.name));
    await driver.close();
  },
});
