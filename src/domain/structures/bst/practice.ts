import { DELETION_MISTAKES, INSERTION_MISTAKES, TRAVERSAL_MISTAKES } from '../binary-tree/mistakes';
import { askOfTree } from '../binary-tree/questions';
import type { Practice } from '../practice/practice';
import { countMarks, hasAllMarks, insertions, onPresentKeys } from '../practice/topic';
import type { KeyNode } from './search-tree';

const mistakes = { ...INSERTION_MISTAKES, ...DELETION_MISTAKES };
const size = (level: number): number => 3 + 2 * level;

export const practice: Practice = {
  topics: {
    insert: {
      draft: insertions(size),
      teaches: hasAllMarks('go-left', 'go-right'),
    },
    delete: {
      draft: onPresentKeys((level) => size(level) + 1),
      // From level 2, the heir is not simply a child.
      teaches: (marks, level) => countMarks(marks, 'seek-heir') >= Math.min(level, 2),
    },
    traversals: {
      draft: (dice, level) => ({
        given: [{ name: 'insert', keys: dice.keys(size(level) + 1) }],
        asked: dice
          .shuffled(['pre-order', 'post-order', 'level-order', ...(level > 1 ? ['in-order'] : [])])
          .slice(0, level)
          .map((name) => ({ name, keys: [] })),
      }),
      teaches: (marks) =>
        marks.filter(({ name, about }) => name === 'visit' && hasTwoChildren(about[0])).length > 1,
    },
  },
  conventionsFor: (name) => ({ insert: ['duplicates'], delete: ['delete'] })[name] ?? [],
  mistakes: { ...mistakes, ...TRAVERSAL_MISTAKES },
  ask: (turn) => askOfTree(turn, { mistakes }),
};

function hasTwoChildren(node: unknown): boolean {
  const { left, right } = node as KeyNode;
  return left !== null && right !== null;
}
