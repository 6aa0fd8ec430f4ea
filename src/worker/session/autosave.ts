import { defined } from '../../domain/defined';
import { fail } from '../../domain/result';
import { catchUp, isCurrent, snapshotOf, type Content } from '../storage/content';
import { attempt, isOfStorage, Refusal, type Answer, type Problem } from '../problems';
import { newEntry, type DocumentRecord, type Entry, type NewVersion } from '../storage/record';
import * as store from '../storage/store';
import { copyTitle } from '../storage/titles';
import { addVersion } from '../storage/version-rows';
import { makeRoom, thinVersions } from '../storage/versions';

const RETRY_MS = 3_000;
const IDLE_MS = 3_000;
const STALL_MS = 10_000;
const LONGEST_LOG = 200;
/** A version is kept before the first edit of a visit, and before the first after this long. */
const VERSION_EVERY_MS = 5 * 60 * 1_000;

/** What happened to a stored document behind the back of the tab that has it open. */
export type Removal = 'binned' | 'erased';

/** How far a document in memory is stored: its record, if any, and the changes since. */
export interface SavePoint {
  readonly record?: DocumentRecord | undefined;
  readonly pending?: readonly unknown[];
}

export interface AutosaveEvents {
  /** The entry, or whether it is saved, has changed. */
  onStatus(): void;
  /** The content has caught up with another tab. */
  onFollow(): void;
}

/**
 * Keeps one document in memory and its stored copy in step: appends changes, follows other tabs,
 * compacts the log when idle, and retries what storage refused.
 */
export class Autosave {
  /** Why the latest attempt to save failed. */
  problem: Problem | undefined;
  /** How many times another tab wrote first, so that this document became a copy. */
  conflicts = 0;

  /** Absent until the document is first stored. */
  private record: DocumentRecord | undefined;
  private readonly pending: unknown[];
  /** Whether the title must be written. Writing it also takes the document out of the bin. */
  private isTitleDue: boolean;
  private isErased = false;
  /** To be written in the same transaction as the pending changes. */
  private readonly beside: store.SideWrite[] = [];
  private lastVersionAt: number | undefined;
  private isThinningDue = false;
  private tasks: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  constructor(
    public entry: Entry,
    private readonly content: Content,
    { record, pending = [] }: SavePoint,
    private readonly events: AutosaveEvents,
  ) {
    this.record = record;
    this.pending = [...pending];
    this.isTitleDue = record !== undefined && record.title !== entry.title;
  }

  get savePoint(): SavePoint {
    return { record: this.record, pending: [...this.pending] };
  }

  get removal(): Removal | undefined {
    if (this.isErased) return 'erased';
    return this.record?.binned ? 'binned' : undefined;
  }

  get isSaved(): boolean {
    return this.record !== undefined && this.pending.length === 0 && !this.isTitleDue;
  }

  add(change: unknown): void {
    // While storage is failing the retry timer sets the pace, not the user's edits.
    if (this.pending.push(change) === 1 && !this.problem) void this.save();
  }

  /** Call it in the same turn as `add`. */
  addBeside(write: store.SideWrite): void {
    this.beside.push(write);
  }

  /** Keeps the document as it is now, once that is stored. */
  keepVersion(version: Pick<NewVersion, 'reason' | 'name'>): Answer<void> {
    const { entry, record, pending } = this;
    const revision = record && record.revision + pending.length;
    return this.enqueue(async () => {
      if (this.problem) return fail(this.problem);
      const { id } = this.entry;
      const kept = { ...version, revision: id === entry.id ? revision : undefined };
      return attempt(() =>
        store.writeBeside(id, (transaction, now) => addVersion(transaction, now, kept)),
      );
    });
  }

  rename(title: string): void {
    this.entry = { ...this.entry, title };
    this.isTitleDue = true;
    void this.save();
  }

  /** Takes the document out of the bin, or stores it again if it was erased. */
  keep(): void {
    this.rename(this.entry.title);
  }

  /** Resolves when everything so far is stored, or storing it has failed. */
  save(): Promise<void> {
    return this.enqueue(async () => {
      let result = await attempt(() => this.flush());
      while (!result.ok && result.problem.code === 'storage-full' && (await makeRoom())) {
        result = await attempt(() => this.flush());
      }
      this.problem = result.ok ? undefined : result.problem;
      this.events.onStatus();
      if (result.ok) this.later(() => this.tidy(), IDLE_MS);
      else this.later(() => this.save(), RETRY_MS);
    });
  }

  /** Resolves when the writes under way have ended, or have lasted so long that it is a problem. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      const stall = setTimeout(() => {
        if (!this.isSaved) this.problem = { code: 'storage-stalled' };
        resolve();
      }, STALL_MS);
      void this.tasks.then(() => {
        clearTimeout(stall);
        resolve();
      });
    });
  }

  /** Catches up with storage, unless that would discard something unsaved. */
  follow(): Promise<void> {
    return this.enqueue(async () => {
      const known = this.record;
      if (!known) return;
      const loaded = await attempt(() => store.load(known.id, known.revision));
      if (!this.isSaved) return;
      // Another lineage under the same id means that ours was erased, and a backup restored.
      const isErased = loaded.ok
        ? loaded.value.record.lineage !== known.lineage
        : loaded.problem.code === 'document-missing';
      if (isErased) {
        this.isErased = true;
        this.events.onStatus();
      }
      // Storage cannot be opened while the browser is clearing it.
      if (!loaded.ok && isOfStorage(loaded.problem)) this.later(() => this.follow(), RETRY_MS);
      if (isErased || !loaded.ok) return;
      const { record } = loaded.value;
      // If this fails, the next edit makes a copy instead of adding to a log that we cannot read.
      const caught = await attempt(() => {
        catchUp(this.content, known.revision, loaded.value);
        this.entry = this.record = record;
      });
      if (!caught.ok) return;
      if (record.revision === known.revision) this.events.onStatus();
      else this.events.onFollow();
    });
  }

  /** Whether an announced write is one that this copy has not seen. */
  isBehind({ id, revision = -1, title, binned }: store.Announcement): boolean {
    const { record } = this;
    if (id !== record?.id) return false;
    return revision > record.revision || title !== this.entry.title || binned !== record.binned;
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** Replaces whatever was to be done later. */
  private later(task: () => Promise<void>, delay: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => void task(), delay);
  }

  /** Storage work runs one task at a time. A task's error goes to its caller, not to the next. */
  private enqueue<Value>(task: () => Promise<Value>): Promise<Value> {
    const running = this.tasks.then(task);
    this.tasks = Promise.allSettled([running]);
    return running;
  }

  /** A mark on the revision before these changes, which costs one small row. */
  private dueVersion({ revision }: DocumentRecord): store.SideWrite[] {
    const { lastVersionAt } = this;
    if (lastVersionAt !== undefined && Date.now() - lastVersionAt < VERSION_EVERY_MS) return [];
    const reason = lastVersionAt === undefined ? 'visit' : 'work';
    return [(transaction, record) => addVersion(transaction, record, { reason, revision })];
  }

  private async flush(): Promise<void> {
    while (!this.isSaved) {
      if (this.isErased) this.startAfresh();
      if (!this.record) await this.insert();
      else if (this.pending.length > 0) await this.append(this.record);
      else await this.storeTitle(this.record);
    }
  }

  private async insert(): Promise<void> {
    const { entry, pending } = this;
    const included = pending.length;
    const [record] = await store.insert([{ entry, snapshot: snapshotOf(this.content) }]);
    pending.splice(0, included);
    this.record = defined(record);
  }

  private async append(base: DocumentRecord): Promise<void> {
    const [changes, beside, due] = [[...this.pending], [...this.beside], this.dueVersion(base)];
    // A log never mixes versions, so a record that is still old gets a snapshot, changes included.
    const written = isCurrent(this.content.type, base)
      ? await store.append(base, changes, [...due, ...beside])
      : await store.replaceSnapshot(base, snapshotOf(this.content));
    if (typeof written === 'object') {
      this.pending.splice(0, changes.length);
      this.beside.splice(0, beside.length);
      if (due.length > 0) [this.lastVersionAt, this.isThinningDue] = [Date.now(), true];
      this.record = written;
      return;
    }
    if (written === 'stale') {
      const { entries } = await store.list();
      this.entry = { ...this.entry, title: copyTitle(this.entry.title, entries) };
      this.conflicts++;
    }
    this.startAfresh();
  }

  private async storeTitle(record: DocumentRecord): Promise<void> {
    const { id, title } = this.entry;
    const result = await attempt(() => store.update({ id, title, binned: false }));
    if (result.ok) {
      this.isTitleDue = this.entry.title !== title;
      this.record = { ...record, title, binned: false };
    } else if (isOfStorage(result.problem)) throw new Refusal(result.problem);
    else this.startAfresh();
  }

  /** Carries on as a new document. Even a free id is not reused: another tab may bring it back. */
  private startAfresh(): void {
    this.entry = newEntry(this.entry.kind, this.entry.title);
    this.record = undefined;
    this.isErased = false;
    this.beside.length = 0;
  }

  private async tidy(): Promise<void> {
    const hasCompacted = await this.compactLog();
    if (!hasCompacted && !this.isThinningDue) return;
    this.isThinningDue = false;
    // If this fails, the versions wait for the next time.
    await attempt(thinVersions);
  }

  private compactLog(): Promise<boolean> {
    return this.enqueue(async () => {
      const { record } = this;
      if (!record || !this.isSaved) return false;
      if (record.revision - record.snapshotRevision < LONGEST_LOG) return false;
      const written = await attempt(() => store.replaceSnapshot(record, snapshotOf(this.content)));
      // A failure leaves the log whole, and this is tried again after the next edit.
      if (written.ok && typeof written.value === 'object') this.record = written.value;
      return written.ok;
    });
  }
}
