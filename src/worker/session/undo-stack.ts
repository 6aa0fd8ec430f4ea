const DEPTH = 1_000;

/** The inverses of one step's changes, in the order those changes were made. */
interface Step {
  readonly inverses: unknown[];
  readonly group?: symbol | undefined;
}

/** Undo and redo, kept as inverse changes so that a step costs only the size of its edit. */
export class UndoStack {
  private past: Step[] = [];
  private future: Step[] = [];
  /** What the latest step took from redo, in case that step is rolled back. */
  private displaced: Step[] = [];

  /** `apply` makes a change and returns its inverse. */
  constructor(private readonly apply: (change: unknown) => unknown) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(inverse: unknown, group?: symbol): void {
    const latest = this.past.at(-1);
    if (group && latest?.group === group && !this.canRedo) {
      latest.inverses.push(inverse);
      return;
    }
    this.displaced = this.future;
    this.future = [];
    if (this.past.push({ inverses: [inverse], group }) > DEPTH) this.past.shift();
  }

  undo(): boolean {
    return this.move(this.past, this.future);
  }

  redo(): boolean {
    return this.move(this.future, this.past);
  }

  /** Takes back the latest step as if it had never been made. */
  rollBack(group: symbol): boolean {
    if (this.past.at(-1)?.group !== group) return false;
    this.future = this.displaced;
    return this.move(this.past, []);
  }

  clear(): void {
    this.past = [];
    this.future = [];
    this.displaced = [];
  }

  private move(from: Step[], to: Step[]): boolean {
    const step = from.pop();
    if (!step) return false;
    this.displaced = [];
    to.push({ inverses: step.inverses.reverse().map((change) => this.apply(change)) });
    return true;
  }
}
