/**
 * Splay tree: a binary search tree that rotates whatever it touches up to the root, so what is used
 * often stays near the top. Splaying is bottom-up, and nothing recurses.
 *
 * Invariant: that of any search tree. There is no rule about balance.
 *
 *     insert, find, delete, rekey    O(log n) amortised; a single one can take O(n)
 *     adopt                          O(n)
 */
import {
  BinaryTree,
  OTHER_SIDE,
  sideOf,
  type Duplicates,
  type TreeSide,
} from '../binary-tree/binary-tree';
import { linkPreOrder, treeNode, type TreeNode } from '../binary-tree/tree-node';
import { marker } from '../steps';

type AnyNode = TreeNode<unknown>;

export type SplayMarks = {
  zig: [node: AnyNode, parent: AnyNode];
  'zig-zig': [node: AnyNode, parent: AnyNode, grandparent: AnyNode];
  'zig-zag': [node: AnyNode, parent: AnyNode, grandparent: AnyNode];
  'tree-remove': [node: AnyNode];
  'cut-root': [node: AnyNode];
  'cut-root-no-join': [node: AnyNode];
  'find-heir': [node: AnyNode, side: TreeSide];
  join: [root: AnyNode, subtree: AnyNode, side: TreeSide];
  'change-key': [node: AnyNode];
};

const mark = marker<SplayMarks>();

export interface SplayRules {
  /** Which node becomes the root when the old one is removed. */
  readonly join: 'left-maximum' | 'right-minimum';
  readonly duplicates: Duplicates;
}

export class SplayTree<Item> extends BinaryTree<Item, TreeNode<Item>> {
  constructor(
    compare: (a: Item, b: Item) => number,
    readonly rules: SplayRules = { join: 'left-maximum', duplicates: 'right' },
  ) {
    super(compare, rules.duplicates);
  }

  /** Leaves the item's node at the root. The node is its handle for as long as it is here. */
  insert(item: Item): TreeNode<Item> {
    const node = this.hang(treeNode(item));
    this.splay(node);
    return node;
  }

  /** Splays the node that is found or, failing that, the last one visited. */
  find(item: Item): void {
    const { last } = this.search(item, 'find');
    if (last) this.splay(last);
  }

  delete(item: Item): void {
    const { last, isFound } = this.search(item, 'delete');
    if (last && isFound) this.remove(last);
    else if (last) this.splay(last);
  }

  /** Splays the node, cuts it off, and joins its subtrees under its neighbour in order. */
  remove(node: TreeNode<Item>): void {
    mark(this, 'tree-remove', node);
    this.splay(node);
    const side = this.rules.join === 'left-maximum' ? 'left' : 'right';
    const across = OTHER_SIDE[side];
    const [kept, other] = [node[side], node[across]];
    mark(this, kept && other ? 'cut-root' : 'cut-root-no-join', node);
    this.setChild(node, 'left', null);
    this.setChild(node, 'right', null);
    this.setChild(null, side, kept ?? other);
    this.write(this, 'size', this.size - 1);
    if (!kept || !other) return;

    this.point(other, 'parent', null);
    let heir = kept;
    for (let next = heir[across]; next; next = next[across]) heir = next;
    mark(this, 'find-heir', heir, side);
    this.splay(heir);
    mark(this, 'join', heir, other, across);
    this.setChild(heir, across, other);
  }

  /** A key must not change inside the tree: this takes the node out, and puts it back after. */
  rekey(node: TreeNode<Item>, changeKey: () => void): void {
    this.remove(node);
    mark(this, 'change-key', node);
    changeKey();
    this.hang(node);
    this.splay(node);
  }

  splay(node: TreeNode<Item>): void {
    while (node.parent) {
      const { parent } = node;
      const grandparent = parent.parent;
      if (!grandparent) {
        mark(this, 'zig', node, parent);
      } else if (sideOf(node) === sideOf(parent)) {
        // The upper rotation goes first. That is what halves the depth of the path.
        mark(this, 'zig-zig', node, parent, grandparent);
        this.rotateUp(parent);
      } else {
        mark(this, 'zig-zag', node, parent, grandparent);
        this.rotateUp(node);
      }
      this.rotateUp(node);
    }
  }

  /** Takes over nodes that are linked as a tree. Declines when they are out of order. */
  adopt(root: TreeNode<Item> | null): boolean {
    const size = this.countInOrder(root);
    if (size === undefined) return false;
    this.setChild(null, 'left', root);
    this.write(this, 'size', size);
    return true;
  }

  /** As `adopt`, for loose nodes in pre-order. */
  adoptPreOrder(nodes: readonly TreeNode<Item>[]): boolean {
    if (!linkPreOrder(nodes, this.compare)) return false;
    this.setChild(null, 'left', nodes[0] ?? null);
    this.write(this, 'size', nodes.length);
    return true;
  }
}
