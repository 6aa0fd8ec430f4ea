import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { documentTypeOf } from '../../../../src/worker/registry';
import { loadDocument, loadForEditing } from '../../../../src/worker/storage/content';
import * as store from '../../../../src/worker/storage/store';
import { openTab, storedText, withDatabase } from '../support';
import { EDITED, rowsOf, writeDatabase } from './first-release';

/** A level of stored version 1, with a long log that ends in a best run. */
const { id } = EDITED.find(({ title }) => title.startsWith('Colina'));
const levels = await documentTypeOf('levels');

const allRows = () =>
  withDatabase((database) =>
    Promise.all(['documents', 'chunks', 'changes'].map((name) => database.getAll(name))),
  );

const recordOf = () => withDatabase((database) => database.get('documents', id));

/** Makes the last write of a snapshot fail, after its old rows have been deleted. */
function interruptSnapshot(interrupt) {
  const { put } = IDBObjectStore.prototype;
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...request) {
    if (this.name === 'documents') interrupt(this.transaction);
    return put.apply(this, request);
  });
}

function fullDisk() {
  throw new DOMException('', 'QuotaExceededError');
}

/** A change in the current version, whatever its shape: it takes the best run away. */
async function dropRun(tab) {
  tab.commit({ type: 'runs', runs: [] });
  await tab.autosave.settled();
}

beforeEach(() => writeDatabase(rowsOf('database-1-edited.json')));
afterEach(() => vi.restoreAllMocks());

test('reading an old document writes nothing', async () => {
  const before = await allRows();
  expect(await storedText(id)).toContain('[run]');
  expect(await allRows()).toEqual(before);
});

test('opening it stores a current snapshot with no log and a new lineage, and keeps its date', async () => {
  const old = await recordOf();
  await loadForEditing(id);
  const record = await recordOf();
  expect(record).toMatchObject({
    storageVersion: levels.migrations.length + 1,
    snapshotRevision: old.revision,
    updated: old.updated,
  });
  expect(record.storageVersion).toBeGreaterThan(old.storageVersion);
  expect(record.lineage).not.toBe(old.lineage);
  expect((await store.load(id)).changes).toEqual([]);
  expect(await store.append(old, [{ type: 'run' }]), 'a tab that has the old one').toBe('stale');
});

test('two tabs that open it at once share one migrated document', async () => {
  const [first, second] = await Promise.all([openTab(id), openTab(id)]);
  await dropRun(second);
  await first.autosave.follow();
  expect(second.status()).toMatchObject({ id, conflicts: 0, isSaved: true });
  expect(first.text()).not.toContain('[run]');
});

test('a migration that throws leaves the old record whole', async () => {
  const before = await allRows();
  vi.spyOn(levels.migrations[0], 'migrate').mockImplementation(() => {
    throw new Error('A fault in the migration');
  });
  await expect(loadForEditing(id)).rejects.toThrow('document-damaged');
  expect(await allRows()).toEqual(before);
});

test('a migration whose result breaks the schema leaves the old record whole', async () => {
  const before = await allRows();
  vi.spyOn(levels.migrations.at(-1), 'migrate').mockReturnValue([{ nonsense: true }]);
  await expect(loadForEditing(id)).rejects.toThrow('document-damaged');
  expect(await allRows()).toEqual(before);
});

test.each([
  ['a full disk', fullDisk],
  ['an abort', (transaction) => transaction.abort()],
])('%s leaves the old record whole, and the first save migrates it', async (_, interrupt) => {
  const [before, text] = [await allRows(), await storedText(id)];
  const interruption = interruptSnapshot(interrupt);
  const tab = await openTab(id);
  expect(tab.text()).toBe(text);
  expect(await allRows()).toEqual(before);

  interruption.mockRestore();
  await dropRun(tab);
  expect(tab.status()).toMatchObject({ id, isSaved: true });
  expect((await store.load(id)).changes, 'no log mixes versions').toEqual([]);
  expect(await storedText(id)).toBe(tab.text());
  expect(tab.text()).not.toBe(text);
});

test('an old log that is damaged is replayed up to the damage, and left as it is', async () => {
  const { revision } = await recordOf();
  await withDatabase((database) => database.put('changes', { type: 'edit' }, [id, revision]));
  const before = await allRows();
  expect((await loadForEditing(id)).isWhole).toBe(false);
  expect(await storedText(id)).toContain('Peña');
  expect(await allRows()).toEqual(before);
});

test('a tab on the first release is asked to let go, and cannot connect again', async () => {
  const connect = () => indexedDB.open('recreo', 1);
  const old = connect();
  await new Promise((resolve) => (old.onsuccess = resolve));
  old.result.onversionchange = () => old.result.close();
  await loadDocument(id);
  const again = connect();
  await new Promise((resolve) => (again.onerror = resolve));
  expect(again.error.name).toBe('VersionError');
});
