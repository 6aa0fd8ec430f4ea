import { defined } from '../defined';
import { HashTable } from '../structures/hash-table';
import type { Queue } from '../structures/queue';
import { SplayTree } from '../structures/splay-tree';
import type { Observer } from '../structures/steps';
import { treeNode, type TreeNode } from '../structures/tree-node';
import { Vector } from '../structures/vector';
import { tidyName } from '../text/names';
import { compareInTree, type Alien } from './alien';
import { firstNotBefore } from './binary-search';
import { reservedBytes } from './capacity';
import { FIGURES } from './constants';
import { Namesakes } from './namesakes';

const NUMBERS = [...FIGURES, 'lastUse'] as const;

/** The fields of an alien that a change may set. */
export type Values = Partial<Pick<Alien, 'name' | (typeof NUMBERS)[number]>>;

/** Told of each alien that comes or goes. One that changes leaves as it was and enters anew. */
export interface Watcher {
  enter(alien: Alien): void;
  leave(alien: Alien): void;
}

/**
 * The structures that share one collection of aliens.
 *
 * Invariant: the vector, the hash table and the tree hold the same alien objects, and the vector
 * is in ascending `order`.
 */
export class Roster {
  readonly vector = new Vector<Alien>();
  /** From the exact name to the alien's node, so a choice reaches the tree without a search. */
  readonly table: HashTable<TreeNode<Alien>>;
  readonly tree = new SplayTree<Alien>(compareInTree);
  /** Who is still to come, while a guided selection runs. */
  queue: Queue<Alien> | undefined = undefined;
  observer: Observer | undefined = undefined;
  readonly watchers = new Set<Watcher>();
  readonly namesakes = new Namesakes(this);
  /** An upper bound on the size of the exported aliens. */
  bytes = 0;
  /** No alien's `lastUse` is later than this. */
  clock = 0;

  constructor(expectedSize = 0) {
    this.table = new HashTable(expectedSize);
  }

  get size(): number {
    return this.vector.size;
  }

  get nextOrder(): number {
    return this.size === 0 ? 0 : this.vector.at(this.size - 1).order + 1;
  }

  observe(observer: Observer | undefined): void {
    this.observer = observer;
    for (const structure of [this.vector, this.table, this.tree, this.queue]) {
      if (structure) structure.observer = observer;
    }
  }

  /** The alien with exactly this name. */
  get(name: string): Alien | undefined {
    return this.table.get(name)?.item;
  }

  /** The alien with this name or, failing that, the only one that has it but for case and accents. */
  find(typed: string): Alien | undefined {
    const name = tidyName(typed);
    const exact = this.get(name);
    if (exact) return exact;
    const alike = this.namesakes.of(name);
    return alike.length === 1 ? alike[0] : undefined;
  }

  /** Where the alien is in the vector, or where it belongs. */
  positionOf({ order }: Pick<Alien, 'order'>): number {
    return firstNotBefore(this.size, (index) => this.vector.at(index).order < order);
  }

  add(alien: Alien): void {
    this.vector.insert(this.positionOf(alien), alien);
    this.index(this.tree.insert(alien));
    this.announce(alien);
  }

  /** Adds at the end, but not to the tree: whoever loads a roster gives the tree its shape. */
  load(alien: Alien): TreeNode<Alien> {
    const node = treeNode(alien);
    this.vector.push(alien);
    this.index(node);
    this.clock = Math.max(this.clock, alien.lastUse);
    return node;
  }

  remove(name: string): Alien {
    const node = this.nodeOf(name);
    const alien = node.item;
    for (const watcher of this.watchers) watcher.leave(alien);
    this.vector.removeAt(this.positionOf(alien));
    this.unindex(alien);
    this.tree.remove(node);
    return alien;
  }

  /** Leaves the alien at the root of the tree, and returns the values that it replaced. */
  update(name: string, values: Values): Values {
    const node = this.nodeOf(name);
    const alien = node.item;
    const replaced: Values = {};
    for (const watcher of this.watchers) watcher.leave(alien);
    if (values.name !== undefined && values.name !== name) {
      replaced.name = name;
      this.rename(node, values.name);
    }
    this.tree.rekey(node, () => {
      for (const field of NUMBERS) {
        const value = values[field];
        if (value === undefined) continue;
        replaced[field] = alien[field];
        this.tree.write(alien, field, value);
      }
    });
    this.announce(alien);
    return replaced;
  }

  splay(name: string): void {
    this.tree.splay(this.nodeOf(name));
  }

  private nodeOf(name: string): TreeNode<Alien> {
    return defined(this.table.get(name));
  }

  private announce(alien: Alien): void {
    this.clock = Math.max(this.clock, alien.lastUse);
    for (const watcher of this.watchers) watcher.enter(alien);
  }

  private rename(node: TreeNode<Alien>, name: string): void {
    this.unindex(node.item);
    this.table.write(node.item, 'name', name);
    this.index(node);
  }

  private index(node: TreeNode<Alien>): void {
    this.table.set(node.item.name, node);
    this.bytes += reservedBytes(node.item.name);
  }

  private unindex(alien: Alien): void {
    this.table.delete(alien.name);
    this.bytes -= reservedBytes(alien.name);
  }
}
