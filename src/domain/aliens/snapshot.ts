import { inChunks } from '../chunks';
import { defined } from '../defined';
import { preOrder, type TreeNode } from '../structures/tree-node';
import type { Alien } from './alien';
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
  roster.tree.adoptPreOrder(nodes);
  if (roster.tree.size !== roster.size || roster.table.size !== roster.size) {
    throw new Error('The stored roster is damaged');
  }
  return roster;
}
