import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { describeProblem } from '../../../../src/i18n/problems';
import { engine } from '../../../../src/worker/documents/engine';
import { SAVINGS } from './savings';
import * as support from './support';

const { add, CUP, edit, everything, LEVEL, openBytes, openTab, ROSTER, valueOf, wipe } = support;

afterEach(() => vi.restoreAllMocks());

async function backUpThree() {
  const [cup, roster] = [await add(CUP, 'Copa Peña.txt'), await add(ROSTER), await add(LEVEL)];
  await engine.library.setBinned(roster, true);
  return { cup, backup: await valueOf(await engine.backUp(support.goOn)).file.text() };
}

test.each([['nothing changed', (text) => text], ...Object.entries(SAVINGS)])(
  'a backup saved with %s restores every document identically',
  async (_, save) => {
    const { backup } = await backUpThree();
    const before = await everything();
    await wipe();
    expect(valueOf(await openBytes(save(backup)))).toEqual({ added: 3, copied: 0, unchanged: 0 });
    expect(await everything()).toEqual(before);
  },
);

test('a document that has since changed comes back as one copy, however often', async () => {
  const { cup, backup } = await backUpThree();
  await edit(await openTab(cup), 0, 'Changed');
  expect(valueOf(await openBytes(backup))).toEqual({ added: 0, copied: 1, unchanged: 2 });
  expect(valueOf(await openBytes(backup))).toEqual({ added: 0, copied: 0, unchanged: 3 });
  const { [cup]: original, ...others } = await everything();
  expect(original.text).toContain('Changed');
  expect(Object.values(others).filter(({ kind }) => kind === 'tournaments')).toMatchObject([
    { title: 'Copa Peña (2)', text: CUP },
  ]);
});

test('a damaged document is counted, and the rest are backed up', async () => {
  const [bad] = [await add(CUP), await add(LEVEL)];
  await support.withDatabase((database) => database.delete('chunks', [bad, 0]));
  const { file, leftOut } = valueOf(await engine.backUp(support.goOn));
  expect(leftOut).toBe(1);
  expect(await file.text()).toMatch(/\nend 1\n$/);
});

test('a backup from a newer version says so', async () => {
  expect((await openBytes('recreo backup 2\n')).problem).toEqual({
    code: 'backup-newer',
    line: 1,
    version: 2,
  });
});

test('a bad document is named, with its line and its own cause', async () => {
  const { backup } = await backUpThree();
  const { problem } = await openBytes(backup.replace('\\n2 4\\n', '\\n2 9\\n'));
  expect(await describeProblem(problem)).toMatch(/^Line [234]: .*Copa Peña.* Line 8: /);
});

test('a cut or changed backup restores whole or not at all', async () => {
  const { backup } = await backUpThree();
  const place = fc.integer({ min: 'recreo backup 1\n'.length, max: backup.length - 2 });
  const damaged = fc.oneof(
    place.map((end) => backup.slice(0, end)),
    fc
      .tuple(place, fc.string({ maxLength: 2 }))
      .map(([at, text]) => backup.slice(0, at) + text + backup.slice(at + 1)),
  );
  const property = fc.asyncProperty(damaged, async (text) => {
    await wipe();
    const result = await openBytes(text);
    expect(Object.keys(await everything())).toHaveLength(result.ok ? 3 : 0);
    if (!result.ok) expect(result.problem.line).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});

test('storage that fails part way gives no partial backup and no needless copy', async () => {
  const { backup } = await backUpThree();
  const failing = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  expect((await engine.backUp(support.goOn)).problem).toEqual({ code: 'storage-unavailable' });
  expect((await openBytes(backup)).problem).toEqual({ code: 'storage-unavailable' });
  failing.mockRestore();
  expect(await support.entries()).toHaveLength(3);
});

test.each([0, 1, 2, 3])('a restore cancelled at checkpoint %i stores nothing', async (passes) => {
  const { backup } = await backUpThree();
  await wipe();
  const { problem } = await openBytes(backup, 'Backup.txt', () => passes-- > 0);
  expect(problem).toEqual({ code: 'cancelled' });
  expect(await support.entries()).toEqual([]);
});

test('making a backup can be cancelled', async () => {
  await add(CUP);
  expect((await engine.backUp(() => false)).problem).toEqual({ code: 'cancelled' });
});
