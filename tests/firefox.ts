// The three tools and Graphviz, offline in Firefox: `npm run test:firefox`. Playwright drives only
// its own patched build, so this uses Puppeteer and the Firefox that people have.
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import { findFirefox } from '../scripts/launch/browser.js';
import { startSite } from './browser/support/site';

const site = await startSite();
const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
const page = await browser.newPage();
await page.setViewport({ width: 1366, height: 768 });

const see = (text, selector = 'body') =>
  page.waitForFunction(
    (wanted, where) =>
      [...document.querySelectorAll(where)].some((found) => found.textContent.includes(wanted)),
    {},
    text,
    selector,
  );

const press = (name) =>
  page
    .locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`)
    .click();

async function openFixture(path) {
  await page.goto(site.url);
  const input = await page.waitForSelector('input[type=file]');
  const file = fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));
  await Promise.all([page.waitForNavigation(), input.uploadFile(file)]);
}

const CHECKS = {
  async 'the first visit gets ready for offline use'() {
    await page.goto(site.url);
    await see('Ready offline');
    await site.stop();
  },
  async 'a tournament takes a result and keeps it'() {
    await page.goto(`${site.url}tournaments/`);
    await page.locator('textarea').fill('Owls\nFoxes');
    await press('Create tournament');
    await press('Foxes wins');
    await see('Foxes', 'tbody tr:first-child');
    await see('Saved');
    await page.reload();
    await see('Foxes', 'tbody tr:first-child');
  },
  async 'a roster opens, and Graphviz draws its tree'() {
    await openFixture('aliens/ADN.txt');
    await press('Transform');
    await see('You are');
    await press('Inside');
    await page.waitForSelector('svg .node');
  },
  async 'a level is played to the castle'() {
    await openFixture('levels/stroll.txt');
    await press('Play');
    await page.keyboard.down('ArrowRight');
    await see('You won');
  },
};

try {
  for (const [name, check] of Object.entries(CHECKS)) {
    await check();
    console.log(`ok  ${name}`);
  }
} finally {
  await browser.close();
  await site.stop();
}
