/**
 * The buttons as the steps see them, one bit each. They change at any moment but are read once a
 * step, so a change that is over before the next step is kept for it: a quick tap counts, and so
 * does a quick release between two presses.
 */
export class Buttons {
  private held = 0;
  private lastRead = 0;
  /** The buttons that have differed from the last reading at some moment since. */
  private changed = 0;

  hold(buttons: number): void {
    this.held = buttons;
    this.changed |= buttons ^ this.lastRead;
  }

  read(): number {
    this.lastRead ^= this.changed;
    this.forgetTaps();
    return this.lastRead;
  }

  /** From here on only what is held counts. */
  forgetTaps(): void {
    this.changed = this.held ^ this.lastRead;
  }
}
