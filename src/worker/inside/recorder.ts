import type { Observer, Operation } from '../../domain/structures/steps';
import { Track } from './track';

const KEPT_BEATS = 2_000;

/**
 * Keeps, for each structure, the last operation that touched it. All the steps of one synchronous
 * call are one operation, so no tool has to say where an operation ends.
 */
export class Recorder {
  /** Of the last operation that was kept. */
  serial = 0;
  /** Told of each operation that is kept, once it has ended. */
  onOperation: ((tracks: readonly Track[]) => void) | undefined;

  private readonly tracks = new WeakMap<object, Track>();
  private current: { operation?: Operation; tracks: Track[] } | undefined;

  readonly observer: Observer = (step) => {
    if (!this.current) queueMicrotask(() => this.finish());
    const current = (this.current ??= { tracks: [] });
    if (step.kind === 'operation') {
      // What was only looked up until now is the tool checking the request.
      if (!current.operation) current.tracks = current.tracks.filter((track) => track.hasWrites);
      current.operation ??= step;
      return;
    }
    let track = current.tracks.find(({ source }) => source === step.source);
    if (!track) current.tracks.push((track = new Track(step.source, this.serial + 1, KEPT_BEATS)));
    track.add(step);
  };

  trackOf(source: object): Track | undefined {
    return this.tracks.get(source);
  }

  private finish(): void {
    const { operation, tracks = [] } = this.current ?? {};
    this.current = undefined;
    // A look-up that nobody asked for is just a view being filled.
    const kept = tracks.filter((track) => (operation ? track.beats.length > 0 : track.hasWrites));
    if (kept.length === 0) return;
    this.serial++;
    for (const track of kept) {
      track.operation = operation;
      track.others = kept.filter((other) => other !== track);
      this.tracks.set(track.source, track);
    }
    this.onOperation?.(kept);
  }
}
