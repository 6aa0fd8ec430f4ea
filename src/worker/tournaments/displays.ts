import type { Viewpoint } from '../../domain/structures/drawing/window';
import type { LessonLanguage } from '../../domain/structures/playback/lesson';
import type { TimelinePlace } from '../../domain/structures/playback/timeline';
import type { Progress } from '../../domain/tournaments/stages/module';
import type { Stage } from '../../domain/tournaments/stages/stage';
import type { InsideTabId, TabContent } from '../inside/tab';
import type { HallPage } from './hall/page';

/** The stage, round and group that the board shows. */
export interface PlaceInView {
  readonly stage: number;
  readonly round: number;
  readonly group: number;
}

interface TabRequest {
  /** Undefined when the board shows another stage. */
  readonly shown: PlaceInView | undefined;
  readonly at: TimelinePlace | undefined;
  readonly viewpoint: Viewpoint;
  readonly language: LessonLanguage;
}

export interface StageTab<Some extends Stage> {
  readonly id: InsideTabId;
  content(progress: Progress, stage: Some, request: TabRequest): TabContent | undefined;
}

/** How one kind of stage shows in the hall and in Inside. */
export interface StageDisplays<Some extends Stage> {
  /** Its own pages say where everyone plays, so its matches are left off the courts' page. */
  readonly listsItsPlaces?: boolean;
  /** Its standings stay up while other stages are played. */
  readonly staysUp?: boolean;
  /** What is being played. `hasCourts` is whether the courts' page is showing. */
  playing(progress: Progress, stage: Some, hasCourts: boolean): HallPage[];
  standings(progress: Progress, stage: Some): HallPage[];
  readonly tabs: readonly StageTab<Some>[];
}
