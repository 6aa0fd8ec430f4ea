import Peer from 'splaytree';
import { HashTable } from '../src/domain/structures/hash-table';
import { mergeSort } from '../src/domain/structures/merge-sort';
import { SplayTree } from '../src/domain/structures/splay-tree';
import { tidyName } from '../src/domain/text/names';
import { race } from './measure';

const SIZE = 100_000;

let seed = 1;
const random = (): number => (seed = (seed * 48_271) % 0x7fffffff) / 0x7fffffff;
const many = <Item>(make: (index: number) => Item): Item[] =>
  Array.from({ length: SIZE }, (_, index) => make(index));

const ascending = (a: number, b: number): number => a - b;
const keys = many(() => Math.floor(random() * 2 ** 30));
const accesses = {
  uniform: many(() => keys[Math.floor(random() * SIZE)]),
  // Zipf's law: the key of rank r is asked for in proportion to 1/r.
  skewed: many(() => keys[Math.floor(SIZE ** random()) - 1]),
};

for (const [pattern, wanted] of Object.entries(accesses)) {
  await race({
    work: `Splay tree, 100,000 inserts and ${pattern} finds`,
    ours() {
      const tree = new SplayTree(ascending);
      for (const key of keys) tree.insert(key);
      for (const key of wanted) tree.find(key);
    },
    peerName: 'splaytree',
    peer() {
      const tree = new Peer<number>(ascending);
      for (const key of keys) tree.insert(key);
      for (const key of wanted) tree.find(key);
    },
    target: 1,
  });
}

const figure = (): number => 1 + Math.floor(random() * 20);
const aliens = many((index) => ({ name: `Alien ${index}`, speed: figure(), endurance: figure() }));
type Alien = (typeof aliens)[number];
const bestFirst = (a: Alien, b: Alien): number => b.speed + b.endurance - a.speed - a.endurance;

await race({
  work: 'Merge sort of 100,000 aliens',
  ours: () => mergeSort([...aliens], bestFirst),
  peerName: 'Array.prototype.sort',
  peer: () => [...aliens].sort(bestFirst),
  target: 1,
});

// Names arrive as fresh text, read from a file or typed, so neither side finds a hash cached.
const file = aliens.map((alien) => alien.name).join('\n');

await race({
  work: 'Hash table, 100,000 inserts and lookups by name',
  ours() {
    const table = new HashTable<Alien>();
    file.split('\n').forEach((name, index) => table.set(tidyName(name), aliens[index]));
    for (const name of file.split('\n')) table.get(tidyName(name));
  },
  peerName: 'Map',
  peer() {
    const table = new Map<string, Alien>();
    file.split('\n').forEach((name, index) => table.set(tidyName(name), aliens[index]));
    for (const name of file.split('\n')) table.get(tidyName(name));
  },
  target: 0.5,
});
