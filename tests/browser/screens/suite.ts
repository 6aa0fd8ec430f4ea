import { TOURS } from './tours';
import { test } from './visitor';

const SIZES = {
  laptop: { width: 1366, height: 768 },
  tablet: { width: 820, height: 1180 },
  phone: { width: 390, height: 844 },
};

/**
 * Declares the tours in one language. The `usual` size and hand always run; the other five
 * combinations, which take minutes, only when pictures are asked for.
 */
export function tourEveryScreen(language, usual) {
  test.use({ language, contextOptions: { reducedMotion: 'reduce' } });
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const hand of ['keyboard', 'touch']) {
      const way = `${size} by ${hand}`;
      if (way !== usual && !process.env.RECREO_SCREENS) continue;
      test.describe(way, () => {
        test.use({ viewport, hasTouch: hand === 'touch' });
        for (const [name, tour] of Object.entries(TOURS)) {
          test(name, ({ page, visitor, words }) => tour(page, visitor, words));
        }
      });
    }
  }
}
