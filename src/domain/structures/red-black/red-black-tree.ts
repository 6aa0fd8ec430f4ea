/**
 * Red-black tree, repaired from the bottom up after each change.
 *
 * Invariant: the root is black, no red node has a red child, and every path from a node down to a
 * missing child passes the same number of black nodes. So no path is over twice as long as another.
 *
 *     insert, delete, find   O(log n), with three rotations at most
 */
import { defined } from '../../defined';
import { OTHER_SIDE, sideOf, type TreeSide } from '../binary-tree/binary-tree';
import { marker } from '../steps';
import { ColouredTree, isRed, type ColouredNode } from './coloured-tree';

type Node = ColouredNode;

export type BottomUpMarks = {
  'parent-black': [node: Node, parent: Node];
  'uncle-red': [node: Node, parent: Node, uncle: Node, grandparent: Node];
  'inner-child': [node: Node, parent: Node];
  'outer-child': [node: Node, parent: Node, grandparent: Node];
  'red-removed': [node: Node];
  'black-removed': [node: Node];
  'sibling-red': [sibling: Node, parent: Node];
  'nephews-black': [sibling: Node, parent: Node];
  'near-nephew-red': [nephew: Node, sibling: Node];
  'far-nephew-red': [nephew: Node, sibling: Node, parent: Node];
  absorb: [node: Node];
};

const mark = marker<BottomUpMarks>();

export class RedBlackTree extends ColouredTree {
  protected override afterInsert(added: Node): void {
    for (let node = added; node.parent;) {
      let { parent } = node;
      if (!parent.isRed) {
        mark(this, 'parent-black', node, parent);
        break;
      }
      const grandparent = defined(parent.parent);
      const uncle = grandparent[OTHER_SIDE[sideOf(parent)]];
      if (uncle?.isRed) {
        mark(this, 'uncle-red', node, parent, uncle, grandparent);
        this.paint(false, parent, uncle);
        this.paint(true, grandparent);
        node = grandparent;
        continue;
      }
      if (sideOf(node) !== sideOf(parent)) {
        mark(this, 'inner-child', node, parent);
        this.rotateUp(node);
        [node, parent] = [parent, node];
      }
      mark(this, 'outer-child', node, parent, grandparent);
      this.paint(false, parent);
      this.paint(true, grandparent);
      this.rotateUp(parent);
      break;
    }
    this.blackenRoot();
  }

  /** While the loop runs, the paths down that side of `parent` are one black node short. */
  protected override afterUnlink(from: Node | null, fromSide: TreeSide, removed: Node): void {
    mark(this, removed.isRed ? 'red-removed' : 'black-removed', removed);
    if (removed.isRed) return;
    let [parent, side] = [from, fromSide];
    while (parent && !isRed(parent[side])) {
      const far = OTHER_SIDE[side];
      const sibling = defined(parent[far]);
      const [nearNephew, farNephew] = [sibling[side], sibling[far]];
      if (sibling.isRed) {
        mark(this, 'sibling-red', sibling, parent);
        this.paint(false, sibling);
        this.paint(true, parent);
        this.rotateUp(sibling);
      } else if (farNephew?.isRed) {
        mark(this, 'far-nephew-red', farNephew, sibling, parent);
        this.paint(parent.isRed, sibling);
        this.paint(false, parent, farNephew);
        this.rotateUp(sibling);
        return;
      } else if (nearNephew?.isRed) {
        mark(this, 'near-nephew-red', nearNephew, sibling);
        this.paint(false, nearNephew);
        this.paint(true, sibling);
        this.rotateUp(nearNephew);
      } else {
        mark(this, 'nephews-black', sibling, parent);
        this.paint(true, sibling);
        [parent, side] = [parent.parent, sideOf(parent)];
      }
    }
    const short = parent ? parent[side] : this.root;
    if (!short?.isRed) return;
    mark(this, 'absorb', short);
    this.paint(false, short);
  }
}
