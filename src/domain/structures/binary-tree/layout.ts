import { defined } from '../../defined';
import type { InParts } from '../drawing/builder';

export interface Branch {
  readonly width: number;
  readonly left?: Branch;
  readonly right?: Branch;
}

export interface BranchPlace {
  readonly x: number;
  readonly depth: number;
}

/** The extent of a subtree at each depth, deepest first, as offsets from `shift`. */
interface Outline {
  readonly levels: { from: number; to: number }[];
  shift: number;
}

/** The distance between two sibling subtrees at which no level of theirs touches. */
function separation(left: Outline, right: Outline, gap: number): number {
  // A lone child still hangs to its side, to show which child it is.
  let distance = gap + 4;
  for (let up = 1; up <= Math.min(left.levels.length, right.levels.length); up++) {
    const reach = defined(left.levels.at(-up)).to + left.shift;
    distance = Math.max(
      distance,
      reach - defined(right.levels.at(-up)).from - right.shift + gap / 6,
    );
  }
  return distance;
}

/** Folds the shallower outline into the deeper, which keeps the whole layout linear. */
function merged(a: Outline, b: Outline): Outline {
  const [deep, shallow] = a.levels.length >= b.levels.length ? [a, b] : [b, a];
  const shift = shallow.shift - deep.shift;
  for (let up = 1; up <= shallow.levels.length; up++) {
    const level = defined(deep.levels.at(-up));
    const other = defined(shallow.levels.at(-up));
    level.from = Math.min(level.from, other.from + shift);
    level.to = Math.max(level.to, other.to + shift);
  }
  return deep;
}

/** Sets subtrees as close as their outlines allow, each parent centred, the root at x = 0. */
export function* layOut(root: Branch, gap: number): InParts<Map<Branch, BranchPlace>> {
  const parentsFirst = [root];
  for (const { left, right } of parentsFirst) {
    if (left) parentsFirst.push(left);
    if (right) parentsFirst.push(right);
  }

  const outlines = new Map<Branch | undefined, Outline>();
  const leans = new Map<Branch, number>();
  for (const branch of parentsFirst.toReversed()) {
    const left = outlines.get(branch.left) ?? { levels: [], shift: 0 };
    const right = outlines.get(branch.right) ?? { levels: [], shift: 0 };
    const lean = Math.ceil(separation(left, right, gap) / 2);
    left.shift -= lean;
    right.shift += lean;
    const outline = merged(left, right);
    const half = branch.width / 2;
    outline.levels.push({ from: -half - outline.shift, to: half - outline.shift });
    outlines.set(branch, outline);
    leans.set(branch, lean);
    yield;
  }

  const places = new Map<Branch, BranchPlace>([[root, { x: 0, depth: 0 }]]);
  for (const [branch, { x, depth }] of places) {
    const lean = defined(leans.get(branch));
    if (branch.left) places.set(branch.left, { x: x - lean, depth: depth + 1 });
    if (branch.right) places.set(branch.right, { x: x + lean, depth: depth + 1 });
    yield;
  }
  return places;
}
