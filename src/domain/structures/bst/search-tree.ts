/**
 * Binary search tree: smaller keys to the left, larger ones to the right. A node with two children
 * is deleted by giving it the key of its successor or predecessor, and deleting that node instead.
 *
 * Invariant: an in-order walk meets the keys in ascending order. There is no rule about balance, so
 * sorted keys make one long path. The balanced trees extend this one with their own repairs.
 *
 *     insert, delete, find   O(height): O(log n) for random keys, O(n) at worst
 */
import {
  BinaryTree,
  OTHER_SIDE,
  sideOf,
  type Duplicates,
  type TreeSide,
} from '../binary-tree/binary-tree';
import { treeNode, type TreeNode } from '../binary-tree/tree-node';
import { compareKeys, type BenchKey } from '../keys';
import { marker } from '../steps';

export type KeyNode = TreeNode<BenchKey>;

export interface SearchTreeRules {
  readonly delete: 'successor' | 'predecessor';
  readonly duplicates: Duplicates;
}

export type DeletionMarks = {
  'two-children': [node: KeyNode];
  'seek-heir': [at: KeyNode, isLast: boolean];
  'copy-key': [node: KeyNode, heir: KeyNode, old: BenchKey];
  'cut-leaf': [node: KeyNode];
  bypass: [node: KeyNode, child: KeyNode];
};

const mark = marker<DeletionMarks>();

export abstract class SearchTree<Node extends KeyNode> extends BinaryTree<BenchKey, Node> {
  constructor(private readonly rules: SearchTreeRules) {
    super(compareKeys, rules.duplicates);
  }

  insert(key: BenchKey): void {
    const node = this.newNode(key);
    if (this.hang(node) === node) this.afterInsert?.(node);
  }

  find(key: BenchKey): boolean {
    return this.search(key, 'find').isFound;
  }

  delete(key: BenchKey): void {
    const { last: node, isFound } = this.search(key, 'delete');
    if (!node || !isFound) return;
    const side = this.rules.delete === 'successor' ? 'right' : 'left';
    let heir = node[side];
    if (!heir || !node[OTHER_SIDE[side]]) {
      this.unlink(node);
      return;
    }
    mark(this, 'two-children', node);
    for (let next = heir[OTHER_SIDE[side]]; next; next = next[OTHER_SIDE[side]]) {
      mark(this, 'seek-heir', heir, false);
      heir = next;
    }
    mark(this, 'seek-heir', heir, true);
    mark(this, 'copy-key', node, heir, node.item);
    this.write<KeyNode, 'item'>(node, 'item', heir.item);
    this.unlink(heir);
  }

  protected abstract newNode(key: BenchKey): Node;

  protected afterInsert?(node: Node): void;

  /** `removed` hung on this side of `parent`. */
  protected afterUnlink?(parent: Node | null, side: TreeSide, removed: Node): void;

  /** Takes out a node that has one child at most. */
  protected unlink(node: Node): void {
    const [parent, side, child] = [node.parent, sideOf(node), node.left ?? node.right];
    if (child) mark(this, 'bypass', node, child);
    else mark(this, 'cut-leaf', node);
    this.setChild(parent, side, child);
    for (const pointer of ['parent', 'left', 'right'] as const) {
      this.point<KeyNode, typeof pointer>(node, pointer, null);
    }
    this.write(this, 'size', this.size - 1);
    this.afterUnlink?.(parent, side, node);
  }
}

export class PlainSearchTree extends SearchTree<KeyNode> {
  protected newNode(key: BenchKey): KeyNode {
    return treeNode(key);
  }
}
