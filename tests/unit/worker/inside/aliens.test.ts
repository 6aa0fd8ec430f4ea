import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordNote } from '../../../../src/i18n/inside/panel';
import { preOrder } from '../../../../src/domain/structures/binary-tree/tree-node';
import type { InsideView } from '../../../../src/worker/inside/inspector';
import { arrowsOf, labelsOf, overlapsIn, pointersOf, shapeOf, insideAliens } from './support';

const SEVEN = { example: 'teaching' };
const profile = (name: string, figure = 5) => ({
  name,
  intelligence: figure,
  strength: 5,
  speed: 5,
  endurance: 5,
});
const sentencesOf = (views: InsideView[]) => views.map((view) => view.explanation!.narration);
const lineOf = ({ explanation: { pseudocode } }) => pseudocode.lines[pseudocode.current].trim();
const linesOf = (views: InsideView[]) => views.slice(1, -1).map(lineOf);

function expectWellTold(view: InsideView) {
  expect(overlapsIn(view)).toBe(0);
  expect(view.explanation!.narration).not.toMatch(/^$|undefined|NaN|nothing/);
  expect(view.explanation!.pseudocode).toBeDefined();
}

test('any operation steps from the drawing as it was to the real pointers as they are', async () => {
  const command = fc.tuple(fc.constantFrom('add', 'remove', 'edit', 'choose', 'splay'), fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 8, maxLength: 8 }), async (script) => {
      const { document, service, inside, view, allSteps } = await insideAliens(SEVEN);
      const { vector, tree, table } = document.state;
      for (const [turn, [name, pick]] of script.entries()) {
        const tabs = ['tree', 'hash-table', 'vector'];
        const before = await Promise.all(tabs.map((tab) => view(tab)));
        const alien = vector.size > 0 && vector.at(pick % vector.size).name;
        if (name === 'add' || !alien) service.register(profile(`New ${turn}`, 1 + (pick % 20)));
        else if (name === 'remove') service.remove(alien);
        else if (name === 'edit') service.edit(alien, profile(`Was ${turn}`, 1 + (pick % 20)));
        else if (name === 'choose') service.choose(alien);
        else await inside.splay(alien);

        for (const [index, tab] of tabs.entries()) {
          if ((await view(tab)).timeline?.key === before[index]!.timeline?.key) continue;
          const views = await allSteps(tab);
          expect(shapeOf(views[0]!)).toEqual(shapeOf(before[index]!));
          views.forEach(expectWellTold);
        }
        expect(arrowsOf(await view('tree'))).toEqual(
          [
            ...pointersOf(preOrder(tree.root), ['left', 'right', 'parent']),
            ...pointersOf([tree], ['root'], () => 'root'),
          ].sort(),
        );
        const chained = arrowsOf(await view('hash-table'));
        const entries = table.buckets.flatMap(function chain(entry) {
          return entry ? [entry, ...chain(entry.next)] : [];
        });
        expect(chained.filter((arrow) => arrow.includes('next'))).toEqual(
          pointersOf(entries, ['next']).sort(),
        );
        expect(chained).toHaveLength(vector.size);
        expect(labelsOf(await view('vector'))).toEqual([...vector].map((each) => each.name));
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a choice is told as remove, change the key, insert, and loses sight of no one', async () => {
  const { service, allSteps } = await insideAliens(SEVEN);
  service.choose('Stinkfly');
  const views = await allSteps('tree');
  const phases = views
    .map(({ explanation }) => explanation!.phases!.find((p) => p.isCurrent)?.label)
    .filter(Boolean);
  expect([...new Set(phases)]).toEqual(['Remove', 'Change the key', 'Insert']);
  for (const view of views) {
    expect(labelsOf(view)).toHaveLength(7);
    const x = new Map(view.drawing!.boxes.map((box) => [box.id, box.x]));
    for (const { from, to, name } of view.drawing!.arrows) {
      if (name === 'left') expect(x.get(to)).toBeLessThan(x.get(from)!);
      if (name === 'right') expect(x.get(to)).toBeGreaterThan(x.get(from)!);
    }
  }
  const keyIn = ({ drawing }: InsideView) =>
    drawing!.boxes.find((b) => b.label === 'Stinkfly')!.detail;
  expect([...new Set(views.map(keyIn))]).toEqual(['0 · 0 · 40', '1 · 0 · 40']);
  const rotations = (view: InsideView) =>
    view.explanation!.counters.find((c) => c.label === 'Rotations')!;
  expect(rotations(views[0]!).value).toBe(0);
  expect(rotations(views.at(-1)!).value).toBe(
    sentencesOf(views).filter((sentence) => sentence.startsWith('Rotate')).length,
  );
});

test('a growing hash table shows every entry at every step', async () => {
  const { service, allSteps } = await insideAliens(SEVEN);
  service.generate(5);
  await Promise.resolve();
  service.register(profile('Thirteenth'));
  const views = await allSteps('hash-table');
  const growth = views.filter((view) => lineOf(view).startsWith('move it'));
  expect(growth.map((view) => labelsOf(view).length)).toEqual(Array(13).fill(13));
  views.forEach(expectWellTold);
});

test.each([
  { extra: 0, opening: 'Insertion sort' },
  { extra: 1, opening: 'Merge sort' },
])('a guided selection records its $opening and its queue', async ({ extra, opening }) => {
  const { document, service, view, allSteps } = await insideAliens();
  expect((await view('sort')).drawing).toBeUndefined();
  if (extra) service.generate(extra);
  await Promise.resolve();
  service.startGuided({ by: 'one', first: 'speed' });
  const views = await allSteps('sort');
  const aliens = [...document.state.vector];
  const labelled = (list) => list.map(({ name, speed }) => `${name} (${speed})`);
  const ranked = aliens.toSorted((a, b) => b.speed - a.speed);
  expect(sentencesOf(views)[1]).toContain(opening);
  expect(labelsOf(views[0]!)).toEqual(labelled(aliens));
  expect(labelsOf(views.at(-1)!)).toEqual(labelled(ranked));
  for (const each of views) expect(labelsOf(each)).toHaveLength(aliens.length);
  views.forEach(expectWellTold);
  expect(labelsOf(await view('queue'))).toEqual(ranked.slice(1).map(({ name }) => name));
  for (const each of await allSteps('queue')) expect(lineOf(each)).toContain('←');
});

test('the race counts real comparisons, and both lanes end in the same order', async () => {
  const { allSteps } = await insideAliens(SEVEN);
  const views = await allSteps('race');
  // The example is in ascending order: the worst case for insertion, 7 × 6 / 2.
  expect(sentencesOf(views).at(-1)).toBe(
    'Comparisons needed: 21 by insertion sort and 11 by merge sort.',
  );
  const labels = labelsOf(views.at(-1)!);
  expect(labels.slice(0, 7)).toEqual(labelsOf(views[0]!).slice(0, 7).reverse());
  expect(labels.slice(7)).toEqual(labels.slice(0, 7));
});

test('a view being filled is no operation, but a look-up is', async () => {
  const { service, view } = await insideAliens(SEVEN);
  service.alien('Ditto');
  expect((await view('hash-table')).timeline).toBeUndefined();
  service.lookUp('Ditto');
  const { heading, tabs } = await view('hash-table');
  expect(heading).toMatchObject({ name: 'look-up', subject: 'Ditto' });
  expect(tabs.filter((tab) => tab.hasNews).map((tab) => tab.id)).toEqual(['hash-table']);
});

test('checking a request is not told as part of the operation', async () => {
  const { service, allSteps } = await insideAliens(SEVEN);
  service.choose('Stinkfly');
  expect(linesOf(await allSteps('hash-table'))).toEqual([
    'bucket ← hash(key) mod buckets',
    'stop at the key, or at the end',
  ]);
});

test('a removal speaks of joining only when there are two subtrees', async () => {
  const { service, allSteps } = await insideAliens(SEVEN);
  const cuts = async () =>
    linesOf(await allSteps('tree')).filter((line) => /^cut|← R|keep/.test(line));
  service.remove('Ripjaws');
  expect(await cuts()).toEqual(['cut x from subtrees L and R', 'm.right ← R']);
  service.remove('Grey Matter');
  expect(await cuts()).toEqual(['if one is empty: keep the other']);
});

test('merge sort gives the reason for each move', async () => {
  const { service, allSteps } = await insideAliens();
  service.generate(1);
  await Promise.resolve();
  service.startGuided({ by: 'total' });
  const views = await allSteps('sort');
  expect(linesOf(views).slice(0, 4)).toEqual([
    'sort each half',
    'move both to the spare array',
    expect.stringMatching(/move (left|right) back/),
    'move the rest back',
  ]);
  expect(lineOf(views.at(-2)!)).toBe('done');
  expect(views.at(-2)!.explanation!.pseudocode!.cost).toBe('O(n log n)');
});

test.each([0, 60])(
  'a node is found wherever it hangs at any step (%i more aliens)',
  async (more) => {
    const { document, service, view, allSteps } = await insideAliens(SEVEN);
    if (more) service.generate(more);
    await Promise.resolve();
    service.choose('Stinkfly');
    const names = document.state.vector.slice(0, 7).map(({ name }) => name);
    for (const { timeline } of await allSteps('tree')) {
      for (const name of names) {
        const shown = await view('tree', { at: timeline, anchor: { name, match: 0 } });
        expect(shown.drawing!.boxes.find((box) => box.emphasis === 'found')?.label).toBe(name);
        expect(overlapsIn(shown)).toBe(0);
      }
    }
  },
);

test('a splay that can do nothing says why', async () => {
  const { inside } = await insideAliens(SEVEN);
  expect(await inside.splay('Ditto')).toBeUndefined();
  expect(await inside.splay('Ditto')).toBe('at-root');
  expect(await inside.splay('Nobody')).toBe('gone');
});

test('bars too thin for a name still have one for the outline', async () => {
  const { service, view } = await insideAliens();
  service.generate(10);
  const bars = (await view('race')).drawing!.boxes.filter(({ role }) => role === 'item');
  expect(bars[0]).toMatchObject({ label: '', spoken: 'Heatblast' });
});

test('what was done just before Inside opened can be stepped through', async () => {
  const { service, inside, view, allSteps } = await insideAliens(SEVEN);
  await inside.close();
  service.choose('Stinkfly');
  await Promise.resolve();
  expect((await view('tree')).heading).toEqual({ name: 'choose', subject: 'Stinkfly' });
  (await allSteps('tree')).forEach(expectWellTold);

  await inside.close();
  service.startGuided({ by: 'total' });
  await Promise.resolve();
  expect(sentencesOf(await allSteps('sort'))[1]).toContain('Insertion sort');
});

test('a long operation while Inside is closed leaves no steps, and recording goes on', async () => {
  const { service, inside, view } = await insideAliens(SEVEN);
  service.choose('Stinkfly');
  await inside.close();
  service.generate(2_000);
  await Promise.resolve();
  expect((await view('tree')).timeline).toBeUndefined();
  service.choose('Ditto');
  expect((await view('tree')).heading).toEqual({ name: 'choose', subject: 'Ditto' });
});

test('the race says what it sorts by', async () => {
  const { service, view } = await insideAliens(SEVEN);
  expect((await view('race')).legend).toBe(
    'Sorted by: Intelligence + Strength + Speed + Endurance.',
  );
  service.startGuided({ by: 'one', first: 'speed' });
  expect((await view('race')).legend).toBe('Sorted by: Speed.');
});

test('a large roster is shown through windows, keeps its last steps, and exports whole', async () => {
  const { document, service, view, dot } = await insideAliens();
  service.generate(4_980);
  const { name } = document.state.vector.at(3_000);
  const added = await view('tree');
  expect(added.timeline).toMatchObject({ steps: 2_000 });
  expect(added.timeline!.dropped).toBeGreaterThan(10_000);
  expect(wordNote(added.drawing!.note!)).toMatch(/^Showing 11 of 5,000 nodes/);
  service.startGuided({ by: 'total' });
  for (const tab of ['tree', 'hash-table', 'vector', 'queue', 'sort']) {
    const { key } = (await view(tab)).timeline!;
    for (const position of [0, 1, 777]) {
      const { drawing } = await view(tab, { at: { key, position } });
      expect(drawing!.boxes.length).toBeLessThan(130);
      expect(drawing!.note).toBeDefined();
    }
    const { drawing } = await view(tab, { anchor: { name: name.toUpperCase(), match: 0 } });
    expect(drawing!.boxes.find((box) => box.emphasis === 'found')?.label).toContain(name);
  }
  expect((await dot('tree')).match(/ -> /g)).toHaveLength(2 * 4_999 + 1);
});
