import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { storedText, valueOf, wipe, withDatabase } from '../support';
import { elsewhere, mine } from './support';

const RUNS = { seed: 23, numRuns: 15, endOnFailure: true };

/**
 * What combining promises, for one kind. `edit(document, target, variant)` changes one of `targets`
 * things that do not depend on each other, and `contentOf(text)` is a file without what combining
 * does not promise, such as the order of additions.
 */
export function testCombining({ type, starts, targets, edit, contentOf }) {
  const anyEdits = fc.array(fc.tuple(fc.nat(targets - 1), fc.nat(30)), {
    minLength: 2,
    maxLength: 9,
  });
  const editing = (edits) => (document) =>
    edits.forEach(([target, variant]) => edit(document, target, variant));
  const edited = (text, edits) => elsewhere(type, text, editing(edits));
  const contentIn = ({ tab }) => contentOf(type.write(tab.state, 'Theirs'));

  async function editedHere(start, edits) {
    await wipe();
    const own = await mine(start);
    editing(edits)(own.tab);
    return own;
  }

  test('a file that comes back untouched brings nothing', async () => {
    const property = async (start, edits) => {
      const own = await editedHere(start, edits);
      expect((await own.compare(edited(await own.send(), []))).items).toEqual([]);
    };
    await fc.assert(fc.asyncProperty(fc.constantFrom(...starts), anyEdits, property), RUNS);
  });

  test('three copies combined in any order, or at once, hold every edit', async () => {
    const property = async (start, edits, owners, order) => {
      const shares = [0, 1, 2].map((copy) => edits.filter(([target]) => owners[target] === copy));
      const expected = contentOf(edited(start, edits));
      const files = order.slice(1).map((copy) => edited(start, shares[copy]));
      for (const batches of [files, [files]]) {
        const own = await editedHere(start, shares[order[0]]);
        for (const batch of batches)
          expect(await own.combine(batch)).toMatchObject({ conflicts: 0, unapplied: 0 });
        expect(contentIn(own)).toEqual(expected);
      }
    };
    const owners = fc.array(fc.nat(2), { minLength: targets, maxLength: targets });
    const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), anyEdits, owners, order, property),
      RUNS,
    );
  });

  test('two copies that clash end the same from either side, given the same answers', async () => {
    let conflicts = 0;
    const property = async (start, first, second) => {
      const one = await editedHere(start, first);
      const there = await one.combine(edited(start, second), { conflicts: 'mine' });
      const other = await editedHere(start, second);
      const back = await other.combine(edited(start, first), { conflicts: 0 });
      conflicts += there.conflicts;
      fc.pre(there.unapplied + back.unapplied === 0);
      expect(contentIn(other)).toEqual(contentIn(one));
    };
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), anyEdits, anyEdits, property),
      RUNS,
    );
    expect(conflicts, 'the runs meet conflicts').toBeGreaterThan(0);
  });

  test('three copies that clash end the same in any order, if the same one always wins', async () => {
    const property = async (start, shares) => {
      const [least, middle, most] = shares.map((edits) => edited(start, edits));
      const [outcomes, asked] = [[], []];
      for (const [first, ...steps] of [
        [shares[0], [middle, 0], [most, 0]],
        [shares[1], [least, 'mine'], [most, 0]],
        [shares[2], [middle, 'mine'], [least, 'mine']],
      ]) {
        const own = await editedHere(start, first);
        asked.push(0);
        for (const [file, conflicts] of steps) {
          const combined = await own.combine(file, { conflicts });
          fc.pre(combined.unapplied === 0);
          asked[asked.length - 1] += combined.conflicts;
          // Or a file that happens to be near this one would be taken for an edit of it.
          const { document, id } = (await own.versions()).find(
            ({ reason }) => reason === 'received',
          );
          await withDatabase((database) => database.delete('versions', [document, id]));
        }
        outcomes.push(contentIn(own));
      }
      // An edit can lose to a deletion that itself loses later. Then the questions were not the same.
      fc.pre(new Set(asked).size === 1);
      expect(outcomes.slice(1)).toEqual([outcomes[0], outcomes[0]]);
    };
    const shares = fc.tuple(anyEdits, anyEdits, anyEdits);
    await fc.assert(fc.asyncProperty(fc.constantFrom(...starts), shares, property), {
      ...RUNS,
      numRuns: 8,
    });
  });

  test('only what is left out is missing', async () => {
    const property = async (start, edits, owners, picks) => {
      const [first, second] = [true, false].map((isOwn) =>
        edits.filter(([target]) => owners[target] === isOwn),
      );
      const own = await editedHere(start, first);
      const { items } = await own.compare(edited(start, second));
      const choices = Object.fromEntries(items.map((_, at) => [at, picks[at] ? 'mine' : 0]));
      fc.pre((await own.apply({ choices })) === 0);
      const outcome = own.tab.text();

      // Someone who starts from the outcome is offered, by a copy with every edit, just the rest.
      await wipe();
      const rest = await (await mine(outcome)).compare(edited(start, edits));
      fc.pre(rest.hasSharedVersions);
      expect(rest.size).toBe(items.filter((_, at) => picks[at]).length);
    };
    const flags = (length) => fc.array(fc.boolean(), { minLength: length, maxLength: length });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), anyEdits, flags(targets), flags(8), property),
      RUNS,
    );
  });

  test('whatever is chosen, it is valid, happens once, and can be undone or gone back on', async () => {
    const property = async (start, first, second, picks) => {
      const own = await editedHere(start, first);
      const [before, file] = [contentIn(own), edited(start, second)];
      const { size } = await own.compare(file);
      await own.apply({
        choices: Object.fromEntries(
          Array.from({ length: size }, (_, at) => [at, picks[at] ? 'mine' : 0]),
        ),
      });
      const after = contentIn(own);
      const stored = await storedText(own.tab.id);
      expect(contentOf(type.write(valueOf(type.read(stored)).state, 'Theirs'))).toEqual(after);
      expect((await own.compare(file)).items).toEqual([]);

      const kept = (await own.versions()).find(({ reason }) => reason === 'before-combining');
      fc.pre(JSON.stringify(before) !== JSON.stringify(after));
      await own.undo();
      expect(contentIn(own)).toEqual(before);
      expect((await own.compare(file)).size).toBe(size);
      await own.redo();
      expect(contentIn(own)).toEqual(after);
      await own.goBack(kept);
      expect(contentIn(own)).toEqual(before);
      expect((await own.compare(file)).size).toBe(size);
      await own.undo();
      expect(contentIn(own)).toEqual(after);
    };
    const picks = fc.array(fc.boolean(), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...starts), anyEdits, anyEdits, picks, property),
      RUNS,
    );
  });
}
