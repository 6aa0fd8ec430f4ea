import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { isOfStorage, Refusal, type StorageProblem } from '../problems';

const NAME = 'recreo';

/**
 * Raise it in any release that adds a store, a kind of document or a stored version. That locks
 * out tabs on the release before, which would list the new records as damaged.
 */
const VERSION = 2;

/** Values are `unknown` because storage can be damaged: whoever reads one checks it. */
interface Schema extends DBSchema {
  documents: { key: string; value: unknown };
  chunks: { key: [id: string, index: number]; value: unknown };
  changes: { key: [id: string, revision: number]; value: unknown };
  device: { key: string; value: unknown };
  versions: { key: [id: string, version: string]; value: unknown };
  archives: { key: [id: string, archive: string]; value: unknown };
  summaries: { key: string; value: unknown };
}

const STORES = [
  'documents',
  'chunks',
  'changes',
  'device',
  'versions',
  'archives',
  'summaries',
] as const;

export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

/** `terminated` fires when the browser closes the connection, as when it clears the site's data. */
export const connectionEvents = new EventTarget();

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function connect(): Promise<IDBPDatabase<Schema>> {
  return new Promise((resolve, reject) => {
    let abandoned = false;
    openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        for (const store of STORES) {
          if (!database.objectStoreNames.contains(store)) database.createObjectStore(store);
        }
      },
      blocked() {
        abandoned = true;
        reject(new Refusal({ code: 'storage-blocked' }));
      },
      blocking: disconnect,
      terminated() {
        disconnect();
        connectionEvents.dispatchEvent(new Event('terminated'));
      },
    }).then((database) => (abandoned ? database.close() : resolve(database)), reject);
  });
}

/** The next transaction connects afresh. Running ones still finish. */
function disconnect(): void {
  const closing = connection;
  connection = undefined;
  // A connection that failed has nothing to close, and `transact` reports its error.
  void Promise.allSettled([closing?.then((database) => database.close())]);
}

async function begin<Mode extends IDBTransactionMode>(mode: Mode): Promise<Transaction<Mode>> {
  const database = await (connection ??= connect());
  // By default a transaction completes before it is on the disk, and a power cut can undo it.
  return database.transaction(STORES, mode, { durability: 'strict' });
}

function causeOf(error: unknown): StorageProblem['code'] {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'storage-full';
  return name === 'VersionError' ? 'storage-outdated' : 'storage-unavailable';
}

/**
 * Runs `work` all or nothing, and resolves once the transaction has completed. `work` may await
 * nothing but the transaction's own requests, or the transaction commits early.
 */
export async function transact<Mode extends 'readonly' | 'readwrite', Value>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Value>,
): Promise<Value> {
  try {
    const transaction = await begin(mode);
    const working = work(transaction).catch((error: unknown) => {
      // A failed request aborts by itself; an exception between requests does not.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [worked, done] = await Promise.allSettled([working, transaction.done]);
    if (worked.status === 'rejected') throw transaction.error ?? worked.reason;
    if (done.status === 'rejected') throw done.reason;
    return worked.value;
  } catch (error) {
    const refusal = error instanceof Refusal ? error : new Refusal({ code: causeOf(error) }, error);
    if (isOfStorage(refusal.problem)) disconnect();
    throw refusal;
  }
}
