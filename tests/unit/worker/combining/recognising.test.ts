import { afterEach, expect, test, vi } from 'vitest';
import { partWordsOf } from '../../../../src/i18n/registry';
import { combiningService } from '../../../../src/worker/combining/service';
import { engine } from '../../../../src/worker/engine';
import { fileService } from '../../../../src/worker/transfer/service';
import { add, CUP, edit, entries, LEVEL, openBytes, openTab, valueOf } from '../support';

afterEach(() => vi.restoreAllMocks());

const read = async (text, name = 'Back.txt') =>
  valueOf(await fileService.readFile(new File([text], name)));
const played = (text, ...pairs) =>
  pairs.reduce((so, pair) => so.replace(`\n${pair}\n`, `\n${pair} 3 0\n`), text);
const strangers = (number) => CUP.replace(/[A-ZÑ].+/g, (name) => `${name} ${number}`);

test('a file that is exactly a document is that one, unless it has changed or is in the bin', async () => {
  const id = await add(CUP);
  expect((await read(CUP.replaceAll('\n', '\r\n'))).same.id).toBe(id);
  await engine.library.setBinned(id, true);
  expect(await read(CUP)).toSatisfy(({ same, entry }) => !same && !entry.resembles);
  await edit(await openTab(id), 0, 'Hawks');
  expect(await read(CUP)).toSatisfy(({ same, entry }) => !same && entry.resembles === id);
});

test('every helper’s file resembles the original, and a stranger resembles nothing', async () => {
  const id = await add(CUP);
  await add(strangers(1));
  await add(played(CUP, '1 3'));
  expect((await read(played(CUP, '1 3', '2 4'))).entry.resembles).toBe(id);
  expect((await read(strangers(2))).entry.resembles).toBeUndefined();
});

test('of two cups with the same players, a file goes with the one that it came from', async () => {
  const last = await add(played(CUP, '1 3', '2 4', '1 4', '2 3'));
  const next = await add(CUP);
  await engine.library.keepApart(next);
  expect((await read(played(CUP, '1 3'))).entry.resembles).toBe(next);
  expect((await read(played(CUP, '1 3', '2 4', '1 4', '2 3', '1 2'))).entry.resembles).toBe(last);
});

test('among 500 documents, even just restored, only the one that is alike is opened', async () => {
  const lines = Array.from({ length: 500 }, (_, number) =>
    JSON.stringify({
      id: `cup${number}`,
      kind: 'tournaments',
      title: `Cup ${number}`,
      updated: number,
      binned: false,
      text: strangers(number),
    }),
  );
  valueOf(await openBytes(['recreo backup 2', ...lines, 'end 500'].join('\n')));
  const reads = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await read(played(strangers(123), '1 3'))).entry.resembles).toBe('cup123');
  const opened = reads.mock.calls.filter((_, at) => reads.mock.contexts[at].name === 'chunks');
  expect(new Set(opened.map(([range]) => range.lower[0]))).toEqual(new Set(['cup123']));
});

test('titles never repeat, and a default title gives way to the file’s name', async () => {
  for (const title of ['Colina', 'Colina', 'My level', 'Mi nivel (2)'])
    await add(LEVEL.replace('Colina 🌄', title), 'Ana.txt');
  expect((await entries()).map(({ title }) => title).sort()).toEqual([
    'Ana',
    'Ana (2)',
    'Colina',
    'Colina (2)',
  ]);
});

test('a card follows its document', async () => {
  const id = await add(played(CUP, '1 3'));
  const { say } = await partWordsOf('tournaments');
  const card = async () => say(valueOf(await combiningService.cards(await entries()))[0].phrase);
  expect(await card()).toBe('1 of 6 played, Owls in the lead');
  await edit(await openTab(id), 0, 'Hawks');
  expect([await card(), (await entries())[0].origin]).toEqual([
    '1 of 6 played, Hawks in the lead',
    'Cup.txt',
  ]);
});
