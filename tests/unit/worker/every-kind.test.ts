import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { mine } from './combining/support';
import { add, backUp, everything, openBytes, openTab, storedText, valueOf, wipe } from './support';

afterEach(() => vi.restoreAllMocks());

/** A frozen file of each kind, and two edits of it that do not meet. */
const KINDS = {
  workbench: {
    file: 'workbench/workbench-1.txt',
    change: (number) => ({
      at: number,
      remove: 0,
      insert: [{ name: 'find', keys: [['lime', 'date'][number]] }],
    }),
    trace: (number) => ['find lime', 'find date'][number],
  },
  games: {
    file: 'levels/game-1.txt',
    change: (id) => ({
      type: 'level',
      id,
      change: {
        type: 'edit',
        moves: [
          {
            type: 'cells',
            stretches: [
              { row: 0, column: 0, count: 1, object: { kind: 'coin', name: `Coin ${id}` } },
            ],
          },
        ],
      },
    }),
    trace: (id) => `1 1 Coin ${id}`,
  },
  assignments: {
    file: 'workbench/assignment-1.txt',
    change: (number) => ({
      at: 2,
      remove: 0,
      insert: [{ key: 'k', name: `Pupil ${number}`, fileName: 'f', isWhole: true, payload: [] }],
    }),
    trace: (number) => `Pupil ${number}`,
  },
  aliens: {
    file: 'aliens/roster-1.txt',
    change: (number) => ({
      type: 'edit',
      name: ['Bo', '=Sum'][number],
      values: { look: { name: `Look ${number}` } },
    }),
    trace: (number) => `;Look ${number}`,
  },
};

describe.each(Object.entries(KINDS))('%s', (_, { file, change, trace }) => {
  const text = readFileSync(`tests/fixtures/${file}`, 'utf8');

  async function edit(tab, number) {
    tab.commit(change(number));
    await tab.autosave.settled();
  }

  const storedEdits = async (id) => {
    const stored = await storedText(id);
    return [0, 1].filter((number) => stored.includes(trace(number)));
  };

  test('comes back from a backup, with the version that was sent', async () => {
    const own = await mine(text);
    const sent = await own.send();
    await edit(own.tab, 0);
    const [before, backup] = [await everything(), await valueOf(await backUp()).file.text()];
    await wipe();
    expect(valueOf(await openBytes(backup))).toMatchObject({ added: 1, problems: [] });
    expect(await everything()).toEqual(before);
    expect(await own.compare(sent)).toMatchObject({ hasSharedVersions: true, items: [] });
  });

  test('follows another tab', async () => {
    const id = await add(text);
    const [one, other] = [await openTab(id), await openTab(id)];
    await edit(one, 0);
    await other.autosave.follow();
    await edit(other, 1);
    await one.autosave.follow();
    expect([await storedEdits(id), one.text()]).toEqual([[0, 1], other.text()]);
  });

  test('becomes two when two tabs write at once, and those combine', async () => {
    const own = await mine(text);
    const late = await openTab(own.tab.id);
    await edit(own.tab, 0);
    await edit(late, 1);
    expect([await storedEdits(own.tab.id), await storedEdits(late.id)]).toEqual([[0], [1]]);
    expect(await own.combine(late.text())).toMatchObject({ size: 1, conflicts: 0 });
    expect(await storedEdits(own.tab.id)).toEqual([0, 1]);
  });

  test('keeps its edits on a full disk, exports them, and saves them once there is room', async () => {
    const own = await mine(text);
    const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('', 'QuotaExceededError');
    });
    for (const number of [0, 1]) await edit(own.tab, number);
    expect(own.tab.status()).toMatchObject({ isSaved: false, problem: { code: 'storage-full' } });
    expect([await storedEdits(own.tab.id), await own.send()]).toEqual([
      [],
      expect.stringContaining(trace(1)),
    ]);
    full.mockRestore();
    await own.port.sync();
    expect([own.tab.status().isSaved, await storedEdits(own.tab.id)]).toEqual([true, [0, 1]]);
  });
});
