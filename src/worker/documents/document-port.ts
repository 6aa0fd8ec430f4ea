import type { Result } from '../../domain/result';
import { createInside, type InsideService } from '../inside/service';
import { attempt, type Problem } from './problems';
import type { DocumentStatus, Session } from './session';
import { checkTitle } from './titles';

/** What the page can ask of one open document. Each has a port of its own. */
export interface DocumentPort<Service> {
  readonly service: Service;
  readonly inside: InsideService;
  undo(): void;
  redo(): void;
  rename(title: string): Promise<Result<void, Problem>>;
  /** The status once the writes under way have ended. */
  settled(): Promise<DocumentStatus>;
  /** Tries again to save, then catches up with other tabs. */
  sync(): Promise<void>;
  export(): Blob;
  /** The URL fragment that carries the whole document. */
  link(): Promise<string>;
}

export function createPort<Service>(session: Session, service: Service): DocumentPort<Service> {
  const { keeper } = session;
  return {
    service,
    inside: createInside(keeper.entry.kind, session, service),
    undo: () => session.undo(),
    redo: () => session.redo(),
    rename: (title) => attempt(() => keeper.rename(checkTitle(title))),
    settled: () => keeper.settled().then(() => session.status()),
    sync: () => keeper.save().then(() => keeper.follow()),
    export: () => new Blob([session.text()], { type: 'text/plain' }),
    link: async () => (await import('./link')).writeLink(session.title, session.text()),
  };
}
