/** Edits that were worked out in another worker, from the stored document: combining and going back. */
import { Refusal } from '../problems';
import type { Transaction } from '../storage/database';
import { newId, type DocumentRecord, type Version } from '../storage/record';
import { recordOf } from '../storage/rows';
import * as store from '../storage/store';
import { addVersion, archiveRows, putVersion, readVersions } from '../storage/version-rows';
import type { Session } from './session';

type Position = Pick<DocumentRecord, 'id' | 'revision' | 'lineage'>;

interface WholeEdit {
  /** The stored document that the changes were worked out for. */
  readonly madeFor: Position;
  readonly changes: readonly unknown[];
}

export interface CombiningEdit extends WholeEdit {
  readonly sources: readonly Position[];
}

export interface GoingBackEdit extends WholeEdit {
  readonly version: Pick<Version, 'time'>;
}

function checkUnchanged(record: Position | undefined, known: Position): void {
  const isSame =
    record?.id === known.id &&
    record.revision === known.revision &&
    record.lineage === known.lineage;
  if (!isSame) throw new Refusal({ code: 'changed-meanwhile' });
}

function checkMadeFor({ autosave }: Session, { madeFor }: WholeEdit): void {
  checkUnchanged(autosave.isSaved ? autosave.savePoint.record : undefined, madeFor);
}

/** A received version that the document no longer holds must not count as shared. */
function withdrawing(
  isAffected: (version: Version) => boolean,
  isWithdrawn: boolean,
): store.SideWrite {
  return async (transaction, { id }) => {
    for (const version of await readVersions(transaction, id)) {
      if (isAffected(version)) await putVersion(transaction, { ...version, isWithdrawn });
    }
  };
}

async function setBinned(
  transaction: Transaction<'readwrite'>,
  ids: readonly string[],
  binned: boolean,
): Promise<void> {
  const documents = transaction.objectStore('documents');
  for (const id of ids) {
    // It may have been erased from the bin by the time that this is undone.
    if (await documents.getKey(id))
      await documents.put({ ...(await recordOf(transaction, id)), binned }, id);
  }
}

/** The changes, the versions and the move to the bin are one transaction, and one step of undo. */
export async function combineInto(session: Session, edit: CombiningEdit): Promise<void> {
  const { entries } = await store.list();
  for (const source of edit.sources)
    checkUnchanged(
      entries.find(({ id }) => id === source.id),
      source,
    );
  checkMadeFor(session, edit);
  const received = new Map(edit.sources.map(({ id }) => [newId(), id]));
  const sources = [...received.values()];

  const receive: store.SideWrite = async (transaction, record) => {
    await addVersion(transaction, record, {
      reason: 'before-combining',
      revision: edit.madeFor.revision,
    });
    for (const [id, source] of received) {
      const { title: name } = await recordOf(transaction, source);
      const rows = await archiveRows(transaction, source, record.id);
      await putVersion(transaction, {
        ...rows,
        id,
        name,
        document: record.id,
        time: Date.now(),
        reason: 'received',
        isFromFile: true,
      });
    }
    await setBinned(transaction, sources, true);
  };
  const setDone =
    (isDone: boolean): store.SideWrite =>
    async (transaction, record) => {
      await withdrawing(({ id }) => received.has(id), !isDone)(transaction, record);
      await setBinned(transaction, sources, isDone);
    };

  if (edit.changes.length === 0) await store.writeBeside(session.id, receive);
  else
    session.commitAll(edit.changes, { first: receive, undo: setDone(false), redo: setDone(true) });
}

export function goBackTo(session: Session, edit: GoingBackEdit): void {
  checkMadeFor(session, edit);
  if (edit.changes.length === 0) return;
  const later = new Set<string>();
  const setDone = (isDone: boolean): store.SideWrite =>
    withdrawing(({ id }) => later.has(id), isDone);
  const first: store.SideWrite = async (transaction, record) => {
    await addVersion(transaction, record, {
      reason: 'before-going-back',
      revision: edit.madeFor.revision,
    });
    for (const { id, reason, time, isWithdrawn } of await readVersions(transaction, record.id)) {
      if (reason === 'received' && !isWithdrawn && time >= edit.version.time) later.add(id);
    }
    await setDone(true)(transaction, record);
  };
  session.commitAll(edit.changes, { first, undo: setDone(false), redo: setDone(true) });
}
