import { defined } from '../../domain/defined';
import type { Step } from '../../domain/structures/playback/recording';
import type { RecordedRun } from '../../domain/workbench/run';

/**
 * One timeline for the same operation on one or two structures. They take each key together, and
 * whichever needs fewer steps for it waits for the other.
 */
export class InStep {
  readonly steps: number;
  /** Earlier steps that were not kept. */
  readonly dropped: number;
  private readonly firstKey: number;
  /** The steps that each key takes, from `firstKey` on. */
  private readonly lengths: number[] = [];

  constructor(private readonly runs: readonly RecordedRun[]) {
    const keys = Math.max(...runs.map(({ ends }) => ends.length));
    const isKept = (key: number): boolean =>
      runs.every(({ ends, recording }) => (ends[key - 1] ?? 0) >= (recording?.dropped ?? 0));
    this.firstKey = Math.max(0, keys - 1);
    while (this.firstKey > 0 && isKept(this.firstKey - 1)) this.firstKey--;
    for (let key = this.firstKey; key < keys; key++) {
      this.lengths.push(
        Math.max(...runs.map((run) => this.startOf(run, key + 1) - this.startOf(run, key))),
      );
    }
    this.steps = this.lengths.reduce((sum, length) => sum + length, 0);
    this.dropped = Math.max(...runs.map((run) => this.startOf(run, this.firstKey)));
  }

  /** Which key a position is about, and how far into its steps. Nothing before or after. */
  placeOf(position: number): { readonly key: number; readonly offset: number } | undefined {
    let offset = position;
    for (const [index, length] of this.lengths.entries()) {
      if (offset > 0 && offset <= length) return { key: this.firstKey + index, offset };
      offset -= length;
    }
    return undefined;
  }

  /** One structure's own steps, and its position among them. */
  sideAt(side: number, position: number): [steps: readonly Step[], position: number] {
    const run = defined(this.runs[side]);
    const start = this.startOf(run, this.firstKey);
    const steps = run.recording?.steps.slice(start - run.recording.dropped) ?? [];
    const place = this.placeOf(position);
    if (!place) return [steps, position === 0 ? 0 : steps.length + 1];
    return [
      steps,
      Math.min(this.startOf(run, place.key) + place.offset, this.startOf(run, place.key + 1)) -
        start,
    ];
  }

  private startOf({ ends, recording }: RecordedRun, key: number): number {
    return Math.max(ends[key - 1] ?? 0, recording?.dropped ?? 0);
  }
}
