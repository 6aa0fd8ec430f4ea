import { snapshotOf, type Content } from '../storage/content';
import { UndoStack } from './undo-stack';
import { Autosave, type Removal, type SavePoint } from './autosave';
import type { ChangeCause, CommitOptions, OpenDocument } from './open-document';
import type { Problem } from '../problems';
import type { Entry, Snapshot } from '../storage/record';
import type { SideWrite } from '../storage/store';

export interface DocumentStatus {
  /** Rises with each status, because they reach the page by two channels. */
  readonly serial: number;
  /** Rises whenever the page's views may be out of date. */
  readonly version: number;
  readonly id: string;
  readonly title: string;
  /** The document that this one looked like when it was opened from a file. */
  readonly resembles: string | undefined;
  readonly isSaved: boolean;
  readonly problem: Problem | undefined;
  readonly removal: Removal | undefined;
  /** Rises when another tab wrote first and this one carried on as a copy. */
  readonly conflicts: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** What is stored beside a step's changes: when it is first made, when undone, and when redone. */
export type StepWrites = Readonly<Record<'first' | 'undo' | 'redo', SideWrite>>;

/** A write to storage that is undone and redone with the changes, such as binning a combined copy. */
class SideStep {
  constructor(
    readonly write: SideWrite,
    readonly inverse: () => SideStep,
  ) {}
}

/** A document while it is open: its edits, its undo, and who is told about them. */
export class Session implements OpenDocument<unknown, unknown> {
  readonly autosave: Autosave;
  onStatus: ((status: DocumentStatus) => void) | undefined;

  private readonly undoStack = new UndoStack((change) => this.apply(change));
  private readonly listeners = new Set<(cause: ChangeCause) => void>();
  private readonly closing = new AbortController();
  private serial = 0;
  private version = 0;
  private statusIsDue = false;

  constructor(
    entry: Entry,
    readonly content: Content,
    savePoint: SavePoint = {},
  ) {
    this.autosave = new Autosave(entry, content, savePoint, {
      onStatus: () => this.publish(),
      onFollow: () => {
        // Our inverses were made for a state that no longer exists.
        this.undoStack.clear();
        this.changed('other-tab');
      },
    });
  }

  get state(): unknown {
    return this.content.state;
  }

  get id(): string {
    return this.autosave.entry.id;
  }

  get title(): string {
    return this.autosave.entry.title;
  }

  get closed(): AbortSignal {
    return this.closing.signal;
  }

  commit(change: unknown, { group, undoable = true }: CommitOptions = {}): void {
    const inverse = this.apply(change);
    if (undoable) this.undoStack.record(inverse, group);
    this.changed('edit');
  }

  /** Makes the changes as one step. Nobody sees the states in between. */
  commitAll(changes: readonly unknown[], { first, undo, redo }: StepWrites): void {
    const undoing = (): SideStep => new SideStep(undo, () => new SideStep(redo, undoing));
    const group = Symbol();
    for (const change of [new SideStep(first, undoing), ...changes]) {
      this.undoStack.record(this.apply(change), group);
    }
    this.changed('replaced');
  }

  rollBack(group: symbol): void {
    if (this.undoStack.rollBack(group)) this.changed('undo');
  }

  undo(): void {
    if (this.undoStack.undo()) this.changed('undo');
  }

  redo(): void {
    if (this.undoStack.redo()) this.changed('redo');
  }

  refresh(): void {
    this.version++;
    this.publish();
  }

  subscribe(listener: (cause: ChangeCause) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  snapshot(): Snapshot {
    return snapshotOf(this.content);
  }

  text(): string {
    return this.content.type.write(this.state, this.title);
  }

  status(): DocumentStatus {
    const { entry, isSaved, problem, removal, conflicts } = this.autosave;
    const { canUndo, canRedo } = this.undoStack;
    const counters = { serial: ++this.serial, version: this.version, conflicts };
    return {
      ...counters,
      id: entry.id,
      title: entry.title,
      resembles: entry.resembles,
      isSaved,
      problem,
      removal,
      canUndo,
      canRedo,
    };
  }

  close(): void {
    this.onStatus = undefined;
    this.autosave.stop();
    this.closing.abort();
  }

  private apply(change: unknown): unknown {
    if (change instanceof SideStep) {
      this.autosave.addBeside(change.write);
      return change.inverse();
    }
    const inverse = this.content.type.apply(this.state, change);
    this.autosave.add(change);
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
