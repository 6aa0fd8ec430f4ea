import type { Mark, MarkName, Operation, Summary, Write } from '../../domain/structures/steps';
import type { CounterName } from './view';

export type Counts = Record<CounterName, number>;

/** What one press of "next" shows: a mark with its writes, or a single pointer. */
export interface Beat {
  /** The latest mark. Only a bare rewrite of a field has none. */
  readonly mark: Mark | undefined;
  /** Set when the beat is this one write, not the mark itself. */
  readonly pointer: Write | undefined;
  readonly writes: Write[];
}

const COUNTED: ReadonlyMap<MarkName, CounterName> = new Map([
  ['chain-step', 'comparisons'],
  ['chain-match', 'comparisons'],
  ['go-left', 'comparisons'],
  ['go-right', 'comparisons'],
  ['in-order', 'comparisons'],
  ['out-of-order', 'comparisons'],
  ['take-left', 'comparisons'],
  ['take-right', 'comparisons'],
  ['rotate-left', 'rotations'],
  ['rotate-right', 'rotations'],
  ['vector-shift', 'moves'],
  ['vector-store', 'moves'],
  ['swap', 'moves'],
  ['move-to-spare', 'moves'],
  ['move-to-array', 'moves'],
]);

/** Lists and matrices are taught pointer by pointer. Half a rotation would not even be a tree. */
const POINTER_BY_POINTER: ReadonlySet<MarkName> = new Set([
  'enqueue',
  'dequeue',
  'push',
  'insert-before',
  'pop',
  'shift',
  'unlink',
  'new-row',
  'new-column',
  'new-cell',
  'bypass-cell',
]);

export function counterOf({ mark, pointer }: Beat): CounterName | undefined {
  return mark && !pointer ? COUNTED.get(mark.name) : undefined;
}

/** What one operation did to one structure. A long one keeps its last beats. */
export class Track {
  operation: Operation | undefined;
  /** The very first mark, which says what is being done, however much is dropped. */
  opening: Mark | undefined;
  /** What the same operation did to other structures, which may hold the same items. */
  others: readonly Track[] = [];
  hasWrites = false;
  dropped = 0;
  readonly totals: Counts = { comparisons: 0, rotations: 0, pointerWrites: 0, moves: 0 };
  private kept: Beat[] = [];

  constructor(
    readonly source: object,
    /** The same for all the tracks of one operation. */
    readonly serial: number,
    private readonly limit: number,
  ) {}

  get beats(): readonly Beat[] {
    this.trim();
    return this.kept;
  }

  add(step: Mark | Write | Summary): void {
    if (step.kind === 'summary') {
      this.dropped += step.marks;
      this.totals.comparisons += step.comparisons;
      this.totals.moves += step.moves;
    } else if (step.kind === 'mark') {
      this.opening ??= step;
      this.begin(step, undefined);
      const counter = COUNTED.get(step.name);
      if (counter) this.totals[counter]++;
    } else if (step.from !== step.to) {
      let beat = this.kept.at(-1) ?? this.begin(undefined, undefined);
      if (step.kind === 'link') {
        this.totals.pointerWrites++;
        const { mark } = beat;
        if (mark && POINTER_BY_POINTER.has(mark.name)) beat = this.begin(mark, step);
      }
      beat.writes.push(step);
      this.hasWrites = true;
    }
  }

  /** The counters once `position` beats have been played. */
  countsAt(position: number): Counts {
    const counts = { ...this.totals };
    for (const beat of this.beats.slice(position)) {
      const counter = counterOf(beat);
      if (counter) counts[counter]--;
      counts.pointerWrites -= beat.writes.filter((write) => write.kind === 'link').length;
    }
    return counts;
  }

  private begin(mark: Mark | undefined, pointer: Write | undefined): Beat {
    // Trimming in bulk keeps recording O(1) a step.
    if (this.kept.length >= 2 * this.limit) this.trim();
    const beat: Beat = { mark, pointer, writes: [] };
    this.kept.push(beat);
    return beat;
  }

  private trim(): void {
    if (this.kept.length <= this.limit) return;
    this.dropped += this.kept.length - this.limit;
    this.kept = this.kept.slice(-this.limit);
  }
}
