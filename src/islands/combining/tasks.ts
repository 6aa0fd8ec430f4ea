import { createCarried } from '../ui/carried';

export type DocumentTask =
  | { readonly type: 'combine'; readonly sources: readonly string[] }
  | { readonly type: 'pick' | 'versions' | 'offer-copy' };

/** What is to be done as soon as the document with this id is showing. */
export const [waitingTask, setWaitingTask] = createCarried<DocumentTask & { readonly id: string }>(
  'task',
);
