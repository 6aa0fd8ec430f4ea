import { createSignal, type Accessor } from 'solid-js';
import type { ObjectKind } from '../../../domain/levels/constants';
import { onWindow } from '../../ui/events';
import type { Editor, PaintSource } from '../editor/editor';
import { finishTyping, pointIn, SLOP } from '../editor/pointers';
import { drop } from '../editor/tools/on-release';
import type { Gesture } from '../editor/tools/tool';
import type { Point } from '../editor/viewport';

export interface Dragging {
  /** What is being dragged, and where it is in the window. */
  readonly dragged: Accessor<(Point & { readonly kind: ObjectKind }) | undefined>;
  /** Call it on a press. If the pointer then moves, it carries one object to the board. */
  readonly pickUp: (event: PointerEvent, source: PaintSource) => void;
}

const OFF_THE_BOARD = { row: -1, column: -1 };

/** Drag and drop by pointer events, because the browser's own does not work with fingers. */
export function createDragging(editor: Editor, surface: Accessor<Element | undefined>): Dragging {
  const [dragged, setDragged] = createSignal<Point & { kind: ObjectKind }>();
  let drag:
    { readonly press: PointerEvent; readonly source: PaintSource; gesture?: Gesture } | undefined;

  function move(event: PointerEvent): void {
    if (drag?.press.pointerId !== event.pointerId) return;
    const { clientX: x, clientY: y } = event;
    const kind = editor.kindOf(drag.source);
    const hasLeft = Math.hypot(x - drag.press.clientX, y - drag.press.clientY) >= SLOP;
    if (!kind || !(drag.gesture || hasLeft)) return;

    setDragged({ x, y, kind });
    drag.gesture ??= drop(drag.source).begin(editor, OFF_THE_BOARD);
    const board = surface();
    const isOver = board?.contains(document.elementFromPoint(x, y));
    drag.gesture.move(
      board && isOver ? editor.viewport.cellAt(pointIn(board, event)) : OFF_THE_BOARD,
    );
  }

  function finish(how: 'end' | 'cancel'): void {
    drag?.gesture?.[how]();
    drag = undefined;
    setDragged(undefined);
  }

  onWindow('pointermove', move);
  onWindow('pointerup', ({ pointerId }) => drag?.press.pointerId === pointerId && finish('end'));
  onWindow('pointercancel', () => finish('cancel'));
  onWindow('keydown', ({ key }) => key === 'Escape' && finish('cancel'));

  return {
    dragged,
    pickUp(press, source) {
      finish('cancel');
      finishTyping();
      if (press.button === 0) drag = { press, source };
    },
  };
}
