/**
 * AVL tree: a binary search tree that rotates whenever one side of a node grows too tall.
 *
 * Invariant: at every node, the heights of the two subtrees differ by at most 1, and each node
 * stores its own height. So the tree is never taller than 1.44 log₂ n.
 *
 *     insert, delete, find   O(log n). An insertion rotates twice at most.
 */
import { defined } from '../../defined';
import { OTHER_SIDE, type TreeSide } from '../binary-tree/binary-tree';
import { preOrder } from '../binary-tree/tree-node';
import { SearchTree, type KeyNode } from '../bst/search-tree';
import type { BenchKey } from '../keys';
import { marker } from '../steps';
import { ensure } from '../structure';

export interface AvlNode extends KeyNode {
  /** The nodes on the longest path down from here: 1 for a leaf. */
  height: number;
}

export type AvlMarks = Record<
  `${TreeSide}-${TreeSide}`,
  [node: AvlNode, child: AvlNode, grandchild: AvlNode]
> & {
  /** `lean` is how much taller the left side is. */
  measure: [node: AvlNode, lean: number];
  'same-height': [node: AvlNode];
};

const mark = marker<AvlMarks>();

const heightOf = (node: AvlNode | null): number => node?.height ?? 0;
const leanOf = (node: AvlNode): number => heightOf(node.left) - heightOf(node.right);
const trueHeight = (node: AvlNode): number =>
  1 + Math.max(heightOf(node.left), heightOf(node.right));

export class AvlTree extends SearchTree<AvlNode> {
  override check(): void {
    super.check();
    for (const node of preOrder(this.root) as Iterable<AvlNode>) {
      ensure(node.height === trueHeight(node), 'a node stores its height');
      ensure(Math.abs(leanOf(node)) <= 1, 'the two sides of a node differ in height by 1 at most');
    }
  }

  protected newNode(item: BenchKey): AvlNode {
    return { item, parent: null, left: null, right: null, height: 1 };
  }

  protected override afterInsert(node: AvlNode): void {
    this.rebalance(node.parent);
  }

  protected override afterUnlink(parent: AvlNode | null): void {
    this.rebalance(parent);
  }

  protected override rotateUp(node: AvlNode): void {
    const parent = defined(node.parent);
    super.rotateUp(node);
    this.write(parent, 'height', trueHeight(parent));
    this.write(node, 'height', trueHeight(node));
  }

  /** Goes up from where the tree changed, for as long as heights go on changing. */
  private rebalance(from: AvlNode | null): void {
    for (let node = from; node; node = node.parent) {
      const before = node.height;
      mark(this, 'measure', node, leanOf(node));
      this.write(node, 'height', trueHeight(node));
      if (Math.abs(leanOf(node)) > 1) node = this.straighten(node);
      if (node.height === before && node.parent) {
        mark(this, 'same-height', node);
        return;
      }
    }
  }

  /** Returns the node that takes this one's place. */
  private straighten(node: AvlNode): AvlNode {
    const tall = leanOf(node) > 0 ? 'left' : 'right';
    const child = defined(node[tall]);
    const inner = OTHER_SIDE[tall];
    const below = heightOf(child[inner]) > heightOf(child[tall]) ? inner : tall;
    const grandchild = defined(child[below]);
    mark(this, `${tall}-${below}`, node, child, grandchild);
    if (below === tall) {
      this.rotateUp(child);
      return child;
    }
    this.rotateUp(grandchild);
    this.rotateUp(grandchild);
    return grandchild;
  }
}
