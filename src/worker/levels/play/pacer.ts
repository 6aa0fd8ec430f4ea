/**
 * The most steps that one frame may run. Time beyond it is forgotten, so a slow device or a hidden
 * tab slows the game down instead of throwing it forward.
 */
const MOST_STEPS_A_FRAME = 6;

/** Keeps rounding in the frame times from putting a step off to the next frame. */
const TOLERANCE = 1e-6;

/** Turns the times of frames, at any refresh rate, into a steady number of steps a second. */
export class Pacer {
  private lastFrame: number | undefined;
  private owed = 0;

  constructor(private readonly stepsPerSecond: number) {}

  /** How far the last frame was towards the next step, from 0 to 1. */
  get fraction(): number {
    return Math.max(0, this.owed);
  }

  /** The number of steps to run before drawing the frame at `now`, in milliseconds. */
  stepsUntil(now: number): number {
    const elapsed = Math.max(0, now - (this.lastFrame ?? now));
    this.lastFrame = now;
    this.owed += Math.min((elapsed * this.stepsPerSecond) / 1000, MOST_STEPS_A_FRAME);
    const steps = Math.floor(this.owed + TOLERANCE);
    this.owed -= steps;
    return steps;
  }

  /** The time until the next frame does not count. */
  suspend(): void {
    this.lastFrame = undefined;
  }
}
