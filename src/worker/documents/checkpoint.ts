import { Refusal } from './problems';

/**
 * Long work asks the page, between documents, whether to go on. Terminating the worker would be
 * quicker, but would take the open document's history and unsaved changes with it.
 */
export type Checkpoint = (isLast: boolean) => boolean | Promise<boolean>;

/** Nothing may be stored before the last checkpoint has been passed. */
export async function pass(checkpoint: Checkpoint, { isLast = false } = {}): Promise<void> {
  if (!(await checkpoint(isLast))) throw new Refusal({ code: 'cancelled' });
}
