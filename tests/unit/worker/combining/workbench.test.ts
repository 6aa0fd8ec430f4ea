import { describe, expect, test } from 'vitest';
import { documentType as type } from '../../../../src/domain/workbench/document-type';
import { valueOf } from '../support';
import { testCombining } from './properties';
import { elsewhere, mine } from './support';

const insert = (...keys) => ({ name: 'insert', keys });
const splice = (document, at, remove, ...operations) =>
  document.commit({ at, remove, insert: operations });
const EMPTY = type.write(valueOf(type.create({ structure: 'bst' })).state, 'Keys');
const BENCH = elsewhere(type, EMPTY, (document) =>
  splice(document, 0, 0, ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map((key) => insert(key))),
);

describe('at random', () =>
  testCombining({
    type,
    starts: [BENCH],
    targets: 3,
    edit(document, target, variant) {
      const at = document.state.operations.findIndex(
        ({ name, keys }) => name === 'insert' && keys[0] === 4 * target + 1,
      );
      if (at < 0) return;
      if (variant % 4 === 0) splice(document, at, 1);
      else if (variant % 4 === 1)
        splice(document, at + 2, 0, { name: 'find', keys: [100 * target + variant] });
      else splice(document, at, 1, insert(4 * target + 1, 100 * (target + 1) + variant));
    },
    contentOf: (text) => [...new Set(text.split('\n'))].sort(),
  }));

test('operations keep their places, and what both sides added at the end is all kept, the user’s first', async () => {
  const own = await mine(BENCH);
  splice(own.tab, 12, 0, insert(50), insert(60));
  splice(own.tab, 0, 1);
  const theirs = elsewhere(type, BENCH, (document) => {
    splice(document, 12, 0, insert(50), insert(70));
    splice(document, 2, 0, insert(40));
  });
  await own.combine(theirs);
  expect(own.tab.state.operations.flatMap(({ keys }) => keys)).toEqual([
    1, 40, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 50, 60, 70,
  ]);
});
