/** Whether two documents are copies of one, told by content, because some files have no room for an id. */
import { hashText } from '../text/hash';

const SKETCH_SIZE = 64;

/** The smallest hashes of the features, ascending: a sample that any two documents draw alike. */
export function sketchOf(features: Iterable<string>): number[] {
  const smallest = new Set<number>();
  for (const hash of Uint32Array.from(features, hashText).sort()) {
    if (smallest.add(hash).size === SKETCH_SIZE) break;
  }
  return [...smallest];
}

/** An estimate of the share of two documents' features that both have. */
export function sketchOverlap(one: readonly number[], other: readonly number[]): number {
  const sample = [...new Set([...one, ...other])].sort((a, b) => a - b).slice(0, SKETCH_SIZE);
  const shared = sample.filter((hash) => one.includes(hash) && other.includes(hash));
  return shared.length / Math.max(1, sample.length);
}

/** Most of the larger is shared, or nearly all of a smaller one that the larger has grown from. */
export function resemble(one: Iterable<string>, other: Iterable<string>): boolean {
  const [first, second] = [new Set(one), new Set(other)];
  let shared = 0;
  for (const landmark of first) if (second.has(landmark)) shared++;
  const [smaller, larger] = [Math.min(first.size, second.size), Math.max(first.size, second.size)];
  return shared > larger / 2 || (shared >= 0.75 * smaller && shared > larger / 10);
}
