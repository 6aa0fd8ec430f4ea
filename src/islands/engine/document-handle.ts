import { proxy, transfer, wrap } from 'comlink';
import { createEffect, createMemo, createSignal, createRoot, type Accessor } from 'solid-js';
import type { Kind } from '../../domain/constants';
import type { Result } from '../../domain/result';
import type { DocumentPort } from '../../worker/session/document-port';
import type { Notice, Problem } from '../../worker/problems';
import type { ServiceOf } from '../../worker/registry';
import type { DocumentStatus } from '../../worker/session/session';
import { clearPassingNotice, clearRefusal } from '../ui/toasts';
import type { Remote } from './remote';
import { engine } from './engine';

type Task<Api, Value> = (api: Remote<Api>) => Promise<Value>;

/** The open document, as the page sees it. Its state stays in the worker. */
export interface DocumentHandle<K extends Kind = Kind> {
  readonly kind: K;
  /** Whether the registry has Inside tabs for this kind. */
  readonly hasInside: boolean;
  readonly status: Accessor<DocumentStatus>;
  /** Rises whenever the document, or something its service shows, has changed. */
  readonly version: Accessor<number>;
  /** True only when every edit so far is in a completed transaction. */
  readonly isSaved: Accessor<boolean>;

  /**
   * A view that is asked for again after each change, and when a signal read in `task` changes.
   * It is undefined until the first answer, then keeps each answer until the next.
   */
  view<Value>(task: Task<ServiceOf<K>, Value>): Accessor<Value | undefined>;
  /** A command that may store something: "Saved" is withheld until it has. */
  edit<Value>(task: Task<ServiceOf<K>, Value>): Promise<Value>;
  /** A question, or a command that stores nothing. */
  ask<Value>(task: Task<ServiceOf<K>, Value>): Promise<Value>;

  /** As `ask` and `edit`, for what the frame offers beside the tool's service. */
  askPort<Value>(task: Task<DocumentPort<ServiceOf<K>>, Value>): Promise<Value>;
  editPort<Value>(task: Task<DocumentPort<ServiceOf<K>>, Value>): Promise<Value>;
  /** Also takes down the notice of the last edit, which would no longer be true. */
  undoOrRedo(direction: 'undo' | 'redo'): Promise<void>;
  /** Waits for the writes under way, and says whether everything is stored. */
  readonly settle: () => Promise<boolean>;
}

export type Connection<K extends Kind> =
  | { readonly handle: DocumentHandle<K>; readonly notices: readonly Notice[] }
  | { readonly elsewhere: Kind };

const [editsUnderWay, setEditsUnderWay] = createSignal(0);

/** Whether an edit has been sent to the worker, and its save has not ended yet. */
export function isEditing(): boolean {
  return editsUnderWay() > 0;
}

function createHandle<K extends Kind>(
  kind: K,
  hasInside: boolean,
  port: Remote<DocumentPort<ServiceOf<K>>>,
  status: Accessor<DocumentStatus>,
  receive: (status: DocumentStatus) => void,
): DocumentHandle<K> {
  const version = createRoot(() => createMemo(() => status().version));
  const askPort: DocumentHandle<K>['askPort'] = (task) => engine.run(() => task(port));

  async function settle(): Promise<boolean> {
    const settled = await askPort((remote) => remote.settled());
    receive(settled);
    return settled.isSaved;
  }

  const editPort: DocumentHandle<K>['editPort'] = async (task) => {
    clearRefusal();
    setEditsUnderWay((count) => count + 1);
    try {
      return await askPort(task);
    } finally {
      void settle().finally(() => setEditsUnderWay((count) => count - 1));
    }
  };

  async function undoOrRedo(direction: 'undo' | 'redo'): Promise<void> {
    clearPassingNotice();
    await editPort((remote) => remote[direction]());
  }

  const service = port.service as Remote<ServiceOf<K>>;
  const ask: DocumentHandle<K>['ask'] = (task) => askPort(() => task(service));

  function view<Value>(task: Task<ServiceOf<K>, Value>): Accessor<Value | undefined> {
    const [value, setValue] = createSignal<Value>();
    const [retries, setRetries] = createSignal(0);
    let [isAsking, isOutdated] = [false, false];
    createEffect(() => {
      version();
      retries();
      // Changes during a request cause one more request. `coalesce` cannot do this here: `task`
      // must run inside the effect, so that the signals it reads are tracked.
      isOutdated = isAsking;
      if (isAsking) return;
      isAsking = true;
      void ask(task)
        .then((answer) => setValue(() => answer))
        .finally(() => {
          isAsking = false;
          if (isOutdated) setRetries((count) => count + 1);
        });
    });
    return value;
  }

  const edit: DocumentHandle<K>['edit'] = (task) => editPort(() => task(service));
  const isSaved = (): boolean => !isEditing() && status().isSaved;
  return {
    kind,
    hasInside,
    status,
    version,
    isSaved,
    view,
    edit,
    ask,
    askPort,
    editPort,
    undoOrRedo,
    settle,
  };
}

export async function connect<K extends Kind>(
  kind: K,
  id: string,
): Promise<Result<Connection<K>, Problem>> {
  const [latest, setLatest] = createSignal<DocumentStatus>();
  const receive = (status: DocumentStatus): void => {
    setLatest((known) => (known && known.serial > status.serial ? known : status));
  };
  const { port1, port2 } = new MessageChannel();
  const opened = await engine.run((api) =>
    api.open(kind, id, transfer(port2, [port2]), proxy(receive)),
  );
  if (!opened.ok) return opened;
  if ('elsewhere' in opened.value) return { ok: true, value: opened.value };

  const { status, notices, hasInside } = opened.value;
  receive(status);
  const port = wrap(port1) as unknown as Remote<DocumentPort<ServiceOf<K>>>;
  const handle = createHandle(kind, hasInside, port, () => latest() ?? status, receive);
  return { ok: true, value: { handle, notices } };
}
