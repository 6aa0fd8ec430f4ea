import type { Entry } from '../../worker/storage/record';
import { idInUrl, isPageOf, leaveFor, mayLeave, show, urlOf } from '../library/navigation';
import { setWaitingTask, type DocumentTask } from './tasks';

/** Opens a document, on this page or on its tool's, and starts the task there. */
export async function goToTask(
  { id, kind }: Pick<Entry, 'id' | 'kind'>,
  task: DocumentTask,
): Promise<void> {
  if (!(await mayLeave())) return;
  setWaitingTask({ ...task, id });
  if (!isPageOf(kind)) leaveFor(urlOf(kind, id));
  else if (id !== idInUrl()) show(kind, id);
}
