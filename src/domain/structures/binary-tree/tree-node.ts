/**
 * The nodes of a binary tree with parent pointers, and the walks over them. A tree can be one long
 * spine, so no walk recurses.
 */
import { defined } from '../../defined';

export interface TreeNode<Item> {
  item: Item;
  parent: this | null;
  left: this | null;
  right: this | null;
}

export function treeNode<Item>(item: Item): TreeNode<Item> {
  return { item, parent: null, left: null, right: null };
}

/** Each node, then its left subtree, then its right. */
export function* preOrder<Item>(root: TreeNode<Item> | null): Generator<TreeNode<Item>, undefined> {
  const pending = root ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if (node.right) pending.push(node.right);
    if (node.left) pending.push(node.left);
  }
}

/** From the smallest to the largest, or the other way round. */
export function* inOrder<Item>(
  root: TreeNode<Item> | null,
  direction: 'ascending' | 'descending' = 'ascending',
): Generator<TreeNode<Item>, undefined> {
  const ascending = direction === 'ascending';
  const pending: TreeNode<Item>[] = [];
  for (let next = root; ;) {
    for (; next; next = ascending ? next.left : next.right) pending.push(next);
    const node = pending.pop();
    if (!node) return;
    yield node;
    next = ascending ? node.right : node.left;
  }
}

/** Each node after its two subtrees. */
export function postOrder<Item>(root: TreeNode<Item> | null): TreeNode<Item>[] {
  const backwards: TreeNode<Item>[] = [];
  const pending = root ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    backwards.push(node);
    if (node.left) pending.push(node.left);
    if (node.right) pending.push(node.right);
  }
  return backwards.reverse();
}

function levelOrder<Item>(root: TreeNode<Item> | null): TreeNode<Item>[] {
  const queue = root ? [root] : [];
  for (const { left, right } of queue) {
    if (left) queue.push(left);
    if (right) queue.push(right);
  }
  return queue;
}

export type Traversal = 'pre-order' | 'in-order' | 'post-order' | 'level-order';

export const TRAVERSALS: Record<
  Traversal,
  <Item>(root: TreeNode<Item> | null) => Iterable<TreeNode<Item>>
> = {
  'pre-order': preOrder,
  'in-order': inOrder,
  'post-order': postOrder,
  'level-order': levelOrder,
};

/** Links nodes, given in ascending order, into the shallowest tree. Returns its root. */
export function linkBalanced<Item>(nodes: readonly TreeNode<Item>[]): TreeNode<Item> | null {
  const middleOf = (start: number, end: number): TreeNode<Item> | null =>
    start < end ? defined(nodes[(start + end) >>> 1]) : null;
  const root = middleOf(0, nodes.length);
  if (root) root.parent = null;
  const pending: [number, number][] = [[0, nodes.length]];
  for (let range = pending.pop(); range; range = pending.pop()) {
    const [start, end] = range;
    const node = middleOf(start, end);
    if (!node) continue;
    const middle = (start + end) >>> 1;
    linkChildren(node, middleOf(start, middle), middleOf(middle + 1, end));
    pending.push([start, middle], [middle + 1, end]);
  }
  return root;
}

/**
 * Links loose nodes into the one search tree that has them in this pre-order, the first as its root.
 * Says whether there is such a tree.
 */
export function linkPreOrder<Item>(
  nodes: readonly TreeNode<Item>[],
  compare: (a: Item, b: Item) => number,
): boolean {
  /** The nodes that may yet get a right child, the smallest on top. */
  const open: TreeNode<Item>[] = [];
  /** The last node that got a right child. Every later node is to its right. */
  let passed: TreeNode<Item> | undefined;
  for (const node of nodes) {
    if (passed && compare(node.item, passed.item) < 0) return false;
    let top = open.at(-1);
    if (top && compare(node.item, top.item) < 0) {
      top.left = node;
      node.parent = top;
    } else if (top) {
      do {
        passed = defined(open.pop());
        top = open.at(-1);
      } while (top && compare(top.item, node.item) <= 0);
      passed.right = node;
      node.parent = passed;
    }
    open.push(node);
  }
  return true;
}

/** For building a given shape, before a tree adopts it. */
export function linkChildren<Item>(
  node: TreeNode<Item>,
  left: TreeNode<Item> | null,
  right: TreeNode<Item> | null,
): void {
  node.left = left;
  node.right = right;
  if (left) left.parent = node;
  if (right) right.parent = node;
}
