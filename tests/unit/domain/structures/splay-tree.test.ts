import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SplayTree } from '../../../../src/domain/structures/splay/splay-tree';
import {
  inOrder,
  linkBalanced,
  linkChildren,
  preOrder,
  treeNode,
  type TreeNode,
} from '../../../../src/domain/structures/binary-tree/tree-node';
import { marksOf, observed, SEEDED } from './replay';

const ascending = (a: number, b: number) => a - b;
const itemsOf = <Item>(nodes: Iterable<TreeNode<Item>>) => [...nodes].map((node) => node.item);
const nodeOf = (tree, key) => [...inOrder(tree.root)].find(({ item }) => item === key)!;

/** The plain search tree with this pre-order. */
function shaped(...keys: number[]) {
  const build = ([key, ...rest]: number[]): TreeNode<number> | null => {
    if (key === undefined) return null;
    const node = treeNode(key);
    linkChildren(node, build(rest.filter((k) => k < key)), build(rest.filter((k) => k > key)));
    return node;
  };
  const tree = new SplayTree(ascending);
  expect(tree.adopt(build(keys))).toBe(true);
  return tree;
}

test('stays sorted, leaves what it touches at the root, and its steps replay', async () => {
  const name = fc.constantFrom('insert', 'insert', 'splay', 'remove', 'rekey');
  const script = fc.array(fc.tuple(name, fc.nat(40), fc.nat()), { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.property(script, (script) => {
      const tree = new SplayTree<{ key: number }>((a, b) => a.key - b.key);
      const nodes: TreeNode<{ key: number }>[] = [];
      for (const [name, key, pick] of script) {
        const node = nodes[pick % nodes.length];
        observed(tree, () => {
          if (name === 'insert' || !node) {
            nodes.push(tree.insert({ key }));
            expect(tree.root).toBe(nodes.at(-1));
          } else if (name === 'remove') {
            tree.remove(node);
            nodes.splice(nodes.indexOf(node), 1);
          } else {
            if (name === 'splay') tree.splay(node);
            else tree.rekey(node, () => tree.write(node.item, 'key', key));
            expect(tree.root).toBe(node);
          }
        });
        const keys = nodes.map(({ item }) => item.key).sort(ascending);
        expect(itemsOf(inOrder(tree.root)).map((item) => item.key)).toEqual(keys);
        expect(itemsOf(inOrder(tree.root, 'descending')).reverse()).toEqual(
          itemsOf(inOrder(tree.root)),
        );
      }
    }),
    SEEDED,
  );
});

test('makes the same writes whether or not it is observed, and reports them all', async () => {
  const script = fc.array(fc.nat(40), { minLength: 2, maxLength: 40, size: 'max' });
  await fc.assert(
    fc.property(script, fc.nat(), (keys, pick) => {
      function writes(observer?) {
        const made: string[] = [];
        const set = (node, field, to) => {
          if (node[field] !== to) made.push(`${node.item}.${field} = ${to?.item}`);
          return Reflect.set(node, field, to);
        };
        const nodes = keys.toSorted(ascending).map((key) => new Proxy(treeNode(key), { set }));
        const tree = new SplayTree(ascending);
        tree.adopt(linkBalanced(nodes));
        made.length = 0;
        tree.observer = observer;
        tree.rekey(nodes[pick % nodes.length]!, () => undefined);
        return made;
      }
      const reported: string[] = [];
      const watched = writes(({ kind, node, field, to }) => {
        if (kind === 'link' && field !== 'root')
          reported.push(`${node.item}.${field} = ${to?.item}`);
      });
      expect(writes()).toEqual(watched);
      expect(reported).toEqual(watched);
    }),
    SEEDED,
  );
});

test('a stored log gives the tree that the first release gave it', () => {
  const tree = new SplayTree<{ key: number }>((a, b) => a.key - b.key);
  const nodes = Array.from({ length: 16 }, (_, at) => tree.insert({ key: (at * 7) % 16 }));
  for (let turn = 0; turn < 40; turn++) {
    const node = nodes[(turn * turn + turn) % nodes.length]!;
    if (turn % 10 === 9) tree.remove(nodes.splice(nodes.indexOf(node), 1)[0]!);
    else if (turn % 3 === 0) tree.splay(node);
    else tree.rekey(node, () => (node.item.key += turn));
  }
  expect(itemsOf(preOrder(tree.root)).map(({ key }) => key)).toEqual([
    60, 44, 42, 4, 23, 7, 7, 13, 22, 49, 49, 48,
  ]);
});

test.each([
  { before: [2, 1, 3], key: 1, after: [1, 2, 3], cases: ['zig'] },
  { before: [6, 4, 2, 1, 3, 5, 7], key: 2, after: [2, 1, 4, 3, 6, 5, 7], cases: ['zig-zig'] },
  { before: [6, 2, 1, 4, 3, 5, 7], key: 4, after: [4, 2, 1, 3, 6, 5, 7], cases: ['zig-zag'] },
  { before: [4, 3, 2, 1], key: 1, after: [1, 4, 2, 3], cases: ['zig-zig', 'zig'] },
])('splays bottom-up as it is taught: $cases', ({ before, key, after, cases }) => {
  const tree = shaped(...before);
  const marks = marksOf(observed(tree, () => tree.splay(nodeOf(tree, key))));
  expect(marks.filter((name) => name.startsWith('zig'))).toEqual(cases);
  expect(itemsOf(preOrder(tree.root))).toEqual(after);
});

test('removing a node leaves its predecessor at the root', () => {
  const tree = shaped(4, 2, 1, 3, 6, 5, 7);
  tree.remove(nodeOf(tree, 6));
  expect(tree.root?.item).toBe(5);
});

test('walks and splays a spine of 200,000 nodes', () => {
  const tree = new SplayTree(ascending);
  const deepest = tree.insert(0);
  for (let key = 1; key < 200_000; key++) tree.insert(key);
  tree.check();
  tree.remove(deepest);
  expect(itemsOf(preOrder(tree.root))).toHaveLength(199_999);
});

test('declines a shape that is out of order, and changes nothing', () => {
  const tree = shaped(1);
  expect(tree.adopt(linkBalanced([1, 3, 2].map(treeNode)))).toBe(false);
  expect(itemsOf(preOrder(tree.root))).toEqual([1]);
});

test('adopts a pre-order exactly when a search tree has it', async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7]), (keys) => {
      const possible = itemsOf(preOrder(shaped(...keys).root));
      const tree = new SplayTree(ascending);
      expect(tree.adoptPreOrder(keys.map(treeNode))).toBe(String(keys) === String(possible));
      tree.check();
      expect(tree.adoptPreOrder(possible.map(treeNode))).toBe(true);
      tree.check();
      expect(tree.root).toEqual(shaped(...keys).root);
    }),
    SEEDED,
  );
});

test('sorted nodes link into the shallowest tree', () => {
  const tree = new SplayTree(ascending);
  expect(tree.adopt(linkBalanced([1, 2, 3, 4, 5, 6, 7].map(treeNode)))).toBe(true);
  tree.check();
  expect(itemsOf(preOrder(tree.root))).toEqual([4, 2, 1, 3, 6, 5, 7]);
});
