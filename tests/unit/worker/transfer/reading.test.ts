import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../../src/domain/constants';
import { describeProblem } from '../../../../src/i18n/problems';
import { decodeFile } from '../../../../src/worker/transfer/decode';
import { contentOf } from '../../../../src/worker/storage/content';
import { attempt } from '../../../../src/worker/problems';
import { openFile } from '../../../../src/worker/transfer/reading';
import { SAVINGS } from './savings';
import { CUP, entries, openBytes, valueOf } from '../support';

/** In Windows-1252's repertoire, so that every way of saving can hold it. */
function fixture(path) {
  const bytes = readFileSync(new URL(`../../../fixtures/${path}`, import.meta.url));
  return bytes
    .toString()
    .replace(/^\uFEFF|\r/g, '')
    .replace(/[^\n\t -~¡-ÿ]/gu, 'x');
}

const FILES = [
  ['a classic tournament', 'tournaments', CUP],
  ['a league', 'tournaments', fixture('tournaments/league-1.txt')],
  ['results in CSV', 'tournaments', fixture('tournaments/results.csv')],
  ['results in JSON', 'tournaments', fixture('tournaments/results.json')],
  ['ADN.txt', 'aliens', fixture('aliens/ADN.txt')],
  ['a roster', 'aliens', fixture('aliens/roster-1.txt').replaceAll('Ñu', 'Ñandú')],
  ['aliens in CSV', 'aliens', fixture('aliens/aliens.csv')],
  ['a level', 'levels', 'recreo level 1\n[board]\nM-oF\nXXXX\n[names]\n1 1 Peña\n[list]\no Ñu\n'],
  ['a level with mechanics', 'levels', fixture('levels/level-2.txt')],
  ['an assignment', 'assignments', fixture('workbench/assignment-1.txt')],
  ['a game', 'games', fixture('levels/game-1.txt')],
  ['a workbench', 'workbench', fixture('workbench/workbench-1.txt')],
  ['a bare grid', 'levels', '--------\n--E--o--\nXXXX-XXX\n'],
];

async function read(content) {
  const opened = await openFile(new File([content], 'file'));
  const draft = await opened({ answers: {}, isFinal: true });
  const { type, state } = await contentOf(draft);
  return { kind: draft.entry.kind, text: type.write(state, 'Title') };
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

test('results in JSON are not taken for a map, whatever the teams are called', async () => {
  const matches = [{ team1: 'layers', team2: '"tilesets":', score: { ft: [1, 0] } }];
  expect((await read(JSON.stringify({ name: 'map', matches }))).kind).toBe('tournaments');
});

const decode = (bytes) => decodeFile(new Blob([bytes]));

test('a title that is shortened to fit says so', async () => {
  const { notices } = valueOf(await openBytes(CUP, `${'x'.repeat(81)}.txt`));
  expect(await describeProblem(notices[0])).toContain('limit of 80 characters');
  expect(valueOf(await openBytes(CUP, `${'x'.repeat(80)}.txt`)).notices).toEqual([]);
});

test('every mixture of line ends counts its lines as an editor does', async () => {
  expect((await decode('a\r\r\nb\n\rc\r')).text).toBe('a\n\nb\n\nc\n');
});

test('Windows-1252 keeps the letters that Latin-1 lacks', async () => {
  const bytes = Buffer.from('Pe\xf1a\x92s cup, 5 \x80, \x8akoda', 'latin1');
  expect((await decode(bytes)).text).toBe('Peña’s cup, 5 €, Škoda');
});

test.each([
  ['Windows-1252', [{ code: 'not-utf-8', encoding: 'windows-1252' }]],
  ['UTF-16 big-endian', [{ code: 'not-utf-8', encoding: 'utf-16be' }]],
  ['UTF-8 with a BOM', []],
  ['CRLF', []],
])('a file saved with %s names its encoding unless that is UTF-8', async (saving, notices) => {
  expect(valueOf(await openBytes(SAVINGS[saving](CUP))).notices).toEqual(notices);
});

test.each([
  ['', { code: 'file-empty' }],
  ['\u0089PNG\u0000\u0001 a picture', { code: 'file-not-text' }],
  ['\nDear diary,\nnothing.', { code: 'file-unknown', line: 2, found: 'Dear diary,' }],
  [Buffer.from(CUP, 'utf16le'), { code: 'file-not-text' }],
  [new Uint8Array(LIMITS.fileBytes + 1), { code: 'file-too-large' }],
])('what is no document is refused, and nothing is stored (%#)', async (content, problem) => {
  expect(await openBytes(content)).toEqual({ ok: false, problem });
  expect(await entries()).toEqual([]);
});
