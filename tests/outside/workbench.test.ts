import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../unit/domain/workbench/support';

const samples = process.env.RECREO_SAMPLES;

/** For each result in the table of worked examples: its settings, and the rows whose operations it runs. */
const EXAMPLES = [
  ['avl', [0]],
  ['avl; delete: predecessor', [0, 1]],
  ['avl; delete: successor', [0, 1]],
  ['red-black', [3]],
  ['red-black', [3, 4]],
  ['splay', [5]],
  ['b-tree; order: 4; split: pre-emptive', [6]],
  ['b-tree; order: 4; split: overflow; median: lower', [6]],
  ['b-tree; order: 4; split: overflow; median: upper', [6]],
  ['b-tree; order: 3', [9]],
  ['heap; kind: max; build: floyd', [10]],
  ['heap; kind: max; build: insertion', [10]],
  ['hash; size: 11; collisions: linear', [11]],
  ['hash; size: 11; collisions: double', [11]],
  ['hash; size: 10; collisions: double; second-hash: 7 − k mod 7', [13]],
  ['sort; partition: lomuto; pivot: last', [14]],
  ['sort; partition: hoare; pivot: first', [15]],
  ['sort; partition: sedgewick', [16]],
] as const;

test.skipIf(!samples)('every worked example gives its result as text', () => {
  const page = readFileSync(join(samples!, 'workbench.md'), 'utf8').split('\n## ')[0]!;
  const rows = page
    .split('\n')
    .filter((line) => line.startsWith('|'))
    .slice(2)
    .map((line) => line.split('|').slice(2, 4));
  const results = rows.flatMap(([, cell]) =>
    [...cell!.matchAll(/`([^`]+)`/g)].map(([, text]) => text),
  );
  const operationIn = (row: number) => rows[row]![0]!.replace(/^ then |,.*/g, '');
  const texts = EXAMPLES.map(([settings, own]) =>
    textOf(...`structure: ${settings}`.split('; '), ...own.map(operationIn)),
  );
  expect(texts).toEqual(results);
});
