/**
 * What belongs to the device and not to a document, such as a player's name or progress. A key
 * has its format and version, as in `progress-1/<game>/<level>`, and a value is JSON.
 * Restoring a backup adds only the keys that are missing, so keep one fact under each.
 */
import { transact, type Transaction } from './database';

export type DeviceValues = Record<string, unknown>;

/** What the keys start with whose values are erased with this document. */
export const keyOfDocument = (id: string): string => `document/${id}/`;

export const keysFrom = (prefix: string): IDBKeyRange =>
  IDBKeyRange.bound(prefix, `${prefix}\uFFFF`);

/** Every value whose key starts with `prefix`. Storage can be damaged, so check each one. */
export function readDevice(prefix = ''): Promise<DeviceValues> {
  return transact('readonly', async (transaction) => {
    const device = transaction.objectStore('device');
    const range = keysFrom(prefix);
    const [keys, values] = await Promise.all([device.getAllKeys(range), device.getAll(range)]);
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });
}

export async function putDeviceValues(
  transaction: Transaction<'readwrite'>,
  values: DeviceValues,
): Promise<void> {
  const device = transaction.objectStore('device');
  for (const [key, value] of Object.entries(values)) {
    await (value === undefined ? device.delete(key) : device.put(value, key));
  }
}

/** Writes all or none. `undefined` deletes its key. */
export function writeDevice(values: DeviceValues): Promise<void> {
  return transact('readwrite', (transaction) => putDeviceValues(transaction, values));
}
