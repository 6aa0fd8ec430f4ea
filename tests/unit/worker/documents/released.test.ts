import { readFileSync } from 'node:fs';
import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { engine } from '../../../../src/worker/documents/engine';
import { entries, everything, goOn, openBytes, storedText, valueOf } from './support';

const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/documents/${name}`, import.meta.url), 'utf8');

/** The library that the database and the backup both hold. */
const LIBRARY = JSON.parse(fixture('library.json'));

test('a version 1 database opens whole', async () => {
  const rows = JSON.parse(fixture('database-1.json'));
  const database = await openDB('recreo', 1, {
    upgrade(empty) {
      for (const store of ['documents', 'chunks', 'changes']) empty.createObjectStore(store);
    },
  });
  for (const [store, key, value] of rows) await database.put(store, value, key);
  database.close();
  expect(await everything()).toEqual(LIBRARY);
});

test('a version 1 backup restores whole', async () => {
  valueOf(await openBytes(fixture('backup-1.txt')));
  expect(await everything()).toEqual(LIBRARY);
});

test('a version 1 link opens whole', async () => {
  const { id } = valueOf(await engine.openLink(fixture('link-1.txt').trim(), goOn));
  const { title, text } = Object.values(LIBRARY).find(({ kind }) => kind === 'tournaments');
  expect([(await entries())[0].title, await storedText(id)]).toEqual([title, text]);
});
