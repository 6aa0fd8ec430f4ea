import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { openSheet } from './import/support';
import { SEEDED, serve, textOf, valueOf } from './support';

const RUNS = 100;
const fixture = (name) => readFileSync(`tests/fixtures/tournaments/${name}`);

/** Refusals of a file as a whole, which has no line to point to. */
const OF_THE_WHOLE = ['file-unknown', 'file-empty', 'file-not-text', 'workbook-damaged'];

const anyJunk = fc.oneof(
  fc.string({ unit: 'grapheme', maxLength: 3 }),
  fc.constantFrom(
    ...'\n|,;"{]<0 ',
    '',
    '-1',
    '2-1',
    '99999999999',
    'null',
    'Final',
    'Group B',
    'TBA',
    'Bye',
  ),
);

const anyDamage = (clean) =>
  fc
    .tuple(
      fc.array(fc.tuple(fc.noBias(fc.nat(clean.length)), fc.nat(12), anyJunk), {
        minLength: 1,
        maxLength: 3,
      }),
      fc.noBias(fc.nat(4 * clean.length)),
    )
    .map(([edits, length]) =>
      edits
        .reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), clean)
        .slice(0, length),
    );

async function expectSoundOrRefused(anyFile, numRuns) {
  const seen = new Set();
  const property = fc.asyncProperty(anyFile, async (content) => {
    const { kind, state, problem } = await openSheet(content);
    seen.add(problem ? 'refused' : kind);
    if (problem) {
      if (!OF_THE_WHOLE.includes(problem.code))
        expect(problem).toHaveProperty('line', expect.any(Number));
      return;
    }
    const { api } = serve(state);
    for (const { id } of api.overview().stages) {
      api.tables(id);
      api.bracket(id);
      api.swiss.tables(id);
    }
    expect(api.matches().length).toBeGreaterThan(0);
    expect(textOf(valueOf(documentType.read(textOf(state))).state)).toBe(textOf(state));
  });
  await fc.assert(property, { ...SEEDED, numRuns, endOnFailure: true });
  expect(seen).toEqual(new Set(['tournaments', 'refused']));
}

test.each(['results.csv', 'event-2.csv', 'results.json', 'football.txt', 'school-open.trf'])(
  '%s, mutated or cut short, gives a sound tournament or a located refusal',
  (name) => expectSoundOrRefused(anyDamage(fixture(name).toString()), RUNS),
);

test('so does a workbook, damaged inside or out', async () => {
  const bytes = fixture('event-2.xlsx');
  const parts = unzipSync(bytes);
  const inside = ['xl/workbook.xml', 'xl/sharedStrings.xml', 'xl/worksheets/sheet1.xml'].map(
    (part) =>
      anyDamage(strFromU8(parts[part])).map((text) =>
        zipSync({ ...parts, [part]: strToU8(text) }, { level: 0 }),
      ),
  );
  const outside = fc
    .tuple(fc.nat(bytes.length - 1), fc.nat(255))
    .map(([at, byte]) => bytes.with(at, byte));
  await expectSoundOrRefused(fc.oneof(...inside, outside), RUNS / 2);
});

test.each(['event-2.csv', 'event-2.xlsx'])(
  'the frozen %s opens as the event that it was exported from',
  async (name) => {
    const { state, question } = await openSheet(fixture(name));
    const original = valueOf(documentType.read(fixture('event-2.txt').toString())).state;
    expect([question, textOf(state)]).toEqual([undefined, textOf(original)]);
  },
);
