import { expect, it } from 'vitest';
import { contextSettings } from '../../../../../src/worker/levels/painter/context-settings';

const SAFARI = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
const CHROME = 'AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

it.each([
  ['WebKitGTK', `(X11; Linux x86_64) ${SAFARI}`, true],
  ['Safari on an iPad or a Mac', `(Macintosh; Intel Mac OS X 10_15_7) ${SAFARI}`, false],
  ['Chrome on Linux', `(X11; Linux x86_64) ${CHROME}`, false],
  ['Chrome on Android', `(Linux; Android 10; K) ${CHROME}`, false],
  ['Firefox on Linux', '(X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0', false],
])('only WebKit on Linux draws without the GPU: %s', (_, agent, willReadFrequently) => {
  expect(contextSettings(`Mozilla/5.0 ${agent}`)).toEqual({ willReadFrequently });
});
