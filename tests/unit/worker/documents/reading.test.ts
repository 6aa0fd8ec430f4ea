import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../../src/domain/constants';
import { describeProblem } from '../../../../src/i18n/problems';
import { decode } from '../../../../src/worker/documents/decode';
import { attempt } from '../../../../src/worker/documents/problems';
import { readFile } from '../../../../src/worker/documents/reading';
import { SAVINGS } from './savings';
import { CUP, entries, openBytes } from './support';

/** In Windows-1252's repertoire, so that every way of saving can hold it. */
function fixture(path) {
  const bytes = readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url));
  return decode(bytes).replace(/[^\n\t -~¡-ÿ]/gu, 'x');
}

const FILES = [
  ['a classic tournament', 'tournaments', CUP],
  ['a league', 'tournaments', fixture('tournaments/league-1.txt')],
  ['results in CSV', 'tournaments', fixture('tournaments/results.csv')],
  ['results in JSON', 'tournaments', fixture('tournaments/results.json')],
  ['ADN.txt', 'aliens', fixture('aliens/ADN.txt')],
  ['aliens in CSV', 'aliens', fixture('aliens/aliens.csv')],
  ['a level', 'levels', 'recreo level 1\n[board]\nM-oF\nXXXX\n[names]\n1 1 Peña\n[list]\no Ñu\n'],
  ['a bare grid', 'levels', '--------\n--E--o--\nXXXX-XXX\n'],
];

async function read(content) {
  const { kind, content: document } = await readFile(new File([content], 'file'));
  return { kind, text: document.type.write(document.state, 'Title') };
}

describe.each(FILES)('%s', (_, kind, text) => {
  test('is told by its content', async () => {
    expect((await read(text)).kind).toBe(kind);
  });

  test.each(Object.entries(SAVINGS))('reads the same with %s', async (__, save) => {
    expect(await read(save(text))).toEqual(await read(text));
  });

  test('with its bytes cut or changed, reopens once exported or is refused at a line', async () => {
    const clean = Buffer.from(text);
    const place = fc.nat(clean.length - 1);
    const changes = fc.array(fc.tuple(place, fc.integer({ min: 1, max: 255 })), { maxLength: 3 });
    const length = fc.oneof(fc.constant(clean.length), place);
    const property = fc.asyncProperty(changes, length, async (bytes, end) => {
      const damaged = Buffer.from(clean);
      for (const [index, byte] of bytes) damaged[index] = byte;
      const result = await attempt(() => read(damaged.subarray(0, end)));
      if (result.ok) expect(await read(result.value.text)).toEqual(result.value);
      else expect(await describeProblem(result.problem)).toMatch(/^Line \d+: .|^It is empty/);
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });
});

test('every mixture of line ends counts its lines as an editor does', () => {
  expect(decode(Buffer.from('a\r\r\nb\n\rc\r'))).toBe('a\n\nb\n\nc\n');
});

test('Windows-1252 keeps the letters that Latin-1 lacks', () => {
  expect(decode(Uint8Array.of(0x80, 0x20, 0x8a, 0x92))).toBe('€ Š’');
});

test.each([
  ['', { code: 'file-empty' }],
  ['PK\u0003\u0004\u0000\u0001 a spreadsheet', { code: 'file-not-text' }],
  ['\nDear diary,\nnothing.', { code: 'file-unknown', line: 2, found: 'Dear diary,' }],
  [`a${'\u0301\u0323'.repeat(200)}`, { code: 'file-not-text' }],
  [new Uint8Array(LIMITS.fileBytes + 1), { code: 'file-too-large' }],
])('what is no document is refused, and nothing is stored (%#)', async (content, problem) => {
  expect(await openBytes(content)).toEqual({ ok: false, problem });
  expect(await entries()).toEqual([]);
});
