/** Chromium reports AppleWebKit/537, so this matches only WebKit's own Linux ports. */
const WEBKIT_ON_LINUX = /Linux.*AppleWebKit\/6/;

/**
 * Keeps a worker's canvas off the GPU in WebKit on Linux, which frees its textures on the wrong thread
 * and crashes the page (webkit.org/b/322349). Other browsers, Safari included, keep the GPU.
 */
export function contextSettings(userAgent: string): { willReadFrequently: boolean } {
  return { willReadFrequently: WEBKIT_ON_LINUX.test(userAgent) };
}
