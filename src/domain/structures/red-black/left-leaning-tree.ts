/**
 * Left-leaning red-black tree: a 2-3 tree in which a red node is the smaller key of a 3-node.
 *
 * Invariant: that of a red-black tree, and only a left child is ever red.
 *
 *     insert, delete, find   O(log n)
 */
import { defined } from '../../defined';
import { preOrder } from '../binary-tree/tree-node';
import { marker } from '../steps';
import { ensure } from '../structure';
import { ColouredTree, isRed, type ColouredNode } from './coloured-tree';

type Node = ColouredNode;

export type LeftLeaningMarks = {
  'leans-right': [child: Node, node: Node];
  'two-reds': [child: Node, node: Node];
  'both-red': [node: Node];
  'root-red': [root: Node];
  'red-to-left': [node: Node];
  'red-to-right': [node: Node];
  'lean-to-right': [child: Node, node: Node];
};

const mark = marker<LeftLeaningMarks>();

export class LeftLeaningTree extends ColouredTree {
  override check(): void {
    super.check();
    for (const node of preOrder(this.root) as Iterable<Node>) {
      ensure(!isRed(node.right), 'only a left child is red');
    }
  }

  protected override afterInsert(node: Node): void {
    this.repair(node.parent);
  }

  protected override afterUnlink(parent: Node | null): void {
    this.repair(parent);
  }

  /** Only a red leaf can be cut off safely, so this first carries a red down to the node. */
  protected override unlink(target: Node): void {
    let node = defined(this.root);
    if (node !== target && !isRed(node.left)) {
      mark(this, 'root-red', node);
      this.paint(true, node);
    }
    for (;;) {
      if (node.left && this.isBelow(target, node.left)) {
        if (!node.left.isRed && !isRed(node.left.left)) node = this.moveRedLeft(node);
        node = defined(node.left);
        continue;
      }
      if (node.left?.isRed) {
        mark(this, 'lean-to-right', node.left, node);
        node = this.lift(node.left);
      }
      if (!node.right) break;
      if (!node.right.isRed && !isRed(node.right.left)) node = this.moveRedRight(node);
      node = defined(node.right);
    }
    super.unlink(target);
  }

  private isBelow(target: Node, top: Node): boolean {
    let at: Node | null = target;
    while (at && at !== top) at = at.parent;
    return at === top;
  }

  private moveRedLeft(node: Node): Node {
    mark(this, 'red-to-left', node);
    this.flip(node);
    const nephew = node.right?.left;
    return nephew?.isRed ? this.flip(this.lift(this.lift(nephew))) : node;
  }

  private moveRedRight(node: Node): Node {
    mark(this, 'red-to-right', node);
    this.flip(node);
    return node.left && isRed(node.left.left) ? this.flip(this.lift(node.left)) : node;
  }

  /** Makes the same three checks at each node, up to the root. */
  private repair(from: Node | null): void {
    for (let node = from; node; node = node.parent) {
      if (node.right?.isRed && !isRed(node.left)) {
        mark(this, 'leans-right', node.right, node);
        node = this.lift(node.right);
      }
      if (node.left?.isRed && isRed(node.left.left)) {
        mark(this, 'two-reds', node.left, node);
        node = this.lift(node.left);
      }
      if (isRed(node.left) && isRed(node.right)) {
        mark(this, 'both-red', node);
        this.flip(node);
      }
    }
    this.blackenRoot();
  }

  /** A rotation in which the red child takes its parent's colour, and the parent turns red. */
  private lift(child: Node): Node {
    const parent = defined(child.parent);
    this.rotateUp(child);
    this.paint(parent.isRed, child);
    this.paint(true, parent);
    return child;
  }

  private flip(node: Node): Node {
    for (const each of [node, defined(node.left), defined(node.right)])
      this.paint(!each.isRed, each);
    return node;
  }
}
