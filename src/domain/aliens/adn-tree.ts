import type { TreeNode } from '../structures/tree-node';
import type { Line } from '../text/lines';
import type { Alien } from './alien';
import { splitFields } from './fields';
import type { Notice } from './reports';
import type { Roster } from './roster';

/** A child that its parent's line has named, and whose own line is still to come. */
interface Awaited {
  readonly name: string;
  readonly parent: TreeNode<Alien>;
  readonly side: 'left' | 'right';
}

/**
 * Gives a loaded roster the tree that the second section of ADN.txt lists in pre-order. Returns
 * a notice when it cannot, and then the caller builds another.
 */
export function readTree(lines: Iterable<Line>, roster: Roster): Notice | undefined {
  const awaited: Awaited[] = [];
  let root: TreeNode<Alien> | null = null;
  let size = 0;

  for (const line of lines) {
    const fields = splitFields(line.text, 4);
    const field = (index: number): string => fields[index]?.trim() ?? '';
    const [name, parentName, left, right] = [field(0), field(1), field(2), field(3)];
    const node = roster.table.get(name);
    const place = awaited.pop();
    const isNew = node && node !== root && !node.parent;
    const isExpected = place
      ? name === place.name && parentName === place.parent.item.name
      : !root && !parentName;
    if (!isNew || !isExpected) {
      return { code: 'tree-rebuilt', fault: 'not-a-tree', line: line.number };
    }

    if (place) {
      place.parent[place.side] = node;
      node.parent = place.parent;
    }
    root ??= node;
    size++;
    if (right) awaited.push({ name: right, parent: node, side: 'right' });
    if (left) awaited.push({ name: left, parent: node, side: 'left' });
  }

  if (size < roster.size || awaited.length > 0) {
    return { code: 'tree-rebuilt', fault: root ? 'not-a-tree' : 'absent' };
  }
  return roster.tree.adopt(root) ? undefined : { code: 'tree-rebuilt', fault: 'out-of-order' };
}
