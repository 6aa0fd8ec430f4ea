import { defined } from '../../domain/defined';
import { MOST_PICTURED } from '../../domain/structures/constants';
import { draw, drawInParts, inOneGo } from '../../domain/structures/drawing/builder';
import type { Drawing, WindowAnchor } from '../../domain/structures/drawing/drawing';
import type { LessonLanguage } from '../../domain/structures/playback/lesson';
import { MarkedState } from '../../domain/structures/playback/state-at-step';
import {
  explain,
  rangeOf,
  sentenceFor,
  type StepExplanation,
  type Timeline,
} from '../../domain/structures/playback/timeline';
import { BENCH_LIMITS } from '../../domain/workbench/constants';
import { measureGrowth, type Growth } from '../../domain/workbench/growth';
import { oneKeyAtATime, operationOf } from '../../domain/workbench/operations';
import { StructureRun } from '../../domain/workbench/run';
import type { Bench, BenchSetup } from '../../domain/workbench/stored/schema';
import { dotFile } from '../inside/dot';
import { InStep } from './in-step';
import { Replay, type ReplayedOperation, type StepProgress } from './replay';
import { labelOf } from './views';

export interface BenchRequest {
  /** By default, the last. */
  readonly operation?: number;
  /** By default, the end of the operation. */
  readonly position?: number;
  /** For each structure. By default its window follows the action. */
  readonly anchors?: readonly (WindowAnchor | undefined)[];
}

export interface StructureView {
  readonly drawing: Drawing;
  /** Nothing, if this structure has no such operation. */
  readonly explanation?: StepExplanation;
  /** At the end: how many keys were refused, and how many of those the narration leaves out. */
  readonly refused?: { readonly all: number; readonly unsaid: number };
}

export interface OperationView {
  readonly operation: number;
  /** The operation or, within it, the key being worked on. */
  readonly heading: string;
  readonly timeline: Timeline;
  readonly sides: readonly StructureView[];
}

export interface SheetState {
  readonly caption: string;
  readonly sides: readonly { readonly drawing: Drawing; readonly text: string }[];
}

function sideView(
  last: ReplayedOperation,
  state: MarkedState,
  anchor: WindowAnchor | undefined,
  language: LessonLanguage,
): StructureView {
  const { drawer, recording, outcomes, refusals, refused } = last;
  const drawing = draw(drawer, state, anchor);
  if (!recording) return { drawing };
  const explanation = explain(recording, drawer, state, language);
  const said = refused > 0 ? refusals : outcomes;
  if (state.position <= state.steps.length || said.length === 0) return { drawing, explanation };
  const narration = [
    ...new Set(said.map((mark) => sentenceFor(mark, drawer, state, language))),
  ].join(' ');
  return {
    drawing,
    explanation: { ...explanation, narration },
    refused: refused > 0 ? { all: refused, unsaid: refused - refusals.length } : undefined,
  };
}

/** Runs a document's operations. Its work cannot be interrupted, except by ending its worker. */
export class BenchRunner {
  private bench: Bench | undefined;
  private language: LessonLanguage = 'en';
  private replays: Replay[] = [];
  /** These stay at the end of the list, while the others go back to an earlier operation. */
  private latest: Replay[] = [];
  private loads = 0;

  constructor(private readonly mostSteps?: number) {}

  load(bench: Bench, language: LessonLanguage): void {
    const following = (replays: Replay[]): Replay[] =>
      bench.setups.map((setup, side) => {
        const old = replays[side];
        const replay = old?.serves(bench, side)
          ? old
          : new Replay(setup, bench.setups[0].structure, this.mostSteps);
        replay.follow(bench.operations);
        return replay;
      });
    [this.replays, this.latest] = [following(this.replays), following(this.latest)];
    [this.bench, this.language] = [bench, language];
    this.loads++;
  }

  /** Nothing for an empty list. `tooLong` is the operation that passed the limit on steps. */
  view(
    request: BenchRequest,
    onProgress?: StepProgress,
  ): OperationView | { readonly tooLong: number } | undefined {
    const { setups, operations } = defined(this.bench);
    if (operations.length === 0) return undefined;
    const step = this.stepFor(request, onProgress);
    if (!step)
      return { tooLong: Math.min(...this.replays.map(({ tooLong }) => tooLong ?? Infinity)) };
    const { index, timeline, key, sides } = step;
    const operation = defined(operations[index]);
    const [{ structure }] = setups;
    const isOnAKey = key !== undefined && operationOf(structure, operation.name).takes === 'each';
    return {
      operation: index,
      heading: labelOf(
        structure,
        isOnAKey ? { ...operation, keys: operation.keys.slice(key, key + 1) } : operation,
        this.language,
      ),
      timeline,
      sides: sides.map(({ last, state }, side) =>
        sideView(last, state, request.anchors?.[side], this.language),
      ),
    };
  }

  /** Each structure after the whole list, whichever operation is being shown. */
  texts({ operation }: BenchRequest, onProgress?: StepProgress): (string | undefined)[] {
    const { length } = defined(this.bench).operations;
    const replays = operation === undefined || operation >= length - 1 ? this.replays : this.latest;
    return replays.map((replay) => replay.after(length, this.language, onProgress)?.run.text());
  }

  /** Nothing, if it has too many boxes for a picture. */
  picture(request: BenchRequest, side: number, mostBoxes = MOST_PICTURED): Drawing | undefined {
    const shown = this.stepFor(request)?.sides[side];
    return shown && inOneGo(drawInParts(shown.last.drawer, shown.state, 'whole', mostBoxes));
  }

  dot(request: BenchRequest, side: number, caption: string): Blob | undefined {
    const drawing = this.picture(request, side, Infinity);
    return drawing && inOneGo(dotFile(drawing, caption));
  }

  /** The state after each key, up to and including an operation: the last ones, if they are many. */
  sheet(upTo: number): { readonly states: SheetState[]; readonly total: number } {
    const { setups, operations: all } = defined(this.bench);
    const [{ structure }] = setups;
    const runs = setups.map((setup) => new StructureRun(setup, { listedFor: structure }));
    const singles = oneKeyAtATime(structure, all.slice(0, upTo + 1));
    const states = singles.flatMap((single, at) => {
      for (const run of runs) run.perform(single);
      if (at < singles.length - BENCH_LIMITS.states) return [];
      const sides = runs.map((run) => {
        const drawing = draw(run.drawer(this.language), new MarkedState(), undefined);
        return { drawing, text: drawing.note ? '' : run.text() };
      });
      return [{ caption: `${at + 1}. ${labelOf(structure, single, this.language)}`, sides }];
    });
    return { states, total: singles.length };
  }

  growth(
    setup: BenchSetup,
    name: string,
    largest: number,
    language: LessonLanguage,
    onGrowth: (growth: Growth) => void,
  ): Growth | undefined {
    let latest: Growth | undefined;
    for (latest of measureGrowth(setup, name, largest, language)) onGrowth(latest);
    return latest;
  }

  private stepFor(
    request: BenchRequest,
    onProgress?: StepProgress,
  ):
    | {
        index: number;
        timeline: Timeline;
        key?: number;
        sides: { last: ReplayedOperation; state: MarkedState }[];
      }
    | undefined {
    const index = Math.min(
      request.operation ?? Infinity,
      defined(this.bench).operations.length - 1,
    );
    const runs: ReplayedOperation[] = [];
    for (const replay of this.replays) {
      const last = replay.after(index + 1, this.language, onProgress)?.last;
      if (!last) return undefined;
      runs.push(last);
    }
    const inStep = new InStep(runs);
    const range = rangeOf(`${this.loads} ${index}`, inStep.steps);
    const position = Math.max(0, Math.min(request.position ?? Infinity, range.last));
    return {
      index,
      timeline: { ...range, position, dropped: inStep.dropped },
      key: inStep.placeOf(position)?.key,
      sides: runs.map((last, side) => ({
        last,
        state: new MarkedState(...inStep.sideAt(side, position)),
      })),
    };
  }
}
