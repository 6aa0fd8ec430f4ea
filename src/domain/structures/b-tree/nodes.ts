/** The nodes of a B-tree, and the three repairs that keep their sizes right: split, borrow, merge. */
import { defined } from '../../defined';
import { compareCells, type KeyCell } from '../keys';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';

export interface BTreeNode {
  keys: readonly KeyCell[];
  /** None in a leaf. */
  children: readonly BTreeNode[];
}

type Node = BTreeNode;
type Side = 'left' | 'right';

export interface BTreeRules {
  readonly order: number;
  readonly split: 'overflow' | 'pre-emptive';
  /** Which of the two middle keys goes up, when there are two. */
  readonly median: 'lower' | 'upper';
  /** Which sibling is asked first. */
  readonly sibling: Side;
  readonly delete: 'predecessor' | 'successor';
}

export type RepairMarks = {
  split: [median: KeyCell, left: Node, right: Node, isNewRoot: boolean];
  borrow: [down: KeyCell, up: KeyCell, node: Node, side: Side];
  'merge-nodes': [down: KeyCell, merged: Node];
  shrink: [root: Node | null];
};

const mark = marker<RepairMarks>();

export abstract class BTreeNodes extends Structure {
  root: Node | null = null;
  size = 0;
  readonly mostKeys: number;
  readonly leastKeys: number;

  constructor(protected readonly rules: BTreeRules) {
    super();
    this.mostKeys = rules.order - 1;
    this.leastKeys = Math.ceil(rules.order / 2) - 1;
  }

  /** The nodes, row by row. */
  levels(): Node[][] {
    const levels: Node[][] = [];
    let level = this.root ? [this.root] : [];
    for (; level.length > 0; level = level.flatMap((node) => node.children)) levels.push(level);
    return levels;
  }

  check(): void {
    const levels = this.levels();
    for (const level of levels) {
      for (const { keys, children } of level) {
        const least = level === levels[0] ? 1 : this.leastKeys;
        ensure(
          keys.length >= least && keys.length <= this.mostKeys,
          'a node has a legal number of keys',
        );
        const expected = level === levels.at(-1) ? 0 : keys.length + 1;
        ensure(
          children.length === expected,
          'only the last level is leaves; the rest have keys + 1 children',
        );
      }
    }
    const inOrder = ({ keys, children }: Node): KeyCell[] =>
      children.length === 0
        ? [...keys]
        : children.flatMap((child, at) => [...inOrder(child), ...keys.slice(at, at + 1)]);
    const cells = this.root ? inOrder(this.root) : [];
    const isAscending = cells
      .slice(1)
      .every((cell, at) => compareCells(defined(cells[at]), cell) < 0);
    ensure(isAscending && cells.length === this.size, 'all the keys are in ascending order');
  }

  protected canLend(node: Node | undefined): boolean {
    return node !== undefined && node.keys.length > this.leastKeys;
  }

  protected inOrderOf(first: Side): Side[] {
    return [first, first === 'left' ? 'right' : 'left'];
  }

  /** Sends the median up, to a new root if there is no parent. Returns the parent. */
  protected split(node: Node, above: Node | undefined): Node {
    const { keys, children } = node;
    const middle = (keys.length - (this.rules.median === 'lower' ? 1 : 0)) >>> 1;
    const median = defined(keys[middle]);
    const right: Node = { keys: keys.slice(middle + 1), children: children.slice(middle + 1) };
    const parent: Node = above ?? { keys: [], children: [node] };
    const at = parent.children.indexOf(node);
    mark(this, 'split', median, node, right, !above);
    this.fill(node, keys.slice(0, middle), children.slice(0, middle + 1));
    this.fill(
      parent,
      parent.keys.toSpliced(at, 0, median),
      parent.children.toSpliced(at + 1, 0, right),
    );
    if (!above) this.point(this, 'root', parent);
    return parent;
  }

  /** Gives a node one more key, from a sibling or by merging. Returns the node that holds its keys. */
  protected refill(parent: Node, node: Node): Node {
    const at = parent.children.indexOf(node);
    const siblings = { left: parent.children[at - 1], right: parent.children[at + 1] };
    const sides = this.inOrderOf(this.rules.sibling).filter((side) => siblings[side]);
    const lender = sides.find((side) => this.canLend(siblings[side]));
    if (!lender) return this.merge(parent, sides[0] === 'left' ? at - 1 : at);

    const sibling = defined(siblings[lender]);
    const { keys, children } = sibling;
    const between = lender === 'left' ? at - 1 : at;
    const [down, up] = [
      defined(parent.keys[between]),
      defined(keys.at(lender === 'left' ? -1 : 0)),
    ];
    mark(this, 'borrow', down, up, node, lender);
    this.write(parent, 'keys', parent.keys.with(between, up));
    if (lender === 'left') {
      this.fill(node, [down, ...node.keys], [...children.slice(-1), ...node.children]);
      this.fill(sibling, keys.slice(0, -1), children.slice(0, -1));
    } else {
      this.fill(node, [...node.keys, down], [...node.children, ...children.slice(0, 1)]);
      this.fill(sibling, keys.slice(1), children.slice(1));
    }
    return node;
  }

  /** Joins the two children on either side of key `at`, with that key between them. */
  protected merge(parent: Node, at: number): Node {
    const [left, right] = [defined(parent.children[at]), defined(parent.children[at + 1])];
    const down = defined(parent.keys[at]);
    mark(this, 'merge-nodes', down, left);
    this.fill(left, [...left.keys, down, ...right.keys], [...left.children, ...right.children]);
    this.fill(parent, parent.keys.toSpliced(at, 1), parent.children.toSpliced(at + 1, 1));
    return left;
  }

  protected dropEmptyRoot(): void {
    if (this.root?.keys.length !== 0) return;
    const child = this.root.children[0] ?? null;
    mark(this, 'shrink', child);
    this.point(this, 'root', child);
  }

  private fill(node: Node, keys: readonly KeyCell[], children: readonly Node[]): void {
    this.write(node, 'keys', keys);
    this.write(node, 'children', children);
  }
}
