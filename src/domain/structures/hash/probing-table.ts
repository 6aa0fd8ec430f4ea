/**
 * Hash table with open addressing: every key is in the array itself. Probe i of key k looks at
 * slot (k + i) mod m, (k + i²) mod m or (k + i·h₂(k)) mod m, for i from 0 to m − 1.
 *
 * Invariant: each key appears once, and its probes reach it before any empty slot. So a deleted key
 * leaves a tombstone, or else the keys after it are inserted again.
 *
 *     insert, delete, find   O(1 / (1 − load)) expected, O(m) at worst
 */
import type { BenchKey, KeyCell } from '../keys';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';
import { mod, numberOf, primeAboveDouble, type KeyNumber } from './hashing';

export interface ProbingRules {
  readonly size: number;
  readonly probing: 'linear' | 'quadratic' | 'double';
  /** With an R, the second hash is R − k mod R. Without, it is 1 + k mod (m − 1). */
  readonly r: number | undefined;
  /** Only linear probing can delete without tombstones. */
  readonly hasTombstones: boolean;
  readonly mostLoad: number;
}

export type ProbedSlots = (KeyCell | 'deleted' | undefined)[];

/** What a probe finds: the slot's content, the slot, the key sought, and how the slot was reached. */
type Probe<Content> = [content: Content, slot: number, key: BenchKey, sum: string];

export type ProbingMarks = Record<
  `probe-${'insert' | 'find' | 'delete'}`,
  [key: BenchKey, slot: number, k: KeyNumber, m: number]
> & {
  stride: [key: BenchKey, slot: number, formula: string];
  'probe-taken': Probe<KeyCell>;
  'probe-match': Probe<KeyCell>;
  'probe-tombstone': Probe<null>;
  'probe-empty': Probe<null>;
  'probe-known': [cell: KeyCell, slot: number];
  'probe-found': [cell: KeyCell, slot: number];
  'probe-missing': [key: BenchKey];
  'table-full': [key: BenchKey];
  'no-slot-reached': [key: BenchKey];
  store: [cell: KeyCell, slot: number, wasDeleted: boolean];
  bury: [key: BenchKey, slot: number];
  vacate: [key: BenchKey, slot: number];
  reinsert: [cell: KeyCell, slot: number, from: number];
  'slots-grow': [used: string, from: number, to: number];
  'move-over': [cell: KeyCell, slot: number, from: number];
  'slots-grown': [];
};

const mark = marker<ProbingMarks>();

export class ProbingTable extends Structure {
  slots: ProbedSlots;
  /** The old slots, only while growth is emptying them. */
  outgrown: ProbedSlots | null = null;
  size = 0;
  /** Keys and tombstones, since both lengthen a search. */
  private used = 0;

  constructor(readonly rules: ProbingRules) {
    super();
    this.slots = new Array<undefined>(rules.size).fill(undefined);
  }

  find(key: BenchKey): void {
    const { cell, slot } = this.search(key, 'find');
    if (cell) mark(this, 'probe-found', cell, slot);
    else mark(this, 'probe-missing', key);
  }

  insert(key: BenchKey): void {
    const { cell: known, slot } = this.search(key, 'insert');
    if (known) mark(this, 'probe-known', known, slot);
    else if (slot < 0)
      mark(this, this.size === this.slots.length ? 'table-full' : 'no-slot-reached', key);
    if (known || slot < 0) return;
    const [cell, wasDeleted] = [{ key }, this.slots[slot] === 'deleted'];
    mark(this, 'store', cell, slot, wasDeleted);
    this.write(this.slots, slot, cell);
    this.write(this, 'size', this.size + 1);
    if (!wasDeleted) this.used++;
    while (this.used > this.rules.mostLoad * this.slots.length) this.grow();
  }

  delete(key: BenchKey): void {
    const { cell, slot } = this.search(key, 'delete');
    if (!cell) {
      mark(this, 'probe-missing', key);
      return;
    }
    const { hasTombstones } = this.rules;
    mark(this, hasTombstones ? 'bury' : 'vacate', key, slot);
    this.write(this.slots, slot, hasTombstones ? 'deleted' : undefined);
    this.write(this, 'size', this.size - 1);
    if (hasTombstones) return;
    this.used--;
    for (let passed = 1; passed < this.slots.length; passed++) {
      const from = (slot + passed) % this.slots.length;
      const next = this.slots[from];
      if (typeof next !== 'object') return;
      this.move('reinsert', next, this.slots, from);
    }
  }

  check(): void {
    const cells = this.slots.filter((slot) => typeof slot === 'object');
    for (const cell of cells) {
      const slot = this.firstSlot(
        cell.key,
        (at) => at === undefined || (at !== 'deleted' && at.key === cell.key),
      );
      ensure(
        this.slots[slot] === cell,
        'a key appears once, and its probes reach it before an empty slot',
      );
    }
    ensure(cells.length === this.size, 'the size counts the keys');
  }

  /** The slot of each probe, as a function of its number. */
  private probesOf(k: KeyNumber): { home: number; stride: number; slotOf: (i: number) => number } {
    const { probing, r } = this.rules;
    const m = this.slots.length;
    const home = mod(k, m);
    const stride = probing !== 'double' ? 1 : r ? r - mod(k, r) : 1 + mod(k, m - 1);
    return {
      home,
      stride,
      slotOf: (i) => (home + (probing === 'quadratic' ? i * i : i * stride)) % m,
    };
  }

  /** The key's cell and slot or, failing that, the first slot that could take it; −1 if none. */
  private search(
    key: BenchKey,
    purpose: 'insert' | 'find' | 'delete',
  ): { cell?: KeyCell; slot: number } {
    const [k, m, { probing, r }] = [numberOf(key), this.slots.length, this.rules];
    const { home, stride, slotOf } = this.probesOf(k);
    mark(this, `probe-${purpose}`, key, home, k, m);
    let free = -1;
    for (let i = 0; i < m; i++) {
      if (i === 1 && probing === 'double') {
        mark(
          this,
          'stride',
          key,
          home,
          `${r ? `${r} − ${k} mod ${r}` : `1 + ${k} mod ${m - 1}`} = ${stride}`,
        );
      }
      const slot = slotOf(i);
      const content = this.slots[slot];
      const offset =
        probing === 'linear' ? i : probing === 'quadratic' ? `${i}²` : `${i}·${stride}`;
      const sum = i === 0 ? '' : `(${home} + ${offset}) mod ${m} = ${slot}`;
      if (typeof content === 'object') {
        mark(this, content.key === key ? 'probe-match' : 'probe-taken', content, slot, key, sum);
        if (content.key === key) return { cell: content, slot };
        continue;
      }
      mark(this, content ? 'probe-tombstone' : 'probe-empty', null, slot, key, sum);
      if (free < 0) free = slot;
      if (!content) break;
    }
    return { slot: free };
  }

  private firstSlot(
    key: BenchKey,
    fits: (content: ProbedSlots[number], slot: number) => boolean,
  ): number {
    const { slotOf } = this.probesOf(numberOf(key));
    for (let i = 0; i < this.slots.length; i++)
      if (fits(this.slots[slotOf(i)], slotOf(i))) return slotOf(i);
    return -1;
  }

  private move(
    why: 'reinsert' | 'move-over',
    cell: KeyCell,
    source: ProbedSlots,
    from: number,
  ): void {
    const slot = this.firstSlot(cell.key, (content) => content === undefined || content === cell);
    mark(this, why, cell, slot, from);
    this.write(source, from, undefined);
    this.write(this.slots, slot, cell);
  }

  /** The new size is a prime and under half full, so every kind of probing finds a free slot. */
  private grow(): void {
    const old = this.slots;
    const size = primeAboveDouble(old.length);
    mark(this, 'slots-grow', String(this.used), old.length, size);
    this.write(this, 'outgrown', old);
    this.write(this, 'slots', new Array<undefined>(size).fill(undefined));
    for (const [from, cell] of old.entries()) {
      if (typeof cell === 'object') this.move('move-over', cell, old, from);
    }
    mark(this, 'slots-grown');
    this.write(this, 'outgrown', null);
    this.used = this.size;
  }
}
