import { globSync } from 'node:fs';
import { dirname } from 'node:path';
// Loaded before the stand-in `document` below, which axe would take for a real one.
import '../support/test';

const BROWSER_TESTS = new URL('..', import.meta.url);

const SIZES = {
  laptop: { width: 1366, height: 768 },
  tablet: { width: 820, height: 1180 },
  sideways: { width: 1180, height: 820 },
  phone: { width: 390, height: 844 },
};

const WAYS = Object.keys(SIZES).flatMap((size) =>
  ['keyboard', 'touch'].flatMap((hand) => ['light', 'dark'].map((theme) => [size, hand, theme])),
);

/**
 * A tour is any export of a `tour.ts` or `*-tour.ts` in a tool's folder. Messages take their
 * language from the page as they load, so each language runs in processes of its own.
 */
async function load(language) {
  globalThis.document = { documentElement: { lang: language } };
  const { test } = await import('./visitor');
  const tours = [];
  for (const file of globSync('**/{tour,*-tour}.ts', { cwd: BROWSER_TESTS }).sort()) {
    const exports = await import(new URL(file, BROWSER_TESTS).href);
    for (const name in exports) tours.push([`${dirname(file)}: ${name}`, exports[name]]);
  }
  delete globalThis.document;
  return { test, tours };
}

/**
 * Declares the tours in one language. The `usual` way always runs; the other fifteen, which take
 * minutes, only when pictures are asked for.
 */
export async function tourEveryScreen(language, usual) {
  const { test, tours } = await load(language);
  test.use({ language, contextOptions: { reducedMotion: 'reduce' } });
  for (const [size, hand, colorScheme] of WAYS) {
    const way = `${size}, ${hand}, ${colorScheme}`;
    if (way !== usual && !process.env.RECREO_SCREENS) continue;
    test.describe(way, () => {
      test.use({ viewport: SIZES[size], hasTouch: hand === 'touch', colorScheme });
      for (const [name, tour] of tours) {
        test(name, ({ page, visitor }) => tour(page, visitor));
      }
    });
  }
}
