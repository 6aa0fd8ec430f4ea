import { openDB } from 'idb';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { engine } from '../../../../src/worker/engine';
import * as support from '../support';

const { add, CUP, edit, entries, namesIn, openTab, renaming, storedText, withDatabase } = support;

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

async function foldAfterManyEdits(tab) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  for (let turn = 0; turn < 250; turn++) tab.commit(renaming(0, `Team ${turn}`));
  await tab.autosave.settled();
  vi.runOnlyPendingTimers();
  await tab.autosave.settled();
}

describe('two tabs', () => {
  test('taking turns, each sees the other and one document holds both', async () => {
    const id = await add(CUP);
    const [first, second] = [await openTab(id), await openTab(id)];
    await edit(first, 0, 'A');
    await second.autosave.follow();
    await edit(second, 1, 'B');
    await first.autosave.follow();
    expect(namesIn(first.text())).toEqual(['A', 'B', 'Ñandúes', 'Foxes']);
    expect(first.status().canUndo).toBe(false);
    expect(await entries()).toHaveLength(1);
  });

  test('writing at once, the later one carries on as a named copy', async () => {
    const id = await add(CUP);
    const [first, second] = [await openTab(id), await openTab(id)];
    await Promise.all([edit(first, 0, 'A'), edit(second, 0, 'B')]);
    expect(second.status()).toMatchObject({ title: 'Cup (2)', conflicts: 1, isSaved: true });
    expect(namesIn(await storedText(id))[0]).toBe('A');
    expect(namesIn(await storedText(second.status().id))[0]).toBe('B');
  });

  test('one that slept through a fold catches up from the snapshot', async () => {
    const id = await add(CUP);
    const [busy, asleep] = [await openTab(id), await openTab(id)];
    await foldAfterManyEdits(busy);
    expect(await withDatabase((database) => database.count('changes'))).toBe(0);
    await asleep.autosave.follow();
    expect(namesIn(asleep.text())[0]).toBe('Team 249');
  });

  test('an edit takes a document out of the bin', async () => {
    const id = await add(CUP);
    const tab = await openTab(id);
    await engine.library.setBinned(id, true);
    await edit(tab, 0, 'A');
    expect(await entries()).toMatchObject([{ id, binned: false }]);
  });

  test('an edit brings back a document that was deleted for ever', async () => {
    const id = await add(CUP);
    const tab = await openTab(id);
    await engine.library.erase(id);
    await edit(tab, 0, 'A');
    expect(await entries()).toMatchObject([{ title: 'Cup' }]);
    expect(namesIn(await storedText(tab.status().id))[0]).toBe('A');
  });

  test.each([
    ['binned', (id) => engine.library.setBinned(id, true)],
    ['erased', (id) => engine.library.erase(id)],
  ])('a document that was %s elsewhere says so, and can be kept', async (removal, remove) => {
    const id = await add(CUP);
    const tab = await openTab(id);
    await remove(id);
    await tab.autosave.follow();
    expect(tab.status().removal).toBe(removal);
    tab.autosave.keep();
    await tab.autosave.settled();
    expect(tab.status()).toMatchObject({ removal: undefined, isSaved: true });
    expect(await entries()).toMatchObject([{ id: tab.status().id, title: 'Cup', binned: false }]);
    expect(await storedText(tab.status().id)).toBe(CUP);
  });

  test('an edit does not undo a rename made elsewhere', async () => {
    const id = await add(CUP);
    const tab = await openTab(id);
    await engine.library.rename(id, 'League');
    await edit(tab, 0, 'A');
    expect(await entries()).toMatchObject([{ title: 'League' }]);
  });
});

describe('a tab that cannot follow stays as it is, and its next edit is a copy', () => {
  async function expectLeftBehind(tab, id) {
    const before = await withDatabase((database) => database.get('documents', id));
    await tab.autosave.follow();
    expect(tab.text()).toBe(CUP);
    await edit(tab, 3, 'Z');
    expect(namesIn(await storedText(tab.status().id))).toEqual(['Owls', 'Búhos', 'Ñandúes', 'Z']);
    expect(await withDatabase((database) => database.get('documents', id))).toEqual(before);
  }

  async function makeNewer(database, id) {
    const record = await database.get('documents', id);
    await database.put('documents', { ...record, storageVersion: 99 }, id);
  }

  test.each([
    ['an unknown change', (database, id) => database.put('changes', { type: 'new' }, [id, 2])],
    ['a garbled change', (database, id) => database.put('changes', null, [id, 2])],
    ['a missing change', (database, id) => database.delete('changes', [id, 2])],
    ['changes from a newer version', makeNewer],
  ])('after %s', async (_, spoil) => {
    const id = await add(CUP);
    const [busy, tab] = [await openTab(id), await openTab(id)];
    for (const [index, name] of ['A', 'B', 'C'].entries()) await edit(busy, index, name);
    await withDatabase((database) => spoil(database, id));
    await expectLeftBehind(tab, id);
  });

  test('after a snapshot from a newer version', async () => {
    const id = await add(CUP);
    const [busy, tab] = [await openTab(id), await openTab(id)];
    await foldAfterManyEdits(busy);
    await withDatabase((database) => makeNewer(database, id));
    await expectLeftBehind(tab, id);
  });

  test('after other content is restored under its id, at the same revision', async () => {
    const id = await add(CUP);
    const tab = await openTab(id);
    const backup = await support.valueOf(await support.backUp()).file.text();
    await engine.library.erase(id);
    await support.openBytes(backup.replace('Owls', 'Bats'));
    await expectLeftBehind(tab, id);
  });
});

describe('failing storage', () => {
  test('a write that fails half way stores nothing, and the retry stores everything', async () => {
    const id = await add(CUP);
    const tab = await openTab(id);
    const { put } = IDBObjectStore.prototype;
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      if (this.name === 'documents') throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    });
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await edit(tab, 0, 'A');
    await edit(tab, 1, 'B');
    expect(tab.status()).toMatchObject({ isSaved: false, problem: { code: 'storage-full' } });
    expect(await withDatabase((database) => database.count('changes'))).toBe(0);

    full.mockRestore();
    vi.runOnlyPendingTimers();
    await tab.autosave.settled();
    expect(tab.status()).toMatchObject({ isSaved: true, problem: undefined });
    expect(namesIn(await storedText(id))).toEqual(['A', 'B', 'Ñandúes', 'Foxes']);
  });

  test('a save that stalls is reported, and the report goes when it ends', async () => {
    const tab = await openTab(await add(CUP));
    const database = await openDB('recreo');
    let isLocked = true;
    const { store } = database.transaction('documents', 'readwrite');
    const holding = (async () => {
      while (isLocked) await store.count();
    })();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    const editing = edit(tab, 0, 'A');
    vi.runOnlyPendingTimers();
    await editing;
    expect(tab.status()).toMatchObject({ isSaved: false, problem: { code: 'storage-stalled' } });

    isLocked = false;
    await holding;
    database.close();
    await tab.autosave.settled();
    expect(tab.status()).toMatchObject({ isSaved: true, problem: undefined });
  });

  test('every write waits for the disk', async () => {
    const tab = await openTab(await add(CUP));
    const begin = vi.spyOn(IDBDatabase.prototype, 'transaction');
    await edit(tab, 0, 'A');
    expect(begin.mock.calls).toEqual([[expect.anything(), 'readwrite', { durability: 'strict' }]]);
  });

  test('gives way to a newer schema, and says so', async () => {
    const tab = await openTab(await add(CUP));
    (await openDB('recreo', 99)).close();
    await edit(tab, 0, 'A');
    expect(tab.status().problem).toEqual({ code: 'storage-outdated' });
    expect(namesIn(tab.text())[0]).toBe('A');
  });
});
