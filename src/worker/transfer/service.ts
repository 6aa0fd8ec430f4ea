import { readHandIn, type ReceivedHandIn } from '../../domain/hand-in';
import { recognise } from '../combining/recognising';
import { attempt, Refusal, type Answer, type Problem } from '../problems';
import { loadDocument, snapshotOf } from '../storage/content';
import type { Draft } from '../storage/draft';
import type { NewDocument, Snapshot } from '../storage/record';
import { backUp, type Backup } from './backup';
import { isBackup } from './backup-file';
import { findRecipient, type Recipient } from './hand-ins';
import { readLink, readStartOfLink } from './link';
import type { OtherFiles } from './maps';
import {
  openFile,
  openText,
  type OpenedFile,
  type FileQuestion,
  type QuestionReply,
} from './reading';
import { planRestore, type RestorePlan } from './restore';

export type FileContent = Draft | RestorePlan | ReceivedHandIn;

/** Each answer to a question reads the file again, so the latest one is kept parsed. */
let latest: { readonly key: string; readonly read: OpenedFile } | undefined;

/** A document from outside remembers where it came from and how it was, and is looked up. */
async function received(content: FileContent, origin: string): Promise<FileContent> {
  if (!('entry' in content)) return content;
  return recognise({
    ...content,
    entry: { ...content.entry, origin },
    versions: [{ reason: 'opened' }],
  });
}

/** The start of a damaged link may still say whose hand-in it was. It never counts. */
async function cutHandIn(
  fragment: string,
  label: string,
  problem: Problem,
): Promise<ReceivedHandIn> {
  const read =
    problem.code === 'link-damaged' && readHandIn(await readStartOfLink(fragment), label);
  if (!read || 'code' in read) throw new Refusal(problem);
  return { ...read, payload: [], isWhole: false };
}

/**
 * Reads files and writes backups, in a worker that the page terminates to cancel. It stores
 * nothing: the page hands what was read to the engine.
 */
export const fileService = {
  /** With a reply, it reads the same file again. `others` were chosen with it. */
  readFile: (
    file: File,
    reply?: QuestionReply,
    others?: OtherFiles,
  ): Answer<FileContent | FileQuestion> =>
    attempt(async () => {
      if (await isBackup(file)) return planRestore(file);
      const key = [file.name, file.size, file.lastModified].join();
      if (!reply || latest?.key !== key) latest = { key, read: await openFile(file, others) };
      const read = await latest.read(reply);
      return 'question' in read ? read : received(read, file.name);
    }),
  /** `label` tells it from other links, should it be a hand-in that is cut off. */
  readLink: (fragment: string, label = ''): Answer<FileContent> =>
    attempt(async () => {
      const link = await attempt(() => readLink(fragment));
      if (!link.ok) return cutHandIn(fragment, label, link.problem);
      const { title, text } = link.value;
      const read = await (await openText(text, title))();
      // A link holds one of our own formats, and those ask nothing.
      if ('question' in read) throw new Refusal({ code: 'link-damaged' });
      return received(read, '');
    }),
  findRecipient: (...request: Parameters<typeof findRecipient>): Answer<Recipient | undefined> =>
    attempt(() => findRecipient(...request)),
  /** A stored document's content, for another to take in. */
  copyOf: (id: string): Answer<Snapshot> =>
    attempt(async () => {
      const { content, isWhole } = await loadDocument(id);
      if (!isWhole) throw new Refusal({ code: 'document-damaged' });
      return snapshotOf(content);
    }),
  backUp: (unsaved?: NewDocument): Answer<Backup> => attempt(() => backUp(unsaved)),
};

export type FileService = typeof fileService;
