import { afterEach, expect, test, vi } from 'vitest';
import { region } from '../../../src/i18n/language';

afterEach(() => vi.unstubAllGlobals());

test.each([
  [['es-MX', 'en-GB', 'en-US'], 'en-GB'],
  [['fr-FR'], 'en'],
  [['en-US@posix'], 'en'],
])('on an English page, a reader of %j gets the dates of %s', (languages, expected) => {
  vi.stubGlobal('navigator', { languages });
  expect(region()).toBe(expected);
});
