// Takes the README's screenshots, and the home page's picture of Levels, from the built app.
import { chromium, type Page } from '@playwright/test';
import { exampleText } from '../src/domain/levels/examples';
import { startSite } from '../tests/browser/support/site';
import { button, expectSaved, openDocument } from '../tests/browser/support/test';
import { LAUNCH_OPTIONS } from './launch/browser.js';

const SCENE = `recreo level 1
[board]
------------------
------------------
--------oo--------
-------####-------
-----o-------F----
----M----g--XXX---
XXXXXX-XXXXXXXXXXX
`;

const site = await startSite();
const browser = await chromium.launch(LAUNCH_OPTIONS);
const press = (page: Page, name: string): Promise<void> => button(page, name).click();

async function shoot(
  path: string,
  stage: (page: Page) => Promise<void>,
  options = {},
): Promise<void> {
  const viewport = { width: 1366, height: 768 };
  const page = await browser.newPage({ baseURL: site.url, viewport, reducedMotion: 'reduce' });
  await page.goto('./');
  await page.getByText('Ready offline').waitFor();
  await stage(page);
  await expectSaved(page);
  await page.mouse.move(0, 400);
  await page.waitForTimeout(400);
  await page.screenshot({ path, ...options });
  await page.close();
}

async function play(page: Page, name: string, content: string): Promise<void> {
  await openDocument(page, { name, content });
  await press(page, 'Play');
  await page.getByRole('button', { name: 'Pause' }).waitFor();
}

await shoot('docs/pictures/tournaments.png', async (page) => {
  await page.goto('tournaments/');
  await press(page, 'Try an example');
});

await shoot('docs/pictures/aliens.png', async (page) => {
  await page.goto('aliens/');
});

await shoot('docs/pictures/levels.png', (page) => play(page, 'Hills', exampleText('hills')));

await shoot('docs/pictures/inside.png', async (page) => {
  await page.goto('aliens/');
  await press(page, 'Inside');
  await page.locator('svg .node').first().waitFor();
  await press(page, 'Transform');
  await page.getByText('Choose: ').waitFor();
  await page.waitForTimeout(1_000);
});

await shoot('docs/pictures/structures.png', async (page) => {
  await page.goto('structures/?example');
  await page.locator('svg .node').first().waitFor();
  await page.waitForTimeout(1_000);
});

await shoot('public/art/levels.png', (page) => play(page, 'Scene', SCENE), {
  clip: { x: 340, y: 300, width: 760, height: 380 },
});

await browser.close();
await site.stop();
