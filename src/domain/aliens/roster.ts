import { defined } from '../defined';
import { HashTable } from '../structures/hash/hash-table';
import type { Queue } from '../structures/queue/queue';
import { SplayTree } from '../structures/splay/splay-tree';
import type { Observer } from '../structures/steps';
import { treeNode, type TreeNode } from '../structures/binary-tree/tree-node';
import { Vector } from '../structures/vector/vector';
import { tidyName } from '../text/names';
import type { Battle } from './adventure/battle';
import { compareInTree, type Alien, type RosterListener } from './alien';
import { reservedBytes } from './capacity';
import { FIGURES } from './constants';
import { LooseNames } from './loose-names';
import type { AdventureProgress, AlienLook, AlienValues, BattleRecord } from './stored/schema';

const NUMBERS = [...FIGURES, 'lastUse'] as const;

/** Binary search: the first index below `size` that does not come before the target, or `size`. */
export function firstNotBefore(size: number, isBefore: (index: number) => boolean): number {
  let low = 0;
  for (let high = size; low < high;) {
    const middle = (low + high) >>> 1;
    if (isBefore(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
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
  /** The adventure's latest battle, kept between turns so that Inside sees one queue change. */
  replayed: { readonly record: BattleRecord; readonly battle: Battle } | undefined = undefined;
  observer: Observer | undefined = undefined;
  readonly listeners = new Set<RosterListener>();
  /** An upper bound on the size of the exported aliens. */
  bytes = 0;
  /** No alien's `lastUse` is later than this. */
  clock = 0;
  /** Replaced, never changed in place. */
  progress: AdventureProgress = { stars: [], best: 0, squad: [] };
  private looseNames: LooseNames | undefined;

  constructor(expectedSize = 0) {
    this.table = new HashTable(expectedSize);
  }

  get size(): number {
    return this.vector.size;
  }

  /** Past those that the adventure refers to as well, so that a new alien never takes their place. */
  get nextOrder(): number {
    const { squad, battle, duel } = this.progress;
    const fighters = [battle, duel].flatMap((game) => game?.fighters ?? []);
    const last = this.size === 0 ? -1 : this.vector.at(this.size - 1).order;
    return 1 + Math.max(last, ...squad, ...fighters.map(({ order }) => order));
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
    const alike = this.alike(name);
    // Through the main table again, so that Inside shows the look-up that finds the alien.
    return alike.length === 1 ? this.get(defined(alike[0]).name) : undefined;
  }

  /** The aliens that have this name, ignoring case and accents. The index is built on first use. */
  alike(name: string): readonly Alien[] {
    this.listeners.add((this.looseNames ??= new LooseNames(this.vector)));
    return this.looseNames.get(name);
  }

  withOrder(order: number): Alien | undefined {
    const position = this.positionOf({ order });
    const alien = position < this.size ? this.vector.at(position) : undefined;
    return alien?.order === order ? alien : undefined;
  }

  /** Where the alien is in the vector, or where it belongs. */
  positionOf({ order }: Pick<Alien, 'order'>): number {
    return firstNotBefore(this.size, (index) => this.vector.at(index).order < order);
  }

  add(alien: Alien): void {
    this.vector.insert(this.positionOf(alien), alien);
    this.index(this.tree.insert(alien));
    this.notifyAdded(alien);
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
    for (const listener of this.listeners) listener.removed(alien);
    this.vector.removeAt(this.positionOf(alien));
    this.unindex(alien);
    this.tree.remove(node);
    return alien;
  }

  /** Leaves the alien at the root of the tree, and returns the values that it replaced. */
  update(name: string, values: AlienValues): AlienValues {
    const node = this.nodeOf(name);
    const alien = node.item;
    const replaced: AlienValues = {};
    for (const listener of this.listeners) listener.removed(alien);
    if (values.name !== undefined && values.name !== name) {
      replaced.name = name;
      this.rename(node, values.name);
    }
    if (values.look !== undefined) {
      replaced.look = alien.look ?? null;
      this.setLook(alien, values.look ?? undefined);
    }
    this.tree.rekey(node, () => {
      for (const field of NUMBERS) {
        const value = values[field];
        if (value === undefined) continue;
        replaced[field] = alien[field];
        this.tree.write(alien, field, value);
      }
    });
    this.notifyAdded(alien);
    return replaced;
  }

  setLook(alien: Alien, look: AlienLook | undefined): void {
    this.bytes += reservedBytes({ name: alien.name, look }) - reservedBytes(alien);
    alien.look = look;
  }

  splay(name: string): void {
    this.tree.splay(this.nodeOf(name));
  }

  private nodeOf(name: string): TreeNode<Alien> {
    return defined(this.table.get(name));
  }

  private notifyAdded(alien: Alien): void {
    this.clock = Math.max(this.clock, alien.lastUse);
    for (const listener of this.listeners) listener.added(alien);
  }

  private rename(node: TreeNode<Alien>, name: string): void {
    this.unindex(node.item);
    this.table.write(node.item, 'name', name);
    this.index(node);
  }

  private index(node: TreeNode<Alien>): void {
    this.table.set(node.item.name, node);
    this.bytes += reservedBytes(node.item);
  }

  private unindex(alien: Alien): void {
    this.table.delete(alien.name);
    this.bytes -= reservedBytes(alien);
  }
}
