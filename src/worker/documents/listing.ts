import { transact } from './database';
import { isRecord, type DocumentRecord } from './record';

export interface Listing {
  /** The latest first. */
  readonly entries: readonly DocumentRecord[];
  /** The ids of records that cannot be read. */
  readonly damaged: readonly string[];
}

export function list(): Promise<Listing> {
  return transact('readonly', async (transaction) => {
    const documents = transaction.objectStore('documents');
    const ids = await documents.getAllKeys();
    const values = await documents.getAll();
    return {
      entries: values.filter(isRecord).sort((a, b) => b.updated - a.updated),
      damaged: ids.filter((_, index) => !isRecord(values[index])),
    };
  });
}
