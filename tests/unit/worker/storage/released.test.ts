import { describe, expect, test } from 'vitest';
import { loadDocument, loadForEditing } from '../../../../src/worker/storage/content';
import { readDevice } from '../../../../src/worker/storage/device';
import { listVersions, loadVersion } from '../../../../src/worker/storage/versions';
import { cell, openBody } from '../levels/open-level';
import { CUP, entries, everything, openBytes, openLink, storedText, valueOf } from '../support';
import { documentsIn, EDITED, fixture, rowsOf, writeDatabase } from './first-release';
import { libraryOf } from './library';

const SMALL = Object.entries(JSON.parse(fixture('library.json'))).map(([id, document]) => ({
  id,
  ...document,
}));

describe.each([
  ['database-1.json', 'backup-1.txt', SMALL],
  ['database-1-edited.json', 'backup-1-edited.txt', EDITED],
])('version 1: %s and %s', (database, backup, documents) => {
  test('the database opens whole, before and after it is migrated', async () => {
    await writeDatabase(rowsOf(database));
    expect(await everything()).toEqual(await libraryOf(documents));
    for (const { id } of documents) expect((await loadForEditing(id)).isWhole).toBe(true);
    expect(await everything()).toEqual(await libraryOf(documents));
    for (const { id } of documents) expect((await loadDocument(id)).isWhole).toBe(true);
  });

  test('the backup restores whole', async () => {
    valueOf(await openBytes(fixture(backup)));
    expect(await everything()).toEqual(await libraryOf(documents));
  });

  test('the backup finds all of its documents in the database', async () => {
    await writeDatabase(rowsOf(database));
    const restored = valueOf(await openBytes(fixture(backup)));
    expect(restored).toMatchObject({ added: 0, unchanged: documents.length });
  });
});

test('a version 1 link opens whole', async () => {
  const { id } = valueOf(await openLink(fixture('link-1.txt').trim()));
  const { title, text } = SMALL.find(({ kind }) => kind === 'tournaments');
  expect([(await entries())[0].title, await storedText(id)]).toEqual([title, text]);
});

test('backup 2 restores its documents, their versions and the device’s values', async () => {
  const backup = fixture('backup-2.txt');
  const documents = documentsIn('backup-2.txt');
  expect(valueOf(await openBytes(backup))).toMatchObject({ added: 4, problems: [] });
  expect(await everything()).toEqual(await libraryOf(documents));
  expect(await readDevice()).toEqual({ 'player-1': 'Ñandú' });

  const cup = (await entries()).find(({ kind }) => kind === 'tournaments');
  const [named, sent] = await listVersions(cup.id);
  const { type, state } = await loadVersion(sent);
  expect([cup.origin, named.name, type.write(state, '')]).toEqual(['Cup.txt', 'Half-time', CUP]);
});

test('backup 2 restores every kind of document', async () => {
  const documents = documentsIn('backup-2-edited.txt');
  expect(valueOf(await openBytes(fixture('backup-2-edited.txt'))).problems).toEqual([]);
  expect(await everything()).toEqual(await libraryOf(documents));
});

test('a version 1 clip is pasted with its names and settings', () => {
  const { edit, body } = openBody('----');
  expect(edit.adoptClip(fixture('../levels/clip-1.json'))).toBe(true);
  edit.paste(cell(0, 0));
  expect(body()).toBe('M~io/[names]/1 3 Hello/[settings]/1 2 distance=2');
});
