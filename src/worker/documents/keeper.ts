import { defined } from '../../domain/defined';
import { catchUp, snapshotOf, type Content } from './content';
import { list } from './listing';
import { attempt, isOfStorage, Refusal, type Problem } from './problems';
import { newEntry, type DocumentRecord, type Entry } from './record';
import * as store from './store';
import { copyTitle } from './titles';

const RETRY_MS = 3_000;
const IDLE_MS = 3_000;
const LONGEST_LOG = 200;

export interface KeeperEvents {
  /** The entry, or whether it is saved, has changed. */
  onStatus(): void;
  /** The content has caught up with another tab. */
  onFollow(): void;
}

/**
 * Keeps one document in memory and its stored copy in step: appends changes, follows other tabs,
 * folds the log when idle, and holds on to whatever storage will not take yet.
 */
export class Keeper {
  /** Why the latest attempt to save failed. */
  problem: Problem | undefined;
  /** How many times this document was split off because another tab had written first. */
  splits = 0;

  private pending: unknown[] = [];
  private renamed = false;
  private tasks: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopped = false;

  /** `record` is absent until the document is first stored. */
  constructor(
    public entry: Entry,
    private record: DocumentRecord | undefined,
    private readonly content: Content,
    private readonly events: KeeperEvents,
  ) {}

  get isSaved(): boolean {
    return this.record !== undefined && this.pending.length === 0 && !this.renamed;
  }

  add(change: unknown): void {
    // While storage is failing the retry timer sets the pace, not the user's edits.
    if (this.pending.push(change) === 1 && !this.problem) void this.save();
  }

  rename(title: string): void {
    this.entry = { ...this.entry, title };
    this.renamed = true;
    void this.save();
  }

  /** Resolves when everything so far is stored, or storing it has failed. */
  save(): Promise<void> {
    return this.inTurn(async () => {
      const result = await attempt(() => this.flush());
      this.problem = result.ok ? undefined : result.problem;
      this.events.onStatus();
      clearTimeout(this.timer);
      if (this.stopped) return;
      if (result.ok) this.timer = setTimeout(() => void this.foldLog(), IDLE_MS);
      else this.timer = setTimeout(() => void this.save(), RETRY_MS);
    });
  }

  /** Resolves when the writes under way have ended, without starting another. */
  settled(): Promise<void> {
    return this.inTurn(() => Promise.resolve());
  }

  /** Catches up with storage, unless that would discard something unsaved. */
  follow(): Promise<void> {
    return this.inTurn(async () => {
      const known = this.record;
      if (!known) return;
      const loaded = await attempt(() => store.load(known.id, known.revision));
      // A failure here loses nothing, and the next save meets and reports the same cause.
      if (!loaded.ok || !this.isSaved) return;
      const { record } = loaded.value;
      // Staying behind makes the next edit a copy, instead of adding to a log that we cannot read.
      if (record.lineage !== known.lineage) return;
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
  isBehind({ id, revision = -1, title }: store.Announcement): boolean {
    return (
      id === this.record?.id && (revision > this.record.revision || title !== this.entry.title)
    );
  }

  stop(): void {
    this.stopped = true;
    clearTimeout(this.timer);
  }

  /** Storage work runs one task at a time. A task's error goes to its caller, not to the next. */
  private inTurn(task: () => Promise<void>): Promise<void> {
    const running = this.tasks.then(task);
    this.tasks = Promise.allSettled([running]);
    return running;
  }

  private async flush(): Promise<void> {
    while (!this.isSaved) {
      if (!this.record) await this.insert();
      else if (this.pending.length > 0) await this.append(this.record);
      else await this.storeTitle();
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
    const changes = [...this.pending];
    const outcome = await store.append(base, changes, this.content.type.storageVersion);
    if (typeof outcome === 'object') {
      this.pending.splice(0, changes.length);
      this.record = outcome;
      return;
    }
    if (outcome === 'stale') {
      const { entries } = await list();
      this.entry = { ...this.entry, title: copyTitle(this.entry.title, entries) };
      this.splits++;
    }
    // A fresh id even when the old one is gone, because another tab may bring it back too.
    this.entry = newEntry(base.kind, this.entry.title);
    this.record = undefined;
  }

  private async storeTitle(): Promise<void> {
    const { id, kind, title } = this.entry;
    const result = await attempt(() => store.update(id, { title, binned: false }));
    if (result.ok) this.renamed = this.entry.title !== title;
    else if (isOfStorage(result.problem)) throw new Refusal(result.problem);
    else [this.entry, this.record] = [newEntry(kind, this.entry.title), undefined];
  }

  private foldLog(): Promise<void> {
    return this.inTurn(async () => {
      const { record } = this;
      if (!record || !this.isSaved) return;
      if (record.revision - record.snapshotRevision < LONGEST_LOG) return;
      const folded = await attempt(() => store.fold(record, snapshotOf(this.content)));
      // A fold that fails leaves the log whole, and is tried again after the next edit.
      if (folded.ok) this.record = folded.value;
    });
  }
}
