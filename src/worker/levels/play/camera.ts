import type { Pixel } from '../painter/effects';
import type { GameView } from '../painter/game-view';
import { TILE } from '../painter/sprites';

export interface Subject {
  readonly feet: Pixel;
  /** Pixels a step, rightward. */
  readonly speed: number;
  readonly grounded: boolean;
}

/** The share of the way that the camera closes in a step. */
const EASE = { lead: 0.03, height: 0.07 } as const;
/** The camera looks this many steps ahead of a running hero, up to a share of the view. */
const LEAD = { steps: 26, share: 0.18 } as const;
/** Shares of the view's height: where the feet come to rest, and the band that they never leave. */
const FEET = { resting: 0.68, highest: 0.28, lowest: 0.76 } as const;
/** How much shows beyond the board's sides. */
const MARGIN = TILE / 2;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/**
 * Follows the hero, who is always in view. It looks ahead of a run, and holds its height through
 * a jump, so that the landing stays in sight.
 */
export class GameCamera {
  private lead = 0;
  private top: number | undefined;
  private floor: number | undefined;
  private time = 0;

  constructor(private readonly board: { readonly rows: number; readonly columns: number }) {}

  /** The view's top left corner, in whole pixels, at a time in steps. */
  follow(subject: Subject, view: GameView, time: number): Pixel {
    const elapsed = Math.max(0, time - this.time);
    this.time = time;
    const closing = (ease: number): number => 1 - (1 - ease) ** elapsed;
    return {
      x: this.left(subject, view.width, closing(EASE.lead)),
      y: this.height(subject, view.height, closing(EASE.height)),
    };
  }

  private left({ feet, speed }: Subject, width: number, closing: number): number {
    if (speed !== 0) this.lead += (speed * LEAD.steps - this.lead) * closing;
    this.lead = clamp(this.lead, -width * LEAD.share, width * LEAD.share);
    const spare = this.board.columns * TILE - width;
    if (spare <= -2 * MARGIN) return Math.round(spare / 2);
    // Rounded apart, or the hero would tremble by a pixel against the view.
    const left = Math.round(feet.x) + Math.round(this.lead - width / 2);
    return clamp(left, -MARGIN, spare + MARGIN);
  }

  private height({ feet, grounded }: Subject, height: number, closing: number): number {
    this.floor = grounded ? feet.y : Math.max(this.floor ?? feet.y, feet.y);
    const lowest = this.board.rows * TILE - height;
    const resting = Math.min(this.floor - height * FEET.resting, lowest);
    const eased = resting + ((this.top ?? resting) - resting) * (1 - closing);
    const framed = clamp(eased, feet.y - height * FEET.lowest, feet.y - height * FEET.highest);
    this.top = Math.min(framed, lowest);
    return Math.round(this.top);
  }
}
