import { RedBlackTree } from 'data-structure-typed';
import { AVLTree } from 'avl';
import TinyQueue from 'tinyqueue';
import { describe, expect, test } from 'vitest';
import { inOrder } from '../../../../src/domain/structures/binary-tree/tree-node';
import { STRUCTURE_NAMES } from '../../../../src/domain/structures/registry';
import { defaultSetup, withConventions } from '../../../../src/domain/workbench/conventions';
import { StructureRun } from '../../../../src/domain/workbench/run';
import { scriptsFor } from './scripts';
import { allSetups } from './support';

const ascending = (keys) => keys.toSorted((a, b) => a - b);
const numbersIn = (text) => (text.replace(/^\d+:/gm, '').match(/-?\d+/g) ?? []).map(Number);
const without = (keys, key) => (keys.includes(key) ? keys.toSpliced(keys.indexOf(key), 1) : keys);

/** Each model takes its keys and an operation, and gives its next keys. `read` gives the real ones. */
const dictionary = {
  read: (run) => ascending(numbersIn(run.text())),
  next(keys, { name, keys: [key] }, { duplicates = 'refuse' }) {
    if (name === 'delete') return without(keys, key);
    const isAdded = name === 'insert' && (duplicates !== 'refuse' || !keys.includes(key));
    return isAdded ? ascending([...keys, key]) : keys;
  },
};
const tree = {
  ...dictionary,
  read: (run) => [...inOrder(run.structure.root)].map(({ item }) => item),
};
const sequence = {
  read: (run) => numbersIn(run.text()),
  next(keys, { name, keys: [key] }, { capacity }) {
    const place = keys.findIndex((other) => other > key);
    const at = {
      push: Infinity,
      enqueue: Infinity,
      insert: Infinity,
      'insert-first': 0,
      'insert-sorted': place < 0 ? Infinity : place,
    }[name];
    if (at !== undefined) return keys.length === capacity ? keys : keys.toSpliced(at, 0, key);
    if (name === 'pop' || name === 'delete-last') return keys.slice(0, -1);
    if (name === 'dequeue' || name === 'delete-first') return keys.slice(1);
    return name === 'delete' ? without(keys, key) : keys;
  },
};
const MODELS = {
  stack: sequence,
  queue: sequence,
  list: sequence,
  'circular-queue': {
    ...sequence,
    read: ({ structure: { slots, front } }) =>
      [...slots.slice(front), ...slots.slice(0, front)].flatMap((cell) => cell?.key ?? []),
  },
  bst: tree,
  avl: tree,
  'red-black': tree,
  splay: tree,
  'b-tree': dictionary,
  hash: {
    ...dictionary,
    next(keys, operation, rules, { refusals }) {
      const [refusal] = refusals.map(({ name }) => name);
      if (refusal === 'table-full') expect(keys).toHaveLength(rules.size);
      if (refusal === 'no-slot-reached') expect(rules.collisions).not.toBe('linear');
      return /full|reached/.test(refusal) ? keys : dictionary.next(keys, operation, rules);
    },
  },
  heap: {
    read: dictionary.read,
    next(keys, { name, keys: given }, { kind }) {
      if (name === 'extract') return kind === 'max' ? keys.slice(0, -1) : keys.slice(1);
      return ascending(name === 'insert' ? [...keys, ...given] : given.length > 0 ? given : keys);
    },
  },
  sort: {
    read: dictionary.read,
    next: (keys, { keys: given }) => (given.length > 0 ? ascending(given) : keys),
  },
  graph: {
    read: (run) =>
      run
        .text()
        .split('\n')
        .filter((line) => line.includes(' '))
        .map((line) => line.replace('>', '-')),
    next(edges, { name, keys: [key] }, { directed }) {
      if (name !== 'insert' && name !== 'delete') return edges;
      const [a, b] = key.split(/[- ]/);
      const others = edges.filter((edge) => {
        const [c, d] = edge.split(/[- ]/);
        if (b === undefined) return c !== a && d !== a;
        return !(a === c && b === d) && (directed === 'yes' || !(a === d && b === c));
      });
      return name === 'insert' ? [...others, key] : others;
    },
  },
};

test.each(STRUCTURE_NAMES)(
  '%s keeps its invariant and a naive model’s keys, under every convention',
  async (structure) => {
    const { read, next } = MODELS[structure];
    const setups = allSetups(structure);
    for (const [seed, setup] of setups.entries()) {
      for (const script of await scriptsFor(
        structure,
        structure === 'sort' ? 20 : 120,
        Math.ceil(24 / setups.length),
        seed,
      )) {
        const run = new StructureRun(setup);
        let model = [];
        for (const operation of script) {
          model = next(model, operation, setup.conventions, run.record(operation));
          run.structure.check();
          if (String(read(run)) !== String(model))
            expect(read(run), JSON.stringify([setup, operation])).toEqual(model);
        }
      }
    }
  },
);

test.each(['lomuto', 'hoare', 'sedgewick'])(
  'one partition by %s leaves no key on the wrong side',
  async (partition) => {
    for (const setup of allSetups('sort').filter(
      ({ conventions }) =>
        conventions.partition === partition && conventions.method === 'as-listed',
    )) {
      for (const { keys } of (await scriptsFor('sort', 60, 1))[0].filter(
        (each) => each.keys.length > 1,
      )) {
        const run = new StructureRun(setup);
        const { steps } = run.record({ name: 'partition', keys }).recording;
        const [{ key: pivot }, slot] = [steps[0].mark.about[0], steps.at(-1).mark.about[1]];
        const after = numbersIn(run.text());
        expect(Math.max(...after.slice(0, slot + 1))).toBeLessThanOrEqual(pivot);
        expect(
          Math.min(...after.slice(slot + (partition === 'hoare' ? 1 : 0))),
        ).toBeGreaterThanOrEqual(pivot);
      }
    }
  },
);

describe('shapes match those of other packages', () => {
  const written = (node, colour = () => '') => {
    if (!node || Number.isNaN(node.key)) return '-';
    const children = [node.left, node.right].map((child) => written(child, colour));
    return node.key + colour(node) + (children.join('') === '--' ? '' : `(${children.join(' ')})`);
  };

  async function expectSameShapes(structure, conventions, createPeer) {
    for (const script of await scriptsFor(structure, 80, 60)) {
      const [run, peer] = [
        new StructureRun(withConventions(defaultSetup(structure), conventions)),
        createPeer(),
      ];
      for (const operation of script.filter(({ name }) => name in peer)) {
        run.perform(operation);
        peer[operation.name](...operation.keys);
        expect(run.text()).toBe(peer.text());
      }
    }
  }

  test('avl, deleting by predecessor', () =>
    expectSameShapes('avl', { delete: 'predecessor' }, (peer = new AVLTree(undefined, true)) => ({
      insert: (key) => peer.insert(key),
      delete: (key) => peer.remove(key),
      text: () => written(peer.root ?? peer._root),
    })));

  test('data-structure-typed, with its colours', () =>
    expectSameShapes('red-black', {}, (peer = new RedBlackTree()) => ({
      insert: (key) => peer.set(key, key),
      delete: (key) => peer.delete(key),
      text: () => written(peer.root, (node) => (node.color === 'RED' ? 'r' : '')),
    })));

  test.each(['max', 'min'])('tinyqueue, as a %s-heap', (kind) =>
    expectSameShapes(
      'heap',
      { kind },
      (peer = new TinyQueue([], (a, b) => (kind === 'min' ? a - b : b - a))) => ({
        insert: (key) => peer.push(key),
        extract: () => peer.pop(),
        text: () => peer.data.join(', '),
      }),
    ),
  );
});

test('the graph algorithms agree with Floyd–Warshall and with each other', async () => {
  for (const [turn, script] of (await scriptsFor('graph', 14, 80)).entries()) {
    const directed = turn % 2 === 0 ? 'yes' : 'no';
    const run = new StructureRun({ structure: 'graph', conventions: { directed } });
    for (const operation of script.filter(({ name }) => name === 'insert')) run.perform(operation);
    const [vertices, edges] = [[...run.structure.vertices.values()], [...run.structure.edges]];
    function distances(weightOf) {
      const direct = (a, b) => (a === b ? 0 : a.out.has(b) ? weightOf(a.out.get(b)) : Infinity);
      const table = vertices.map((a) => vertices.map((b) => direct(a, b)));
      for (const k of table.keys())
        for (const row of table)
          for (const j of row.keys()) row[j] = Math.min(row[j], row[k] + table[k][j]);
      return table;
    }
    const last = (name, keys = []) => run.record({ name, keys }).recording.steps.at(-1).mark;
    const figures = (name) => (
      last(name, [String(vertices[0].key)]),
      vertices.map(({ figure }) => figure ?? Infinity)
    );
    const hops = distances(() => 1);

    expect(figures('dijkstra')).toEqual(distances(({ weight }) => weight)[0]);
    expect(figures('breadth-first')).toEqual(hops[0]);
    expect(figures('depth-first').map(Number.isFinite)).toEqual(hops[0].map(Number.isFinite));
    if (directed === 'yes') {
      const hasCycle = edges.some(
        ({ from, to }) => hops[vertices.indexOf(to)][vertices.indexOf(from)] < Infinity,
      );
      const { name, about } = last('topological');
      const order = numbersIn(about[0]);
      expect(name).toBe(hasCycle ? 'cycle' : 'ordered');
      expect(
        hasCycle || edges.every(({ from, to }) => order.indexOf(from.key) < order.indexOf(to.key)),
      ).toBe(true);
    } else if (hops[0].every(Number.isFinite)) {
      expect(last('prim').about.slice(1)).toEqual([last('kruskal').about[1], true]);
    }
  }
});
