import type { Mark, Write } from '../steps';
import { Structure } from '../structure';

/** What one press of "next" shows: a mark with its writes, or a single pointer. */
export interface Step {
  /** The latest mark. Only a bare rewrite of a field has none. */
  readonly mark: Mark | undefined;
  /** Set when the step is this one write, not the mark itself. */
  readonly pointer: Write | undefined;
  readonly writes: Write[];
}

/** How often each mark has occurred, and each kind of write. */
export type EventCounts = Map<string, number>;

/** Of the slot writes, only storing into an array counts. */
export function countEvent(counts: EventCounts, event: Mark | Write, by = 1): void {
  if (event.kind === 'slot' && (typeof event.field !== 'number' || event.to === undefined)) return;
  const name = event.kind === 'mark' ? event.name : event.kind;
  counts.set(name, (counts.get(name) ?? 0) + by);
}

/** What one operation did to one structure. A long one keeps its last steps, and counts them all. */
export class Recording {
  hasWrites = false;
  /** The first mark, which says what is being done however many steps are dropped. */
  opening: Mark | undefined;
  readonly totals: EventCounts = new Map();
  /** The number of steps so far, dropped ones included. */
  begun = 0;
  private kept: Step[] = [];
  private latest: Step | undefined;
  private readonly stepsByPointer: boolean;

  constructor(
    readonly source: object,
    private readonly limit = 2_000,
  ) {
    this.stepsByPointer = source instanceof Structure && source.stepsByPointer;
  }

  get steps(): readonly Step[] {
    this.trim();
    return this.kept;
  }

  /** The number of earlier steps that were not kept. */
  get dropped(): number {
    return this.begun - this.steps.length;
  }

  add(event: Mark | Write): void {
    countEvent(this.totals, event);
    if (event.kind === 'mark') {
      this.opening ??= event;
      this.begin(event, undefined);
      return;
    }
    let step = this.latest ?? this.begin(undefined, undefined);
    if (event.kind === 'link' && this.stepsByPointer) step = this.begin(step.mark, event);
    step.writes.push(event);
    this.hasWrites = true;
  }

  /** The counts before these last steps have been played. */
  countsBefore(remaining: readonly Step[]): EventCounts {
    const counts = new Map(this.totals);
    for (const { mark, pointer, writes } of remaining) {
      if (mark && !pointer) countEvent(counts, mark, -1);
      for (const write of writes) countEvent(counts, write, -1);
    }
    return counts;
  }

  private begin(mark: Mark | undefined, pointer: Write | undefined): Step {
    // Trimming in bulk keeps recording O(1) a step.
    if (this.kept.length >= 2 * this.limit) this.trim();
    const step: Step = { mark, pointer, writes: [] };
    this.kept.push((this.latest = step));
    this.begun++;
    return step;
  }

  private trim(): void {
    if (this.kept.length > this.limit) this.kept = this.kept.slice(-this.limit);
  }
}
