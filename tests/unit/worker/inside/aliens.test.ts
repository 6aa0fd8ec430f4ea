import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { preOrder } from '../../../../src/domain/structures/tree-node';
import { say } from '../../../../src/i18n/inside';
import { pseudocodeFor } from '../../../../src/i18n/inside/pseudocode';
import type { Frame } from '../../../../src/worker/inside/view';
import { arrowsOf, labelsOf, overlapsIn, pointersOf, shapeOf, visitAliens } from './support';

const SEVEN = { example: 'teaching' };
const profile = (name: string, figure = 5) => ({
  name,
  intelligence: figure,
  strength: 5,
  speed: 5,
  endurance: 5,
});
const sentencesOf = (film: Frame[]) => film.map(({ story }) => story!.narration.map(say).join(' '));
const codesOf = (film: Frame[]) => film.map(({ story }) => story!.narration[0]!.code);

function expectWellTold(frame: Frame) {
  expect(overlapsIn(frame)).toBe(0);
  expect(sentencesOf([frame])[0]).not.toMatch(/undefined|NaN|nothing/);
  expect(pseudocodeFor(frame.story!.cue)).toBeDefined();
}

test('any operation steps from the drawing as it was to the real pointers as they are', async () => {
  const command = fc.tuple(fc.constantFrom('add', 'remove', 'edit', 'choose', 'splay'), fc.nat());
  await fc.assert(
    fc.asyncProperty(fc.array(command, { minLength: 8, maxLength: 8 }), async (script) => {
      const { document, service, inside, frame, film } = await visitAliens(SEVEN);
      const { vector, tree, table } = document.state;
      for (const [turn, [name, pick]] of script.entries()) {
        const exhibits = ['tree', 'hash-table', 'vector'];
        const before = await Promise.all(exhibits.map((exhibit) => frame(exhibit)));
        const alien = vector.size > 0 && vector.at(pick % vector.size).name;
        if (name === 'add' || !alien) service.register(profile(`New ${turn}`, 1 + (pick % 20)));
        else if (name === 'remove') service.remove(alien);
        else if (name === 'edit') service.edit(alien, profile(`Was ${turn}`, 1 + (pick % 20)));
        else if (name === 'choose') service.choose(alien);
        else await inside.splay(alien);

        for (const [index, exhibit] of exhibits.entries()) {
          if ((await frame(exhibit)).story?.key === before[index]!.story?.key) continue;
          const frames = await film(exhibit);
          expect(shapeOf(frames[0]!)).toEqual(shapeOf(before[index]!));
          frames.forEach(expectWellTold);
        }
        expect(arrowsOf(await frame('tree'))).toEqual(
          [
            ...pointersOf(preOrder(tree.root), ['left', 'right', 'parent']),
            ...pointersOf([tree], ['root'], () => 'root'),
          ].sort(),
        );
        const chained = arrowsOf(await frame('hash-table'));
        const entries = table.buckets.flatMap(function chain(entry) {
          return entry ? [entry, ...chain(entry.next)] : [];
        });
        expect(chained.filter((arrow) => arrow.includes('next'))).toEqual(
          pointersOf(entries, ['next']).sort(),
        );
        expect(chained).toHaveLength(vector.size);
        expect(labelsOf(await frame('vector'))).toEqual([...vector].map((each) => each.name));
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a choice is told as remove, change the key, insert, and loses sight of no one', async () => {
  const { service, film } = await visitAliens(SEVEN);
  service.choose('Stinkfly');
  const frames = await film('tree');
  const phases = frames.map(({ story }) => story!.phases!.now).filter(Boolean);
  expect([...new Set(phases)]).toEqual(['tree-remove', 'change-key', 'tree-insert']);
  for (const frame of frames) {
    expect(labelsOf(frame)).toHaveLength(7);
    const x = new Map(frame.drawing!.boxes.map((box) => [box.id, box.x]));
    for (const { from, to, name } of frame.drawing!.arrows) {
      if (name === 'left') expect(x.get(to)).toBeLessThan(x.get(from)!);
      if (name === 'right') expect(x.get(to)).toBeGreaterThan(x.get(from)!);
    }
  }
  const keyIn = ({ drawing }: Frame) => drawing!.boxes.find((b) => b.label === 'Stinkfly')!.detail;
  expect([...new Set(frames.map(keyIn))]).toEqual(['0 · 0 · 40', '1 · 0 · 40']);
  const rotations = (frame: Frame) => frame.story!.counters.find((c) => c.name === 'rotations')!;
  expect(rotations(frames[0]!).soFar).toBe(0);
  expect(rotations(frames.at(-1)!).soFar).toBe(
    codesOf(frames).filter((code) => code.startsWith('rotate')).length,
  );
});

test('a growing hash table shows every entry at every step', async () => {
  const { service, film } = await visitAliens(SEVEN);
  service.generate(5);
  await Promise.resolve();
  service.register(profile('Thirteenth'));
  const frames = await film('hash-table');
  const growth = frames.filter(({ story }) => story!.cue === 'rehash');
  expect(growth.map((frame) => labelsOf(frame).length)).toEqual(Array(13).fill(13));
  frames.forEach(expectWellTold);
});

test.each([
  { extra: 0, opening: 'insertion-sort' },
  { extra: 1, opening: 'merge-sort' },
])('a guided selection records its $opening and its queue', async ({ extra, opening }) => {
  const { document, service, frame, film } = await visitAliens();
  expect((await frame('sort')).drawing).toBeUndefined();
  if (extra) service.generate(extra);
  await Promise.resolve();
  service.startGuided({ by: 'one', first: 'speed' });
  const frames = await film('sort');
  const aliens = [...document.state.vector];
  const labelled = (list) => list.map(({ name, speed }) => `${name} (${speed})`);
  const ranked = aliens.toSorted((a, b) => b.speed - a.speed);
  expect(codesOf(frames)[1]).toBe(opening);
  expect(labelsOf(frames[0]!)).toEqual(labelled(aliens));
  expect(labelsOf(frames.at(-1)!)).toEqual(labelled(ranked));
  for (const each of frames) expect(labelsOf(each)).toHaveLength(aliens.length);
  frames.forEach(expectWellTold);
  expect(labelsOf(await frame('queue'))).toEqual(ranked.slice(1).map(({ name }) => name));
  for (const { story } of await film('queue')) expect(pseudocodeFor(story!.cue)).toBeDefined();
});

test('the race counts real comparisons, and both lanes end in the same order', async () => {
  const { film } = await visitAliens(SEVEN);
  const frames = await film('race');
  // The example is in ascending order: the worst case for insertion, 7 × 6 / 2.
  expect(sentencesOf(frames).at(-1)).toBe(
    'Comparisons needed: 21 by insertion sort and 11 by merge sort.',
  );
  const labels = labelsOf(frames.at(-1)!);
  expect(labels.slice(0, 7)).toEqual(labelsOf(frames[0]!).slice(0, 7).reverse());
  expect(labels.slice(7)).toEqual(labels.slice(0, 7));
});

test('a view being filled is no operation, but a look-up is', async () => {
  const { service, frame } = await visitAliens(SEVEN);
  service.alien('Ditto');
  expect((await frame('hash-table')).story).toBeUndefined();
  service.lookUp('Ditto');
  const { story, tabs } = await frame('hash-table');
  expect(story).toMatchObject({ name: 'look-up', subject: 'Ditto' });
  expect(tabs.filter((tab) => tab.hasNews).map((tab) => tab.id)).toEqual(['hash-table']);
});

test('checking a request is not told as part of the operation', async () => {
  const { service, film } = await visitAliens(SEVEN);
  service.choose('Stinkfly');
  expect(codesOf(await film('hash-table'))).toEqual(['before', 'hash', 'chain-match', 'after']);
});

test('a removal speaks of joining only when there are two subtrees', async () => {
  const { service, film } = await visitAliens(SEVEN);
  const cuts = async () => codesOf(await film('tree')).filter((code) => /cut|join/.test(code));
  service.remove('Ripjaws');
  expect(await cuts()).toEqual(['cut-root', 'join']);
  service.remove('Grey Matter');
  expect(await cuts()).toEqual(['cut-root-no-join']);
});

test('merge sort gives the reason for each move', async () => {
  const { service, film } = await visitAliens();
  service.generate(1);
  await Promise.resolve();
  service.startGuided({ by: 'total' });
  const frames = await film('sort');
  // The first five slots: a merge of two, then two that stand alone, and their merge.
  expect(codesOf(frames).slice(4, 9)).toEqual([
    'move-to-spare',
    'move-rest',
    'move-single',
    'move-single',
    'merge',
  ]);
  expect(frames[6]!.story!.cue).toBe('merge-sort');
});

test.each([0, 60])(
  'a node is found wherever it hangs at any step (%i more aliens)',
  async (more) => {
    const { document, service, frame, film } = await visitAliens(SEVEN);
    if (more) service.generate(more);
    await Promise.resolve();
    service.choose('Stinkfly');
    const names = document.state.vector.slice(0, 7).map(({ name }) => name);
    for (const { story } of await film('tree')) {
      for (const name of names) {
        const shown = await frame('tree', { at: story, anchor: { name, match: 0 } });
        expect(shown.drawing!.boxes.find((box) => box.emphasis === 'found')?.label).toBe(name);
        expect(overlapsIn(shown)).toBe(0);
      }
    }
  },
);

test('a splay that can do nothing says why', async () => {
  const { inside } = await visitAliens(SEVEN);
  expect(await inside.splay('Ditto')).toBeUndefined();
  expect(await inside.splay('Ditto')).toBe('at-root');
  expect(await inside.splay('Nobody')).toBe('gone');
});

test('bars too thin for a name still have one for the outline', async () => {
  const { service, frame } = await visitAliens();
  service.generate(10);
  const bars = (await frame('race')).drawing!.boxes.filter(({ role }) => role === 'item');
  expect(bars[0]).toMatchObject({ label: '', spoken: 'Heatblast' });
});

test('closing leaves no observer on any structure', async () => {
  const { document, service, inside } = await visitAliens(SEVEN);
  service.startGuided({ by: 'total' });
  await inside.close();
  service.next();
  const { observer, vector, table, tree, queue } = document.state;
  const observers = [observer, ...[vector, table, tree, queue].map((each) => each.observer)];
  expect(observers).toEqual(Array(5).fill(undefined));
});

test('a large roster is shown through windows, keeps its last steps, and exports whole', async () => {
  const { document, service, frame, dot } = await visitAliens();
  service.generate(4_980);
  const { name } = document.state.vector.at(3_000);
  const added = await frame('tree');
  expect(added.story).toMatchObject({ steps: 2_000 });
  expect(added.story!.dropped).toBeGreaterThan(10_000);
  expect(say(added.drawing!.note!)).toMatch(/^Showing 11 of 5,000 nodes/);
  service.startGuided({ by: 'total' });
  for (const exhibit of ['tree', 'hash-table', 'vector', 'queue', 'sort']) {
    const { key } = (await frame(exhibit)).story!;
    for (const position of [0, 1, 777]) {
      const { drawing } = await frame(exhibit, { at: { key, position } });
      expect(drawing!.boxes.length).toBeLessThan(130);
      expect(drawing!.note).toBeDefined();
    }
    const { drawing } = await frame(exhibit, { anchor: { name: name.toUpperCase(), match: 0 } });
    expect(drawing!.boxes.find((box) => box.emphasis === 'found')?.label).toContain(name);
  }
  expect((await dot('tree')).match(/ -> /g)).toHaveLength(2 * 4_999 + 1);
});
