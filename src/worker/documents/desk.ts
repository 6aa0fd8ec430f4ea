import { expose } from 'comlink';
import type { Kind } from '../../domain/constants';
import type { Report } from '../../domain/result';
import { LIBRARY_CHANNEL } from './constants';
import { loadContent } from './content';
import { createPort } from './document-port';
import { list } from './listing';
import { Refusal, unwrap } from './problems';
import type { Draft } from './reading';
import { newEntry } from './record';
import { documentTypeOf, toolOf } from './registry';
import { Session, type DocumentStatus } from './session';
import type { Announcement } from './store';
import { copyTitle, fitTitle } from './titles';

/** A new document, ready to be opened by its id. */
export interface Arrival {
  readonly id: string;
  readonly kind: Kind;
  readonly notices: readonly Report[];
  /** Only when storage refused it: the fragment that can carry it to its tool's page. */
  readonly link?: string;
}

export type Opened =
  | { readonly status: DocumentStatus; readonly isSalvaged: boolean }
  /** The id belongs to another tool. */
  | { readonly elsewhere: Kind };

/** The page's one open document, and the new one that is about to be. */
let current: Session | undefined;
let arrived: Session | undefined;
/** Counts requests to open and to close, because a slow one can end after a later one. */
let requests = 0;

export function unsavedSession(): Session | undefined {
  return current?.keeper.isSaved === false ? current : undefined;
}

export async function admit({ kind, title, content, notices }: Draft): Promise<Arrival> {
  arrived?.close();
  const session = (arrived = new Session(newEntry(kind, title), content));
  await session.keeper.save();
  const arrival = { id: session.keeper.entry.id, kind, notices };
  if (session.keeper.isSaved) return arrival;
  const { writeLink } = await import('./link');
  return { ...arrival, link: await writeLink(title, session.text()) };
}

export async function create(kind: Kind, title: string, seed: unknown): Promise<Arrival> {
  const type = await documentTypeOf(kind);
  const { state, notices } = unwrap(kind, type.create(seed));
  return admit({ kind, title: fitTitle(title), content: { type, state }, notices });
}

async function sessionOf(id: string): Promise<Session> {
  if (arrived?.keeper.entry.id === id) return arrived;
  const { record, content, isWhole } = await loadContent(id);
  if (isWhole) return new Session(record, content, record);
  // What could be read carries on as a copy, and the damaged record stays as it is.
  const title = copyTitle(record.title, (await list()).entries);
  return new Session(newEntry(record.kind, title), content);
}

function followOtherTabs({ keeper, closed }: Session): void {
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<Announcement>): void => {
    if (keeper.isBehind(data)) void keeper.follow();
  };
  closed.addEventListener('abort', () => channel.close());
}

/** An open port keeps the whole document in memory. Calls that await a write are answered first. */
function closeWith({ keeper, closed }: Session, port: MessagePort): void {
  closed.addEventListener('abort', () => {
    void keeper.settled().then(() => setTimeout(() => port.close()));
  });
}

/** Opens a document in place of the current one, and serves it on `port`. */
export async function open(
  kind: Kind,
  id: string,
  port: MessagePort,
  onStatus: (status: DocumentStatus) => void,
): Promise<Opened> {
  const request = ++requests;
  // The tool's code loads while storage is read, not after.
  const [session, tool] = await Promise.all([
    sessionOf(id),
    toolOf(kind).service(),
    documentTypeOf(kind),
  ]);
  if (request !== requests) throw new Refusal({ code: 'cancelled' });
  const { keeper } = session;
  if (keeper.entry.kind !== kind) return { elsewhere: keeper.entry.kind };
  close();
  current = session;
  if (arrived === session) arrived = undefined;
  session.onStatus = onStatus;
  expose(createPort(session, tool.createService(session)), port);
  closeWith(session, port);
  followOtherTabs(session);
  // Another tab may have written between the load and the subscription.
  void keeper.save().then(() => keeper.follow());
  return { status: session.status(), isSalvaged: keeper.entry.id !== id };
}

export function close(): void {
  requests++;
  current?.close();
  current = undefined;
}
