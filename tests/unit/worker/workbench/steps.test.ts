import { expect, test } from 'vitest';
import { nodeId } from '../../../../src/domain/structures/drawing/builder';
import { cueOf } from '../../../../src/domain/structures/playback/timeline';
import { STRUCTURE_NAMES } from '../../../../src/domain/structures/registry';
import { StructureRun } from '../../../../src/domain/workbench/run';
import { BenchRunner } from '../../../../src/worker/workbench/runner';
import { scriptsFor } from '../../domain/workbench/scripts';
import { allSetups, allViews, runnerOf } from '../../domain/workbench/support';

const idOf = (node) => `n${nodeId(node)}`;
const isCell = (thing) => thing?.key !== undefined;

/** What a drawing of the structure must show, read straight from its fields as they are now. */
function truthOf(source) {
  const [links, rows, keys] = [[], [], new Map()];
  const link = (from, name, to) => to && links.push(`${from} ${name} ${idOf(to)}`);
  const nodes = new Set([
    source.root,
    source.head,
    ...(source.buckets ?? []),
    ...(source.outgrown ?? []),
  ]);
  for (const end of ['root', 'head', 'tail']) link(end, end, source[end]);
  for (const node of nodes) {
    if (typeof node !== 'object' || !node) continue;
    if (!node.keys) keys.set(idOf(node), String(node.item ?? node.key));
    else rows.push(node.keys);
    for (const field of ['left', 'right', 'next', 'previous']) link(idOf(node), field, node[field]);
    for (const child of node.children ?? []) link(idOf(node), 'child', child);
    for (const next of [node.left, node.right, node.next, ...(node.children ?? [])])
      nodes.add(next);
  }
  for (const { from, to, isDirected } of source.edges ?? [])
    link(idOf(from), isDirected ? 'arc' : 'edge', to);
  for (const vertex of source.vertices?.values() ?? []) keys.set(idOf(vertex), String(vertex.key));
  rows.push(
    ...[source.slots, source.items, source.spare].map((array) => array?.filter(isCell) ?? []),
  );
  return {
    links,
    keys,
    rows: rows.map((row) => row.map((cell) => ({ id: idOf(cell), label: String(cell.key) }))),
  };
}

/** Runs an operation in a runner, noting the truth after each step while it really runs. */
function watch(runner: BenchRunner, operation: number) {
  const truths = [];
  const steps = [];
  const { perform } = StructureRun.prototype;
  let drawerOf;
  StructureRun.prototype.perform = function (listed, observer, afterKey) {
    let source;
    const spy = (event) => {
      source = event.source;
      // A write is reported just before it is made, so this is the state that the last step left.
      const isNewStep = event.kind === 'mark' || (event.kind === 'link' && source.stepsByPointer);
      if (isNewStep) truths.push(truthOf(source));
      if (isNewStep)
        steps.push(
          event.kind === 'mark' ? { mark: event } : { mark: steps.at(-1).mark, pointer: event },
        );
      observer(event);
    };
    perform.call(this, listed, observer && spy, afterKey);
    if (source) truths.push(truthOf(source));
    drawerOf = () => this.drawer('en');
  };
  try {
    const views = allViews(runner, operation);
    return { views, truths, steps, lesson: drawerOf().lesson };
  } finally {
    StructureRun.prototype.perform = perform;
  }
}

function faultsOf({ boxes, arrows }, { links, keys, rows }, structure) {
  const byId = new Map(boxes.map((box) => [box.id, box]));
  const drawn = arrows.map(({ from, name, to }) => `${from} ${name} ${to}`);
  const isReachable = (line) =>
    keys.has(line.split(' ')[0]) || /^(root|head|tail) | child /.test(line);
  const faults = [
    ...links.filter((line) => !drawn.includes(line)).map((line) => `not drawn: ${line}`),
    ...drawn
      .filter((line) => isReachable(line) && !links.includes(line))
      .map((line) => `not real: ${line}`),
    ...[...keys]
      .filter(([id, label]) => byId.get(id)?.label !== label)
      .map(([, label]) => `no box: ${label}`),
  ];
  for (const row of rows) {
    const shown = row.map(({ id }) =>
      byId.get(structure === 'heap' ? id.replace('n', 'cell') : id),
    );
    const bottom = (box) => Math.round(box.y + box.height / 2);
    const inReadingOrder = shown.toSorted((a, b) =>
      Math.abs(bottom(a) - bottom(b)) > 2 ? bottom(a) - bottom(b) : a.x - b.x,
    );
    if (String(inReadingOrder.map((box) => box.label)) !== String(row.map(({ label }) => label)))
      faults.push('out of order');
  }
  return faults;
}

test.each(STRUCTURE_NAMES)(
  'each step of a %s draws the real pointers, and lights the line that ran',
  async (structure) => {
    const setups = allSetups(structure).filter(
      ({ conventions }) => (conventions.method ?? 'as-listed') === 'as-listed',
    );
    const stride = Math.ceil(setups.length / 5);
    for (const [seed, setup] of setups.entries()) {
      if (seed % stride > 0) continue;
      const [operations] = await scriptsFor(
        structure,
        structure === 'sort' ? 7 : structure === 'graph' ? 25 : 40,
        1,
        seed,
      );
      const runner = new BenchRunner();
      runner.load({ setups: [setup], operations }, 'en');
      for (const index of operations.keys()) {
        const { views, truths, steps, lesson } = watch(runner, index);
        expect(views).toHaveLength(steps.length + 2);
        for (const [
          position,
          {
            sides: [{ drawing, explanation }],
          },
        ] of views.entries()) {
          const where = JSON.stringify([setup, operations[index], explanation.narration]);
          const faults = faultsOf(drawing, truths[Math.min(position, steps.length)], structure);
          if (/^$|undefined|NaN|\[object/.test(explanation.narration)) faults.push('badly worded');
          const step = steps[position - 1];
          if (step) {
            // A rotation has no line of its own: it belongs to the case that called for it.
            const cause = steps
              .slice(0, position)
              .findLast(({ mark }) => !mark.name.startsWith('rotate-'));
            const { lines, current } = explanation.pseudocode;
            const listing = lesson.listings.find(
              (each) => String(each.lines.map(([en]) => en)) === String(lines),
            );
            if (!listing.lines[current].includes(cueOf(cause), 2))
              faults.push(`wrong line: ${lines[current]}`);
          }
          if (faults.length > 0) expect(faults, where).toEqual([]);
        }
      }
    }
  },
);

const linesOf = (...file: string[]) =>
  allViews(runnerOf(...file))
    .slice(1, -1)
    .map(
      ({
        sides: [
          {
            explanation: { pseudocode },
          },
        ],
      }) => pseudocode.lines[pseudocode.current].trim(),
    );

test('a double rotation runs these lines', () => {
  expect(linesOf('structure: avl', 'insert 30 10', 'insert 20')).toEqual([
    'n ← root',
    'if x < n: n ← n.left',
    'if x > n: n ← n.right',
    'hang x there',
    ...Array(2).fill('update its height and balance'),
    ...Array(3).fill('LR: rotate left, then right'),
  ]);
});

test('a step that several listings share is shown in the one that is running', () => {
  const listingAt = (position, ...file) =>
    allViews(runnerOf(...file))[position].sides[0].explanation.pseudocode.lines.join();
  expect(listingAt(2, 'structure: bst', 'insert 5', 'find 3')).toContain('found; stop');
  expect(listingAt(2, 'structure: bst', 'insert 5', 'delete 3')).toContain('remove(n)');
  expect(listingAt(4, 'structure: heap', 'insert 5 4 3 2', 'extract')).toContain(
    'take the top key',
  );
  expect(listingAt(4, 'structure: heap', 'build 1 2 3')).toContain('last first');
  expect(listingAt(4, 'structure: graph', 'insert A-B 1', 'prim')).toContain('least c');
  // The first steps of so long a walk are not kept.
  const spine = runnerOf(
    'structure: splay',
    `insert ${[...Array(6_000).keys()].join(' ')}`,
    'post-order',
  ).view({ position: 9 });
  expect(spine.timeline.dropped).toBeGreaterThan(0);
  expect(spine.sides[0].explanation.pseudocode).toMatchObject({ current: 3 });
});
