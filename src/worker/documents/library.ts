import { loadContent, snapshotOf } from './content';
import { list } from './listing';
import { newEntry } from './record';
import * as store from './store';
import { checkTitle, copyTitle } from './titles';

export function rename(id: string, title: string): Promise<void> {
  return store.update(id, { title: checkTitle(title) });
}

export async function duplicate(id: string): Promise<void> {
  const { record, content } = await loadContent(id);
  const entry = newEntry(record.kind, copyTitle(record.title, (await list()).entries));
  await store.insert([{ entry, snapshot: snapshotOf(content) }]);
}

export function setBinned(id: string, binned: boolean): Promise<void> {
  return store.update(id, { binned });
}

export { erase } from './store';
