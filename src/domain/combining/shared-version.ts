import { distance, takesBack, type OtherCopy } from './differences';
import type { Alignment, Parts, SharedVersion } from './parts';
import { resemble } from './resemblance';

/** A copy against the closest of the versions that have been tried so far. */
export interface Closest extends OtherCopy {
  /** Infinite while no version resembles the copy. */
  readonly distance: number;
  /** The closest of the versions that were the user's own, and not received. */
  readonly origin?: Parts;
  readonly originDistance: number;
  /** It takes back something that its closest version brought, so it may not come from that. */
  readonly isInDoubt?: boolean;
}

export function withNoVersion<State>(
  alignment: Alignment<State>,
  theirs: State,
  source: number,
): Closest {
  return {
    ...alignment.align(theirs),
    source,
    rivals: [],
    distance: Infinity,
    originDistance: Infinity,
  };
}

/** Try the latest version first. One that the copy does not resemble is not its origin. */
export function tryVersion<State>(
  alignment: Alignment<State>,
  theirs: State,
  closest: Closest,
  version: SharedVersion<State>,
): Closest {
  const aligned = alignment.align(theirs, version);
  const apart = distance(aligned.base, aligned.theirs, alignment);
  const isOrigin = !version.isReceived && apart < closest.originDistance;
  if (apart > closest.distance && !isOrigin) return closest;
  const landmarksOf = (parts: Parts): Iterable<string> => alignment.landmarks(parts);
  if (apart > 0 && !resemble(landmarksOf(aligned.base), landmarksOf(aligned.theirs)))
    return closest;
  const next = isOrigin ? { ...closest, origin: aligned.base, originDistance: apart } : closest;
  if (apart > next.distance) return next;
  if (apart === next.distance) return { ...next, rivals: [...next.rivals, aligned.base] };
  return { ...next, ...aligned, rivals: [], distance: apart };
}

/**
 * A copy that lacks what a received version brought may be older than that, or someone else's. Then
 * nothing that the received version brought is changed unasked.
 */
export function withDoubts(copy: Closest): Closest {
  const { theirs, base, origin } = copy;
  if (!origin || origin === base || !takesBack(origin, base, theirs)) return copy;
  // Measured without the counters' rules, or two people's gains on one would make their copies look related.
  const isApart = distance(origin, theirs, {}) < distance(base, theirs, {});
  const countedFrom = isApart ? origin : undefined;
  return { ...copy, rivals: [...copy.rivals, origin], countedFrom, isInDoubt: true };
}

/** Two files from one helper hold the same gains, so the later counts only from the earlier. */
export function countingOnce<State>(
  alignment: Alignment<State>,
  copies: readonly Closest[],
): OtherCopy[] {
  const inOrder = copies.toSorted((one, other) => Math.sign(one.distance - other.distance) || 0);
  return inOrder.map((copy, index) => {
    let [least, countedFrom] = [copy.distance, copy.countedFrom];
    for (const { theirs } of least < Infinity ? inOrder.slice(0, index) : []) {
      const apart = distance(theirs, copy.theirs, alignment);
      if (apart < least) [least, countedFrom] = [apart, theirs];
    }
    return { ...copy, countedFrom };
  });
}
