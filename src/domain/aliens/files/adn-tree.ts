import type { TreeNode } from '../../structures/binary-tree/tree-node';
import type { Line } from '../../text/lines';
import type { Alien } from '../alien';
import type { RosterNotice } from '../reports';
import type { Roster } from '../roster';

/** A child that its parent's line has named, and whose own line is still to come. */
interface PendingChild {
  readonly name: string;
  readonly parent: TreeNode<Alien>;
  readonly side: 'left' | 'right';
}

/**
 * Gives a loaded roster the tree that the second section of ADN.txt lists in pre-order. Returns
 * a notice when it cannot, and then the caller builds another.
 */
export function readTree(lines: Iterable<Line>, roster: Roster): RosterNotice | undefined {
  const pending: PendingChild[] = [];
  let root: TreeNode<Alien> | null = null;
  let size = 0;
  const rebuilt = { code: 'tree-rebuilt', aliens: roster.size } as const;

  for (const line of lines) {
    const [name = '', parentName, left, right] = line.text.split(';').map((field) => field.trim());
    const node = roster.table.get(name);
    const place = pending.pop();
    const isNew = node && node !== root && !node.parent;
    const isExpected = place
      ? name === place.name && parentName === place.parent.item.name
      : !root && !parentName;
    if (!isNew || !isExpected) {
      return { ...rebuilt, fault: 'not-a-tree', line: line.number };
    }

    if (place) {
      place.parent[place.side] = node;
      node.parent = place.parent;
    }
    root ??= node;
    size++;
    if (right) pending.push({ name: right, parent: node, side: 'right' });
    if (left) pending.push({ name: left, parent: node, side: 'left' });
  }

  if (size < roster.size || pending.length > 0) {
    return { ...rebuilt, fault: root ? 'not-a-tree' : 'absent' };
  }
  return roster.tree.adopt(root) ? undefined : { ...rebuilt, fault: 'out-of-order' };
}
