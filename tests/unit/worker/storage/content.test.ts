import { expect, test } from 'vitest';
import { loadDocument } from '../../../../src/worker/storage/content';
import { engine } from '../../../../src/worker/engine';
import * as support from '../support';

const { add, CUP, edit, LEVEL, namesIn, openTab, ROSTER, storedText, valueOf, withDatabase } =
  support;

test('one unreadable record does not hide the others', async () => {
  const [bad, good] = [await add(CUP), await add(CUP)];
  await withDatabase((database) => database.put('documents', { title: 7 }, bad));
  expect(valueOf(await engine.library.list())).toMatchObject({
    entries: [{ id: good }],
    damaged: [bad],
  });
});

test.each([CUP, ROSTER, LEVEL])('a missing or garbled chunk is refused as damage', async (text) => {
  const [missing, garbled] = [await add(text), await add(text)];
  await withDatabase(async (database) => {
    await database.delete('chunks', [missing, 0]);
    await database.put('chunks', { nonsense: true }, [garbled, 0]);
  });
  await expect(loadDocument(missing)).rejects.toThrow('document-damaged');
  await expect(loadDocument(garbled)).rejects.toThrow('document-damaged');
});

test.each([null, 'text', { type: 'unheard-of' }, support.renaming(99, 'Nobody')])(
  'a log with the change %j gives all that came before it',
  async (garbage) => {
    const id = await add(CUP);
    const tab = await openTab(id);
    for (const [index, name] of ['A', 'B', 'C'].entries()) await edit(tab, index, name);
    await withDatabase((database) => database.put('changes', garbage, [id, 2]));
    expect((await loadDocument(id)).isWhole).toBe(false);
    expect(namesIn(await storedText(id))).toEqual(['A', 'Búhos', 'Ñandúes', 'Foxes']);
  },
);

test('a log with a change missing gives all that came before it', async () => {
  const id = await add(CUP);
  const tab = await openTab(id);
  for (const [index, name] of ['A', 'B', 'C'].entries()) await edit(tab, index, name);
  await withDatabase((database) => database.delete('changes', [id, 2]));
  expect((await loadDocument(id)).isWhole).toBe(false);
  expect(namesIn(await storedText(id))).toEqual(['A', 'Búhos', 'Ñandúes', 'Foxes']);
});

test('a document stored by a newer version says so', async () => {
  const id = await add(CUP);
  await withDatabase(async (database) => {
    const record = await database.get('documents', id);
    await database.put('documents', { ...record, storageVersion: 99 }, id);
  });
  await expect(loadDocument(id)).rejects.toThrow('document-newer');
});
