/**
 * Splay tree: a binary search tree that rotates whatever it touches up to the root, so what is used
 * often stays near the top. Splaying is bottom-up, and nothing recurses.
 *
 * Invariant: an in-order walk meets the items in ascending order, and every child points back at
 * its parent. There is no rule about balance.
 *
 *     insert, find, splay, remove, rekey   O(log n) amortised; a single one can take O(n)
 *     adopt, walks                         O(n)
 */
import { splayCase, watchRotation } from './splay-steps';
import { link, mark, slot } from './steps';
import { ensure, Structure } from './structure';
import { inOrder, linkPreOrder, preOrder, treeNode, type TreeNode } from './tree-node';

export class SplayTree<Item> extends Structure {
  root: TreeNode<Item> | null = null;
  size = 0;

  /** `compare` is negative when its first item goes before its second. */
  constructor(private readonly compare: (a: Item, b: Item) => number) {
    super();
  }

  /** Leaves the new node at the root. The node is the item's handle for as long as it is here. */
  insert(item: Item): TreeNode<Item> {
    const node = treeNode(item);
    this.insertNode(node);
    return node;
  }

  /** Splays the node that is found or, failing that, the last one visited. */
  find(item: Item): TreeNode<Item> | undefined {
    let last: TreeNode<Item> | null = null;
    for (let node = this.root; node !== null;) {
      last = node;
      const order = this.compare(item, node.item);
      if (order < 0) {
        this.observer?.(mark(this, 'go-left', treeNode(item), node));
        node = node.left;
      } else if (order > 0) {
        this.observer?.(mark(this, 'go-right', treeNode(item), node));
        node = node.right;
      } else {
        this.splay(node);
        return node;
      }
    }
    if (last) this.splay(last);
    return undefined;
  }

  /** Splays the node, cuts it off, and joins its subtrees under the largest node on the left. */
  remove(node: TreeNode<Item>): void {
    this.observer?.(mark(this, 'tree-remove', node));
    this.splay(node);
    const { left, right } = node;
    this.observer?.(mark(this, 'cut-root', node));
    this.setLeft(node, null);
    this.setRight(node, null);
    this.setRoot(left ?? right);
    this.resize(this.size - 1);
    if (!left || !right) return;

    this.setParent(right, null);
    let largest = left;
    while (largest.right) largest = largest.right;
    this.observer?.(mark(this, 'find-largest', largest));
    this.splay(largest);
    this.observer?.(mark(this, 'join', largest, right));
    this.setRight(largest, right);
  }

  /** A key must not change inside the tree: this takes the node out, and puts it back after. */
  rekey(node: TreeNode<Item>, changeKey: () => void): void {
    this.remove(node);
    this.observer?.(mark(this, 'change-key', node));
    changeKey();
    this.insertNode(node);
  }

  /**
   * A rotation leaves the link from above as it was, because the next rotation would overwrite it.
   * So while `node` climbs, its parent still points at `displaced`, the node whose place it took.
   */
  splay(node: TreeNode<Item>): void {
    let displaced = node;
    for (let parent = node.parent; parent !== null;) {
      this.observer?.(splayCase(this, node, parent));
      const grandparent = parent.parent;
      if (grandparent === null) {
        if (parent.left === displaced) this.rotateRight(node, parent);
        else this.rotateLeft(node, parent);
        break;
      }
      const above = grandparent.parent;
      // In line with the grandparent, the upper rotation goes first. That is what halves the depth.
      if (parent.left === displaced) {
        if (grandparent.left === parent) {
          this.rotateRight(parent, grandparent);
          this.rotateRight(node, parent);
        } else {
          this.rotateRight(node, parent);
          this.rotateLeft(node, grandparent);
        }
      } else if (grandparent.right === parent) {
        this.rotateLeft(parent, grandparent);
        this.rotateLeft(node, parent);
      } else {
        this.rotateLeft(node, parent);
        this.rotateRight(node, grandparent);
      }
      // An observer draws every rotation, so `watchRotation` has already mended the link.
      if (!this.observer) displaced = grandparent;
      parent = above;
    }
    node.parent = null;
    this.root = node;
  }

  /**
   * Takes over nodes that are already linked as a tree, keeping their shape. Declines, changing
   * nothing, when they are out of order.
   */
  adopt(root: TreeNode<Item> | null): boolean {
    const size = this.countInOrder(root);
    if (size === undefined) return false;
    this.setRoot(root);
    this.resize(size);
    return true;
  }

  /** As `adopt`, for loose nodes in pre-order. Linking them checks their order in the same pass. */
  adoptPreOrder(nodes: readonly TreeNode<Item>[]): boolean {
    if (!linkPreOrder(nodes, this.compare)) return false;
    this.setRoot(nodes[0] ?? null);
    this.resize(nodes.length);
    return true;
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

  /** The number of nodes, provided that they are in order. */
  private countInOrder(root: TreeNode<Item> | null): number | undefined {
    let count = 0;
    let previous: TreeNode<Item> | undefined;
    for (const node of inOrder(root)) {
      if (previous && this.compare(previous.item, node.item) > 0) return undefined;
      previous = node;
      count++;
    }
    return count;
  }

  private insertNode(node: TreeNode<Item>): void {
    this.observer?.(mark(this, 'tree-insert', node));
    let parent: TreeNode<Item> | null = null;
    let goesLeft = false;
    for (let next = this.root; next !== null; next = goesLeft ? next.left : next.right) {
      parent = next;
      goesLeft = this.compare(node.item, next.item) < 0;
      this.observer?.(mark(this, goesLeft ? 'go-left' : 'go-right', node, next));
    }
    this.observer?.(parent ? mark(this, 'attach', node, parent) : mark(this, 'plant', node));
    if (!parent) this.setRoot(node);
    else if (goesLeft) this.setLeft(parent, node);
    else this.setRight(parent, node);
    this.resize(this.size + 1);
    this.splay(node);
  }

  /** Lifts a left child over its parent. The subtree between them changes sides; the order stays. */
  private rotateRight(node: TreeNode<Item>, parent: TreeNode<Item>): void {
    const report = this.observer && watchRotation(this, node, parent);
    const between = node.right;
    parent.left = between;
    if (between !== null) between.parent = parent;
    node.right = parent;
    parent.parent = node;
    report?.();
  }

  private rotateLeft(node: TreeNode<Item>, parent: TreeNode<Item>): void {
    const report = this.observer && watchRotation(this, node, parent);
    const between = node.left;
    parent.right = between;
    if (between !== null) between.parent = parent;
    node.left = parent;
    parent.parent = node;
    report?.();
  }

  private setLeft(node: TreeNode<Item>, child: TreeNode<Item> | null): void {
    this.observer?.(link(this, node, 'left', child));
    node.left = child;
    if (child) this.setParent(child, node);
  }

  private setRight(node: TreeNode<Item>, child: TreeNode<Item> | null): void {
    this.observer?.(link(this, node, 'right', child));
    node.right = child;
    if (child) this.setParent(child, node);
  }

  private setRoot(node: TreeNode<Item> | null): void {
    this.observer?.(link(this, this, 'root', node));
    this.root = node;
    if (node) this.setParent(node, null);
  }

  private setParent(node: TreeNode<Item>, parent: TreeNode<Item> | null): void {
    this.observer?.(link(this, node, 'parent', parent));
    node.parent = parent;
  }

  private resize(size: number): void {
    this.observer?.(slot(this, this, 'size', size));
    this.size = size;
  }
}
