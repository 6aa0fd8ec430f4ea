/** A B-tree as the keys of its levels, and the moves that a student can make on it. */
import { defined } from '../../defined';
import { compareKeys, writeKey, type BenchKey } from '../keys';
import type { Notation } from '../practice/question';
import { AnswerReader } from '../practice/reader';

export type Levels = readonly (readonly (readonly BenchKey[])[])[];

export interface LinkedNode {
  keys: BenchKey[];
  children: LinkedNode[];
  parent?: LinkedNode;
}

export type NodePlace = readonly [depth: number, index: number];

export const writeNode = (keys: readonly BenchKey[]): string => `[${keys.map(writeKey).join(' ')}]`;

/**
 * Builds linked nodes, level by level. Undefined unless each inner node has one child more than it
 * has keys.
 */
export function link(levels: Levels): LinkedNode[][] | undefined {
  const nodes = levels.map((level) =>
    level.map((keys): LinkedNode => ({ keys: [...keys], children: [] })),
  );
  for (const [depth, level] of nodes.entries()) {
    const parents = nodes[depth - 1]?.flatMap((parent) => [
      parent,
      ...parent.keys.map(() => parent),
    ]);
    if (level.length !== (parents?.length ?? 1)) return undefined;
    for (const [index, node] of level.entries())
      (node.parent = parents?.[index])?.children.push(node);
  }
  return nodes;
}

export function placesOf(levels: Levels): [NodePlace, readonly BenchKey[]][] {
  return levels.flatMap((level, depth) =>
    level.map((keys, index): [NodePlace, readonly BenchKey[]] => [[depth, index], keys]),
  );
}

/** The tree after a move on one node. Undefined if the move says that it does not apply. */
export function afterMove(
  levels: Levels,
  [depth, index]: NodePlace,
  move: (node: LinkedNode, root: LinkedNode) => boolean,
): Levels | undefined {
  const nodes = link(levels);
  const node = nodes?.[depth]?.[index];
  let root = nodes?.[0]?.[0];
  if (!node || !root || !move(node, root)) return undefined;
  root = root.parent ?? root;
  if (root.keys.length === 0) root = root.children[0] ?? root;
  const after: BenchKey[][][] = [];
  for (let level = [root]; level.length > 0; level = level.flatMap(({ children }) => children))
    after.push(level.map(({ keys }) => keys));
  return after;
}

export function addKey(node: LinkedNode, key: BenchKey): boolean {
  node.keys = [...node.keys, key].sort(compareKeys);
  return true;
}

/** Sends key `at` up. */
export function split(node: LinkedNode, at: number): boolean {
  if (node.keys.length < 2) return false;
  const parent = (node.parent ??= { keys: [], children: [node] });
  const place = parent.children.indexOf(node);
  const right = { keys: node.keys.splice(at + 1), children: node.children.splice(at + 1), parent };
  parent.keys.splice(place, 0, defined(node.keys.pop()));
  parent.children.splice(place + 1, 0, right);
  return true;
}

/** Joins the two children of key `at`, with that key between them. */
export function merge(node: LinkedNode, at: number): boolean {
  const [left, right] = [node.children[at], node.children[at + 1]];
  if (!left || !right) return false;
  left.keys.push(...node.keys.splice(at, 1), ...right.keys);
  left.children.push(...right.children);
  node.children.splice(at + 1, 1);
  return true;
}

/** The key at one end goes up, and the parent's key comes down into the sibling on that side. */
export function lend(node: LinkedNode, side: 'left' | 'right'): boolean {
  const { parent } = node;
  const place = parent?.children.indexOf(node) ?? 0;
  const sibling = parent?.children[side === 'left' ? place - 1 : place + 1];
  if (!parent || !sibling) return false;
  if (side === 'left') {
    sibling.keys.push(...parent.keys.splice(place - 1, 1, defined(node.keys.shift())));
    sibling.children.push(...node.children.splice(0, 1));
  } else {
    sibling.keys.unshift(...parent.keys.splice(place, 1, defined(node.keys.pop())));
    sibling.children.unshift(...node.children.splice(-1));
  }
  return true;
}

export function levelsNotation(known: readonly BenchKey[]): Notation<Levels> {
  return {
    help: ['Level by level: [4] / [1 2][5 7]', 'Nivel por nivel: [4] / [1 2][5 7]'],
    read(text) {
      // A level may also have a line to itself, which a hand-in writes as a semicolon.
      const reader = new AnswerReader(text.replace(/(?<=\]\s*)[\n;](?=\s*\[)/g, '/'), known);
      const levels: BenchKey[][][] = [];
      do {
        const level: BenchKey[][] = [];
        do {
          if (!reader.take('[')) reader.fail(['“[”, to start a node', '«[», para empezar un nodo']);
          const keys: BenchKey[] = [];
          while (!reader.take(']')) {
            if (['', '[', '/'].includes(reader.peek()))
              reader.fail(['“]”, to end the node', '«]», para cerrar el nodo']);
            keys.push(reader.key());
          }
          level.push(keys);
        } while (!reader.isDone && reader.peek() !== '/');
        levels.push(level);
        while (reader.take('/'));
      } while (!reader.isDone);
      return levels;
    },
    write: (levels) => levels.map((level) => level.map(writeNode).join('')).join(' / '),
    keysOf: (levels) => levels.flat(2),
  };
}

/** The nodes that a search visits. */
export function searchPath(levels: Levels, key: BenchKey): LinkedNode[] {
  const path: LinkedNode[] = [];
  for (let node = link(levels)?.[0]?.[0]; node;) {
    path.push(node);
    const passed = node.keys.filter((each) => compareKeys(each, key) < 0).length;
    node = node.keys.includes(key) ? undefined : node.children[passed];
  }
  return path;
}
