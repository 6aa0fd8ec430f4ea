import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { describeProblem } from '../../../../src/i18n/problems';
import { engine } from '../../../../src/worker/engine';
import { fileService } from '../../../../src/worker/transfer/service';
import { readDevice, writeDevice } from '../../../../src/worker/storage/device';
import { listVersions, loadVersion } from '../../../../src/worker/storage/versions';
import { SAVINGS } from './savings';
import * as support from '../support';

const { add, CUP, edit, everything, LEVEL, openBytes, openTab, ROSTER, valueOf, wipe } = support;

afterEach(() => vi.restoreAllMocks());

async function backUpThree() {
  const [cup, roster] = [
    await add(CUP, 'Copa Peña.txt'),
    await add(ROSTER, 'Trio.txt'),
    await add(LEVEL),
  ];
  await engine.library.setBinned(roster, true);
  return { cup, backup: await valueOf(await support.backUp()).file.text() };
}

test.each([['nothing changed', (text) => text], ...Object.entries(SAVINGS)])(
  'a backup saved with %s restores every document identically',
  async (_, save) => {
    const { backup } = await backUpThree();
    const before = await everything();
    await wipe();
    expect(valueOf(await openBytes(save(backup)))).toMatchObject({
      added: 3,
      copied: 0,
      unchanged: 0,
    });
    expect(await everything()).toEqual(before);
  },
);

test('a document that has since changed comes back as one copy, however often', async () => {
  const { cup, backup } = await backUpThree();
  await edit(await openTab(cup), 0, 'Changed');
  expect(valueOf(await openBytes(backup))).toMatchObject({ added: 0, copied: 1, unchanged: 2 });
  expect(valueOf(await openBytes(backup))).toMatchObject({ added: 0, copied: 0, unchanged: 3 });
  const { [cup]: original, ...others } = await everything();
  expect(original).toMatchObject({ title: 'Copa Peña', text: expect.stringContaining('Changed') });
  expect(Object.values(others).filter(({ kind }) => kind === 'tournaments')).toMatchObject([
    { title: 'Copa Peña (2)', text: CUP },
  ]);
});

test('a newer version restored beside a stale one keeps the title', async () => {
  const { cup, backup: stale } = await backUpThree();
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  await edit(await openTab(cup), 0, 'Changed');
  const newer = await valueOf(await support.backUp()).file.text();
  await wipe();
  await openBytes(stale);
  expect(valueOf(await openBytes(newer)).renamed).toEqual([
    { from: 'Copa Peña', to: 'Copa Peña (2)' },
  ]);
  const cups = Object.values(await everything()).filter(({ kind }) => kind === 'tournaments');
  expect(cups).toMatchObject([
    { title: 'Copa Peña', text: expect.stringContaining('Changed') },
    { title: 'Copa Peña (2)', text: CUP },
  ]);
});

test('a restore brings back what has since gone to the bin, and says what goes there', async () => {
  const { cup, backup } = await backUpThree();
  await engine.library.setBinned(cup, true);
  const restored = valueOf(await openBytes(backup));
  expect(restored).toMatchObject({ outOfBin: ['Copa Peña'], unchanged: 2 });
  expect((await everything())[cup].binned).toBe(false);
  await wipe();
  expect(valueOf(await openBytes(backup)).intoBin).toEqual(['Trio']);
});

test('a backup and a duplicate name the documents that are not whole', async () => {
  const [broken, partial] = [await add(CUP, 'Broken.txt'), await add(CUP, 'Partial.txt')];
  await edit(await openTab(partial), 0, 'Lost');
  await support.withDatabase(async (database) => {
    await database.delete('chunks', [broken, 0]);
    await database.put('changes', null, [partial, 1]);
    await database.put('documents', 'rubbish', 'nameless');
  });
  const backup = valueOf(await support.backUp());
  expect(backup).toMatchObject({ partial: ['Partial'], leftOut: ['', 'Broken'] });
  expect(await backup.file.text()).toMatch(/\nend 1\n$/);
  expect(valueOf(await engine.library.duplicate(partial))).toMatchObject({ isWhole: false });
});

test('what belongs to the device comes back too, and overwrites nothing', async () => {
  await writeDevice({ 'player-1': 'Ñu', 'progress-1/a': { coins: 3 }, 'progress-1/b': 2 });
  const { backup } = await backUpThree();
  await wipe();
  await writeDevice({ 'player-1': 'Ana' });
  expect(valueOf(await openBytes(backup))).toMatchObject({ added: 3, problems: [] });
  expect(await readDevice('player-1')).toEqual({ 'player-1': 'Ana' });
  expect(await readDevice('progress-1/')).toEqual({
    'progress-1/a': { coins: 3 },
    'progress-1/b': 2,
  });
});

test('a backup from a newer version says so', async () => {
  expect((await openBytes('recreo backup 3\n')).problem).toEqual({
    code: 'backup-newer',
    line: 1,
    version: 3,
  });
});

test.each([
  ['is unreadable', ['\\n2 4\\n', '\\n2 9\\n'], /^Line [234]: .*Copa Peña.* Line 8: /],
  ['is of a newer kind', ['"tournaments"', '"poems"'], /^Line [234]: .*Copa Peña.*newer version/],
])('a document that %s is named, and the rest are restored', async (_, change, message) => {
  const { backup } = await backUpThree();
  await wipe();
  const { added, problems } = valueOf(await openBytes(backup.replace(...change)));
  expect([added, problems.length]).toEqual([2, 1]);
  expect(await describeProblem(problems[0])).toMatch(message);
});

test('a cut or changed backup restores what it can, and never loses a line in silence', async () => {
  const backup = readFileSync('tests/fixtures/documents/backup-2.txt', 'utf8');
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
    const problems = result.ok ? result.value.problems : [result.problem];
    const stored = Object.keys(await everything());
    expect(stored).toHaveLength(result.ok ? result.value.added : 0);
    const versions = (await Promise.all(stored.map(listVersions))).flat();
    for (const version of versions) await loadVersion(version);
    const lines = stored.length + versions.length + Object.keys(await readDevice()).length;
    if (lines < 7) expect(problems).not.toEqual([]);
    for (const { line } of problems) expect(line).toBeGreaterThan(0);
  });
  await fc.assert(property, { seed: 8, numRuns: 200 });
});

test('storage that fails part way gives no partial backup and no needless copy', async () => {
  const { backup } = await backUpThree();
  const failing = vi.spyOn(IDBObjectStore.prototype, 'get').mockImplementation(() => {
    throw new DOMException('', 'UnknownError');
  });
  expect((await support.backUp()).problem).toEqual({ code: 'storage-unavailable' });
  expect((await openBytes(backup)).problem).toEqual({ code: 'storage-unavailable' });
  failing.mockRestore();
  expect(await support.entries()).toHaveLength(3);
});

test('reading a backup stores nothing, so terminating its worker is a safe way to cancel', async () => {
  const { backup } = await backUpThree();
  await wipe();
  const plan = valueOf(await fileService.readFile(new File([backup], 'Backup.txt')));
  expect(plan.documents).toHaveLength(3);
  expect(await support.entries()).toEqual([]);
});
