import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/launch/browser.js';
import { WINDOW, type Driver } from './driver';

export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath: findFirefox() });
  const page = await browser.newPage();
  await page.setViewport(WINDOW);
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(first, ...rest) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    holdRightArrow: () => page.keyboard.down('ArrowRight'),
    chooseFile: async (path) => (await page.$('input[type=file]'))?.uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}
