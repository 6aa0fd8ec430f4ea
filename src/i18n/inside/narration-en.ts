import type { SentenceCode } from '../../worker/inside/view';

/** A mark's details are what it is `about`, in the same order. */
export type Narration = Record<SentenceCode, (...details: string[]) => string>;

export const narrationEn: Narration = {
  before: () => 'This is how it stood just before.',
  after: () => 'This is how it stands now. Run the steps to see how it got here.',
  rewrite: (node) => `The node now holds ${node}; no pointer changes.`,
  pointer: (field, to, node) => `The “${field}” pointer of ${node} now points to ${to}.`,
  'own-pointer': (field, to) => `The ${field} now points to ${to}.`,

  'vector-grow': (from, to) =>
    `All ${from} slots are full, so everything is copied to a block of ${to}.`,
  'vector-shift': (item, to, from) => `${item} moves from slot ${from} to slot ${to}.`,
  'vector-store': (item, at) => `${item} goes into slot ${at}.`,
  'vector-clear': (item, at) => `${item} leaves slot ${at}.`,

  hash: (key, bucket, hash, buckets) =>
    `“${key}” hashes to ${hash}, and that mod ${buckets} is bucket ${bucket}.`,
  'chain-step': (entry, _, key) => `${entry} is not “${key}”, so follow the chain.`,
  'chain-match': (entry, bucket) => `Found ${entry} in bucket ${bucket}.`,
  'chain-end': (key, bucket) => `The chain of bucket ${bucket} ends: “${key}” is not in the table.`,
  'chain-add': (entry, bucket) => `${entry} joins the front of bucket ${bucket}.`,
  'chain-remove': (entry, bucket) => `The chain of bucket ${bucket} now skips ${entry}.`,
  'table-grow': (size, from, to) =>
    `${size} names in ${from} buckets is more than ¾ full, so the table doubles to ${to}.`,
  rehash: (entry, to, from) => `${entry} moves from old bucket ${from} to new bucket ${to}.`,
  'table-grown': (size, buckets) =>
    `The old buckets are dropped: ${size} names now share ${buckets} new ones.`,

  'tree-remove': (node) => `To remove ${node}, first splay it to the root.`,
  'cut-root': (node) =>
    `${node} is the root, so it is cut from its two subtrees. Now to join them.`,
  'cut-root-no-join': (node) =>
    `${node} is the root, so it is cut off. With one subtree at most, no join is needed.`,
  'find-largest': (node) => `${node} is the largest on the left, and will be the new root.`,
  join: (root, right) => `${root} has no right child, so the subtree of ${right} hangs there.`,
  'change-key': (node) => `Outside the tree, the figures of ${node} can change safely.`,
  'tree-insert': (node) => `Look for the place of ${node}, starting at the root.`,
  'go-left': (node, at) => `${node} goes before ${at}: go left.`,
  'go-right': (node, at) => `${node} goes after ${at}: go right.`,
  plant: (node) => `The tree is empty, so ${node} is its root.`,
  attach: (node, parent) => `That side of ${parent} is free, so ${node} hangs there.`,
  zig: (node, parent) =>
    `Zig: the parent of ${node} is the root, ${parent}, so one rotation will do.`,
  'zig-zig': (node, parent, grandparent) =>
    `Zig-zig: ${node}, ${parent} and ${grandparent} are in line, so ${parent} rises first.`,
  'zig-zag': (node, parent, grandparent) =>
    `Zig-zag: ${node}, ${parent} and ${grandparent} make a bend, so ${node} rises twice.`,
  'rotate-left': (node, parent) => `Rotate left: ${node} rises over ${parent}.`,
  'rotate-right': (node, parent) => `Rotate right: ${node} rises over ${parent}.`,

  enqueue: (node) => `${node} arrives at the back of the queue.`,
  dequeue: (node) => `${node} is at the front, so it leaves the queue.`,

  'insertion-sort': () => 'Insertion sort takes each one in turn and moves it up to its place.',
  'out-of-order': (item, _, before) => `${item} beats ${before}, which is just above it.`,
  'in-order': (item, _, before) => `${item} does not beat ${before}, so it stays where it is.`,
  swap: (item, _, before) => `${item} and ${before} swap places.`,
  'merge-sort': (size) =>
    `Merge sort splits the ${size} in halves until each stands alone, then merges them in order.`,
  merge: (start, middle) => `Merge the two sorted runs that start at slots ${start} and ${middle}.`,
  'take-left': (item, _, other) => `${other} does not beat ${item}, so ${item} goes next.`,
  'take-right': (item, _, other) => `${item} beats ${other}, so it goes next.`,
  'move-to-spare': (item, at) => `${item} moves to slot ${at} of the spare array.`,
  'move-to-array': (item, at) => `${item} moves to slot ${at} of the array.`,
  'move-rest': (item, at) => `The other run is used up, so ${item} follows, into slot ${at}.`,
  'move-single': (item) => `${item} alone is a sorted run. It crosses over to wait for its merge.`,
  sorted: () => 'All in order, best first, and ties have kept their order.',

  push: (node) => `Push: a new node is made for ${node}, to go at the tail.`,
  'insert-before': (node, next) => `A new node is made for ${node}, to go before ${next}.`,
  pop: (node) => `Pop: ${node} is at the tail, so it comes off, as from a stack.`,
  shift: (node) => `${node} is at the head, so it comes off, as from a queue.`,
  'take-only': (node) => `${node} is the only node, both head and tail, so it comes off.`,
  unlink: (node, next, previous) =>
    `Unlink ${node}: ${previous} and ${next} will point at each other.`,

  'new-row': (header) => `A header is made for the new ${header}.`,
  'new-column': (header) => `A header is made for the new ${header}.`,
  'new-cell': (cell) => `A node is made for cell ${cell}.`,
  'delete-row': (header) => `To delete ${header}, each of its nodes is bypassed in turn.`,
  'delete-column': (header) => `To delete ${header}, each of its nodes is bypassed in turn.`,
  'bypass-cell': (node) => `Next is ${node}: each neighbour that stays will point past it.`,
  'line-gone': (header) => `Nothing leads to the old ${header} any more, so it is gone.`,
  'fill-cell': (cell, item) => `Cell ${cell} now holds ${item}; no pointer changes.`,
  'empty-cell': (cell, item) => `${item} leaves cell ${cell}, whose node stays.`,

  'race-ready': () => 'Same aliens, one comparison each per step. Which finishes first?',
  'race-both': (a, b, c, d) => `Insertion compares ${a} with ${b}; merge compares ${c} with ${d}.`,
  'race-insertion-left': (a, b) =>
    `Merge sort has finished; insertion still compares ${a} with ${b}.`,
  'race-merge-left': (a, b) => `Insertion sort has finished; merge still compares ${a} with ${b}.`,
  'race-over': (insertion, merge) =>
    `Comparisons needed: ${insertion} by insertion sort and ${merge} by merge sort.`,
  'race-sample': (runners, size) => `Racing the first ${runners} of ${size}.`,

  'classic-pair': (a, i, b, j, sum, round, modulus) =>
    `${a} (${i}) meets ${b} (${j}) because ${i} + ${j} = ${sum}, and ${sum} ≡ ${round} (mod ${modulus}).`,
  'classic-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) has no partner, since ${i} + ${i} = ${sum} ≡ ${round} (mod ${modulus}), and so meets the last, ${b} (${n}).`,
  'berger-pair': (a, i, b, j, pivot, step, modulus) =>
    `${a} (${i}) meets ${b} (${j}) because, from the pivot, ${pivot} + ${step} ≡ ${i} and ${pivot} − ${step} ≡ ${j} (mod ${modulus}).`,
  'berger-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) is the pivot, since 2 × ${i} = ${sum} ≡ ${round} + 1 (mod ${modulus}), and so meets the last, ${b} (${n}).`,
  'given-pair': (a, b, round) => `${a} meets ${b} in round ${round} because the file says so.`,
  'repeated-leg': (leg, round) => `Leg ${leg} repeats round ${round} here.`,
  'swapped-leg': (leg, round) => `Leg ${leg} repeats round ${round} here, with sides swapped.`,

  'showing-range': (from, to, total, hidden) =>
    `Showing ${from}–${to} of ${total}; ${hidden} left out.`,
  'showing-nodes': (shown, total) => `Showing ${shown} of ${total} nodes; ⋯ leads to the rest.`,
  'showing-area': (top, bottom, rows, left, right, columns) =>
    `Showing rows ${top}–${bottom} of ${rows} and columns ${left}–${right} of ${columns}.`,
};
