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

test.each([
  ['es-MX', '1.5'],
  ['es-ES', '1,5'],
])('on a Spanish page, a reader of %s sees %s', async (tag, expected) => {
  vi.resetModules();
  vi.stubGlobal('document', { documentElement: { lang: 'es' } });
  vi.stubGlobal('navigator', { languages: [tag] });
  const { number } = await import('../../../src/i18n/language');
  expect(number(1.5)).toBe(expected);
});
