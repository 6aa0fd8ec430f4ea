import type { Content } from './content';
import { History } from './history';
import { Keeper } from './keeper';
import type { ChangeCause, CommitOptions, OpenDocument } from './open-document';
import type { Problem } from './problems';
import type { DocumentRecord, Entry } from './record';

export interface DocumentStatus {
  /** Rises with each status, because they reach the page by two channels. */
  readonly serial: number;
  /** Rises whenever the page's views may be out of date. */
  readonly version: number;
  readonly id: string;
  readonly title: string;
  readonly isSaved: boolean;
  readonly problem: Problem | undefined;
  /** Rises when another tab wrote first and this one carried on as a copy. */
  readonly splits: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** A document while it is open: its edits, its history, and who is told about them. */
export class Session implements OpenDocument<unknown, unknown> {
  readonly keeper: Keeper;
  onStatus: ((status: DocumentStatus) => void) | undefined;

  private readonly history = new History((change) => this.apply(change));
  private readonly listeners = new Set<(cause: ChangeCause) => void>();
  private readonly closing = new AbortController();
  private serial = 0;
  private version = 0;
  private statusIsDue = false;

  constructor(
    entry: Entry,
    readonly content: Content,
    record?: DocumentRecord,
  ) {
    this.keeper = new Keeper(entry, record, content, {
      onStatus: () => this.publish(),
      onFollow: () => {
        // Our inverses were made for a state that no longer exists.
        this.history.clear();
        this.changed('other-tab');
      },
    });
  }

  get state(): unknown {
    return this.content.state;
  }

  get title(): string {
    return this.keeper.entry.title;
  }

  get closed(): AbortSignal {
    return this.closing.signal;
  }

  commit(change: unknown, { group, undoable = true }: CommitOptions = {}): void {
    const inverse = this.apply(change);
    if (undoable) this.history.record(inverse, group);
    this.changed('edit');
  }

  rollBack(group: symbol): void {
    if (this.history.rollBack(group)) this.changed('undo');
  }

  undo(): void {
    if (this.history.undo()) this.changed('undo');
  }

  redo(): void {
    if (this.history.redo()) this.changed('redo');
  }

  refresh(): void {
    this.version++;
    this.publish();
  }

  subscribe(listener: (cause: ChangeCause) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  text(): string {
    return this.content.type.write(this.state, this.title);
  }

  status(): DocumentStatus {
    const { entry, isSaved, problem, splits } = this.keeper;
    const { canUndo, canRedo } = this.history;
    const counters = { serial: ++this.serial, version: this.version, splits };
    return { ...counters, id: entry.id, title: entry.title, isSaved, problem, canUndo, canRedo };
  }

  close(): void {
    this.onStatus = undefined;
    this.keeper.stop();
    this.closing.abort();
  }

  private apply(change: unknown): unknown {
    const inverse = this.content.type.apply(this.state, change);
    this.keeper.add(change);
    return inverse;
  }

  private changed(cause: ChangeCause): void {
    for (const listener of this.listeners) listener(cause);
    this.refresh();
  }

  /** One status for all the changes of one command. */
  private publish(): void {
    if (this.statusIsDue) return;
    this.statusIsDue = true;
    queueMicrotask(() => {
      this.statusIsDue = false;
      this.onStatus?.(this.status());
    });
  }
}
