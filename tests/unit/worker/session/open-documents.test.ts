import { wrap } from 'comlink';
import { afterEach, expect, test, vi } from 'vitest';
import * as documents from '../../../../src/worker/session/open-documents';
import { fileService } from '../../../../src/worker/transfer/service';
import { writeLink } from '../../../../src/worker/transfer/link';
import { attempt } from '../../../../src/worker/problems';
import { add, CUP, edit, entries, openTab, valueOf, withDatabase } from '../support';

afterEach(() => {
  vi.restoreAllMocks();
  documents.close();
});

async function open(id) {
  const { port1, port2 } = new MessageChannel();
  const onStatus = vi.fn();
  const result = await attempt(() => documents.open('tournaments', id, port2, onStatus));
  return { result, onStatus, port1, port2, document: wrap(port1) };
}

test('of two documents asked for at once, the later stays open even if it loads first', async () => {
  const slow = await add(CUP);
  // Storage refuses this one, so it opens from memory while the other is still being read.
  vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementationOnce(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const quick = await add(CUP);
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

test('a document with a damaged log opens as one copy, however often', async () => {
  const id = await add(CUP);
  await edit(await openTab(id), 0, 'Lost');
  await withDatabase((database) => database.put('changes', null, [id, 1]));
  const [first, second] = [valueOf((await open(id)).result), valueOf((await open(id)).result)];
  expect(first).toMatchObject({ status: { title: 'Cup (2)' }, notices: [{ code: 'salvaged' }] });
  expect(second.status.id).toBe(first.status.id);
  expect(await entries()).toHaveLength(2);
});

test('a typed title past the limit is refused, not cut', async () => {
  const made = await attempt(() => documents.create('aliens', 'x'.repeat(81), undefined));
  expect(made.problem).toEqual({ code: 'title-invalid' });
});

test('closing a document answers the calls under way, then frees its port', async () => {
  const { port1, port2, document } = await open(await add(CUP));
  const onClose = vi.fn();
  port1.addEventListener('close', onClose);
  // Our listener runs after Comlink's, so the document closes with that call unanswered.
  port2.addEventListener('message', documents.close);
  expect(await document.settled()).toMatchObject({ isSaved: true });
  await expect.poll(() => onClose).toHaveBeenCalled();
});

test('reading a file or a link stores nothing, so it can be cancelled at any point', async () => {
  valueOf(await fileService.readFile(new File([CUP], 'Cup.txt')));
  valueOf(await fileService.readLink(await writeLink('Cup', CUP)));
  expect(await entries()).toEqual([]);
});
