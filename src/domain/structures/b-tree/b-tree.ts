/**
 * B-tree of order m: a search tree whose nodes hold several keys, and which grows at the root.
 *
 * Invariant: a node has at most m − 1 keys, in order, and, unless it is the root, at least
 * ⌈m/2⌉ − 1. An inner node has one child more than it has keys, and child i holds what lies between
 * keys i − 1 and i. All the leaves are at the same depth.
 *
 *     insert, delete, find   O(log n / log m) nodes visited
 *
 * Nodes are repaired either on the way back up, once they overflow or run short, or pre-emptively
 * on the way down, so that nothing needs to come back.
 */
import { defined } from '../../defined';
import { compareKeys, type BenchKey, type KeyCell } from '../keys';
import { marker } from '../steps';
import { BTreeNodes, type BTreeNode } from './nodes';

type Node = BTreeNode;

export type BTreeMarks = {
  'b-insert': [key: BenchKey];
  'b-find': [key: BenchKey];
  'b-delete': [key: BenchKey];
  descend: [node: Node, key: BenchKey, child: Node, turn: number];
  'b-found': [cell: KeyCell, node: Node];
  'b-missing': [node: Node | null, key: BenchKey];
  'b-duplicate': [cell: KeyCell, node: Node];
  place: [cell: KeyCell, node: Node];
  'is-full': [node: Node];
  overflow: [node: Node];
  'is-thin': [node: Node];
  underflow: [node: Node];
  'in-inner': [cell: KeyCell, node: Node];
  replace: [heir: KeyCell, node: Node, old: BenchKey, side: 'left' | 'right'];
  'take-out': [node: Node, key: BenchKey];
};

const mark = marker<BTreeMarks>();

/** The first key that is not before `key`: its position, and the key itself if it is equal. */
function locate({ keys }: Node, key: BenchKey): [at: number, equal: KeyCell | undefined] {
  const at = keys.findIndex((cell) => compareKeys(cell.key, key) >= 0);
  return at < 0 ? [keys.length, undefined] : [at, keys[at]?.key === key ? keys[at] : undefined];
}

/** The nodes from one side of key `at` down to the leaf that holds its neighbour in order. */
function pathToHeir(node: Node, at: number, side: 'left' | 'right'): Node[] {
  const path: Node[] = [];
  let next = node.children.at(side === 'left' ? at : at + 1);
  for (; next; next = next.children.at(side === 'left' ? -1 : 0)) path.push(next);
  return path;
}

export class BTree extends BTreeNodes {
  find(key: BenchKey): void {
    mark(this, 'b-find', key);
    const node = this.pathTo(key).at(-1);
    const cell = node && locate(node, key)[1];
    if (cell) mark(this, 'b-found', cell, node);
    else mark(this, 'b-missing', node ?? null, key);
  }

  insert(key: BenchKey): void {
    mark(this, 'b-insert', key);
    if (!this.root) this.point(this, 'root', { keys: [], children: [] });
    const path = this.rules.split === 'overflow' ? this.pathTo(key) : this.splitDownTo(key);
    let node = defined(path.pop());
    const [at, equal] = locate(node, key);
    if (equal) {
      mark(this, 'b-duplicate', equal, node);
      return;
    }
    const cell = { key };
    mark(this, 'place', cell, node);
    this.write(node, 'keys', node.keys.toSpliced(at, 0, cell));
    this.write(this, 'size', this.size + 1);
    while (node.keys.length > this.mostKeys) {
      mark(this, 'overflow', node);
      node = this.split(node, path.pop());
    }
  }

  delete(key: BenchKey): void {
    mark(this, 'b-delete', key);
    if (!this.root) mark(this, 'b-missing', null, key);
    else if (this.rules.split === 'overflow') this.deleteThenRepair(key);
    else this.deleteOnTheWayDown(this.root, key);
    this.dropEmptyRoot();
  }

  /** From the root to the node that holds the key, or to the leaf where it belongs. */
  private pathTo(key: BenchKey): Node[] {
    const path: Node[] = [];
    for (let node = this.root; node; node = this.childFor(node, key)) path.push(node);
    return path;
  }

  /** The child to go down to, or null if the search ends at this node. */
  private childFor(node: Node, key: BenchKey): Node | null {
    const [at, equal] = locate(node, key);
    const child = equal ? undefined : node.children[at];
    if (child) mark(this, 'descend', node, key, child, at + 1);
    return child ?? null;
  }

  /** As `pathTo`, but it splits each full node before it goes in. */
  private splitDownTo(key: BenchKey): Node[] {
    const path: Node[] = [];
    for (let node = this.root; node; node = this.childFor(node, key)) {
      if (node.keys.length === this.mostKeys) {
        mark(this, 'is-full', node);
        node = this.split(node, path.pop());
      }
      path.push(node);
    }
    return path;
  }

  private deleteThenRepair(key: BenchKey): void {
    const path = this.pathTo(key);
    let node = defined(path.at(-1));
    const [at, cell] = locate(node, key);
    if (!cell) {
      mark(this, 'b-missing', node, key);
      return;
    }
    let doomed = key;
    if (node.children.length > 0) {
      mark(this, 'in-inner', cell, node);
      doomed = this.copyHeir(node, at, this.heirSide);
      path.push(...pathToHeir(node, at, this.heirSide));
    }
    node = defined(path.pop());
    this.takeOut(node, doomed);
    for (
      let parent = path.pop();
      parent && node.keys.length < this.leastKeys;
      parent = path.pop()
    ) {
      mark(this, 'underflow', node);
      this.refill(parent, node);
      node = parent;
    }
  }

  /** Never goes into a node that has no key to spare. */
  private deleteOnTheWayDown(root: Node, key: BenchKey): void {
    let [node, doomed] = [root, key];
    while (node.children.length > 0) {
      const [at, cell] = locate(node, doomed);
      if (cell) {
        mark(this, 'in-inner', cell, node);
        const below = { left: defined(node.children[at]), right: defined(node.children[at + 1]) };
        const side = this.inOrderOf(this.heirSide).find((each) => this.canLend(below[each]));
        if (side) doomed = this.copyHeir(node, at, side);
        node = side ? below[side] : this.merge(node, at);
      } else {
        const child = defined(this.childFor(node, doomed));
        if (!this.canLend(child)) mark(this, 'is-thin', child);
        node = this.canLend(child) ? child : this.refill(node, child);
      }
      this.dropEmptyRoot();
    }
    if (locate(node, doomed)[1]) this.takeOut(node, doomed);
    else mark(this, 'b-missing', node, doomed);
  }

  private get heirSide(): 'left' | 'right' {
    return this.rules.delete === 'predecessor' ? 'left' : 'right';
  }

  /** Overwrites key `at` with its neighbour in order, which must then leave its leaf. */
  private copyHeir(node: Node, at: number, side: 'left' | 'right'): BenchKey {
    const leaf = defined(pathToHeir(node, at, side).at(-1));
    const copy = { key: defined(leaf.keys.at(side === 'left' ? -1 : 0)).key };
    mark(this, 'replace', copy, node, defined(node.keys[at]).key, side);
    this.write(node, 'keys', node.keys.with(at, copy));
    return copy.key;
  }

  private takeOut(leaf: Node, key: BenchKey): void {
    mark(this, 'take-out', leaf, key);
    this.write(leaf, 'keys', leaf.keys.toSpliced(locate(leaf, key)[0], 1));
    this.write(this, 'size', this.size - 1);
  }
}
