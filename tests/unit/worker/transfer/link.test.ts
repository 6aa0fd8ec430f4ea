import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../../src/domain/constants';
import { readLink, writeLink } from '../../../../src/worker/transfer/link';
import { attempt } from '../../../../src/worker/problems';
import { CUP } from '../support';

const DOCUMENT = { title: 'Copa <Peña> 🏆', text: CUP };
const link = await writeLink(DOCUMENT.title, DOCUMENT.text);
const problemOf = async (fragment) => (await attempt(() => readLink(fragment))).problem?.code;

test('a link carries the title and the text, in characters that no app mangles', async () => {
  expect(link).toMatch(/^#recreo1=[\w-]+$/);
  expect(await readLink(link)).toEqual(DOCUMENT);
});

test('a link cut off anywhere is refused', async () => {
  for (let end = 1; end < link.length; end++) {
    expect(await problemOf(link.slice(0, end))).toBe('link-damaged');
  }
});

test('a changed link never gives a different document', async () => {
  const place = fc.integer({ min: '#recreo1='.length, max: link.length - 1 });
  const property = fc.asyncProperty(place, fc.string({ maxLength: 2 }), async (at, text) => {
    const result = await attempt(() => readLink(link.slice(0, at) + text + link.slice(at + 1)));
    expect([DOCUMENT, { code: 'link-damaged' }]).toContainEqual(result.value ?? result.problem);
  });
  await fc.assert(property, { seed: 8, numRuns: 300 });
});

test('a link that expands past the limit is refused', async () => {
  const large = await writeLink('Large', 'x'.repeat(LIMITS.fileBytes + 1_000));
  expect(await problemOf(large)).toBe('link-too-large');
});

test('a link from a newer version says so', async () => {
  expect(await problemOf(link.replace('recreo1', 'recreo2'))).toBe('link-newer');
});
