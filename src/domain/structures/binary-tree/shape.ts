/** A binary tree as plain data, which a student's moves and mistakes may leave in any state. */
import { compareKeys, writeKey, type BenchKey } from '../keys';
import type { Notation } from '../practice/question';
import { AnswerReader } from '../practice/reader';
import { linkChildren, TRAVERSALS, treeNode, type Traversal, type TreeNode } from './tree-node';

export interface ShapeNode {
  readonly key: BenchKey;
  readonly isRed: boolean;
  readonly left: TreeShape;
  readonly right: TreeShape;
}

export type TreeShape = ShapeNode | null;

/** The turns from the root, as in `lr`. */
export type Path = string;

const sideOf = (turn: string | undefined): 'left' | 'right' => (turn === 'l' ? 'left' : 'right');

export const opposite = (turn: string | undefined): Path => (turn === 'l' ? 'r' : 'l');

export function leaf(key: BenchKey, isRed = false): ShapeNode {
  return { key, isRed, left: null, right: null };
}

export function nodeAt(tree: TreeShape, path: Path): TreeShape {
  let node = tree;
  for (const turn of path) node = node?.[sideOf(turn)] ?? null;
  return node;
}

export function withNode(tree: TreeShape, path: Path, node: TreeShape): TreeShape {
  if (path === '' || !tree) return node;
  const side = sideOf(path[0]);
  return { ...tree, [side]: withNode(tree[side], path.slice(1), node) };
}

export function changed(tree: TreeShape, path: Path, change: Partial<ShapeNode>): TreeShape {
  const node = nodeAt(tree, path);
  return node ? withNode(tree, path, { ...node, ...change }) : tree;
}

/** Each node with its path, in order. */
export function nodesOf(tree: TreeShape, path: Path = ''): [Path, ShapeNode][] {
  if (!tree) return [];
  return [...nodesOf(tree.left, `${path}l`), [path, tree], ...nodesOf(tree.right, `${path}r`)];
}

export function heightOf(tree: TreeShape): number {
  return tree ? 1 + Math.max(heightOf(tree.left), heightOf(tree.right)) : 0;
}

/** How much taller the left side is. */
export const leanOf = ({ left, right }: ShapeNode): number => heightOf(left) - heightOf(right);

/** Where a search ends: at the key, or at a missing child. With `equalsGo`, it passes equal keys. */
export function pathFor(tree: TreeShape, key: BenchKey, equalsGo?: unknown): Path {
  if (!tree) return '';
  const order =
    compareKeys(key, tree.key) || (equalsGo === 'left' ? -1 : Number(equalsGo === 'right'));
  if (order === 0) return '';
  return order < 0
    ? `l${pathFor(tree.left, key, equalsGo)}`
    : `r${pathFor(tree.right, key, equalsGo)}`;
}

/** Rotates a node over its parent. Undefined if there is no such node, or it is the root. */
export function lifted(tree: TreeShape | undefined, path: Path): TreeShape | undefined {
  const above = path.slice(0, -1);
  const [node, parent] = [nodeAt(tree ?? null, path), nodeAt(tree ?? null, above)];
  if (!tree || !node || !parent || path === '') return undefined;
  const [side, across] = [sideOf(path.at(-1)), sideOf(opposite(path.at(-1)))];
  return withNode(tree, above, { ...node, [across]: { ...parent, [side]: node[across] } });
}

export function liftedTwice(tree: TreeShape, path: Path): TreeShape | undefined {
  return lifted(lifted(tree, path), path.slice(0, -1));
}

/** The tree without the node at `path`. Undefined if that node has two children. */
export function without(tree: TreeShape, path: Path): TreeShape | undefined {
  const node = nodeAt(tree, path);
  if (!node || (node.left && node.right)) return undefined;
  return withNode(tree, path, node.left ?? node.right);
}

/** Moves the key at `from` into the node at `to`, which keeps its colour, and cuts out its old node. */
export function replacedBy(tree: TreeShape, to: Path, from: Path): TreeShape | undefined {
  const heir = nodeAt(tree, from);
  if (!heir || from === to) return undefined;
  return without(changed(tree, to, { key: heir.key }), from);
}

function write(tree: TreeShape): string {
  if (!tree) return '-';
  const key = writeKey(tree.key) + (!tree.isRed ? '' : typeof tree.key === 'number' ? 'r' : ':r');
  return (tree.left ?? tree.right) ? `${key}(${write(tree.left)} ${write(tree.right)})` : key;
}

function readNode(reader: AnswerReader): TreeShape {
  if (reader.take('-', '_')) return null;
  const [, number, suffix] = /^(-?\d+)(r)$/i.exec(reader.peek()) ?? [];
  const node = leaf(reader.key(number), suffix !== undefined || reader.peek() === ':');
  if (reader.take(':') && !reader.take('r', 'R')) reader.fail(['r, for red', 'r, de rojo']);
  if (!reader.take('(')) return node;
  const left = readNode(reader);
  if (reader.peek() === ')')
    reader.fail(['a second child, or - for a missing one', 'un segundo hijo, o - si falta']);
  const right = readNode(reader);
  if (!reader.take(')')) reader.fail(['“)” after two children', '«)» tras los dos hijos']);
  return { ...node, left, right };
}

export function treeNotation(known: readonly BenchKey[], hasColours = false): Notation<TreeShape> {
  return {
    help: hasColours
      ? [
          'root(left right), with - for no child and r after a red key: 20(10r -)',
          'raíz(izquierda derecha), con - si falta un hijo y r tras una clave roja: 20(10r -)',
        ]
      : [
          'root(left right), with - for no child: 20(10 30(- 40))',
          'raíz(izquierda derecha), con - si falta un hijo: 20(10 30(- 40))',
        ],
    read(text) {
      const reader = new AnswerReader(text, known);
      const tree = readNode(reader);
      return reader.isDone ? tree : reader.fail(['the end of the tree', 'el final del árbol']);
    },
    write,
    keysOf: (tree) => nodesOf(tree).map(([, { key }]) => key),
  };
}

/** Builds real nodes from a shape, with the colour and height that the balanced trees need. */
export function linked(tree: TreeShape, isMirrored = false): TreeNode<BenchKey> | null {
  if (!tree) return null;
  const node = { ...treeNode(tree.key), isRed: tree.isRed, height: heightOf(tree) };
  const [left, right] = isMirrored ? [tree.right, tree.left] : [tree.left, tree.right];
  linkChildren(node, linked(left, isMirrored), linked(right, isMirrored));
  return node;
}

export function traverse(tree: TreeShape, order: Traversal, isMirrored = false): BenchKey[] {
  return Array.from(TRAVERSALS[order](linked(tree, isMirrored)), ({ item }) => item);
}
