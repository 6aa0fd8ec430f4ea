import { onCleanup } from 'solid-js';
import type { Position } from '../../../domain/levels/layout';
import { onWindow } from '../../ui/events';
import { isOnBoard, isSameCell } from './cells';
import type { Editor } from './editor';
import { TOOLS } from './tools';
import { eraser } from './tools/stroke';
import type { Gesture, Tool } from './tools/tool';
import { clamp, type Point } from './viewport';

/** How far a pointer goes before a press counts as a drag, in pixels. */
export const SLOP = 8;

/** Dragging this close to the view's edge scrolls it, up to this many pixels a frame. */
const EDGE = { width: 20, speed: 24 };

/** Ignore a touch this soon after the pen was last seen: it is the palm of the same hand. */
const PALM_MS = 600;

const WHEEL = { pixelsPerLine: 16, zoomPerPixel: 0.01, mostZoomPixels: 30 };
const BUTTON = { main: 0, secondary: 2 };

type State =
  | { readonly name: 'idle' }
  /** A finger is down, but may yet be the first of a pinch. */
  | { readonly name: 'touching'; readonly tool: Tool; readonly start: Point }
  | { readonly name: 'drawing'; readonly gesture: Gesture; cell: Position }
  | { readonly name: 'panning' };

export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/**
 * A half-typed name belongs to a position in the list, which placing an object shifts. A press
 * comes before the field loses focus, so it has to store the name first.
 */
export function finishTyping(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Turns the mouse, a pen and fingers on the board into gestures, panning and zooming. */
export function followPointers(surface: HTMLElement, editor: Editor): void {
  const { viewport } = editor;
  const pointers = new Map<number, Point>();
  let state: State = { name: 'idle' };
  let scrollFrame = 0;
  let pen: { readonly id: number; readonly seenAt: number } | undefined;

  function isPalm({ pointerType, pointerId, timeStamp }: PointerEvent): boolean {
    if (pointerType === 'pen') pen = { id: pointerId, seenAt: timeStamp };
    return (
      pointerType === 'touch' && !!pen && (pointers.has(pen.id) || timeStamp - pen.seenAt < PALM_MS)
    );
  }

  function begin(tool: Tool, point: Point): void {
    const cell = viewport.cellAt(point);
    editor.moveCursor(cell);
    state = { name: 'drawing', gesture: tool.begin(editor, cell), cell };
  }

  function drawTo(point: Point): void {
    const cell = viewport.cellAt(point);
    if (state.name !== 'drawing' || isSameCell(cell, state.cell)) return;
    state.cell = cell;
    editor.moveCursor(cell);
    state.gesture.move(cell);
  }

  function scrollAtEdge(point: Point): void {
    cancelAnimationFrame(scrollFrame);
    const { width, height } = viewport.size();
    const push = (at: number, length: number): number =>
      clamp(at - clamp(at, EDGE.width, length - EDGE.width), -EDGE.speed, EDGE.speed);
    const by = { x: push(point.x, width), y: push(point.y, height) };
    if (by.x === 0 && by.y === 0) return;
    scrollFrame = requestAnimationFrame(() => {
      if (state.name !== 'drawing') return;
      viewport.panBy(by);
      drawTo(point);
      scrollAtEdge(point);
    });
  }

  /** Cancels what is being drawn. Until every pointer is lifted, they only move the view. */
  function stopDrawing(): void {
    if (state.name === 'drawing') state.gesture.cancel();
    state = { name: pointers.size > 0 ? 'panning' : 'idle' };
  }

  function toolFor({ button }: PointerEvent): Tool | undefined {
    if (button === BUTTON.secondary) return eraser;
    return button === BUTTON.main ? TOOLS[editor.tool()] : undefined;
  }

  function press(event: PointerEvent): void {
    if (isPalm(event)) return;
    if (event.pointerType === 'pen') {
      // The palm may have touched before the pen, so cancel whatever it began.
      pointers.clear();
      stopDrawing();
    }
    const point = pointIn(surface, event);
    const tool = toolFor(event);
    finishTyping();
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    if (pointers.size > 1 || !tool || !isOnBoard(editor.level(), viewport.cellAt(point))) {
      stopDrawing();
    } else if (event.pointerType === 'touch') {
      state = { name: 'touching', tool, start: point };
    } else {
      begin(tool, point);
    }
  }

  function pan(id: number, from: Point, to: Point): void {
    const other = [...pointers].find(([otherId]) => otherId !== id)?.[1];
    if (!other) return viewport.panBy({ x: from.x - to.x, y: from.y - to.y });
    viewport.panBy({ x: (from.x - to.x) / 2, y: (from.y - to.y) / 2 });
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 };
    viewport.zoomBy(Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1), between);
  }

  function move(event: PointerEvent): void {
    if (isPalm(event)) return;
    const point = pointIn(surface, event);
    const before = pointers.get(event.pointerId);
    if (!before) return editor.moveCursor(viewport.cellAt(point));
    pointers.set(event.pointerId, point);
    if (state.name === 'panning') return pan(event.pointerId, before, point);
    if (state.name === 'touching') {
      if (distance(state.start, point) < SLOP) return;
      begin(state.tool, state.start);
    }
    // A busy page gets one event a frame; the path in between is in the coalesced ones.
    const path = 'getCoalescedEvents' in event ? event.getCoalescedEvents() : [];
    for (const step of path) drawTo(pointIn(surface, step));
    drawTo(point);
    scrollAtEdge(point);
  }

  function release(event: PointerEvent): void {
    if (isPalm(event) || !pointers.delete(event.pointerId)) return;
    if (event.type !== 'pointerup') return stopDrawing();
    if (state.name === 'touching') begin(state.tool, state.start);
    if (state.name === 'drawing') state.gesture.end();
    if (pointers.size === 0) state = { name: 'idle' };
  }

  function wheel(event: WheelEvent): void {
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL.pixelsPerLine;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    const overflows = viewport.overflows();
    if (event.ctrlKey || event.metaKey) {
      const pixels = clamp(y, -WHEEL.mostZoomPixels, WHEEL.mostZoomPixels);
      viewport.zoomBy(Math.exp(-pixels * WHEEL.zoomPerPixel), pointIn(surface, event));
    } else if (overflows.x || overflows.y) {
      viewport.panBy(event.shiftKey || !overflows.y ? { x: x + y, y: 0 } : { x, y });
    } else {
      return;
    }
    event.preventDefault();
  }

  surface.addEventListener('pointerdown', press);
  surface.addEventListener('pointermove', move);
  surface.addEventListener('pointerup', release);
  surface.addEventListener('pointercancel', release);
  surface.addEventListener('lostpointercapture', release);
  surface.addEventListener('wheel', wheel, { passive: false });
  surface.addEventListener('contextmenu', (event) => event.preventDefault());
  // Safari would otherwise select the page's text once a stroke leaves the board.
  surface.addEventListener('selectstart', (event) => event.preventDefault());
  onWindow('keydown', ({ key }) => key === 'Escape' && stopDrawing());
  onCleanup(() => cancelAnimationFrame(scrollFrame));
}
