import { afterEach, expect, test, vi } from 'vitest';
import { combiningService } from '../../../../src/worker/combining/service';
import { engine } from '../../../../src/worker/engine';
import { snapshotOf } from '../../../../src/worker/storage/content';
import * as store from '../../../../src/worker/storage/store';
import { expendable, surplus } from '../../../../src/worker/storage/thinning';
import { listVersions, loadVersion } from '../../../../src/worker/storage/versions';
import {
  add,
  backUp,
  CUP,
  edit,
  entries,
  namesIn,
  openBytes,
  openTab,
  storedText,
  valueOf,
  wipe,
  withDatabase,
} from '../support';
import { mine } from './support';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Each version's reason and first participant, the oldest first. */
async function history(id) {
  const lines = [];
  for (const version of (await listVersions(id)).reverse()) {
    const { type, state } = await loadVersion(version);
    lines.push(`${version.name ?? version.reason}: ${namesIn(type.write(state, ''))[0]}`);
  }
  return lines;
}

const later = (minutes) => vi.setSystemTime(Date.now() + minutes * 60_000);
const compact = ({ autosave, content }) =>
  store.replaceSnapshot(autosave.savePoint.record, snapshotOf(content));
const countOf = (name) => withDatabase((database) => database.count(name));

async function workedOn() {
  const own = await mine(CUP);
  const steps = [
    () => edit(own.tab, 0, 'A'),
    own.send,
    () => edit(own.tab, 0, 'B'),
    () => own.port.nameVersion('Half-time'),
    () => later(9),
    () => edit(own.tab, 0, 'C'),
  ];
  for (const step of steps) {
    later(0.1);
    await step();
  }
  return own;
}

const WORKED_ON = ['opened: Owls', 'visit: Owls', 'sent: A', 'Half-time: B', 'work: B'];

test('versions are kept without copying anything, and outlast the log', async () => {
  const { tab } = await workedOn();
  expect([await history(tab.id), await countOf('archives')]).toEqual([WORKED_ON, 0]);
  await compact(tab);
  expect([await history(tab.id), await countOf('archives'), await countOf('changes')]).toEqual([
    WORKED_ON,
    1,
    0,
  ]);

  await engine.library.erase(tab.id);
  expect([await countOf('versions'), await countOf('archives')]).toEqual([0, 0]);
});

test('an edit that keeps a version is still one transaction, which reads and copies no rows', async () => {
  const tab = await openTab(await add(CUP));
  const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const [puts, reads] = (['put', 'getAll'] as const).map((name) =>
    vi.spyOn(IDBObjectStore.prototype, name),
  );
  await edit(tab, 0, 'A');
  expect([transactions.mock.calls.length, reads.mock.calls.length]).toEqual([1, 0]);
  expect(puts.mock.contexts.map(({ name }) => name).sort()).toEqual([
    'changes',
    'documents',
    'versions',
  ]);
});

test('going back keeps the version before it, and any version opens as a copy', async () => {
  const own = await workedOn();
  const sent = (await own.versions()).find(({ reason }) => reason === 'sent');
  expect(valueOf(await combiningService.previewVersion(sent, 5))).toMatchObject({
    size: 1,
    items: [{ mine: { value: 'C' } }],
  });
  later(1);
  await own.goBack(sent);
  expect([namesIn(await storedText(own.tab.id))[0], (await history(own.tab.id)).at(-1)]).toEqual([
    'A',
    'before-going-back: C',
  ]);

  const { id } = valueOf(
    await engine.add(valueOf(await combiningService.copyOfVersion((await own.versions())[0]))),
  );
  expect([
    namesIn(await storedText(id))[0],
    (await entries()).map(({ title }) => title).sort(),
  ]).toEqual(['C', ['Mine', 'Mine (2)']]);
});

test('a combining that was worked out for a document that has since changed is refused whole', async () => {
  const own = await mine(CUP);
  await own.compare(CUP.replace('Foxes', 'Dogs'));
  await edit(own.tab, 0, 'A');
  await expect(own.apply()).rejects.toThrow('changed-meanwhile');
  expect(namesIn(await storedText(own.tab.id))).toEqual(['A', 'Búhos', 'Ñandúes', 'Foxes']);
  expect((await entries()).map(({ binned }) => binned)).toEqual([false, false]);
});

test('a backup holds the named and the sent versions, and restoring twice adds them once', async () => {
  const { tab } = await workedOn();
  const text = await valueOf(await backUp()).file.text();
  await wipe();
  for (let times = 0; times < 2; times++) valueOf(await openBytes(text));
  expect(await history(tab.id)).toEqual(['sent: A', 'Half-time: B']);
});

test('on a full disk, unnamed versions give way to an edit', async () => {
  const id = await add(CUP);
  const first = await openTab(id);
  await edit(first, 0, 'A');
  await compact(first);
  const tab = await openTab(id);
  const { put } = IDBObjectStore.prototype;
  const { delete: remove } = IDBObjectStore.prototype;
  let isFull = true;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...request) {
    if (isFull) throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, request);
  });
  vi.spyOn(IDBObjectStore.prototype, 'delete').mockImplementation(function (key) {
    if (this.name === 'archives') isFull = false;
    return remove.call(this, key);
  });
  await edit(tab, 0, 'B');
  expect([tab.status().isSaved, await history(id)]).toEqual([true, ['visit: A']]);
});

const DAY = 24 * 60 * 60 * 1_000;
const NOW = Date.UTC(2027, 5, 30, 12);
const version = (days, reason = 'visit', bytes = 0) => ({
  id: `${reason} ${days}`,
  document: 'cup',
  time: NOW - days * DAY,
  reason,
  archive: bytes ? { id: `${reason} ${days}`, bytes } : undefined,
});
const idsOf = (versions) => versions.map(({ id }) => id);

test('a week is kept whole, then one a day, then one a month; named and shared ones stay', () => {
  const all = [
    ...[1, 1.1, 10, 10.1, 11, 100, 101, 140].map((days) => version(days)),
    version(400, 'named'),
    version(401, 'named'),
    version(402, 'sent'),
    version(403, 'sent'),
  ];
  expect(idsOf(surplus(all, NOW, Infinity))).toEqual(['visit 10.1', 'visit 101']);
});

test('past their share of storage the oldest go, shared ones last and named ones never', () => {
  const all = [
    version(1, 'visit', 10),
    version(2, 'visit', 10),
    version(3, 'sent', 10),
    version(4, 'named', 99),
  ];
  expect([30, 20, 10, 0].map((bytes) => idsOf(surplus(all, NOW, bytes)))).toEqual([
    [],
    ['visit 2'],
    ['visit 2', 'visit 1'],
    ['visit 2', 'visit 1', 'sent 3'],
  ]);
  expect([
    idsOf(expendable(all)),
    idsOf(expendable(all.slice(2))),
    expendable(all.slice(3)),
  ]).toEqual([['visit 2', 'visit 1'], ['sent 3'], []]);
});
