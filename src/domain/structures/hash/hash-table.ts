/**
 * Hash table with separate chaining: a key's hash picks a bucket, and a bucket is a linked list.
 *
 * Invariant: each key appears once, in the chain of bucket `hash mod buckets`, and the load factor,
 * entries per bucket, is within its limit.
 *
 *     get, delete   O(1 + load) expected, O(n) if every key collides
 *     set           the same, amortised: passing the limit moves every entry to more buckets
 */
import type { BenchKey } from '../keys';
import { marker } from '../steps';
import { ensure, Structure } from '../structure';
import { hashOfName, mod, type KeyNumber } from './hashing';

export interface ChainRules {
  readonly hash: (key: BenchKey) => KeyNumber;
  readonly firstSize: number;
  readonly mostLoad: number;
  readonly nextSize: (size: number) => number;
  readonly addAt: 'head' | 'tail';
}

const FOR_NAMES: ChainRules = {
  hash: hashOfName,
  firstSize: 8,
  mostLoad: 0.75,
  nextSize: (size) => 2 * size,
  addAt: 'head',
};

export interface ChainEntry<Value> {
  readonly key: BenchKey;
  /** Kept so that growing does not hash every key again. */
  readonly hash: KeyNumber;
  value: Value;
  next: ChainEntry<Value> | null;
}

export type Buckets<Value> = (ChainEntry<Value> | null)[];

export type AnyEntry = ChainEntry<unknown>;

export type ChainMarks = {
  hash: [key: BenchKey, bucket: number, hash: KeyNumber, buckets: number];
  'chain-step': [entry: AnyEntry, bucket: number, key: BenchKey];
  'chain-match': [entry: AnyEntry, bucket: number];
  'chain-end': [key: BenchKey, bucket: number];
  'chain-known': [entry: AnyEntry, bucket: number];
  'chain-add': [entry: AnyEntry, bucket: number, end: ChainRules['addAt']];
  'chain-remove': [entry: AnyEntry, bucket: number];
  'table-grow': [size: number, from: number, to: number];
  rehash: [entry: AnyEntry, bucket: number, from: number];
  'table-grown': [size: number, buckets: number];
};

const mark = marker<ChainMarks>();

function emptyBuckets<Value>(count: number): Buckets<Value> {
  return new Array<ChainEntry<Value> | null>(count).fill(null);
}

export class HashTable<Value> extends Structure {
  buckets: Buckets<Value>;
  /** The old buckets, only while growth is emptying them. */
  outgrown: Buckets<Value> | null = null;
  size = 0;

  /** Given the number of entries to expect, it starts as large as they would make it grow. */
  constructor(
    expected = 0,
    readonly rules = FOR_NAMES,
  ) {
    super();
    let count = rules.firstSize;
    while (expected > rules.mostLoad * count) count = rules.nextSize(count);
    this.buckets = emptyBuckets(count);
  }

  get(key: BenchKey): Value | undefined {
    return this.search(key, this.rules.hash(key))?.value;
  }

  set(key: BenchKey, value: Value): void {
    const hash = this.rules.hash(key);
    const existing = this.search(key, hash);
    if (existing) {
      mark(this, 'chain-known', existing, this.bucketOf(hash));
      this.write(existing, 'value', value);
      return;
    }
    const entry: ChainEntry<Value> = { key, hash, value, next: null };
    mark(this, 'chain-add', entry, this.bucketOf(hash), this.rules.addAt);
    this.link(entry);
    this.write(this, 'size', this.size + 1);
    while (this.size > this.rules.mostLoad * this.buckets.length) this.grow();
  }

  /** Says whether the key was there. */
  delete(key: BenchKey): boolean {
    const entry = this.search(key, this.rules.hash(key));
    if (!entry) return false;
    const bucket = this.bucketOf(entry.hash);
    mark(this, 'chain-remove', entry, bucket);
    this.pointAfter(bucket, this.before(bucket, entry), entry.next);
    this.point(entry, 'next', null);
    this.write(this, 'size', this.size - 1);
    return true;
  }

  check(): void {
    const keys = new Set<BenchKey>();
    for (const [bucket, first] of this.buckets.entries()) {
      for (let entry = first; entry; entry = entry.next) {
        ensure(!keys.has(entry.key), 'each key appears once');
        ensure(
          this.bucketOf(this.rules.hash(entry.key)) === bucket,
          'a key is in the bucket of its hash',
        );
        keys.add(entry.key);
      }
    }
    ensure(keys.size === this.size, 'the size counts the entries');
    ensure(this.size <= this.rules.mostLoad * this.buckets.length, 'the load is within its limit');
  }

  private bucketOf(hash: KeyNumber): number {
    return mod(hash, this.buckets.length);
  }

  private search(key: BenchKey, hash: KeyNumber): ChainEntry<Value> | undefined {
    const bucket = this.bucketOf(hash);
    mark(this, 'hash', key, bucket, hash, this.buckets.length);
    for (let entry = this.buckets[bucket]; entry; entry = entry.next) {
      if (entry.hash === hash && entry.key === key) {
        mark(this, 'chain-match', entry, bucket);
        return entry;
      }
      mark(this, 'chain-step', entry, bucket, key);
    }
    mark(this, 'chain-end', key, bucket);
    return undefined;
  }

  private grow(): void {
    const old = this.buckets;
    const count = this.rules.nextSize(old.length);
    mark(this, 'table-grow', this.size, old.length, count);
    this.point(this, 'outgrown', old);
    this.point(this, 'buckets', emptyBuckets(count));
    for (let bucket = 0; bucket < old.length; bucket++) {
      for (let entry = old[bucket]; entry; entry = old[bucket]) {
        mark(this, 'rehash', entry, this.bucketOf(entry.hash), bucket);
        this.point(old, bucket, entry.next);
        this.link(entry);
      }
    }
    mark(this, 'table-grown', this.size, count);
    this.point(this, 'outgrown', null);
  }

  private link(entry: ChainEntry<Value>): void {
    const bucket = this.bucketOf(entry.hash);
    const next = this.rules.addAt === 'head' ? (this.buckets[bucket] ?? null) : null;
    const previous = this.before(bucket, next);
    this.point(entry, 'next', next);
    this.pointAfter(bucket, previous, entry);
  }

  /** The entry whose `next` is this one. Nothing comes before the first. */
  private before(bucket: number, entry: ChainEntry<Value> | null): ChainEntry<Value> | null {
    let previous: ChainEntry<Value> | null = null;
    for (let at = this.buckets[bucket]; at && at !== entry; at = at.next) previous = at;
    return previous;
  }

  private pointAfter(
    bucket: number,
    previous: ChainEntry<Value> | null,
    to: ChainEntry<Value> | null,
  ): void {
    if (previous) this.point(previous, 'next', to);
    else this.point(this.buckets, bucket, to);
  }
}
