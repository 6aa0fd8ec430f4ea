import Panzoom, { type PanzoomObject } from '@panzoom/panzoom';
import type { Box } from '../../domain/structures/drawing/drawing';

const MARGIN = 8;
const ZOOM_STEP = 1.3;
/** Panzoom adds its `step` to the scale for every this many pixels that two fingers spread. */
const PINCH_PIXELS = 80;
/** The size of a label at scale 1. The frame's own font size is the least that can be read. */
const LABEL_PX = 13;
/**
 * Outside full screen, labels may shrink to this share of their least size, if the whole drawing
 * then fits.
 */
const NEARLY = 0.7;

interface Extent {
  readonly from: number;
  readonly to: number;
}

type Axis = 'x' | 'y';

function extentOf(boxes: readonly Box[], axis: Axis): Extent {
  const size = axis === 'x' ? 'width' : 'height';
  return {
    from: Math.min(...boxes.map((box) => box[axis] - box[size] / 2)) - MARGIN,
    to: Math.max(...boxes.map((box) => box[axis] + box[size] / 2)) + MARGIN,
  };
}

/**
 * The centre nearest to `wanted` that keeps the view inside the drawing. If it all fits, its
 * middle.
 */
function centreOn(wanted: number, { from, to }: Extent, room: number): number {
  if (to - from <= room) return (from + to) / 2;
  return Math.max(from + room / 2, Math.min(to - room / 2, wanted));
}

/** Keeps `centre` while the action is well within view, and otherwise centres on the action. */
function keepInView(centre: number, { from, to }: Extent, room: number): number {
  const middle = (from + to) / 2;
  const leeway = Math.min(room / 3, (room - (to - from)) / 2);
  return Math.abs(middle - centre) < leeway ? centre : middle;
}

/** Sets of boxes to try to keep in view, from the best to the least that will do. */
function actionsIn(boxes: readonly Box[]): Box[][] {
  const having = (emphasis: Box['emphasis']): Box[] =>
    boxes.filter((box) => box.emphasis === emphasis);
  const [focus, involved] = [having('focus'), having('involved')];
  // A key on its way down waits above the root, so the node that it has reached matters more.
  const isWaiting = focus.every(({ y }) => y < 0);
  const main = isWaiting && involved.length > 0 ? involved : focus;
  const choices = [having('found'), [...focus, ...involved], main, main.slice(0, 1)];
  return choices.filter((some) => some.length > 0);
}

/** Pans and zooms the drawing, whose origin is at the centre of the frame. */
export class Camera {
  private readonly panzoom: PanzoomObject;
  private boxes: readonly Box[] = [];
  /** Once the user has zoomed, the camera stops choosing the scale. */
  private isZoomed = false;
  private ownScale = 1;

  constructor(
    private readonly frame: HTMLElement,
    sheet: HTMLElement,
    drawing: SVGElement,
  ) {
    this.panzoom = Panzoom(sheet, { canvas: true, minScale: 0.05, maxScale: 6, cursor: 'grab' });
    // WebKit blurs an SVG inside a scaled element. So Panzoom moves an empty sheet, and its
    // transform is copied to the drawing.
    sheet.addEventListener('panzoomchange', () => {
      drawing.style.transition = sheet.style.transition;
      drawing.style.transform = `translate(50%, 50%) ${sheet.style.transform}`;
    });
  }

  /** Frames a new drawing. `isFresh` forgets how the user had left the last one. */
  follow(boxes: readonly Box[], duration: number, isFresh: boolean): void {
    this.boxes = boxes;
    if (boxes.length === 0 || this.frame.clientWidth === 0) return;
    this.isZoomed = !isFresh && (this.isZoomed || this.panzoom.getScale() !== this.ownScale);
    const scale = this.isZoomed ? this.panzoom.getScale() : this.readableScale();
    const actions = actionsIn(boxes);
    const action = actions.find((some) => this.fittingScale(some) >= scale) ?? actions.at(-1) ?? [];
    const start = boxes.find(({ role }) => role === 'handle') ?? boxes[0];
    const pan = this.panzoom.getPan();
    const aim = (axis: Axis, room: number): number => {
      const centre = isFresh ? (start?.[axis] ?? 0) : -pan[axis];
      return action.length > 0 ? keepInView(centre, extentOf(action, axis), room / scale) : centre;
    };
    const { clientWidth, clientHeight } = this.frame;
    this.moveTo(aim('x', clientWidth), aim('y', clientHeight), scale, duration);
  }

  fit(duration: number): void {
    if (this.boxes.length === 0) return;
    const scale = this.fittingScale(this.boxes);
    this.isZoomed = scale < this.leastScale();
    this.moveTo(0, 0, scale, duration);
  }

  zoom(direction: 1 | -1): void {
    this.panzoom.zoom(this.panzoom.getScale() * ZOOM_STEP ** direction);
  }

  zoomWithWheel(event: WheelEvent): void {
    this.panzoom.zoomWithWheel(event, { step: ZOOM_STEP - 1 });
  }

  /** Makes the drawing grow in proportion, so that it stays under the fingers at any scale. */
  beginPinch([a, b]: readonly Touch[]): void {
    if (!a || !b) return;
    const distance = Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
    this.panzoom.setOptions({ step: (PINCH_PIXELS * this.panzoom.getScale()) / distance });
  }

  /** By a distance on the screen. */
  nudge(x: number, y: number): void {
    const scale = this.panzoom.getScale();
    this.panzoom.pan(-x / scale, -y / scale, { relative: true });
  }

  destroy(): void {
    this.panzoom.destroy();
  }

  private leastScale(): number {
    return parseFloat(getComputedStyle(this.frame).fontSize) / LABEL_PX;
  }

  /** All of the drawing if it can still be read. Otherwise the camera follows the action. */
  private readableScale(): number {
    const [least, whole] = [this.leastScale(), this.fittingScale(this.boxes)];
    return whole >= (document.fullscreenElement ? 1 : NEARLY) * least ? whole : least;
  }

  private fittingScale(boxes: readonly Box[]): number {
    const [across, down] = [extentOf(boxes, 'x'), extentOf(boxes, 'y')];
    const { clientWidth, clientHeight } = this.frame;
    const largest = 1.7 * this.leastScale();
    return Math.min(
      largest,
      clientWidth / (across.to - across.from),
      clientHeight / (down.to - down.from),
    );
  }

  private moveTo(x: number, y: number, scale: number, duration: number): void {
    const options = { animate: duration > 0, duration };
    this.ownScale = this.panzoom.zoom(scale, options).scale;
    this.panzoom.pan(
      -centreOn(x, extentOf(this.boxes, 'x'), this.frame.clientWidth / scale),
      -centreOn(y, extentOf(this.boxes, 'y'), this.frame.clientHeight / scale),
      options,
    );
  }
}
