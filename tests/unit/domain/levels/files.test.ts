import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/levels/document-type';
import { reports } from '../../../../src/i18n/levels/reports';
import { word } from '../../../../src/i18n/wording';
import { normalise } from '../../../../src/domain/text/lines';
import { decodeFile } from '../../../../src/worker/transfer/decode';

const { read, write, recognise } = documentType;

const FILE = `recreo level 2
name: Pequeña colina
jump: high
enemies: left
coins: all
look: cave
take: stack

[board]
-----k--
-M-+o-gF
XX#-XXXX
^=JrbyRB
YS10%?:~
@@Cp!i--

[names]
2 2 Íñigo of the hills

[list]
o Lucky coin
X
# a<b>{"}\\N&
? Gift

[settings]
2 7 direction=right
5 8 direction=up distance=2
6 1 pair=3
list 4 prize=life

end
`;

const GRID = '---?Q---\n--E--r-|\n--<>--2|\n-XXXX%%-\n';

function rewrite(text) {
  const { state, title = '' } = read(text).value;
  return write(state, title);
}

const level = (...lines) => ['recreo level 1', ...lines].join('\n');

test('a level file comes back byte for byte', () => {
  expect(rewrite(FILE)).toBe(FILE);
});

test('only the first line and the board are required', () => {
  expect(rewrite(level('[board]', 'M'))).toBe(
    'recreo level 2\njump: classic\nenemies: right\ncoins: optional\nlook: meadow\ntake: queue\n\n[board]\nM\n\nend\n',
  );
});

test('the file above holds every kind', () => {
  const { counts } = read(FILE).value.state.board.totals;
  expect(Object.keys(counts).filter((kind) => counts[kind] === 0)).toEqual([]);
});

test('an object’s settings may be typed loosely', () => {
  expect(
    rewrite(level('[board]', '~-', '[Settings]', '1  1 Distance : 1  direction = LEFT')),
  ).toContain('1 1 direction=left distance=1\n');
});

test('headings and settings may be in any case and order', () => {
  const text = 'Recreo Level 1\nTake : STACK\n[Names]\n1\t1  Ana\n[ BOARD ]\no';
  expect(rewrite(text)).toContain('take: stack\n\n[board]\no\n\n[names]\n1 1 Ana\n');
});

describe.each([
  ['a level file', FILE],
  ['a bare grid', GRID],
])('%s', (_, clean) => {
  test.each([
    ['with a BOM', (text) => Buffer.from(`\uFEFF${text}`)],
    ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['with decomposed accents', (text) => Buffer.from(text.normalize('NFD'))],
    ['with CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['with CR', (text) => Buffer.from(text.replaceAll('\n', '\r'))],
    ['with no final newline', (text) => Buffer.from(text.trimEnd())],
    ['with blank lines', (text) => Buffer.from(`\n${text.replaceAll('\n', '\n\n')}`)],
    ['with trailing blanks', (text) => Buffer.from(text.replaceAll('\n', ' \t\u00A0\n'))],
  ])('reads the same %s', async (_, save) => {
    const { text } = await decodeFile(new Blob([save(clean)]));
    expect(recognise(text)).toBe('certain');
    expect(rewrite(text)).toBe(rewrite(clean));
  });

  test('ends in a level or a located refusal when cut short or mutated', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.constantFrom('\n', '\n[run]\n', '\n[board]\n', 'M', '0', ':', ' ', '999999999999'),
    );
    const splice = fc.tuple(fc.nat(clean.length), fc.oneof(fc.nat(3), fc.nat(200)), piece);
    const property = fc.property(fc.array(splice, { maxLength: 3 }), (splices) => {
      const mutated = splices.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut),
        clean,
      );
      const text = normalise(mutated.toWellFormed());
      recognise(text);
      const result = read(text);
      if (result.ok) {
        result.value.state.board.check();
        result.value.state.list.check();
        expect(rewrite(rewrite(text))).toBe(rewrite(text));
      } else {
        expect(result.problem.line).toBeLessThanOrEqual(text.split('\n').length);
        expect(word(reports, result.problem)).toMatch(/^Line [1-9]\d*: \w/);
      }
    });
    await fc.assert(property, { seed: 8, numRuns: 1_500 });
  });
});

test.each([
  ['recreo level\n[board]\nX', { code: 'bad-header', line: 1 }],
  ['[board]\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX', { code: 'bad-header', line: 1 }],
  ['recreo level 3\n[board]\nX', { code: 'newer-version', version: 3, line: 1 }],
  [level('jump: low', '[board]', 'X'), { code: 'bad-setting', found: 'low', line: 2 }],
  [level('constructor: x', '[board]', 'X'), { code: 'unknown-setting', line: 2 }],
  [level('take: stack', 'take: queue'), { code: 'repeated', line: 3 }],
  [level(`name: ${'x'.repeat(81)}`), { code: 'name-too-long', line: 2 }],
  [level('name: x'), { code: 'no-board', line: 2 }],
  [level('', '[board]', '[list]', 'X'), { code: 'no-board', line: 3 }],
  [level('[board]', 'X', '[lost]'), { code: 'unknown-section', found: '[lost]', line: 4 }],
  [level('[board]', 'X', '[board]', 'X'), { code: 'repeated', line: 4 }],
  [level('[board]', 'XX', 'X'), { code: 'uneven-row', cells: 1, expected: 2, line: 4 }],
  [level('[board]', 'X🍄'), { code: 'bad-cell', found: '🍄', column: 2, line: 3 }],
  [level('[board]', 'M', 'M'), { code: 'only-one', kind: 'hero', line: 4 }],
  [level('[board]', 'F', '[list]', 'F'), { code: 'only-one', kind: 'castle', line: 5 }],
  [level('[board]', 'X', '[list]', 'oo'), { code: 'bad-list-line', line: 5 }],
  [level('[board]', 'X', '[list]', `o ${'x'.repeat(81)}`), { code: 'name-too-long', line: 5 }],
  [level('[board]', 'X', '[names]', '1 Ana'), { code: 'bad-name-line', line: 5 }],
  [level('[board]', 'X-', '[names]', '1 2 Ana'), { code: 'nothing-to-name', line: 5 }],
  [level('[board]', 'X', '[names]', '0 1 Ana'), { code: 'nothing-to-name', line: 5 }],
  [level('[board]', 'X', '[names]', '1 1 A', '1 1 B'), { code: 'repeated', line: 6 }],
  [level('[board]', 'g', '[settings]', 'left'), { code: 'bad-settings-line', line: 5 }],
  [level('[board]', 'g-', '[settings]', '1 2 direction=left'), { code: 'nothing-to-set', line: 5 }],
  [
    level('[board]', 'g', '[settings]', 'list 1 direction=left'),
    { code: 'nothing-to-set', line: 5 },
  ],
  [
    level('[board]', 'g', '[settings]', '1 1 direction=up'),
    { code: 'bad-object-setting', line: 5 },
  ],
  [level('[board]', '~', '[settings]', '1 1 distance=17'), { code: 'bad-object-setting', line: 5 }],
  [level('[board]', '~', '[settings]', '1 1 distance=1 distance=2'), { code: 'repeated', line: 5 }],
  ['----------\n---Z------\nXXXXXXXXXX', { code: 'bad-cell', found: 'Z', column: 4, line: 2 }],
  ['----\n---\nXXXX', { code: 'uneven-row', line: 2 }],
])('%j is known for a level and refused', (text, problem) => {
  expect(recognise(text)).not.toBe('no');
  expect(read(text).problem).toMatchObject(problem);
});

test.each([
  ['rows', () => level('[board]', 'X\n'.repeat(5e6)), { axis: 'row', line: 131 }],
  ['rows of a grid', () => 'X\n'.repeat(5e6), { axis: 'row', line: 129 }],
  ['columns', () => level('[board]', 'X'.repeat(2_049)), { axis: 'column', line: 3 }],
  ['columns of a grid', () => 'X'.repeat(1e7), { axis: 'column', line: 1 }],
  [
    'objects',
    () => level('[board]', 'X', '[list]', 'o\n'.repeat(300_000)),
    { code: 'too-many-objects', line: 300_004 },
  ],
])('too many %s are refused at the first one past the limit', (_, text, problem) => {
  expect(read(text()).problem).toMatchObject(problem);
});

describe('a file that was cut short', () => {
  const complaints = (text) => {
    const result = read(text);
    return result.ok ? result.value.notices.map(({ code }) => code) : [result.problem.code];
  };

  test('never opens as if whole, wherever it was cut', () => {
    expect(complaints(FILE)).toEqual([]);
    for (let length = 1; length < FILE.trimEnd().length; length++) {
      expect(complaints(FILE.slice(0, length)), FILE.slice(0, length)).not.toEqual([]);
    }
  });

  test('of version 1 never does when it was cut inside a line', () => {
    const text = readFileSync('tests/fixtures/levels/level-1.txt', 'utf8');
    for (let length = 1; length < text.length; length++) {
      if (text[length] === '\n' || text[length - 1] === '\n') continue;
      expect(complaints(text.slice(0, length)), text.slice(0, length)).not.toEqual([]);
    }
  });

  test('is told from one that is typed without "end", or has text after it', () => {
    expect(complaints('recreo level 2\n[board]\nMF\nXX\n')).toEqual(['no-end']);
    expect(complaints(`${FILE}\nSent from my tablet`)).toEqual(['text-after-end']);
    expect(complaints(level('[board]', 'MF', 'XX'))).toEqual([]);
  });
});

describe('a bare grid', () => {
  const boardOf = (grid) =>
    rewrite(grid.replaceAll(' ', '\n'))
      .split('[board]\n')[1]
      .split('\n\n')[0]
      .replaceAll('\n', ' ');

  test('gets the high jump, leftward enemies, a hero and a castle, and says so', () => {
    expect(rewrite(GRID)).toContain('jump: high\nenemies: left\n');
    expect(boardOf(GRID)).toBe('---??--- --g--p-- -M##--F- -XXXX==-');
    expect(read(GRID).value.notices.map((notice) => word(reports, notice))).toEqual([
      'This grid opened with the high jump and enemies that start leftward. Approximated: ' +
        '| 2 → empty; < > → Wall.',
      'There was no Mario, so one was put at row 3, column 2.',
      'There was no castle, so one was put at row 3, column 7.',
    ]);
  });

  test('has real bricks, prizes and cannons, and its path marks are empty', () => {
    const grid = 'S?Q*Bx M-x*bF XXXXXX';
    expect(boardOf(grid)).toBe(':??CC- M--##F XXXXXX');
    expect(rewrite(grid.replaceAll(' ', '\n'))).toContain('[settings]\n1 2 prize=life\n\n');
  });

  test.each([
    ['under a ceiling, not on it', '--- SSS -F- XXX', '--- ::: MF- XXX'],
    ['outside a sealed pocket', '------ SS---- -S---- XXXXXX', '------ ::---- -:M--F XXXXXX'],
    ['inside a room, not on its roof', '----- #-### #---# XXXXX', '----- #-### #M-F# XXXXX'],
  ])('puts what is missing %s', (_, grid, board) => {
    expect(boardOf(grid)).toBe(board);
  });

  test('says when there is nowhere to stand', () => {
    expect(read('XX\n--').value.notices.at(-1)).toEqual({ code: 'marker-missing', kind: 'castle' });
  });

  test.each(['2\nBob\nRob\n', '12', 'name,score\n---,1', 'Dear all,\n-----\nhello'])(
    'is not seen in %j',
    (text) => expect(recognise(text)).toBe('no'),
  );
});
