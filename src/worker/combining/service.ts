import { defined } from '../../domain/defined';
import { answering, attempt, Refusal } from '../problems';
import { documentTypeOf, partsTypeOf, type AnyPartsType } from '../registry';
import type { CombiningEdit, GoingBackEdit } from '../session/whole-edits';
import { loadDocument, snapshotOf, type LoadedDocument } from '../storage/content';
import type { Draft } from '../storage/draft';
import { newEntry, type DocumentRecord, type Version } from '../storage/record';
import * as store from '../storage/store';
import { addVersion } from '../storage/version-rows';
import { listVersions, loadVersion } from '../storage/versions';
import {
  Comparison,
  type Amount,
  type Answers,
  type ItemView,
  type MarkedBoard,
  type OwnContent,
} from './comparison';
import { cardOf, summariesOf, type LibraryCard } from './summaries';

export interface ComparisonOutline {
  readonly size: number;
  readonly conflicts: number;
  readonly amount: Amount;
  readonly hasSharedVersions: boolean;
  readonly isInDoubt: boolean;
}

export interface VersionPreview extends ComparisonOutline {
  readonly card: LibraryCard;
  readonly items: readonly ItemView[];
  readonly marked: MarkedBoard | undefined;
}

interface Own extends LoadedDocument {
  readonly content: OwnContent;
  readonly parts: AnyPartsType;
}

/** The comparison that the dialog is showing. */
let current: { own: Own; sources: DocumentRecord[]; comparison: Comparison } | undefined;

async function loadWhole(id: string): Promise<LoadedDocument> {
  const loaded = await loadDocument(id);
  if (!loaded.isWhole) throw new Refusal({ code: 'document-damaged' });
  return loaded;
}

async function loadOwn(id: string): Promise<Own> {
  const loaded = await loadWhole(id);
  const parts = await partsTypeOf(loaded.record.kind);
  if (!parts) throw new Refusal({ code: 'not-combinable' });
  const type = await documentTypeOf(loaded.record.kind);
  return { ...loaded, content: { ...loaded.content, type }, parts };
}

function outlineOf(comparison: Comparison): ComparisonOutline {
  const { size, conflicts, hasSharedVersions, isInDoubt } = comparison;
  return { size, conflicts, hasSharedVersions, isInDoubt, amount: comparison.amount() };
}

async function compare(id: string, otherIds: readonly string[]): Promise<ComparisonOutline> {
  const [own, others] = await Promise.all([loadOwn(id), Promise.all(otherIds.map(loadWhole))]);
  if (others.some(({ record }) => record.kind !== own.record.kind))
    throw new Refusal({ code: 'not-combinable' });
  const copies = others.map(({ content }) => content.state);
  const comparison = await Comparison.withCopies(id, own.content, own.parts, copies);
  current = { own, comparison, sources: others.map(({ record }) => record) };
  return outlineOf(comparison);
}

function planCombining(answers: Answers): CombiningEdit & { readonly unapplied: number } {
  const { own, sources, comparison } = defined(current);
  if (!comparison.isSettled(answers)) throw new Refusal({ code: 'conflicts-open' });
  const { state, unapplied } = comparison.outcome(answers);
  const changes = state === undefined ? [] : own.parts.replace(own.content.state, state);
  return { madeFor: own.record, sources, changes, unapplied: unapplied.length };
}

async function previewVersion(version: Version, itemCount: number): Promise<VersionPreview> {
  const [own, { state }] = await Promise.all([loadOwn(version.document), loadVersion(version)]);
  const comparison = Comparison.withEarlier(own.content, own.parts, state);
  const items = comparison.views(0, itemCount);
  const marked = itemCount > 0 ? comparison.marked({ choices: {} }) : undefined;
  return { ...outlineOf(comparison), card: cardOf(own.parts, state), items, marked };
}

async function planGoingBack(version: Version): Promise<GoingBackEdit> {
  const [own, { state }] = await Promise.all([loadOwn(version.document), loadVersion(version)]);
  return { madeFor: own.record, version, changes: own.parts.replace(own.content.state, state) };
}

async function copyOfVersion(version: Version): Promise<Draft> {
  const { kind, title } = (await store.load(version.document)).record;
  const snapshot = snapshotOf(await loadVersion(version));
  return { entry: newEntry(kind, title), snapshot, notices: [], versions: [{ reason: 'opened' }] };
}

/** The text of a document that is not open. It is about to be sent, so that version is kept. */
async function exportStored(id: string): Promise<{ text: Blob; isWhole: boolean }> {
  const { record, content, isWhole } = await loadDocument(id);
  const sent = { reason: 'sent', revision: record.revision } as const;
  // A full disk must not stop an export.
  await attempt(() =>
    store.writeBeside(id, (transaction, now) => addVersion(transaction, now, sent)),
  );
  return {
    text: new Blob([content.type.write(content.state, record.title)], { type: 'text/plain' }),
    isWhole,
  };
}

async function cards(records: readonly DocumentRecord[]): Promise<LibraryCard[]> {
  return (await summariesOf(records)).map(([, { card }]) => card);
}

/** Compares stored documents, in a worker that the page terminates to cancel. It changes none. */
export const combiningService = {
  compare: answering(compare),
  items: (start: number, count: number): ItemView[] =>
    defined(current).comparison.views(start, count),
  marked: (answers: Answers): MarkedBoard | undefined =>
    defined(current).comparison.marked(answers),
  unapplied: (answers: Answers): readonly number[] =>
    defined(current).comparison.outcome(answers).unapplied,
  planCombining: answering(planCombining),
  listVersions: answering(listVersions),
  previewVersion: answering(previewVersion),
  planGoingBack: answering(planGoingBack),
  copyOfVersion: answering(copyOfVersion),
  exportStored: answering(exportStored),
  cards: answering(cards),
};

export type CombiningService = typeof combiningService;
