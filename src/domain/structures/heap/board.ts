import type { BenchKey } from '../keys';
import { layRow, SPOT, type Board, type Cell, type Spot } from '../practice/board';
import { slotCells, type Row } from '../practice/rows';
import { parentOf } from './heap';

const LEVEL = 58;

interface HeapMoves {
  readonly selected: string | undefined;
  readonly base: number;
  readonly adding?: BenchKey;
  readonly canRemove?: boolean;
}

/** The tree over its array. Either can be pressed. */
export function heapBoard(keys: Row, { selected, base, adding, canRemove }: HeapMoves): Board<Row> {
  const cells: Cell<Row>[] = slotCells(keys, selected, { base });
  if (adding !== undefined) {
    const name = [`Put ${adding} at the end`, `Poner ${adding} al final`] as const;
    cells.push({ id: 'end', label: '', name, look: 'gap', to: [...keys, adding] });
  }
  const depthOf = (at: number): number => 31 - Math.clz32(at + 1);
  const deepest = depthOf(Math.max(0, cells.length - 1));
  const row = layRow(cells, deepest * LEVEL + 2 * SPOT);
  const middle = Math.max(...row.map(({ x }) => x)) / 2;
  const tree = row.map((cell, at): Spot<Row> => {
    const depth = depthOf(at);
    const pitch = (cell.width + 8) * 2 ** (deepest - depth);
    const [en, es] = cell.name;
    return {
      ...cell,
      id: `${cell.id} in the tree`,
      name: [`${en}, in the tree`, `${es}, en el árbol`],
      look: cell.look === 'gap' ? 'gap' : 'node',
      above: undefined,
      x: middle + (at + 1.5 - 1.5 * 2 ** depth) * pitch,
      y: depth * LEVEL,
    };
  });
  return {
    spots: [...tree, ...row],
    lines: tree.flatMap((to, at) => {
      const from = tree[parentOf(at)];
      return from ? [{ from, to }] : [];
    }),
    actions: canRemove
      ? [
          {
            label: ['Remove the last', 'Quitar la última'],
            to: keys.length > 0 ? keys.slice(0, -1) : undefined,
          },
        ]
      : [],
  };
}
