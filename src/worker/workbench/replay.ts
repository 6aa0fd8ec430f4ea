import { defined } from '../../domain/defined';
import type { Drawer } from '../../domain/structures/drawing/builder';
import type { LessonLanguage } from '../../domain/structures/playback/lesson';
import { StructureRun, TooManySteps, type RecordedRun } from '../../domain/workbench/run';
import type { Bench, BenchSetup, ListedOperation } from '../../domain/workbench/stored/schema';

export type StepProgress = (steps: number) => void;

export interface ReplayedOperation extends RecordedRun {
  readonly drawer: Drawer;
}

function isSame(a: ListedOperation, b: ListedOperation | undefined): boolean {
  return (
    a === b ||
    (a.name === b?.name &&
      a.keys.length === b.keys.length &&
      a.keys.every((key, at) => key === b.keys[at]))
  );
}

/**
 * One structure, kept at the operation last asked for. Going on from there costs only the new
 * operations, and going back starts again from nothing, so the shape is always exactly the list's.
 */
export class Replay {
  /** The operation that passed the limit on steps, if one has. */
  tooLong: number | undefined;
  private operations: readonly ListedOperation[] = [];
  private run: StructureRun | undefined;
  private done = 0;
  private last: ReplayedOperation | undefined;
  private onProgress: StepProgress | undefined;

  constructor(
    readonly setup: BenchSetup,
    private readonly listedFor: BenchSetup['structure'],
    private readonly mostSteps?: number,
  ) {}

  serves({ setups }: Bench, side: number): boolean {
    return (
      JSON.stringify(setups[side]) === JSON.stringify(this.setup) &&
      setups[0].structure === this.listedFor
    );
  }

  follow(operations: readonly ListedOperation[]): void {
    const changed = this.operations.findIndex((old, at) => !isSame(old, operations[at]));
    if (changed >= 0 && changed < this.done) this.run = undefined;
    if (changed >= 0 && changed <= (this.tooLong ?? -1)) this.tooLong = undefined;
    this.operations = operations;
  }

  /** The structure after the first `count` operations; nothing if they take too many steps. */
  after(
    count: number,
    language: LessonLanguage,
    onProgress?: StepProgress,
  ): { run: StructureRun; last?: ReplayedOperation } | undefined {
    if (count > (this.tooLong ?? Infinity)) return undefined;
    this.onProgress = onProgress;
    if (!this.run || count < this.done) {
      const { listedFor, mostSteps } = this;
      this.run = new StructureRun(this.setup, {
        listedFor,
        mostSteps,
        onProgress: (steps) => this.onProgress?.(steps),
      });
      [this.done, this.last] = [0, undefined];
    }
    const { run } = this;
    try {
      for (; this.done < count; this.done++) {
        const operation = defined(this.operations[this.done]);
        if (this.done < count - 1) run.perform(operation);
        else this.last = { ...run.record(operation), drawer: run.drawer(language) };
      }
    } catch (error) {
      this.run = undefined;
      if (!(error instanceof TooManySteps)) throw error;
      this.tooLong = this.done;
      return undefined;
    }
    return { run, last: this.last };
  }
}
