import type { Kind } from '../../domain/constants';
import type { Result } from '../../domain/result';
import type { Backup, Restored } from './backup';
import type { Checkpoint } from './checkpoint';
import type { Arrival, Opened } from './desk';
import { list, type Listing } from './listing';
import { attempt, type Problem } from './problems';
import type { DocumentStatus } from './session';

type Answer<Value> = Promise<Result<Value, Problem>>;

export interface Engine {
  /** The stored documents, open or not. */
  readonly library: {
    list(): Answer<Listing>;
    rename(id: string, title: string): Answer<void>;
    duplicate(id: string): Answer<void>;
    setBinned(id: string, binned: boolean): Answer<void>;
    erase(id: string): Answer<void>;
  };
  create(kind: Kind, title: string, seed: unknown): Answer<Arrival>;
  openFile(file: File, checkpoint: Checkpoint): Answer<Arrival | Restored>;
  openLink(fragment: string, checkpoint: Checkpoint): Answer<Arrival>;
  open(
    kind: Kind,
    id: string,
    port: MessagePort,
    onStatus: (status: DocumentStatus) => void,
  ): Answer<Opened>;
  close(): Promise<void>;
  backUp(checkpoint: Checkpoint): Answer<Backup>;
}

/** The home page only lists documents, so everything else is loaded on demand. */
export const engine: Engine = {
  library: {
    list: () => attempt(list),
    rename: (...request) => attempt(async () => (await import('./library')).rename(...request)),
    duplicate: (...request) =>
      attempt(async () => (await import('./library')).duplicate(...request)),
    setBinned: (...request) =>
      attempt(async () => (await import('./library')).setBinned(...request)),
    erase: (...request) => attempt(async () => (await import('./library')).erase(...request)),
  },
  create: (...request) => attempt(async () => (await import('./desk')).create(...request)),
  open: (...request) => attempt(async () => (await import('./desk')).open(...request)),
  close: async () => (await import('./desk')).close(),
  openFile: (...request) => attempt(async () => (await import('./transfer')).openFile(...request)),
  openLink: (...request) => attempt(async () => (await import('./transfer')).openLink(...request)),
  backUp: (...request) =>
    attempt(async () => (await import('./transfer')).backUpEverything(...request)),
};
