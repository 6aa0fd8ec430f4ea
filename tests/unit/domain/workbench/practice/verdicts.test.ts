import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRUCTURE_NAMES } from '../../../../../src/domain/structures/registry';
import { judge, replayTries } from '../../../../../src/domain/workbench/practice/verdict';
import { wordVerdict } from '../../../../../src/i18n/workbench/verdicts';
import { exercisesOf, lastStepOf } from './support';

const AVL = ['structure: avl', 'insert 50 20 30'];
const HEAP = ['structure: heap', 'build 90 80 70 60 50 40 30 10', 'extract'];
const LINEAR = ['structure: hash', 'size: 5', 'collisions: linear'];
const GRAPH = ['structure: graph', 'insert A-B 1, A-C 4, B-C 2, B-D 5, C-D 1, A-E 3'];

// Each answer here was worked out on paper, apart from the rules that recognise it.
test.each([
  [AVL, '30(20 50)', /^Right/],
  [AVL, '30 ( 20, 50 )', /^Right/],
  [
    AVL,
    '20(- 50(30 -))',
    /^Not yet\. That is a single rotation, but 30 is an inner grandchild of 50/,
  ],
  [AVL, '50(30(20 -) -)', /first half of a double rotation/],
  [
    AVL,
    '50(20(- 30) -)',
    /50 is out of balance: its left side is taller by 2\. It needs a rotation/,
  ],
  [AVL, '50(20 30)', /30 is less than 50, so it belongs on the left/],
  [AVL, '20(30 50)', /30 is greater than 20, so it cannot be on its left/],
  [AVL, '30(20 -)', /50 is missing/],
  [
    ['structure: avl', 'insert 2 1 3', 'delete 2'],
    '1(- 3)',
    /^Not yet\. Right if your class .*predecessor.*successor/,
  ],
  [
    ['structure: avl', 'insert 8 5 11 3 7 10 12 2 4 6 9 1', 'delete 12'],
    '8(5(3(2(1 -) 4) 7(6 -)) 10(9 11))',
    /now 8 is out of balance/,
  ],
  [['structure: splay', 'insert 1 3 2', 'pre-order'], '2 3 1', /each right side first/],
  [['structure: avl', 'insert 2 1 3', 'pre-order'], '1 2 3', /That is “In-order”/],
  [['structure: bst', 'insert 5 3 8', 'find 4'], '5, 3', /^Right/],
  [['structure: bst', 'insert kiwi Fig "sloe gin"'], 'KIWI(fig “sloe gin”)', /^Right/],
  [['structure: bst', 'insert -2 -3'], '-2(−3 -)', /^Right/],
  [
    ['structure: red-black', 'insert 2 1 3 4'],
    '2(1r 3r(- 4r))',
    /The uncle, 1, is red too, so recolour/,
  ],
  [['structure: red-black', 'insert 2 1 3 4'], '2r(1 3(- 4r))', /the root: it always ends black/],
  [['structure: red-black', 'insert 1 2'], '2(1r -)', /Right if your class .*left-leaning/],
  [['structure: red-black', 'insert b a'], 'b(a:r -)', /^Right/],
  [
    ['structure: splay', 'insert 1 2 3 4', 'find 1'],
    '1(- 4(3(2 -) -))',
    /In a zig-zig the parent goes first/,
  ],
  [['structure: b-tree', 'insert 1 2 3 4'], '[3] / [1 2][4]', /Right if your class .*the upper/],
  [['structure: b-tree', 'insert 1 2 3 4'], '[2]\n[1] [3, 4]', /^Right/],
  [['structure: b-tree', 'insert 1 2 3 4'], '[2] / [1][2 3 4]', /B\+ tree/],
  [
    ['structure: b-tree', 'insert 1 2 3 4', 'delete 1'],
    '[2] / [3][4]',
    /cannot go straight across/,
  ],
  [
    ['structure: b-tree', 'insert F S Q K C L H T V W M R N P A B X Y D Z E'],
    '[K Q] / [C F][N][V Y] / [A B][D E][H][L M][P][R S T][W X][Z]',
    /Right if your class .*the upper/,
  ],
  [HEAP, '80, 10, 70, 60, 50, 40, 30', /You stopped sifting after one level/],
  [HEAP, '70, 80, 40, 60, 50, 10, 30', /10 must swap with its larger child, 80/],
  [
    ['structure: heap', 'build 5 3 17 10 84 19 6 22 9'],
    '84, 22, 19, 17, 10, 5, 6, 3, 9',
    /Right if your class .*insertion/,
  ],
  [[...LINEAR, 'insert 4 9'], '_, _, _, 9, 4', /past slot 4, they go on from slot 0/],
  [[...LINEAR, 'insert 0 5 10'], '0, 5, _, _, 10', /Right if your class .*quadratic/],
  [[...LINEAR, 'insert 0 5', 'delete 0'], '_ 5 _ _ _', /Leave a tombstone/],
  [[...LINEAR, 'insert 0 5', 'delete 0'], '[x, 5, -, -, -]', /^Right/],
  [['structure: hash', 'insert 14 25'], '3: 25 -> 14', /^Right/],
  [['structure: hash', 'insert 14 25'], '3: 14, 25', /Right if your class .*at the tail/],
  [
    ['structure: sort', 'partition 13 19 9 5 12 8 7 4 21 2 6 11'],
    '9 5 8 7 4 2 6 11 13 19 12 21',
    /you kept their order/,
  ],
  [
    ['structure: sort', 'partition 13 19 9 5 12 8 7 4 11 2 6 21'],
    '6, 2, 9, 5, 12, 8, 7, 4, 11, 19, 13, 21',
    /Right if your class .*Hoare/,
  ],
  [['structure: stack', 'push 1 2 3', 'pop'], '2, 3', /which a queue would give/],
  [['structure: stack', 'push 1', 'pop'], '', /^Right/],
  [['structure: list', 'capacity: 2', 'insert 1 2 3'], '1 2 3', /It is full, with 2 keys/],
  [
    ['structure: circular-queue', 'capacity: 3', 'enqueue 1 2', 'dequeue'],
    '2, _, _',
    /No key moves/,
  ],
  [[...GRAPH, 'dijkstra A'], 'A B C E D', /^Right/],
  [[...GRAPH, 'dijkstra A'], 'A B C D E', /as Prim does/],
  [[...GRAPH, 'kruskal'], 'B-A, d-c 1, BC, A-E', /^Right/],
  [[...GRAPH, 'prim A'], 'A-B, A-E', /right as far as A-B, but A-E is not next/],
  [['structure: graph', 'insert A>C, B>C', 'topological'], 'B A C', /a topological order too/],
  [['structure: graph', 'insert A-B 2, B-C 3'], 'C-B 3; A-B 2', /^Right/],
])('%j, answered %j', async (lines, answer, reply) => {
  expect(wordVerdict((await lastStepOf(...lines)).answer(answer))).toMatch(reply);
});

test.each([
  [AVL, '30(20 50', /at its end\. Expected “\)”/],
  [AVL, '30(20)', /“\)”, character 6\. Expected a second child/],
  [AVL, '30(20 55)', /“55”, character 7\. Expected one of this exercise’s keys/],
  [AVL, '30(20 50))', /character 10\. Expected the end/],
  [AVL, '30('.repeat(5_000), /Expected a shorter answer/],
  [AVL, ' ', /no answer/],
  [['structure: b-tree', 'insert 1 2'], '[1 2', /Expected “\]”/],
  [[...LINEAR, 'insert 4'], '_,, _, _, 4', /Expected a key or _/],
  [['structure: hash', 'insert 14'], '14', /the number of another bucket/],
  [[...GRAPH, 'kruskal'], 'A-B, A-D', /“A-D”, character 6\. Expected an edge of this graph/],
])('what cannot be read says where, and is no try (%#)', async (lines, answer, reply) => {
  const { exercise, step, answer: verdictOn } = await lastStepOf(...lines);
  expect(wordVerdict(verdictOn(answer))).toMatch(reply);
  expect(replayTries(exercise, step, [answer, step.question.right]).standing).toBe('right');
});

test.each(STRUCTURE_NAMES)(
  'a mutated answer about a %s gets a verdict, and is right only with the right keys',
  async (structure) => {
    const exercises = (await exercisesOf(structure, 1)).map(({ exercise }) => exercise);
    const piece = fc.constantFrom(
      '',
      '(',
      ')',
      '[',
      ']',
      '/',
      '-',
      '_',
      ':',
      ',',
      '\n',
      '7',
      'r',
      '"',
      '†',
      'A',
      '>',
    );
    const keysIn = (text) => text.replace(/\d+\s*:/g, '').match(/\d\d|[A-H]/g) ?? [];
    const property = fc.property(
      fc.constantFrom(...exercises),
      fc.nat(60),
      fc.nat(6),
      piece,
      (exercise, at, gap, put) => {
        const [step] = exercise.steps;
        const { right } = step.question;
        const answer =
          right.slice(0, at % right.length) + put + right.slice((at % right.length) + gap);
        const { code } = judge(exercise, step, answer);
        if (code === 'right') expect(keysIn(answer)).toEqual(keysIn(right));
        if (code !== 'unreadable' && code !== 'blank')
          expect(step.question.board(answer).spots).toBeInstanceOf(Array);
      },
    );
    await fc.assert(property, { seed: 21, numRuns: 200 });
  },
);
