/** What the binary search trees have in common on the workbench. */
import { writeKey, type BenchKey } from '../keys';
import { DICTIONARY_OPERATIONS, type BenchOperation, type Convention } from '../module';
import type { Phrase } from '../playback/lesson';
import type { Traversal, TreeNode } from './tree-node';

export const DUPLICATES = {
  label: ['Equal keys', 'Claves iguales'],
  choices: {
    refuse: ['Are refused', 'Se rechazan'],
    left: ['Go left', 'Van a la izquierda'],
    right: ['Go right', 'Van a la derecha'],
  },
} satisfies Convention;

export const DELETE_BY = {
  label: ['Delete by', 'Eliminar con'],
  choices: {
    successor: ['Successor', 'El sucesor'],
    predecessor: ['Predecessor', 'El predecesor'],
  },
} satisfies Convention;

function traversal(
  order: Traversal,
  label: Phrase,
): BenchOperation<{ traverse(order: Traversal): void }> {
  return { label, takes: 'none', run: (tree) => tree.traverse(order) };
}

export const TREE_OPERATIONS = {
  ...DICTIONARY_OPERATIONS,
  'pre-order': traversal('pre-order', ['Pre-order', 'Preorden']),
  'in-order': traversal('in-order', ['In-order', 'Inorden']),
  'post-order': traversal('post-order', ['Post-order', 'Postorden']),
  'level-order': traversal('level-order', ['Level order', 'Por niveles']),
};

interface WrittenNode extends TreeNode<BenchKey> {
  readonly isRed?: boolean;
}

/** `root(left right)`, with `-` for a missing child, a leaf bare, and `r` after a red key. */
export function writeTree({ root }: { readonly root: WrittenNode | null }): string {
  const parts: string[] = [];
  const pending: (WrittenNode | string | null)[] = [root];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next === null || typeof next === 'string') {
      parts.push(next ?? '-');
      continue;
    }
    parts.push(writeKey(next.item));
    if (next.isRed) parts.push(typeof next.item === 'number' ? 'r' : ':r');
    if (next.left ?? next.right) pending.push(')', next.right, ' ', next.left, '(');
  }
  return parts.join('');
}
