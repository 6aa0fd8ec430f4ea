/** Loading a document into a session, and serving it to the page. Only a tool's page needs this. */
import { expose } from 'comlink';
import { LIBRARY_CHANNEL } from '../constants';
import { attempt, ofTool, type Notice } from '../problems';
import { contentOf, loadForEditing, snapshotOf, type LoadedDocument } from '../storage/content';
import { connectionEvents } from '../storage/database';
import { newEntry, type NewDocument } from '../storage/record';
import * as store from '../storage/store';
import { copyTitle } from '../storage/titles';
import type { SavePoint } from './autosave';
import { createPort } from './document-port';
import { Session } from './session';

interface Loading {
  readonly session: Session;
  readonly notices: readonly Notice[];
}

/** What could be read carries on as one copy, and the damaged record stays as it is. */
async function salvage({ record, content }: LoadedDocument): Promise<Session> {
  const { entries } = await store.list();
  const id = `${record.id}-salvaged`;
  if (entries.some((entry) => entry.id === id)) return (await loadSession(id)).session;
  const entry = newEntry(record.kind, copyTitle(record.title, entries));
  const copy = { entry: { ...entry, id }, snapshot: snapshotOf(content) };
  const stored = await attempt(() => store.insert([copy]));
  if (!stored.ok) return new Session(entry, content);
  return new Session(copy.entry, content, { record: stored.value[0] });
}

/** `held` is a document of which memory has more than storage. */
export async function loadSession(id: string, held?: NewDocument & SavePoint): Promise<Loading> {
  if (held?.entry.id === id) {
    return { session: new Session(held.entry, await contentOf(held), held), notices: [] };
  }
  const loaded = await loadForEditing(id);
  const { record, content } = loaded;
  const notices = loaded.notices.map((report) => ofTool(record.kind, report));
  if (loaded.isWhole) return { session: new Session(record, content, { record }), notices };
  return { session: await salvage(loaded), notices: [{ code: 'salvaged' }, ...notices] };
}

function followStorage({ autosave, closed }: Session): void {
  const channel = new BroadcastChannel(LIBRARY_CHANNEL);
  channel.onmessage = ({ data }: MessageEvent<store.Announcement>): void => {
    if (autosave.isBehind(data)) void autosave.follow();
  };
  closed.addEventListener('abort', () => channel.close());
  connectionEvents.addEventListener('terminated', () => void autosave.follow(), { signal: closed });
}

/** An open port keeps the whole document in memory. Calls that await a write are answered first. */
function closePortWith({ autosave, closed }: Session, port: MessagePort): void {
  closed.addEventListener('abort', () => {
    void autosave.settled().then(() => setTimeout(() => port.close()));
  });
}

export function serveSession(session: Session, service: object, port: MessagePort): void {
  const { autosave } = session;
  expose(createPort(session, service), port);
  closePortWith(session, port);
  followStorage(session);
  // Another tab may have written between the load and the subscription.
  void autosave.save().then(() => autosave.follow());
}
