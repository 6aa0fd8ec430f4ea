import { inChunks } from '../chunks';
import { defined } from '../defined';
import { preOrder, type TreeNode } from '../structures/tree-node';
import { compareInTree, type Alien } from './alien';
import { pack, unpack, type PackedAliens } from './packing';
import { Roster } from './roster';

/** A stretch of the roster, and as long a stretch of the tree. */
export interface RosterChunk extends PackedAliens {
  /** The `order` of each node in pre-order, which is enough to fix a search tree's shape. */
  readonly tree: readonly number[];
}

export function snapshot(roster: Roster): RosterChunk[] {
  const tree = inChunks(Array.from(preOrder(roster.tree.root), (node) => node.item.order));
  return inChunks(roster.vector.slice()).map((aliens, index) => ({
    ...pack(aliens),
    tree: defined(tree[index]),
  }));
}

/** Links the one search tree that has this pre-order, and returns its root. */
function linkPreOrder(nodes: readonly TreeNode<Alien>[]): TreeNode<Alien> | null {
  /** The nodes that may yet get a right child, the smallest on top. */
  const open: TreeNode<Alien>[] = [];
  for (const node of nodes) {
    let parent = open.at(-1);
    let side: 'left' | 'right' = 'left';
    for (let top = parent; top && compareInTree(top.item, node.item) < 0; top = open.at(-1)) {
      parent = open.pop();
      side = 'right';
    }
    if (parent) {
      parent[side] = node;
      node.parent = parent;
    }
    open.push(node);
  }
  return nodes[0] ?? null;
}

/** Throws when the chunks are damaged. */
export function restore(chunks: readonly RosterChunk[]): Roster {
  const roster = new Roster(chunks.reduce((size, chunk) => size + chunk.names.length, 0));
  const unlinked: (TreeNode<Alien> | undefined)[] = [];
  for (const chunk of chunks) {
    for (const alien of unpack(chunk)) {
      if (alien.order < roster.nextOrder) throw new Error('The stored roster is out of order');
      unlinked[alien.order] = roster.load(alien);
    }
  }
  const nodes: TreeNode<Alien>[] = [];
  for (const chunk of chunks) {
    for (const order of chunk.tree) {
      nodes.push(defined(unlinked[order]));
      unlinked[order] = undefined;
    }
  }
  roster.tree.adopt(linkPreOrder(nodes));
  if (roster.tree.size !== roster.size || roster.table.size !== roster.size) {
    throw new Error('The stored roster is damaged');
  }
  return roster;
}
