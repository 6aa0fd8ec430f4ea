import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readNumber, readScore, writeNumber } from '../../../../src/islands/ui/form/typed-number';

const WHOLE = { min: -5, max: 300_000 };
const DECIMAL = { ...WHOLE, decimals: true };

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['21', 21, 21],
  [' ２１ ', 21, 21],
  ['−3', -3, -3],
  ['-0', 0, 0],
  ['2.0', 2, 2],
  ['0.5', undefined, 0.5],
  ['0,5', undefined, 0.5],
  ['０．５', undefined, 0.5],
  ['1½', undefined, 1.5],
  ['0,125', undefined, 0.125],
  ['200 000', 200_000, 200_000],
  ...['', ' ', '6-4', '6 4', '1e3', '0x10', '1²', '1.2.3', '1,2,3', '.', '-6', '300001', '3a'].map(
    (text) => [text, undefined, undefined],
  ),
])('%j is %s as a whole number, and %s with decimals', (text, whole, decimal) => {
  expect([readNumber(text, WHOLE), readNumber(text, DECIMAL)]).toEqual([whole, decimal]);
});

test.each([
  ['en-GB', '200,000', '200.000'],
  ['en-DE', '200.000', '200,000'],
])('in %s, %s is thousands and %s is no whole number', (region, own, foreign) => {
  vi.stubGlobal('navigator', { languages: [region] });
  expect([readNumber(own, WHOLE), readNumber(foreign, WHOLE)]).toEqual([200_000, undefined]);
});

test.each(['en-GB', 'en-DE'])('in %s, a field reads back whatever it shows', async (region) => {
  vi.stubGlobal('navigator', { languages: [region] });
  const readsBack = (thousandths) => {
    const value = thousandths / 1_000;
    expect(readNumber(writeNumber(value), DECIMAL)).toBe(value);
  };
  await fc.assert(fc.property(fc.integer({ min: -5_000, max: 9_999_999 }), readsBack), { seed: 1 });
});

test.each([
  ['6-4', [6, 4]],
  ['６：４', [6, 4]],
  ['6 – 4', [6, 4]],
  ['6', undefined],
  ['6-', undefined],
  ['6-4-2', undefined],
  ['0.5-0.5', undefined],
])('the score %j is %j', (text, score) => {
  expect(readScore(text, { min: 0, max: 999 })).toEqual(score);
});
