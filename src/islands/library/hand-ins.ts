import { createEffect, untrack } from 'solid-js';
import type { ReceivedHandIn } from '../../domain/hand-in';
import { createCarried } from '../ui/carried';

export interface FileRefusal {
  readonly fileName: string;
  readonly text: string;
}

interface Delivery {
  readonly id: string;
  readonly handIns: readonly ReceivedHandIn[];
  /** The other files of the batch that did not open, and why. */
  readonly refusals: readonly FileRefusal[];
}

/**
 * Hand-ins wait in `sessionStorage`, because the document that they are for may be on another page.
 */
const [waiting, deliverHandIns] = createCarried<Delivery>('hand-ins');

export { deliverHandIns };

/** Calls `collect` with each batch of hand-ins that is opened for this document. */
export function useHandIns(
  id: () => string,
  collect: (handIns: readonly ReceivedHandIn[], refusals: readonly FileRefusal[]) => void,
): void {
  createEffect(() => {
    const delivery = waiting();
    if (delivery?.id !== id()) return;
    deliverHandIns(null);
    untrack(() => collect(delivery.handIns, delivery.refusals));
  });
}
