import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STRUCTURE_NAMES } from '../../../../src/domain/structures/registry';
import { documentType } from '../../../../src/domain/workbench/document-type';
import { word } from '../../../../src/i18n/wording';
import { reports } from '../../../../src/i18n/workbench/reports';
import { scriptsFor } from './scripts';
import { allSetups, answerOf, benchOf, fileOf, textOf } from './support';

const refusalOf = (text: string) => word(reports, documentType.read(text).problem);

test.each(STRUCTURE_NAMES)(
  'a %s comes back from its file and from its snapshot',
  async (structure) => {
    const [operations] = await scriptsFor(structure, 30, 1);
    const setups = allSetups(structure);
    for (const setup of setups) {
      const bench = { setups: [setup, setups[0]], operations };
      expect(documentType.read(documentType.write(bench, 'Week 5: #2')).value).toEqual({
        state: bench,
        title: 'Week 5: #2',
        notices: [],
      });
      expect(documentType.restore(documentType.snapshot(bench)).state).toEqual(bench);
    }
  },
);

test('the frozen file of version 1 opens as it did', () => {
  const text = readFileSync('tests/fixtures/workbench/workbench-1.txt', 'utf8');
  const { state, title } = documentType.read(text).value;
  expect(documentType.write(state, title)).toBe(text);
});

test.each([
  ['list', 'insert', ['first', 'last']],
  ['sort', 'merge', ['sort', 'of']],
  ['bst', 'insert', ['New York', "o'clock", '42', 'end']],
])('keys that look like something else survive in a %s', (structure, name, keys) => {
  const bench = { ...benchOf(`structure: ${structure}`), operations: [{ name, keys }] };
  expect(documentType.read(documentType.write(bench, 'T')).value.state).toEqual(bench);
});

test('a file as people type it reads as the clean one', () => {
  const typed =
    '# week 5\nRecreo Workbench 1;;\n\nDelete = Predecessor\nEstructura:\tÁrbol AVL ,,\n;;;\nInsert: [3, 2; １, −4].\n  eliminar 2\nIn order\nEND\n\n';
  expect(documentType.recognise(typed)).toBe('certain');
  expect(documentType.read(typed).value.state).toEqual(
    benchOf('structure: avl', 'delete: predecessor', 'insert 3 2 1 -4', 'delete 2', 'in-order'),
  );
});

test('a preset sets its conventions, and the other lines depart from it', () => {
  const [{ conventions }] = benchOf('structure: heap', 'kind: max', 'preset: weiss').setups;
  expect(conventions).toEqual({ kind: 'max', build: 'floyd', indexes: '1' });
});

test('a file with no end opens with a notice', () => {
  expect(documentType.read('recreo workbench 1\nstructure: bst\ninsert 1 2').value.notices).toEqual(
    [{ code: 'no-end' }],
  );
});

test.each([
  [
    ['structure: trie'],
    /^Line 2: “trie” is not a structure.* Expected stack, queue, .* or graph\.$/,
  ],
  [['insert 1'], /^Line 2: A line such as “structure: avl” must come before/],
  [['structure: avl', 'order: 4'], /^Line 3: .* no setting “order”\. Expected delete, duplicates,/],
  [
    ['structure: avl', 'delete: sucessor'],
    /^Line 3: “delete” cannot be “sucessor”\. Expected successor or predecessor\.$/,
  ],
  [['structure: b-tree', 'order: 2'], /^Line 3: .* Expected a whole number from 3 to 64\.$/],
  [['structure: b-tree', 'order: 5', 'split: pre-emptive'], /^Line 4: .* needs an even order\.$/],
  [['structure: heap', 'kind: min', 'kind: max'], /^Line 4: “kind” is set twice/],
  [['structure: heap', 'insert 1', 'kind: min'], /^Line 4: “kind: min” comes after an operation/],
  [['structure: avl', '', 'insert 1 2.5'], /^Line 4: “2.5” is not a key\. Expected a whole number/],
  [
    ['structure: avl', 'insert 1,000 2,000'],
    /^Line 3: “1,000” is not a key\. .* no separator for thousands/,
  ],
  [['structure: avl', 'insert 10', 'insert 2O'], /^Line 4: “2O” is not a key/],
  [
    ['structure: avl', 'insert 10', 'find ten'],
    /^Line 4: “ten” does not fit: the other keys are numbers\. Expected a whole number\.$/,
  ],
  [
    ['structure: avl', 'extract'],
    /^Line 3: .* no operation “extract”\. Expected insert, delete, find,/,
  ],
  [['structure: avl', 'insert'], /^Line 3: This operation needs keys/],
  [['structure: stack', 'pop 3'], /^Line 3: “pop” takes no keys/],
  [['structure: graph', 'insert A-B 2,5'], /^Line 3: “2,5” is not a key\. Expected an edge/],
  [['structure: graph', 'insert A-A 2'], /^Line 3: .* two different vertices/],
  [
    ['structure: graph', 'beside: avl'],
    /^Line 3: “avl” is not a structure that can go here\. Expected graph\.$/,
  ],
  [['structure: bst', 'end', 'insert 1'], /^Line 4: “insert 1” comes after “end”/],
  [['structure: bst', `insert ${'1 '.repeat(100_001)}`], /^Line 3: .* limit of 100,000 keys\.$/],
])('a wrong line is refused with what was expected (%#)', (lines, message) => {
  expect(refusalOf(fileOf(...lines))).toMatch(message);
});

test('a newer file, and one with no first line, say so', () => {
  expect(refusalOf('recreo workbench 2\nstructure: bst')).toContain('from a newer Recreo');
  expect(documentType.recognise('structure: bst\ninsert 1')).toBe('likely');
  expect(refusalOf('structure: bst\ninsert 1')).toContain('Expected “recreo workbench 1”');
});

test.each([
  [
    ['structure: hash', 'size: 3', 'collisions: linear', 'insert 1 2 3 4'],
    /^The table is full, so there is no room for 4\./,
  ],
  [
    ['structure: hash', 'size: 4', 'collisions: quadratic', 'insert 0 4 8'],
    /^The probes of 8 reach no free slot/,
  ],
  [['structure: heap', 'extract'], /^The heap is empty, so there is nothing to extract\.$/],
  [
    ['structure: graph', 'insert A>B 2, B>C -1', 'dijkstra A'],
    /cannot run with a negative edge, such as B>C -1/,
  ],
  [['structure: graph', 'insert A>B B>A', 'topological'], /a cycle holds back A, B\.$/],
  [['structure: stack', 'capacity: 1', 'push 1 2'], /^It is full, .* no room for 2\.$/],
  [['structure: splay', 'insert 2 1 3', 'find 9'], /9 is not in the tree\.$/],
  [['structure: bst', 'insert 4 2 6 1 3 5', 'pre-order'], /is 4, 2, 1, 3, 6, 5\.$/],
  [['structure: bst', 'insert 4 2 6 1 3 5', 'post-order'], /is 1, 3, 2, 5, 6, 4\.$/],
  [['structure: bst', 'insert 4 2 6 1 3 5', 'level-order'], /is 4, 2, 6, 1, 3, 5\.$/],
  [
    ['structure: bst', 'insert oso Ñu nube Árbol zorro ñandú', 'in-order'],
    /is Árbol, nube, ñandú, Ñu, oso, zorro\.$/,
  ],
  [['structure: graph', 'insert A-C, A-B, B-D, C-D', 'dfs'], /is A, B, D, C\.$/],
  [['structure: graph', 'insert A-C, A-B, B-D, C-D', 'bfs'], /is A, B, C, D\.$/],
  [
    ['structure: graph', 'insert C-D 1, A-D 1, A-B 1, B-C 1, A-C 0', 'kruskal'],
    /weighs 2: A-C 0, A-B 1, A-D 1\.$/,
  ],
])('an operation ends with its answer, or a plain reason (%#)', (lines, message) => {
  expect(answerOf(...lines)).toMatch(message);
});

test.each([
  [['structure: bst'], '-'],
  [['structure: bst', 'insert "sloe gin"\u00a0“sloe\u00a0gin”'], '"sloe gin"'],
  [['structure: red-black', 'insert kiwi fig "sloe gin"'], 'kiwi(fig:r "sloe gin":r)'],
  [
    ['structure: red-black', 'variant: left-leaning', 'insert S E A R C H X M P L'],
    'M(E(C(A:r -) L(H:r -)) R(P X(S:r -)))',
  ],
  [['structure: bst', 'duplicates: left', 'insert 5 5'], '5(5 -)'],
  [['structure: splay', 'join: right-minimum', 'insert 1 2 3 4 5', 'delete 3'], '4(2(1 -) 5)'],
  [['structure: b-tree', 'order: 3', 'insert 1 2 3 4 5 6', 'delete 3'], '[2 5] / [1][4][6]'],
  [['structure: b-tree', 'order: 3', 'insert 1 2 3 4 5', 'delete 3'], '[2] / [1][4 5]'],
  [
    ['structure: b-tree', 'order: 3', 'sibling: left', 'insert 1 2 3 4 5', 'delete 3'],
    '[4] / [1 2][5]',
  ],
  [['structure: hash', 'size: 3', 'insert 4 7 -1'], '0:\n1: 7, 4\n2: -1'],
  [['structure: hash', 'size: 3', 'collisions: chain-tail', 'insert 4 7'], '0:\n1: 4, 7\n2:'],
  // "ab" is 97 × 31 + 98 = 3105, and 3105 mod 7 is 4.
  [['structure: hash', 'size: 7', 'collisions: linear', 'insert ab'], '_, _, _, _, ab, _, _'],
  [
    ['structure: hash', 'size: 7', 'collisions: quadratic', 'insert 0 7 14', 'delete 7'],
    '0, †, _, _, 14, _, _',
  ],
  [
    [
      'structure: hash',
      'size: 5',
      'collisions: linear',
      'tombstones: no',
      'insert 0 5 10',
      'delete 0',
    ],
    '5, 10, _, _, _',
  ],
  [
    ['structure: hash', 'size: 3', 'collisions: linear', 'growth: 0,5', 'insert 8 3'],
    '_, 8, _, 3, _, _, _',
  ],
  [
    [
      'structure: circular-queue',
      'capacity: 3',
      'enqueue 1 2 3',
      'dequeue',
      'dequeue',
      'enqueue 4',
    ],
    '4, _, 3',
  ],
  [['structure: graph', 'insert 1-2 2->3 -4; 3 4 7; 9'], '1-2\n2>3 -4\n3-4 7\n9'],
])('as text (%#)', (lines, text) => {
  expect(textOf(...lines)).toBe(text);
});
