/** From a key to a slot. */
import type { BenchKey } from '../keys';

/** A long word's number is too large for a double, and rounding it would change its slot. */
export type KeyNumber = number | bigint;

/** A number is its own k. A word's is its letters' codes, by Horner's rule with 31. */
export function numberOf(key: BenchKey): KeyNumber {
  if (typeof key === 'number') return key;
  let k = 0n;
  for (const letter of key) k = 31n * k + BigInt(letter.codePointAt(0) ?? 0);
  return k;
}

/** Never negative, as in mathematics. */
export function mod(k: KeyNumber, m: number): number {
  return typeof k === 'bigint' ? Number(k % BigInt(m)) : ((k % m) + m) % m;
}

/** The size to which a table grows: the first prime above double its own. */
export function primeAboveDouble(size: number): number {
  for (let candidate = 2 * size + 1; ; candidate += 2) {
    let divisor = 3;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor += 2;
    if (divisor * divisor > candidate) return candidate;
  }
}

/** FNV-1a, with the high bits folded down because only the low ones pick among 2ⁿ buckets. */
export function hashOfName(name: BenchKey): number {
  const text = String(name);
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  // Thirty bits fit the engine's small integers, which need no allocation.
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
