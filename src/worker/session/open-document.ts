/** `replaced` is by combining, or by going back to an earlier version. */
export type ChangeCause = 'edit' | 'undo' | 'redo' | 'other-tab' | 'replaced';

export interface CommitOptions {
  /** Consecutive commits with the same group, such as one brush stroke, are undone together. */
  readonly group?: symbol;
  /** False keeps the change out of the history. It must not invalidate any earlier inverse. */
  readonly undoable?: boolean;
}

/** The open document, as a tool's service sees it. */
export interface OpenDocument<State, Change> {
  /** Read it afresh each time: catching up with another tab may replace it. */
  readonly state: State;
  /** It changes when the document carries on as a copy. */
  readonly id: string;
  readonly title: string;
  /** Aborts when the document closes; a service stops its timers and loops then. */
  readonly closed: AbortSignal;

  /** Applies a valid change at once, saves it, and has the page ask for its views again. */
  commit(change: Change, options?: CommitOptions): void;
  /** Takes back the latest commits if they are of this group, leaving nothing to redo. */
  rollBack(group: symbol): void;
  /** Has the page ask for its views again, after something changed that is not stored. */
  refresh(): void;
  /** Listens after each change of the state. Returns the function that stops listening. */
  subscribe(listener: (cause: ChangeCause) => void): () => void;
}
