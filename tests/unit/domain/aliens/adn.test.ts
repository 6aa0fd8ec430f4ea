import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/aliens/document-type';
import { defaults, expectSound, names, read, refusal, write } from './support';

const ALIENS = 'Bo;2;2;2;2;0;0;0\nÑu;1;1;1;1;0;0;0\nCy Clops;3;3;3;3;9;2;1\n';
const TREE = 'Cy Clops; ;Ñu; ;\nÑu;Cy Clops; ;Bo;\nBo;Ñu; ; ;\n';
const FILE = `${ALIENS}----------\n${TREE}`;

test('a file keeps its lopsided tree and is written back the same', () => {
  const { state, notices } = read(FILE);
  expect(notices).toEqual([]);
  expect(write(state)).toBe(FILE);
});

test.each([
  ['no final newline', FILE.trimEnd()],
  ['blank lines', FILE.replaceAll('\n', '\n\n')],
  ['trailing white space', FILE.replaceAll('\n', ' \t\u00a0\n')],
  ['spaces round fields', FILE.replaceAll(';', ' ; ')],
  ['trailing empty cells', FILE.replaceAll('\n', ';;;\n')],
  ['rows of empty cells', FILE.replaceAll('\n', '\n;;;;;;;\n')],
  ['empty decimals', FILE.replace('9;2;1', '9.0;2,00;1')],
])('%s reads the same as a clean file', (_, text) => {
  expect(documentType.recognise(text)).not.toBe('no');
  expect(write(read(text).state)).toBe(FILE);
});

test('a file with no aliens is an empty roster', () => {
  expect(documentType.recognise('----------\n')).toBe('certain');
  expect(read('----------\n')).toMatchObject({ state: { size: 0 }, notices: [] });
});

test.each([
  ['a level', '----------\n----------\nXXXXXXXXXX\n'],
  ['a tournament', '2\n1\nAna\nBea\n1 2 3 0\n'],
  ['results', 'Date;Home;Away;FTHG;FTAG\n2020-01-01;A;B;1;2\n'],
])('%s is not taken for a roster', (_, text) => {
  expect(documentType.recognise(text)).toBe('no');
});

describe('the tree is rebuilt, keeping every alien', () => {
  test.each([
    ['without a separator', ALIENS, 'absent'],
    ['without nodes', `${ALIENS}----------\n`, 'absent'],
    ['out of order', FILE.replace('Bo;2;2;2;2;0;0;0', 'Bo;2;2;2;2;0;7;0'), 'out-of-order'],
    ['cut short', FILE.replace('Bo;Ñu; ; ;\n', ''), 'not-a-tree'],
    ['leaving an alien out', `${ALIENS}----------\nBo; ; ; ;\n`, 'not-a-tree'],
    ['with a stranger', FILE.replace('Bo;Ñu; ; ;', 'Bo;Ñu; ;Zed;\nZed;Bo; ; ;'), 'not-a-tree'],
    ['with a wrong parent', FILE.replace('Bo;Ñu;', 'Bo;Cy Clops;'), 'not-a-tree'],
    ['with a cycle', FILE.replace('Bo;Ñu; ; ;', 'Bo;Ñu;Ñu; ;\nÑu;Bo; ; ;'), 'not-a-tree'],
    [
      'with two roots',
      `${ALIENS}----------\nBo; ;Ñu; ;\nÑu;Bo; ; ;\nCy Clops; ; ; ;`,
      'not-a-tree',
    ],
  ])('%s', (_, text, fault) => {
    const { state, notices } = read(text);
    expect(notices).toMatchObject([{ code: 'tree-rebuilt', fault }]);
    expect(names(state)).toEqual(['Bo', 'Ñu', 'Cy Clops']);
    expectSound(state);
  });
});

test.each([
  ['Zed;1;1;1;1;0;0', { code: 'bad-alien-line', found: 'Zed;1;1;1;1;0;0' }],
  ['Zed;1;1;1;1;0;0;0;;5', { code: 'bad-alien-line' }],
  [';1;1;1;1;0;0;0', { code: 'name-missing' }],
  [`${'z'.repeat(81)};1;1;1;1;0;0;0`, { code: 'name-too-long' }],
  ['Bo;1;1;1;1;0;0;0', { code: 'name-repeated', name: 'Bo' }],
  ['Zed;0;1;1;1;0;0;0', { code: 'bad-figure', figure: 'intelligence', found: '0' }],
  ['Zed;1;21;1;1;0;0;0', { code: 'bad-figure', figure: 'strength', found: '21' }],
  ['Zed;1;1;1.5;1;0;0;0', { code: 'bad-figure', figure: 'speed', found: '1.5' }],
  ['Zed;1;1;1;;0;0;0', { code: 'bad-figure', figure: 'endurance', found: '' }],
  ['Zed;1;1;1;1;-1;0;0', { code: 'bad-figure', figure: 'used', found: '-1' }],
  ['Zed;1;1;1;1;0;1.000;0', { code: 'bad-figure', figure: 'chosen', found: '1.000' }],
  ['Zed;1;1;1;1;0;0;2147483648', { code: 'bad-figure', figure: 'won' }],
])('%s is refused with its line and cause', (line, problem) => {
  const text = `${ALIENS}\n${line}\n----------\n${TREE}`;
  expect(refusal(text)).toMatchObject({ ...problem, line: 5 });
});

test('a file cut anywhere before its last line is refused, or says how many aliens it has', () => {
  for (let length = 1; length < FILE.lastIndexOf('Bo;'); length++) {
    const text = FILE.slice(0, length);
    if (refusal(text)) continue;
    const { state, notices } = read(text);
    expect(notices).toMatchObject([{ code: 'tree-rebuilt', aliens: state.size }]);
  }
});

test('a file whose first line is damaged is still known as a roster', () => {
  expect(documentType.recognise('Zed;1;x;1;1;0;0;0\n')).toBe('likely');
  expect(documentType.recognise('Zed;1\n----------\n')).toBe('likely');
});

test('too many aliens are refused before any line is looked into', () => {
  expect(refusal('x\n'.repeat(200_001))).toEqual({ code: 'too-many-aliens', line: 200_001 });
});

test('aliens whose export could pass the size limit are refused', () => {
  const lines = Array.from({ length: 50_000 }, (_, n) => `${'界'.repeat(74)}${n};1;1;1;1;0;0;0`);
  expect(refusal(lines.join('\n'))).toMatchObject({ code: 'roster-too-large' });
});

test('the size reserved for a roster covers its export', () => {
  const wide = ['👾', 'ñ', '界'].map((letter) => `${letter.repeat(80)};20;20;20;20`);
  const { state } = read(wide.map((line) => line + ';2147483647'.repeat(3)).join('\n'));
  expect(Buffer.byteLength(write(state))).toBeLessThanOrEqual(state.bytes);
});

test.each([
  ['ADN.txt', write(defaults())],
  ['CSV', 'Name,Intelligence,Strength,Speed,Endurance,Won\n"Bo, Jr",1,2,3,4,5\nÑu,20,20,20,20,\n'],
])('truncated or mutated %s gives a sound roster or a located refusal', async (_, clean) => {
  const piece = fc.constantFrom('', ';', ',', '"', '\n', ' ', '-', '0', '99', 'XLR8', '\ud83d');
  const mutation = fc.tuple(fc.nat(clean.length), fc.nat(12), piece);
  const damage = fc.tuple(fc.array(mutation, { maxLength: 3 }), fc.option(fc.nat(clean.length)));
  const property = fc.property(damage, ([mutations, cut]) => {
    const text = mutations
      .reduce((t, [at, gap, put]) => t.slice(0, at) + put + t.slice(at + gap), clean)
      .slice(0, cut ?? undefined);
    documentType.recognise(text);
    const result = documentType.read(text);
    if (!result.ok) return void expect(result.problem.line).toBeGreaterThan(0);
    expectSound(result.value.state);
    const exported = write(result.value.state);
    expect(write(read(exported).state)).toBe(exported);
  });
  await fc.assert(property, { seed: 5, numRuns: 600 });
});
