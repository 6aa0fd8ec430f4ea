import { newEntry } from './record';
import * as store from './store';
import { checkTitle, copyTitle } from './titles';

export function rename(id: string, title: string): Promise<void> {
  return store.update({ id, title: checkTitle(title) });
}

/** The copy is not whole when the original's log is damaged. */
export async function duplicate(id: string): Promise<{ id: string; isWhole: boolean }> {
  // The home page lists documents, and seldom reads one.
  const { loadDocument, snapshotOf } = await import('./content');
  const { record, content, isWhole } = await loadDocument(id);
  const entry = newEntry(record.kind, copyTitle(record.title, (await store.list()).entries));
  // Either can be combined into the other later.
  const copy = { entry, snapshot: snapshotOf(content), versions: [{ reason: 'copied' } as const] };
  const original = { id, versions: [{ reason: 'copied', revision: record.revision } as const] };
  await store.insert([copy], isWhole ? [original] : []);
  return { id: entry.id, isWhole };
}

/** The user does not want it combined with the document that it looks like. */
export function keepApart(id: string): Promise<void> {
  return store.update({ id, resembles: undefined });
}

export function setBinned(id: string, binned: boolean): Promise<void> {
  return store.update({ id, binned });
}
