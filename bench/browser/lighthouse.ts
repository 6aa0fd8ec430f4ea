import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { LAUNCH_OPTIONS } from '../../scripts/launch/browser.js';
import { startSite } from '../../tests/browser/support/site';
import { median, report } from '../measure';

const RUNS = 3;
const TARGETS = { performance: 95, accessibility: 100, 'best-practices': 100 };
const onlyCategories = Object.keys(TARGETS);
const site = await startSite();

/** A first visit, with Lighthouse's default mobile device and network. */
async function scoresOf(route: string): Promise<number[]> {
  const browser = await puppeteer.launch({
    executablePath: LAUNCH_OPTIONS.executablePath ?? chromium.executablePath(),
    // Chromium cannot sandbox itself as root.
    args: [...LAUNCH_OPTIONS.args, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  const page = await browser.newPage();
  const { lhr } = await lighthouse(site.url + route, { onlyCategories }, undefined, page);
  await browser.close();
  return onlyCategories.map((category) => Math.round(100 * lhr.categories[category].score));
}

for (const route of ['', 'tournaments/', 'aliens/', 'levels/']) {
  const runs: number[][] = [];
  while (runs.length < RUNS) runs.push(await scoresOf(route));
  const scores = onlyCategories.map((_, at) => median(runs.map((run) => run[at])));
  const targets = Object.values(TARGETS);
  const figure = onlyCategories.map((category, at) => `${category} ${scores[at]}`).join(', ');
  const met = scores.every((score, at) => score >= targets[at]);
  report(`Lighthouse on /${route}`, figure, targets.join(', '), met);
}
await site.stop();
