import * as v from 'valibot';
import { UNCOUNTED_CAUSES, type UncountedRun } from '../../../domain/levels/contest/hand-ins';
import { keyOfDocument } from '../../storage/device';
import { deviceMemory } from '../../storage/device-memory';

// The list is the teacher's own, so it is kept on the device and stays out of the level's file.
const keyOf = (id: string): string => `${keyOfDocument(id)}uncounted-1`;

const schema = v.array(
  v.object({
    name: v.string(),
    fileName: v.string(),
    cause: v.picklist(UNCOUNTED_CAUSES),
    run: v.optional(v.object({ physics: v.number(), steps: v.number(), keys: v.string() })),
  }),
);

export async function readUncounted(id: string): Promise<readonly UncountedRun[]> {
  const stored = (await deviceMemory.read(keyOf(id)))[keyOf(id)];
  return v.is(schema, stored) ? stored : [];
}

export async function writeUncounted(id: string, runs: readonly UncountedRun[]): Promise<void> {
  await deviceMemory.write({ [keyOf(id)]: runs.length > 0 ? runs : undefined });
}
