import { wrap } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import * as desk from '../../../../src/worker/documents/desk';
import { engine } from '../../../../src/worker/documents/engine';
import { writeLink } from '../../../../src/worker/documents/link';
import { attempt } from '../../../../src/worker/documents/problems';
import { add, CUP, entries, openBytes, valueOf } from './support';

afterEach(() => {
  vi.restoreAllMocks();
  desk.close();
});

async function open(id) {
  const { port1, port2 } = new MessageChannel();
  const onStatus = vi.fn();
  const result = await attempt(() => desk.open('tournaments', id, port2, onStatus));
  return { result, onStatus, port1, port2, document: wrap(port1) };
}

test('of two documents asked for at once, the later stays open even if it loads first', async () => {
  // The latest to arrive is still in memory, and the other must be read from storage.
  const [slow, quick] = [await add(CUP), await add(CUP)];
  const [first, second] = await Promise.all([open(slow), open(quick)]);
  expect(first.result.problem).toEqual({ code: 'cancelled' });
  await second.document.rename('Still open');
  await second.document.settled();
  expect(second.onStatus.mock.lastCall[0]).toMatchObject({ title: 'Still open', isSaved: true });
});

test('a document that storage refused survives being asked for twice', async () => {
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const id = await add(CUP);
  const [, { result, document }] = await Promise.all([open(id), open(id)]);
  expect(valueOf(result).status).toMatchObject({ id, isSaved: false });
  expect(await (await document.export()).text()).toBe(CUP);
  await document.settled();
});

test('closing a document answers the calls under way, then frees its port', async () => {
  const { port1, port2, document } = await open(await add(CUP));
  const onClose = vi.fn();
  port1.addEventListener('close', onClose);
  // Our listener runs after Comlink's, so the document closes with that call unanswered.
  port2.addEventListener('message', desk.close);
  expect(await document.settled()).toMatchObject({ isSaved: true });
  await expect.poll(() => onClose).toHaveBeenCalled();
});

test('a file or a link that is cancelled stores nothing', async () => {
  const link = await writeLink('Cup', CUP);
  expect((await openBytes(CUP, 'Cup.txt', () => false)).problem).toEqual({ code: 'cancelled' });
  expect((await engine.openLink(link, () => false)).problem).toEqual({ code: 'cancelled' });
  expect(await entries()).toEqual([]);
});
