import { proxy } from 'comlink';
import { t } from '../../i18n/library';
import type { Answer } from '../../worker/problems';
import type { Added } from '../../worker/session/open-documents';
import type { FileQuestion, QuestionReply } from '../../worker/transfer/reading';
import type { FileContent } from '../../worker/transfer/service';
import { engine } from '../engine/engine';
import { runInFileWorker } from '../library/file-worker';
import { describeAll } from '../library/problems';
import { ask } from './ask';
import { keepForRevisit } from './revisit';

/** Reads a file, and asks about whatever it leaves in doubt. */
export async function readAsking(
  file: File,
  others: readonly File[],
  alwaysAsks: boolean,
): Answer<FileContent> {
  const read = (reply?: QuestionReply): Answer<FileContent | FileQuestion> =>
    runInFileWorker(t.opening, (api) =>
      api.readFile(
        file,
        reply,
        proxy(() => others),
      ),
    );
  let result = await read(alwaysAsks ? { answers: {}, isFinal: false } : undefined);
  while (result.ok) {
    const { value } = result;
    if (!('question' in value)) return { ok: true, value };
    const answers = await ask(file.name, value, (some) => read({ answers: some, isFinal: false }));
    if (!answers) return { ok: false, problem: { code: 'cancelled' } };
    result = await read({ answers, isFinal: true });
  }
  return result;
}

/**
 * If part of a sheet was left out, keeps the file so that the notice can offer "Check the columns"
 * again.
 */
export async function withRevisit(
  added: Added,
  file: File,
  instead: string | undefined,
): Promise<Added> {
  const listing =
    instead && instead !== added.id ? await engine.run((api) => api.library.list()) : undefined;
  // Bin the document from the earlier reading, unless the user has edited it.
  const earlier =
    listing?.ok &&
    listing.value.entries.find(({ id, revision }) => id === instead && revision === 0);
  if (earlier) await engine.run((api) => api.library.setBinned(earlier.id, true));
  if (!added.notices.some(({ code }) => code === 'left-out')) return added;
  const isKept = await keepForRevisit(added.id, file, await describeAll(added.notices));
  return isKept ? { ...added, notices: [] } : added;
}
