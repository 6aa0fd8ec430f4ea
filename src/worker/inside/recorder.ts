import { Recording } from '../../domain/structures/playback/recording';
import type { Observer, Operation, Write } from '../../domain/structures/steps';
import type { OpenDocument } from '../session/open-document';

/** While Inside is closed, an operation with more events than this is not worth slowing down. */
const MOST_EVENTS_UNSEEN = 20_000;
const RECENT = 20;

interface Observable {
  observe?(observer: Observer | undefined): void;
}

export interface RecordedOperation {
  readonly serial: number;
  /** What the tool called it, if it did. */
  readonly request: Operation | undefined;
  /** One for each structure that it touched. */
  readonly recordings: readonly Recording[];
}

/** Adds one if there is none. A large sort asks millions of times, so this allocates nothing else. */
function recordingOf(source: object, recordings: Recording[]): Recording {
  for (const recording of recordings) if (recording.source === source) return recording;
  const recording = new Recording(source);
  recordings.push(recording);
  return recording;
}

/**
 * Keeps, for each structure, the last operation that touched it. All the events of one synchronous
 * call are one operation, so no tool has to say where an operation ends.
 */
export class Recorder {
  /** Of the last operation that was kept. */
  serial = 0;
  /** Whether Inside is open. Then every operation is recorded, however long. */
  isWatched = false;
  /** The last few operations, the latest last. */
  recent: readonly RecordedOperation[] = [];

  private operations = new WeakMap<object, RecordedOperation>();
  private current: { request?: Operation; recordings: Recording[]; events: number } | undefined;
  private readonly writeListeners = new Set<(write: Write) => void>();
  private operationListener: ((operation: RecordedOperation) => void) | undefined;

  /** Records from the start, so that Inside can show what was done just before it was opened. */
  constructor(private readonly document: OpenDocument<unknown, unknown>) {
    // Catching up with another tab may replace the state.
    document.subscribe(() => this.attach(this.observer));
    this.attach(this.observer);
  }

  private readonly observer: Observer = (event) => {
    if (!this.current) queueMicrotask(() => this.finish());
    const current = (this.current ??= { recordings: [], events: 0 });
    if (!this.isWatched && ++current.events > MOST_EVENTS_UNSEEN) {
      if (current.events === MOST_EVENTS_UNSEEN + 1) this.attach(undefined);
      return;
    }
    if (event.kind === 'operation') {
      // Look-ups made before the operation is named are the tool checking the request.
      if (!current.request) current.recordings = current.recordings.filter((r) => r.hasWrites);
      current.request ??= event;
      return;
    }
    recordingOf(event.source, current.recordings).add(event);
    if (event.kind === 'mark' || this.writeListeners.size === 0) return;
    for (const listener of this.writeListeners) listener(event);
  };

  lastOn(source: object): RecordedOperation | undefined {
    return this.operations.get(source);
  }

  /** Tells the one listener of each operation that is kept, once it has ended. */
  onOperation(listener: (operation: RecordedOperation) => void): void {
    this.operationListener = listener;
  }

  /** Returns the function that stops listening. */
  onWrite(listener: (write: Write) => void): () => void {
    this.writeListeners.add(listener);
    return () => this.writeListeners.delete(listener);
  }

  private attach(observer: Observer | undefined): void {
    (this.document.state as Observable).observe?.(observer);
  }

  private finish(): void {
    const { request, recordings = [], events = 0 } = this.current ?? {};
    this.current = undefined;
    if (events > MOST_EVENTS_UNSEEN) {
      // The earlier recordings no longer lead to the structures as they are.
      this.operations = new WeakMap();
      this.recent = [];
      this.attach(this.observer);
      return;
    }
    // An unnamed call that writes nothing is only a view being built.
    const kept = recordings.filter((recording) => request ?? recording.hasWrites);
    if (kept.length === 0) return;
    const operation = { serial: ++this.serial, request, recordings: kept };
    for (const { source } of kept) this.operations.set(source, operation);
    this.recent = [...this.recent, operation].slice(-RECENT);
    if (this.isWatched) this.operationListener?.(operation);
  }
}
