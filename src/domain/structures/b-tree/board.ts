import type { BenchKey } from '../keys';
import type { Phrase } from '../playback/lesson';
import {
  REMOVE,
  SPOT,
  spotWidth,
  takePlaceOf,
  type Board,
  type BoardAction,
  type BoardLine,
  type BoardPoint,
  type Spot,
} from '../practice/board';
import {
  addKey,
  afterMove,
  lend,
  link,
  merge,
  placesOf,
  split,
  writeNode,
  type Levels,
  type LinkedNode,
  type NodePlace,
} from './shape';

const LEVEL = 84;
const BETWEEN_NODES = 20;

interface BTreeMoves {
  readonly selected?: string;
  readonly adding?: BenchKey;
  readonly deleting?: BenchKey;
}

function replaceIn(node: LinkedNode, old: BenchKey, key: BenchKey): boolean {
  if (!node.keys.includes(old)) return node.children.some((child) => replaceIn(child, old, key));
  node.keys[node.keys.indexOf(old)] = key;
  return true;
}

function actionsOn(levels: Levels, { selected, deleting }: BTreeMoves): BoardAction<Levels>[] {
  const isSelected = (key: BenchKey): boolean => `key ${key}` === selected;
  const [place, keys = []] = placesOf(levels).find(([, each]) => each.some(isSelected)) ?? [];
  const at = keys.findIndex(isSelected);
  const key = keys[at] ?? '';
  const action = (label: Phrase, move: Parameters<typeof afterMove>[2]): BoardAction<Levels> => ({
    label,
    to: place && afterMove(levels, place, move),
  });
  const takeOut = (node: LinkedNode): boolean =>
    node.children.length === 0 && node.keys.splice(at, 1).length > 0;
  if (deleting === undefined)
    return [action(['Split, sending it up', 'Dividir y subirla'], (node) => split(node, at))];
  return [
    action(REMOVE, takeOut),
    action(takePlaceOf(deleting), (node, root) => takeOut(node) && replaceIn(root, deleting, key)),
    action(['Lend left', 'Prestar a la izquierda'], (node) => at === 0 && lend(node, 'left')),
    action(
      ['Lend right', 'Prestar a la derecha'],
      (node) => at === keys.length - 1 && lend(node, 'right'),
    ),
    action(['Merge its children', 'Fusionar sus hijos'], (node) => merge(node, at)),
  ];
}

/** Leaves side by side, and each parent over its children. Levels that do not fit together have no lines. */
export function bTreeBoard(levels: Levels, moves: BTreeMoves = {}): Board<Levels> {
  const { adding } = moves;
  const width = spotWidth(levels.flat(2));
  const isLinked = link(levels) !== undefined;
  const rows: Spot<Levels>[][] = [];
  const lines: BoardLine[] = [];
  let below: BoardPoint[] = [];

  for (const [depth, level] of [...levels.entries()].reverse()) {
    const [y, row] = [depth * LEVEL, [] as Spot<Levels>[]];
    let free = 0;
    below = level.map((keys, index) => {
      const children = isLinked ? below.splice(0, keys.length + 1) : [];
      const span = Math.max(1, keys.length) * width;
      const middle = ((children[0]?.x ?? 0) + (children.at(-1)?.x ?? 0)) / 2;
      const left = Math.max(free, middle - span / 2);
      const node = writeNode(keys);
      const cell = { y, width, look: 'cell' } as const;
      free = left + span + BETWEEN_NODES;
      for (const [at, child] of children.entries())
        lines.push({ from: { x: left + at * width, y: y + SPOT / 2 }, to: child });
      for (const [at, key] of keys.entries()) {
        const isRepeated = [...rows.flat(), ...row].some(({ token }) => token === key);
        row.push({
          ...cell,
          id: isRepeated ? `again ${depth} ${index} ${at}` : `key ${key}`,
          label: String(key),
          name: [
            `${key}, in ${node}, level ${depth + 1}`,
            `${key}, en ${node}, nivel ${depth + 1}`,
          ],
          x: left + (at + 0.5) * width,
          token: key,
          isSelectable: true,
        });
      }
      const x = left + span / 2;
      if (keys.length === 0)
        row.push({
          ...cell,
          id: `empty ${depth} ${index}`,
          label: '',
          name: ['Empty node', 'Nodo vacío'],
          x,
        });
      if (adding !== undefined && depth === levels.length - 1) {
        const place: NodePlace = [depth, index];
        row.push({
          id: `gap ${index}`,
          label: '',
          name: [`Put ${adding} in ${node}`, `Poner ${adding} en ${node}`],
          look: 'gap',
          x,
          y: y + SPOT + 6,
          width: SPOT,
          to: afterMove(levels, place, (leaf) => addKey(leaf, adding)),
        });
      }
      return { x, y: y - SPOT / 2 };
    });
    rows.unshift(row);
  }
  return { spots: rows.flat(), lines, actions: actionsOn(levels, moves) };
}
