import type { Observer } from '../../domain/structures/steps';
import type { OpenDocument } from '../documents/open-document';
import type { Graph, Look } from './graph';
import { Moment } from './moment';
import type { Recorder } from './recorder';
import { Sketch } from './sketch';
import { positionIn, tell } from './story';
import type { Track } from './track';
import type { ExhibitId, FrameRequest, Framing, SplayObstacle, Story, Terms } from './view';
import type { Viewpoint } from './window';

export interface Scene {
  readonly drawing: Graph & Framing;
  readonly story?: Story;
}

/** One tab of Inside. */
export interface Exhibit {
  readonly id: ExhibitId;
  /** Nothing, when the structure does not exist just now. */
  scene(at: FrameRequest['at'], viewpoint: Viewpoint): Scene | undefined;
  /** The last operation on the structure. */
  track?(): Track | undefined;
  splay?(name: string): SplayObstacle | undefined;
}

/** What a tool's `exhibits.ts` is given. */
export interface Visit {
  readonly recorder: Recorder;
  readonly terms: Terms;
  /** Aborts when Inside closes. */
  readonly ended: AbortSignal;
}

export interface Exhibition {
  readonly exhibits: readonly [Exhibit, ...Exhibit[]];
  /** The one to show until the user picks, when it is not the first. */
  readonly lead?: () => ExhibitId | undefined;
  /** The seed of a small document to learn on. */
  readonly example?: object;
}

export type LookOf<Item> = (item: Item, moment: Moment) => Look;

/** How one kind of structure is drawn and spoken of. */
export interface Depiction {
  /** The structure, as its steps name it. */
  readonly source: object;
  draw(sketch: Sketch, moment: Moment, viewpoint: Viewpoint): Framing;
  /** The name of a node or an item that a step mentions. */
  nameOf(thing: object, moment: Moment): string;
}

/** An exhibit of a real structure, whose story is the last operation on it. */
export function structureExhibit(
  id: ExhibitId,
  { recorder, terms }: Visit,
  depict: () => Depiction | undefined,
): Exhibit {
  return {
    id,
    track() {
      const depiction = depict();
      return depiction && recorder.trackOf(depiction.source);
    },
    scene(at, viewpoint) {
      const depiction = depict();
      if (!depiction) return undefined;
      const track = recorder.trackOf(depiction.source);
      const elsewhere = track?.others.flatMap((other) => other.beats);
      const moment = track
        ? new Moment(track.beats, positionIn(track, at), elsewhere)
        : new Moment();
      const sketch = new Sketch(moment);
      const framing = depiction.draw(sketch, moment, viewpoint);
      const nameOf = (thing: object): string => depiction.nameOf(thing, moment);
      return {
        drawing: { ...sketch.graph(), ...framing },
        story: track && tell(track, moment, nameOf, terms),
      };
    },
  };
}

/** Records the document's structures until the visit ends, even if another tab replaces them. */
export function record<Change>(
  document: OpenDocument<{ observe(observer: Observer | undefined): void }, Change>,
  { recorder, ended }: Visit,
): void {
  const observe = (): void => document.state.observe(recorder.observer);
  const unsubscribe = document.subscribe(observe);
  observe();
  ended.addEventListener('abort', () => {
    unsubscribe();
    document.state.observe(undefined);
  });
}
