import { inChunks } from '../../chunks';
import { defined } from '../../defined';
import { preOrder, type TreeNode } from '../../structures/binary-tree/tree-node';
import type { Alien } from '../alien';
import { pack, unpack } from './packing';
import { Roster } from '../roster';
import type { RosterChunk } from './schema';

export function snapshot(roster: Roster): RosterChunk[] {
  const tree = inChunks(Array.from(preOrder(roster.tree.root), (node) => node.item.order));
  const [first = { ...pack([]), tree: [] }, ...rest] = inChunks(roster.vector.slice()).map(
    (aliens, index) => ({ ...pack(aliens), tree: defined(tree[index]) }),
  );
  return [{ ...first, progress: roster.progress }, ...rest];
}

/** Throws when the chunks are damaged. */
export function restore(chunks: readonly RosterChunk[]): Roster {
  const roster = new Roster(chunks.reduce((size, chunk) => size + chunk.names.length, 0));
  const unlinked: (TreeNode<Alien> | undefined)[] = [];
  for (const chunk of chunks) {
    for (const alien of unpack(chunk)) {
      if (alien.order < unlinked.length) throw new Error('The stored roster is out of order');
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
  roster.progress = chunks[0]?.progress ?? roster.progress;
  return roster;
}
