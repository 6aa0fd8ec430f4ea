/**
 * Hash table with separate chaining: a key's hash picks a bucket, and a bucket is a linked list.
 *
 * Invariant: each key appears once, in the chain of bucket `hash mod buckets`; the number of
 * buckets is a power of two; and the load factor, entries per bucket, is at most ¾.
 *
 *     get, delete   O(1) expected, O(n) if every key collides
 *     set           the same, amortised: passing the load factor doubles the buckets
 */
import { link, mark, slot } from './steps';
import { ensure, Structure } from './structure';

const FIRST_BUCKETS = 8;
const MAX_LOAD = 0.75;

export interface Entry<Value> {
  readonly key: string;
  /** Kept so that growing does not hash every key again. */
  readonly hash: number;
  value: Value;
  next: Entry<Value> | null;
}

export type Buckets<Value> = (Entry<Value> | null)[];

/** FNV-1a, with the high bits folded down because only the low ones pick the bucket. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < key.length; index++) {
    hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  }
  // Thirty bits fit the engine's small integers, which need no allocation.
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}

function emptyBuckets<Value>(count: number): Buckets<Value> {
  return new Array<Entry<Value> | null>(count).fill(null);
}

export class HashTable<Value> extends Structure {
  buckets: Buckets<Value>;
  /** The old buckets, only while growth is emptying them. */
  outgrown: Buckets<Value> | null = null;
  size = 0;

  /** Given the number of entries to expect, it starts as large as they would make it grow. */
  constructor(expected = 0) {
    super();
    let count = FIRST_BUCKETS;
    while (expected > MAX_LOAD * count) count *= 2;
    this.buckets = emptyBuckets(count);
  }

  get(key: string): Value | undefined {
    return this.search(key, hashOf(key))?.value;
  }

  set(key: string, value: Value): void {
    const hash = hashOf(key);
    const existing = this.search(key, hash);
    if (existing) {
      this.write(existing, 'value', value);
      return;
    }
    const entry: Entry<Value> = { key, hash, value, next: null };
    this.observer?.(mark(this, 'chain-add', entry, this.bucketOf(hash)));
    this.prepend(entry);
    this.resize(this.size + 1);
    if (this.size > MAX_LOAD * this.buckets.length) this.grow();
  }

  /** Says whether the key was there. */
  delete(key: string): boolean {
    const entry = this.search(key, hashOf(key));
    if (!entry) return false;
    const bucket = this.bucketOf(entry.hash);
    this.observer?.(mark(this, 'chain-remove', entry, bucket));
    let before = this.buckets[bucket];
    while (before && before.next !== entry) before = before.next;
    if (before) this.setNext(before, entry.next);
    else this.setFirst(this.buckets, bucket, entry.next);
    this.setNext(entry, null);
    this.resize(this.size - 1);
    return true;
  }

  check(): void {
    const keys = new Set<string>();
    for (const [bucket, first] of this.buckets.entries()) {
      for (let entry = first; entry; entry = entry.next) {
        ensure(!keys.has(entry.key), 'each key appears once');
        ensure(this.bucketOf(hashOf(entry.key)) === bucket, 'a key is in the bucket of its hash');
        keys.add(entry.key);
      }
    }
    ensure(keys.size === this.size, 'the size counts the entries');
    ensure(this.size <= MAX_LOAD * this.buckets.length, 'the load factor is at most ¾');
  }

  private bucketOf(hash: number): number {
    // The same as `hash % length`, because the length is a power of two.
    return hash & (this.buckets.length - 1);
  }

  private search(key: string, hash: number): Entry<Value> | undefined {
    const bucket = this.bucketOf(hash);
    this.observer?.(mark(this, 'hash', key, bucket, hash, this.buckets.length));
    for (let entry = this.buckets[bucket]; entry; entry = entry.next) {
      if (entry.hash === hash && entry.key === key) {
        this.observer?.(mark(this, 'chain-match', entry, bucket));
        return entry;
      }
      this.observer?.(mark(this, 'chain-step', entry, bucket, key));
    }
    this.observer?.(mark(this, 'chain-end', key, bucket));
    return undefined;
  }

  private grow(): void {
    const old = this.buckets;
    this.observer?.(mark(this, 'table-grow', this.size, old.length, 2 * old.length));
    this.point(this, 'outgrown', old);
    this.point(this, 'buckets', emptyBuckets(2 * old.length));
    for (let bucket = 0; bucket < old.length; bucket++) {
      for (let entry = old[bucket]; entry; entry = old[bucket]) {
        this.observer?.(mark(this, 'rehash', entry, this.bucketOf(entry.hash), bucket));
        this.setFirst(old, bucket, entry.next);
        this.prepend(entry);
      }
    }
    this.observer?.(mark(this, 'table-grown', this.size, this.buckets.length));
    this.point(this, 'outgrown', null);
  }

  private prepend(entry: Entry<Value>): void {
    const bucket = this.bucketOf(entry.hash);
    this.setNext(entry, this.buckets[bucket] ?? null);
    this.setFirst(this.buckets, bucket, entry);
  }

  // The hot writes name their fields, which is several times faster than the inherited `point`.

  private setFirst(buckets: Buckets<Value>, bucket: number, to: Entry<Value> | null): void {
    this.observer?.(link(this, buckets, bucket, to));
    buckets[bucket] = to;
  }

  private setNext(entry: Entry<Value>, to: Entry<Value> | null): void {
    this.observer?.(link(this, entry, 'next', to));
    entry.next = to;
  }

  private resize(size: number): void {
    this.observer?.(slot(this, this, 'size', size));
    this.size = size;
  }
}
