import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import puppeteer from 'puppeteer-core';
import { LAUNCH_OPTIONS } from '../../scripts/launch/browser.js';
import { startSite } from '../../tests/browser/support/site';
import { median, report, scaled } from '../measure';

const RUNS = scaled(3);
const TARGETS = { performance: 90, accessibility: 100, 'best-practices': 100 };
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
  const result = await lighthouse(site.url + route, { onlyCategories }, undefined, page);
  await browser.close();
  return onlyCategories.map((category) => {
    const score = result?.lhr.categories[category].score;
    if (typeof score !== 'number') throw new Error(`Lighthouse gave no score for ${category}`);
    return Math.round(100 * score);
  });
}

const ROUTES = [
  '',
  'tournaments/',
  'aliens/',
  'levels/',
  'levels/game/',
  'levels/play/',
  'structures/',
  'structures/class/',
];
for (const route of ROUTES.slice(0, scaled(ROUTES.length))) {
  const runs: number[][] = [];
  while (runs.length < RUNS) runs.push(await scoresOf(route));
  const scores = onlyCategories.map((_, at) => median(runs.map((run) => run[at])));
  const targets = Object.values(TARGETS);
  const figure = onlyCategories.map((category, at) => `${category} ${scores[at]}`).join(', ');
  const met = scores.every((score, at) => score >= targets[at]);
  report(`Lighthouse on /${route}`, figure, targets.join(', '), met);
}
await site.stop();
