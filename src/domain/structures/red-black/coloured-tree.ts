/** What the two red-black trees share: the colours, and the check of their invariant. */
import { postOrder } from '../binary-tree/tree-node';
import { SearchTree, type KeyNode } from '../bst/search-tree';
import type { BenchKey } from '../keys';
import { marker } from '../steps';
import { ensure } from '../structure';

export interface ColouredNode extends KeyNode {
  isRed: boolean;
}

export type ColourMarks = { 'root-black': [root: ColouredNode] };

const mark = marker<ColourMarks>();

export function isRed(node: ColouredNode | null | undefined): boolean {
  return node?.isRed ?? false;
}

export abstract class ColouredTree extends SearchTree<ColouredNode> {
  override check(): void {
    super.check();
    ensure(!isRed(this.root), 'the root is black');
    const blacksBelow = new Map<ColouredNode | null, number>([[null, 0]]);
    for (const node of postOrder(this.root) as Iterable<ColouredNode>) {
      const blacks = blacksBelow.get(node.left) ?? 0;
      ensure(!node.isRed || !isRed(node.parent), 'no red node has a red child');
      ensure(blacks === blacksBelow.get(node.right), 'every path down passes as many black nodes');
      blacksBelow.set(node, blacks + (node.isRed ? 0 : 1));
    }
  }

  protected newNode(item: BenchKey): ColouredNode {
    return { item, parent: null, left: null, right: null, isRed: true };
  }

  protected paint(red: boolean, ...nodes: ColouredNode[]): void {
    for (const node of nodes) this.write(node, 'isRed', red);
  }

  protected blackenRoot(): void {
    if (!this.root?.isRed) return;
    mark(this, 'root-black', this.root);
    this.paint(false, this.root);
  }
}
