import { readFileSync } from 'node:fs';

export const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/documents/${name}`, import.meta.url), 'utf8');

/** JSON has no `undefined`, so a frozen database writes null for it. */
function withUndefined(value) {
  if (typeof value !== 'object' || value === null) return value ?? undefined;
  if (Array.isArray(value)) return value.map(withUndefined);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withUndefined(part)]));
}

/** A frozen database, as `[store, key, value]`. */
export const rowsOf = (name) => withUndefined(JSON.parse(fixture(name)));

/** The lines of a frozen backup that are documents. */
export const documentsIn = (name) =>
  fixture(name)
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line))
    .filter(({ id }) => id);

/** What the first release itself exported for each document of `database-1-edited.json`. */
export const EDITED = documentsIn('backup-1-edited.txt');

/** Makes the database as the first release did. It uses only globals, so a page can run it too. */
export async function writeDatabase(rows) {
  const request = indexedDB.open('recreo', 1);
  const stores = ['documents', 'chunks', 'changes'];
  request.onupgradeneeded = () => stores.forEach((name) => request.result.createObjectStore(name));
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(stores, 'readwrite');
  for (const [store, key, value] of rows) transaction.objectStore(store).put(value, key);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  request.result.close();
}
