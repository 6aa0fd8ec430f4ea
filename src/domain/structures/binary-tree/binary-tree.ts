/**
 * What the binary search trees share: the search, hanging a new leaf, rotation and the traversals.
 *
 * Invariant: an in-order walk meets the items in ascending order, and every child points back at
 * its parent.
 *
 *     search, hang   O(height)
 *     rotateUp       O(1)
 *     traverse       O(n)
 */
import { defined } from '../../defined';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';
import {
  inOrder,
  preOrder,
  TRAVERSALS,
  treeNode,
  type Traversal,
  type TreeNode,
} from './tree-node';

type AnyNode = TreeNode<unknown>;

export type TreeMarks = Record<Traversal, []> & {
  'tree-insert': [node: AnyNode];
  'tree-find': [sought: AnyNode];
  'tree-delete': [sought: AnyNode];
  'go-left': [sought: AnyNode, at: AnyNode];
  'go-right': [sought: AnyNode, at: AnyNode];
  'go-equal': [sought: AnyNode, at: AnyNode, side: TreeSide];
  found: [node: AnyNode];
  located: [node: AnyNode];
  missing: [sought: AnyNode, last: AnyNode | null];
  duplicate: [sought: AnyNode, at: AnyNode];
  plant: [node: AnyNode];
  attach: [node: AnyNode, parent: AnyNode];
  'rotate-left': [node: AnyNode, parent: AnyNode];
  'rotate-right': [node: AnyNode, parent: AnyNode];
  visit: [node: AnyNode, turn: number];
  traversed: [items: string];
};

const mark = marker<TreeMarks>();

export type TreeSide = 'left' | 'right';

export const OTHER_SIDE = { left: 'right', right: 'left' } as const;

/** Where a key goes when it meets its equal. */
export type Duplicates = 'refuse' | TreeSide;

/** A traversal's result lists this many items. */
const MOST_LISTED = 100;

export function sideOf(node: AnyNode): TreeSide {
  return node.parent?.left === node ? 'left' : 'right';
}

export abstract class BinaryTree<Item, Node extends TreeNode<Item>> extends Structure {
  root: Node | null = null;
  size = 0;

  /** `compare` is negative when its first item goes before its second. */
  constructor(
    protected readonly compare: (a: Item, b: Item) => number,
    private readonly duplicates: Duplicates = 'right',
  ) {
    super();
  }

  traverse(order: Traversal): void {
    mark(this, order);
    const items: Item[] = [];
    for (const node of TRAVERSALS[order](this.root))
      mark(this, 'visit', node, items.push(node.item));
    const listed = items.slice(0, MOST_LISTED).join(', ');
    mark(this, 'traversed', items.length > MOST_LISTED ? `${listed}, …` : listed);
  }

  check(): void {
    ensure(!this.root?.parent, 'the root has no parent');
    for (const node of preOrder(this.root)) {
      for (const child of [node.left, node.right]) {
        ensure(!child || child.parent === node, 'a child points back at its parent');
      }
    }
    ensure(this.countInOrder(this.root) === this.size, 'all the items are in ascending order');
  }

  /** The number of nodes, or undefined if they are out of order. */
  protected countInOrder(root: Node | null): number | undefined {
    let count = 0;
    let previous: TreeNode<Item> | undefined;
    for (const node of inOrder(root)) {
      if (previous && this.compare(previous.item, node.item) > 0) return undefined;
      previous = node;
      count++;
    }
    return count;
  }

  /** Walks down from the root. `last` is the node that holds the item, or where the path ended. */
  protected search(
    item: Item,
    purpose: 'find' | 'delete',
  ): { last: Node | null; isFound: boolean } {
    const sought = treeNode(item);
    mark(this, `tree-${purpose}`, sought);
    let last: Node | null = null;
    for (let at = this.root; at;) {
      const order = this.compare(item, at.item);
      if (order === 0) {
        mark(this, purpose === 'find' ? 'found' : 'located', at);
        return { last: at, isFound: true };
      }
      mark(this, order < 0 ? 'go-left' : 'go-right', sought, at);
      last = at;
      at = order < 0 ? at.left : at.right;
    }
    mark(this, 'missing', sought, last);
    return { last, isFound: false };
  }

  /**
   * Attaches the node as a leaf. Returns it or, if duplicates are refused, the equal node that is
   * already there.
   */
  protected hang(node: Node): Node {
    mark(this, 'tree-insert', node);
    let parent: Node | null = null;
    let side: TreeSide = 'left';
    for (let at = this.root; at; at = at[side]) {
      parent = at;
      const order = this.compare(node.item, at.item);
      if (order !== 0) {
        side = order < 0 ? 'left' : 'right';
        mark(this, order < 0 ? 'go-left' : 'go-right', node, at);
      } else if (this.duplicates === 'refuse') {
        mark(this, 'duplicate', node, at);
        return at;
      } else {
        side = this.duplicates;
        mark(this, 'go-equal', node, at, side);
      }
    }
    if (parent) mark(this, 'attach', node, parent);
    else mark(this, 'plant', node);
    this.setChild(parent, side, node);
    this.write(this, 'size', this.size + 1);
    return node;
  }

  /** Lifts a node over its parent. The subtree between them changes sides; the order stays. */
  protected rotateUp(node: Node): void {
    const parent = defined(node.parent);
    const side = sideOf(node);
    const across = OTHER_SIDE[side];
    mark(this, side === 'left' ? 'rotate-right' : 'rotate-left', node, parent);
    this.setChild(parent.parent, sideOf(parent), node);
    this.setChild(parent, side, node[across]);
    this.setChild(node, across, parent);
  }

  /** Sets the child and its parent pointer. With a null parent, the child becomes the root. */
  protected setChild(parent: AnyNode | null, side: TreeSide, child: AnyNode | null): void {
    if (parent) this.point(parent, side, child);
    else this.point<{ root: AnyNode | null }, 'root'>(this, 'root', child);
    if (child) this.point(child, 'parent', parent);
  }
}
