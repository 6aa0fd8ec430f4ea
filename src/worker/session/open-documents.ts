import type { Kind } from '../../domain/constants';
import { attempt, Refusal, unwrap, type Notice } from '../problems';
import { documentTypeOf, servicesOf } from '../registry';
import type { Draft } from '../storage/draft';
import type { NewDocument } from '../storage/record';
import * as store from '../storage/store';
import { checkTitle, freeTitle } from '../storage/titles';
import type { SavePoint } from './autosave';
import type { DocumentStatus, Session } from './session';

/** A new document, ready to be opened by its id. */
export interface Added {
  readonly id: string;
  readonly kind: Kind;
  readonly notices: readonly Notice[];
  /** It is not new after all: the library already had exactly this. */
  readonly wasHere?: boolean;
  /** Only when storage refused it: the fragment that can carry it to its tool's page. */
  readonly link?: string;
}

export type Opened =
  | {
      readonly status: DocumentStatus;
      readonly notices: readonly Notice[];
      readonly hasInside: boolean;
    }
  /** The id belongs to another tool. */
  | { readonly elsewhere: Kind };

/** A document of which memory holds more than storage does. */
export type Unsaved = NewDocument & SavePoint;

/** The page's one open document. */
let current: Session | undefined;
/** One that storage refused, or that another worker could not save, until it is opened. */
let unstored: Unsaved | undefined;
/** Counts requests to open and to close, because a slow one can end after a later one. */
let requests = 0;

export function unsavedDocument(): Unsaved | undefined {
  if (!current || current.autosave.isSaved) return undefined;
  const { entry, savePoint } = current.autosave;
  return { entry, snapshot: current.snapshot(), ...savePoint };
}

/** Takes what `unsavedDocument` gave in another worker. Opening its id then carries on from it. */
export function takeOver(document: Unsaved | undefined): void {
  unstored = document;
}

/** Stores a new document, under a title that no other has. */
export async function add(given: Draft): Promise<Added> {
  const listing = await attempt(store.list);
  const free = freeTitle(given.entry.title, listing.ok ? listing.value.entries : []);
  const draft = { ...given, entry: { ...given.entry, title: free } };
  const { id, kind, title } = draft.entry;
  const added = { id, kind, notices: draft.notices };
  const insert = async (): Promise<boolean> => {
    const stored = await attempt(() => store.insert([draft], [], draft.device));
    if (stored.ok || stored.problem.code !== 'storage-full') return stored.ok;
    const { makeRoom } = await import('../storage/versions');
    return (await makeRoom()) && insert();
  };
  if (await insert()) return added;
  // It opens all the same, and its autosave reports the cause and keeps trying.
  unstored = draft;
  const [{ linkTo }, { contentOf }] = await Promise.all([
    import('./document-port'),
    import('../storage/content'),
  ]);
  return { ...added, link: await linkTo(await contentOf(draft), title) };
}

export async function create(kind: Kind, title: string, seed: unknown): Promise<Added> {
  const [type, { draftOf }] = await Promise.all([documentTypeOf(kind), import('../storage/draft')]);
  const made = { ...unwrap(kind, type.create(seed)), title: checkTitle(title) };
  return add(draftOf(kind, type, made, title));
}

/** Opens a document in place of the current one, and serves it on `port`. */
export async function open(
  kind: Kind,
  id: string,
  port: MessagePort,
  onStatus: (status: DocumentStatus) => void,
): Promise<Opened> {
  const request = ++requests;
  const [{ loadSession, serveSession }, tool] = await Promise.all([
    import('./serving'),
    servicesOf(kind).service(),
  ]);
  const { session, notices } = await loadSession(id, unstored);
  if (request !== requests) throw new Refusal({ code: 'cancelled' });
  const { autosave } = session;
  if (autosave.entry.kind !== kind) return { elsewhere: autosave.entry.kind };
  close();
  current = session;
  if (unstored?.entry.id === id) unstored = undefined;
  session.onStatus = onStatus;
  serveSession(session, tool.createService(session), port);
  return { status: session.status(), notices, hasInside: 'insideTabs' in servicesOf(kind) };
}

export function close(): void {
  requests++;
  current?.close();
  current = undefined;
}
