/** How splaying is told to an observer, kept apart so that the rotations are plain assignments. */
import type { SplayTree } from './splay-tree';
import { link, mark, type Mark } from './steps';
import type { TreeNode } from './tree-node';

/** Which of the three cases lifts this node next. */
export function splayCase<Item>(tree: object, node: TreeNode<Item>, parent: TreeNode<Item>): Mark {
  const grandparent = parent.parent;
  if (!grandparent) return mark(tree, 'zig', node, parent);
  const inLine = (grandparent.left === parent) === (parent.left === node);
  return mark(tree, inLine ? 'zig-zig' : 'zig-zag', node, parent, grandparent);
}

const POINTERS = ['left', 'right', 'parent'] as const;

/**
 * Notes every pointer that a rotation can reach. The function returned hangs the lifted node where
 * its parent was, so that there is a whole tree to draw, and reports the pointers that changed.
 */
export function watchRotation<Item>(
  tree: SplayTree<Item>,
  node: TreeNode<Item>,
  parent: TreeNode<Item>,
): () => void {
  tree.observer?.(mark(tree, parent.left === node ? 'rotate-right' : 'rotate-left', node, parent));
  const above = parent.parent;
  const before = [link(tree, tree, 'root', tree.root)];
  for (const near of [parent, node, node.left, node.right, above]) {
    if (near) for (const field of POINTERS) before.push(link(tree, near, field, near[field]));
  }
  return () => {
    node.parent = above;
    if (above === null) tree.root = node;
    else if (above.left === parent) above.left = node;
    else above.right = node;
    for (const step of before) {
      const to: unknown = Reflect.get(step.node, step.field);
      if (to !== step.from) tree.observer?.({ ...step, to });
    }
  };
}
