import { proxy, transfer, wrap } from 'comlink';
import { createEffect, createMemo, createSignal, createRoot, type Accessor } from 'solid-js';
import type { Kind } from '../../domain/constants';
import type { Result } from '../../domain/result';
import type { DocumentPort } from '../../worker/documents/document-port';
import type { Problem } from '../../worker/documents/problems';
import type { ServiceOf } from '../../worker/documents/registry';
import type { DocumentStatus } from '../../worker/documents/session';
import { clearRefusal } from '../ui/toasts';
import type { Distant } from './distant';
import { engine } from './engine';

type Task<Api, Value> = (api: Distant<Api>) => Promise<Value>;

/** The open document, as the page sees it. Its state stays in the worker. */
export interface DocumentHandle<K extends Kind = Kind> {
  readonly kind: K;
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
  /** As `view`, for one that is costly to make or draw: after an edit, it lets the save go first. */
  heavyView<Value>(task: Task<ServiceOf<K>, Value>): Accessor<Value | undefined>;
  /** A command that may store something: "Saved" is withheld until it has. */
  edit<Value>(task: Task<ServiceOf<K>, Value>): Promise<Value>;
  /** A question, or a command that stores nothing. */
  ask<Value>(task: Task<ServiceOf<K>, Value>): Promise<Value>;

  /** As `ask` and `edit`, for what the frame offers beside the tool's service. */
  askPort<Value>(task: Task<DocumentPort<ServiceOf<K>>, Value>): Promise<Value>;
  editPort<Value>(task: Task<DocumentPort<ServiceOf<K>>, Value>): Promise<Value>;
  /** Waits for the writes under way, and says whether everything is stored. */
  readonly settle: () => Promise<boolean>;
}

export type Connection<K extends Kind> =
  | { readonly handle: DocumentHandle<K>; readonly isSalvaged: boolean }
  | { readonly elsewhere: Kind };

function createHandle<K extends Kind>(
  kind: K,
  port: Distant<DocumentPort<ServiceOf<K>>>,
  status: Accessor<DocumentStatus>,
  receive: (status: DocumentStatus) => void,
): DocumentHandle<K> {
  const [editsUnderWay, setEditsUnderWay] = createSignal(0);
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

  const service = port.service as Distant<ServiceOf<K>>;
  const ask: DocumentHandle<K>['ask'] = (task) => askPort(() => task(service));

  const savedVersion = createRoot(() =>
    createMemo<number>((before) => (editsUnderWay() === 0 ? version() : before), version()),
  );

  function follow<Value>(
    changes: Accessor<number>,
    task: Task<ServiceOf<K>, Value>,
  ): Accessor<Value | undefined> {
    const [value, setValue] = createSignal<Value>();
    let [asked, shown] = [0, 0];
    createEffect(() => {
      changes();
      const turn = ++asked;
      void ask(task).then((answer) => {
        if (turn < shown) return;
        shown = turn;
        setValue(() => answer);
      });
    });
    return value;
  }

  const edit: DocumentHandle<K>['edit'] = (task) => editPort(() => task(service));
  const isSaved = (): boolean => editsUnderWay() === 0 && status().isSaved;
  const view: DocumentHandle<K>['view'] = (task) => follow(version, task);
  const heavyView: DocumentHandle<K>['view'] = (task) => follow(savedVersion, task);
  return { kind, status, version, isSaved, view, heavyView, edit, ask, askPort, editPort, settle };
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

  const { status, isSalvaged } = opened.value;
  receive(status);
  const port = wrap(port1) as unknown as Distant<DocumentPort<ServiceOf<K>>>;
  const handle = createHandle(kind, port, () => latest() ?? status, receive);
  return { ok: true, value: { handle, isSalvaged } };
}
