import type { Kind } from '../../domain/constants';
import type { ReceivedHandIn } from '../../domain/hand-in';
import { storedTypeOf } from '../registry';
import { loadIfReadable } from '../storage/content';
import * as store from '../storage/store';

export interface Recipient {
  readonly id: string;
  readonly kind: Kind;
}

/**
 * The document that collects a batch of hand-ins: the open one if it answers any, or else the one
 * that answers most. If none does, an open one of their kind still lists them with that cause.
 */
export async function findRecipient(
  handIns: readonly Pick<ReceivedHandIn, 'kind' | 'key'>[],
  openId: string | null,
): Promise<Recipient | undefined> {
  const entries = (await store.list()).entries.filter(({ binned }) => !binned);
  const candidates = entries.filter(({ kind }) => handIns.some((handIn) => handIn.kind === kind));
  async function answered({ id, kind }: Recipient): Promise<number> {
    const content = (await loadIfReadable(id))?.content;
    const keys = content?.type.handInKeys?.(content.state) ?? [];
    return handIns.filter((handIn) => handIn.kind === kind && keys.includes(handIn.key)).length;
  }

  const open = candidates.find(({ id }) => id === openId);
  if (open && (await answered(open)) > 0) return open;
  let [best, most] = [open, 0];
  for (const candidate of candidates) {
    const count = await answered(candidate);
    if (count > most) [best, most] = [candidate, count];
    if (most === handIns.length) break;
  }
  if (best || handIns.some(({ kind }) => kind)) return best;
  // Each is cut off before it names its kind.
  const shown = entries.find(({ id }) => id === openId);
  return shown && (await storedTypeOf(shown.kind)).handInKeys ? shown : undefined;
}
