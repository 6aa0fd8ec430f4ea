import { expect, test } from 'vitest';
import { checkTitle, copyTitle, fitTitle } from '../../../../src/worker/storage/titles';

test('a copy takes the next free number', () => {
  expect(copyTitle('Cup (2)', [{ title: 'Cup (3)' }])).toBe('Cup (4)');
});

test('a year in brackets is not a copy number', () => {
  expect(copyTitle('Cup (2026)', [])).toBe('Cup (2026) (2)');
});

test('a derived title is shortened between characters, to fit its number', () => {
  expect(fitTitle('🏆'.repeat(200))).toBe('🏆'.repeat(80));
  expect(copyTitle('🏆'.repeat(80), [])).toBe(`${'🏆'.repeat(76)} (2)`);
});

test.each([' ', 'x'.repeat(81)])('a typed title %j is refused', (title) => {
  expect(() => checkTitle(title)).toThrow('title-invalid');
});
