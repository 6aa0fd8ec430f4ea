import type { Drawer } from '../structures/drawing/builder';
import type { BenchKey } from '../structures/keys';
import type { LessonLanguage } from '../structures/playback/lesson';
import { Recording } from '../structures/playback/recording';
import { STRUCTURES, type StructureName } from '../structures/registry';
import type { Mark, Observer } from '../structures/steps';
import type { Structure } from '../structures/structure';
import { BENCH_LIMITS } from './constants';
import { conventionsOf } from './conventions';
import { counterpart, operationOf } from './operations';
import type { BenchSetup, ListedOperation } from './stored/schema';

const STEPS_A_REPORT = 500_000;
/** Enough for any sort of 31 keys. Of a longer operation, the last steps are kept. */
const KEPT_STEPS = 5_000;
/** Answers and refusals that are said at the end of an operation on many keys. */
const MOST_SAID = 3;

export class TooManySteps extends Error {}

export interface RunOptions {
  /** Whose names the operations have, for a structure that runs beside another. */
  readonly listedFor?: StructureName;
  /** Told now and then how many steps have run. */
  readonly onProgress?: (steps: number) => void;
  readonly mostSteps?: number;
}

export interface RecordedRun {
  /** Nothing, if the structure has no such operation. */
  readonly recording: Recording | undefined;
  /** How many steps there had been after each key, or after the whole if it takes them together. */
  readonly ends: readonly number[];
  readonly outcomes: readonly Mark[];
  readonly refusals: readonly Mark[];
  /** All of them, beyond the few that are kept. */
  readonly refused: number;
}

/** One structure under its conventions, running operations. After `TooManySteps` it is of no use. */
export class StructureRun {
  readonly structure: Structure;
  steps = 0;

  constructor(
    readonly setup: BenchSetup,
    private readonly options: RunOptions = {},
  ) {
    this.structure = STRUCTURES[setup.structure].create(conventionsOf(setup));
  }

  /** The state, in the notation of "As text". */
  text(): string {
    return STRUCTURES[this.setup.structure].text(this.structure);
  }

  /** Ask again after each operation: a sort has a new array, and another lesson, each time. */
  drawer(language: LessonLanguage): Drawer {
    return STRUCTURES[this.setup.structure].drawer(
      this.structure,
      language,
      conventionsOf(this.setup),
    );
  }

  /** `afterKey` is called with each key, or once with none for an operation that takes them together. */
  perform(
    { name, keys }: ListedOperation,
    observer?: Observer,
    afterKey?: (key?: BenchKey) => void,
  ): void {
    const {
      listedFor = this.setup.structure,
      onProgress,
      mostSteps = BENCH_LIMITS.steps,
    } = this.options;
    const own =
      listedFor === this.setup.structure
        ? name
        : counterpart(name, listedFor, this.setup.structure);
    if (!own) return;
    this.structure.observe((event) => {
      observer?.(event);
      if (event.kind !== 'mark') return;
      if (++this.steps > mostSteps) throw new TooManySteps();
      if (this.steps % STEPS_A_REPORT === 0) onProgress?.(this.steps);
    });
    const operation = operationOf(this.setup.structure, own);
    if (operation.takes !== 'each') {
      operation.run(this.structure, keys);
      afterKey?.();
      return;
    }
    for (const key of keys) {
      operation.run(this.structure, key);
      afterKey?.(key);
    }
  }

  /** Performs an operation, and keeps what is needed to step through it. */
  record(operation: ListedOperation): RecordedRun {
    const { lesson } = this.drawer('en');
    // Adding a key has no answer, although it searches first.
    const { role } = operationOf(this.options.listedFor ?? this.setup.structure, operation.name);
    const isOutcome = new Set(role === 'add' ? [] : lesson.outcomes);
    const isRefusal = new Set(lesson.refusals);
    const run = {
      recording: undefined as Recording | undefined,
      ends: [] as number[],
      outcomes: [] as Mark[],
      refusals: [] as Mark[],
      refused: 0,
    };
    let outcome: Mark | undefined;
    const observer: Observer = (event) => {
      if (event.kind === 'operation') return;
      (run.recording ??= new Recording(event.source, KEPT_STEPS)).add(event);
      if (event.kind !== 'mark') return;
      if (isOutcome.has(event.name)) outcome = event;
      else if (isRefusal.has(event.name) && run.refused++ < MOST_SAID) run.refusals.push(event);
    };
    this.perform(operation, observer, () => {
      run.ends.push(run.recording?.begun ?? 0);
      if (outcome) run.outcomes = [...run.outcomes, outcome].slice(-MOST_SAID);
      outcome = undefined;
    });
    return run;
  }
}
