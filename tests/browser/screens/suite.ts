import { TOURS } from './tours';
import { test } from './visitor';

const SIZES = {
  laptop: { width: 1366, height: 768 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

const WAYS = Object.keys(SIZES).flatMap((size) =>
  ['keyboard', 'touch'].flatMap((hand) => ['light', 'dark'].map((theme) => [size, hand, theme])),
);

/**
 * Declares the tours in one language. The `usual` way always runs; the other eleven, which take
 * minutes, only when pictures are asked for.
 */
export function tourEveryScreen(language, usual) {
  test.use({ language, contextOptions: { reducedMotion: 'reduce' } });
  for (const [size, hand, colorScheme] of WAYS) {
    const way = `${size}, ${hand}, ${colorScheme}`;
    if (way !== usual && !process.env.RECREO_SCREENS) continue;
    test.describe(way, () => {
      test.use({ viewport: SIZES[size], hasTouch: hand === 'touch', colorScheme });
      for (const [name, tour] of Object.entries(TOURS)) {
        test(name, ({ page, visitor, words }) => tour(page, visitor, words));
      }
    });
  }
}
