import {
  draw,
  drawInParts,
  type Drawer,
  type InParts,
} from '../../domain/structures/drawing/builder';
import type { Drawing } from '../../domain/structures/drawing/drawing';
import type { Viewpoint } from '../../domain/structures/drawing/window';
import type { LessonLanguage } from '../../domain/structures/playback/lesson';
import { MarkedState } from '../../domain/structures/playback/state-at-step';
import {
  askedPosition,
  explain,
  rangeOf,
  type StepView,
  type TimelinePlace,
} from '../../domain/structures/playback/timeline';
import type { OperationName } from '../../domain/structures/steps';
import type { Recorder } from './recorder';

export type InsideTabId =
  | 'tree'
  | 'hash-table'
  | 'vector'
  | 'queue'
  | 'sort'
  | 'race'
  | 'matrix'
  | 'list'
  | 'game'
  | 'round'
  | 'bracket'
  | 'matching'
  | 'meetings';

export interface TabContent extends StepView {
  /** What the steps are of. */
  readonly heading?: {
    readonly name: OperationName | 'race' | 'schedule';
    readonly subject?: string;
  };
  /** What the drawing needs said beside it, such as the key of a sort. */
  readonly legend?: string;
  /** The position at which each round starts. */
  readonly rounds?: readonly number[];
}

/** Why splaying a node did nothing. */
export type SplayObstacle = 'at-root' | 'gone';

export interface InsideTab {
  readonly id: InsideTabId;
  /** Nothing, when the structure does not exist just now. */
  content(at: TimelinePlace | undefined, viewpoint: Viewpoint): TabContent | undefined;
  /** The whole drawing, for a structure that may be too large to draw in one go. */
  whole?(at: TimelinePlace | undefined, mostBoxes: number): InParts<Drawing | undefined>;
  /** Whether the last operation touched the structure. */
  hasNews?(): boolean;
  splay?(name: string): SplayObstacle | undefined;
}

export interface TabWords {
  readonly language: LessonLanguage;
  /** What the tool calls the kinds of thing that it stores. */
  readonly kinds: Readonly<Record<string, string>>;
}

/** What a tool's `createTabs` is given. */
export interface TabContext extends TabWords {
  readonly recorder: Recorder;
}

export interface ToolTabs {
  readonly tabs: readonly [InsideTab, ...InsideTab[]];
  /** The tab to show until the user picks one, when it is not the first. */
  readonly preferred?: () => InsideTabId | undefined;
  /** The seed of a small document to learn on. */
  readonly example?: object;
}

/** A tab that draws a real structure, and steps through the last operation on it. */
export function structureTab(
  id: InsideTabId,
  { recorder, language }: TabContext,
  currentDrawer: () => Drawer | undefined,
): InsideTab {
  function stepOf(
    drawer: Drawer,
    at: TimelinePlace | undefined,
  ): { state: MarkedState; content: Omit<TabContent, 'drawing'> } {
    const { serial = 0, request, recordings = [] } = recorder.lastOn(drawer.source) ?? {};
    const recording = recordings.find(({ source }) => source === drawer.source);
    if (!recording) return { state: new MarkedState(), content: {} };
    const range = rangeOf(`operation ${serial}`, recording.steps.length);
    const position = askedPosition(at, range) ?? range.last;
    const elsewhere = recordings.flatMap((other) => (other === recording ? [] : other.steps));
    const state = new MarkedState(recording.steps, position, elsewhere);
    const content = {
      heading: { name: request?.name ?? 'edit', subject: request?.subject },
      timeline: { ...range, position, dropped: recording.dropped },
      explanation: explain(recording, drawer, state, language),
    };
    return { state, content };
  }

  return {
    id,
    hasNews: () => recorder.lastOn(currentDrawer()?.source ?? {})?.serial === recorder.serial,
    content(at, viewpoint) {
      const drawer = currentDrawer();
      if (!drawer) return undefined;
      const { state, content } = stepOf(drawer, at);
      return { ...content, drawing: draw(drawer, state, viewpoint) };
    },
    *whole(at, mostBoxes) {
      const drawer = currentDrawer();
      if (!drawer) return undefined;
      const { state } = stepOf(drawer, at);
      // The user may go on editing while this is drawn.
      const stop = recorder.onWrite((write) => state.ignore(write));
      try {
        return yield* drawInParts(drawer, state, 'whole', mostBoxes);
      } finally {
        stop();
      }
    },
  };
}
