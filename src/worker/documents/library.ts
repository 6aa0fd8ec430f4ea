import type { Result } from '../../domain/result';
import { loadContent, snapshotOf } from './content';
import { attempt, type Problem } from './problems';
import { newEntry } from './record';
import * as store from './store';
import { checkTitle, copyTitle } from './titles';

/** The stored documents, open or not. */
export interface Library {
  list(): Promise<Result<store.Listing, Problem>>;
  rename(id: string, title: string): Promise<Result<void, Problem>>;
  duplicate(id: string): Promise<Result<void, Problem>>;
  setBinned(id: string, binned: boolean): Promise<Result<void, Problem>>;
  erase(id: string): Promise<Result<void, Problem>>;
}

export const library: Library = {
  list: () => attempt(store.list),
  rename: (id, title) => attempt(() => store.update(id, { title: checkTitle(title) })),
  duplicate: (id) =>
    attempt(async () => {
      const { record, content } = await loadContent(id);
      const entry = newEntry(record.kind, copyTitle(record.title, (await store.list()).entries));
      await store.insert([{ entry, snapshot: snapshotOf(content) }]);
    }),
  setBinned: (id, binned) => attempt(() => store.update(id, { binned })),
  erase: (id) => attempt(() => store.erase(id)),
};
