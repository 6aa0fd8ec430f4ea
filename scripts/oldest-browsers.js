/** The build lowers syntax and CSS to these, and the linter refuses what they lack. */
export const OLDEST_BROWSERS = { safari: '16.4', ios: '16.4', chrome: '111', firefox: '128' };
