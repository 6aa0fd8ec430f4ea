// Renders the install icons from public/icons/recreo.svg. Run it after changing that file.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { LAUNCH_OPTIONS } from './launch/browser.js';

const svg = readFileSync('public/icons/recreo.svg', 'utf8');
const [, background] = /fill="(#\w+)"/.exec(svg);
// A launcher may crop a maskable icon to the circle of its middle 80%.
const STYLES = { any: '', maskable: `background: ${background}; padding: 13vw` };

const browser = await chromium.launch(LAUNCH_OPTIONS);
for (const [purpose, style] of Object.entries(STYLES)) {
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    await page.setContent(`<body style="margin: 0; display: grid; ${style}">${svg}`);
    await page.screenshot({ path: `public/icons/${purpose}-${size}.png`, omitBackground: true });
  }
}
await browser.close();
