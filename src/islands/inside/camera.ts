import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { Box } from '../../worker/inside/graph';

const MARGIN = 14;
const ZOOM_STEP = 1.3;
/**
 * A drawing that would have to be smaller than this is not fitted: the camera follows the action.
 * A step needs its names read, while at rest the overall shape matters more.
 */
const LEAST_SCALE = { stepping: 0.68, resting: 0.5 };

export interface Shot {
  readonly boxes: readonly Box[];
  readonly mood: keyof typeof LEAST_SCALE;
}

interface Extent {
  readonly from: number;
  readonly to: number;
}

function extentOf(boxes: readonly Box[], axis: 'x' | 'y', size: 'width' | 'height'): Extent {
  return {
    from: Math.min(...boxes.map((box) => box[axis] - box[size] / 2)) - MARGIN,
    to: Math.max(...boxes.map((box) => box[axis] + box[size] / 2)) + MARGIN,
  };
}

/** As near to `wanted` as shows nothing beyond the drawing, or its middle if it all fits. */
function centreOn(wanted: number, { from, to }: Extent, room: number): number {
  if (to - from <= room) return (from + to) / 2;
  return Math.max(from + room / 2, Math.min(to - room / 2, wanted));
}

/** Stays put while the action is well within view. */
function keepInView(centre: number, action: number | undefined, room: number): number {
  return action === undefined || Math.abs(action - centre) < room / 3 ? centre : action;
}

/** Pans and zooms a sheet whose centre is the drawing's origin. */
export class Camera {
  private readonly panzoom: PanzoomObject;
  private boxes: readonly Box[] = [];
  /** Once the user has zoomed, the scale is theirs. */
  private isZoomed = false;
  private ownScale = 1;

  constructor(
    private readonly frame: HTMLElement,
    sheet: HTMLElement,
  ) {
    this.panzoom = Panzoom(sheet, { canvas: true, minScale: 0.05, maxScale: 6, cursor: 'grab' });
  }

  /** Frames a new drawing. `isFresh` forgets how the user had left the last one. */
  follow({ boxes, mood }: Shot, duration: number, isFresh: boolean): void {
    this.boxes = boxes;
    if (boxes.length === 0 || this.frame.clientWidth === 0) return;
    this.isZoomed = !isFresh && (this.isZoomed || this.panzoom.getScale() !== this.ownScale);
    const least = LEAST_SCALE[mood] * Math.max(1, this.frame.clientHeight / 560);
    const scale = this.isZoomed ? this.panzoom.getScale() : Math.max(least, this.fittingScale());
    const emphasised = (emphasis: Box['emphasis']): Box | undefined =>
      boxes.find((box) => box.emphasis === emphasis);
    const action = emphasised('found') ?? emphasised('focus') ?? emphasised('involved');
    const start = boxes.find(({ role }) => role === 'handle') ?? boxes[0];
    const pan = this.panzoom.getPan();
    const aim = (axis: 'x' | 'y', room: number): number =>
      isFresh
        ? ((action ?? start)?.[axis] ?? 0)
        : keepInView(-pan[axis], action?.[axis], room / scale);
    this.moveTo(
      aim('x', this.frame.clientWidth),
      aim('y', this.frame.clientHeight),
      scale,
      duration,
    );
  }

  fit(duration: number): void {
    if (this.boxes.length === 0) return;
    const scale = this.fittingScale();
    this.isZoomed = scale < LEAST_SCALE.stepping;
    this.moveTo(0, 0, scale, duration);
  }

  zoom(direction: 1 | -1): void {
    this.panzoom.zoom(this.panzoom.getScale() * ZOOM_STEP ** direction);
  }

  zoomWithWheel(event: WheelEvent): void {
    this.panzoom.zoomWithWheel(event);
  }

  /** By a distance on the screen. */
  nudge(x: number, y: number): void {
    const scale = this.panzoom.getScale();
    this.panzoom.pan(-x / scale, -y / scale, { relative: true });
  }

  destroy(): void {
    this.panzoom.destroy();
  }

  private extents(): [Extent, Extent] {
    return [extentOf(this.boxes, 'x', 'width'), extentOf(this.boxes, 'y', 'height')];
  }

  private fittingScale(): number {
    const [across, down] = this.extents();
    const { clientWidth, clientHeight } = this.frame;
    const largest = Math.max(1.2, clientHeight / 380);
    return Math.min(
      largest,
      clientWidth / (across.to - across.from),
      clientHeight / (down.to - down.from),
    );
  }

  private moveTo(x: number, y: number, scale: number, duration: number): void {
    const [across, down] = this.extents();
    const options = { animate: duration > 0, duration };
    this.ownScale = this.panzoom.zoom(scale, options).scale;
    this.panzoom.pan(
      -centreOn(x, across, this.frame.clientWidth / scale),
      -centreOn(y, down, this.frame.clientHeight / scale),
      options,
    );
  }
}
