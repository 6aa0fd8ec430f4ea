import { createSignal, onCleanup, type Accessor } from 'solid-js';

/** Carrying a match from one cell of the grid to another, by pointer or by keyboard. */

export interface GridSpot {
  readonly row: number;
  readonly column: number;
}

interface Carried {
  readonly id: number;
  readonly from: GridSpot;
  readonly over: GridSpot;
}

interface MovingOptions {
  readonly scroller: () => HTMLElement | undefined;
  /** The next cell in that direction, if there is one. */
  readonly step: (from: GridSpot, by: GridSpot) => GridSpot | undefined;
  readonly onDrop: (id: number, spot: GridSpot) => void;
}

type CardEvent<Kind> = Kind & { readonly currentTarget: HTMLElement };

export interface Moving {
  readonly carried: Accessor<Carried | undefined>;
  readonly onPointerDown: (event: CardEvent<PointerEvent>, id: number, from: GridSpot) => void;
  /** Says whether the key was for carrying. */
  readonly onKeyDown: (event: KeyboardEvent, id: number, from: GridSpot) => boolean;
  readonly cancel: () => void;
  /** Whether the click that is being handled only ended a drag. */
  readonly wasDragged: () => boolean;
}

export const ARROWS: Partial<Record<string, GridSpot>> = {
  ArrowUp: { row: -1, column: 0 },
  ArrowDown: { row: 1, column: 0 },
  ArrowLeft: { row: 0, column: -1 },
  ArrowRight: { row: 0, column: 1 },
};

/** In pixels: how far a press goes before it is a drag, and how near an edge the grid scrolls. */
const [SLACK, EDGE] = [8, 48];

export const isSameSpot = (one: GridSpot | undefined, other: GridSpot): boolean =>
  one?.row === other.row && one.column === other.column;

function spotAt(x: number, y: number): GridSpot | undefined {
  const cell = document.elementsFromPoint(x, y).find((each) => each.matches('td[data-row]'));
  return cell instanceof HTMLElement
    ? { row: Number(cell.dataset.row), column: Number(cell.dataset.column) }
    : undefined;
}

const pull = (at: number, from: number, to: number): number =>
  (Math.max(0, at - (to - EDGE)) - Math.max(0, from + EDGE - at)) / 4;

export function createMoving({ scroller, step, onDrop }: MovingOptions): Moving {
  const [carried, setCarried] = createSignal<Carried>();
  let press: AbortController | undefined;
  let isDragged = false;

  function cancel(): void {
    press?.abort();
    setCarried(undefined);
  }
  onCleanup(cancel);

  function drop(): void {
    const last = carried();
    cancel();
    if (last && !isSameSpot(last.from, last.over)) onDrop(last.id, last.over);
  }

  function onPointerDown(down: CardEvent<PointerEvent>, id: number, from: GridSpot): void {
    const [card, area] = [down.currentTarget, scroller()];
    if (!area || down.button !== 0 || !down.isPrimary) return;
    cancel();
    const { signal } = (press = new AbortController());
    const { scrollLeft, scrollTop } = area;
    // The card itself would lengthen what scrolls.
    const most = {
      left: area.scrollWidth - area.clientWidth,
      top: area.scrollHeight - area.clientHeight,
    };
    let { clientX: x, clientY: y } = down;

    const follow = (): void => {
      if (signal.aborted) return;
      const box = area.getBoundingClientRect();
      area.scrollLeft = Math.min(most.left, area.scrollLeft + pull(x, box.left, box.right));
      area.scrollTop = Math.min(most.top, area.scrollTop + pull(y, box.top, box.bottom));
      card.style.translate = `${x - down.clientX + area.scrollLeft - scrollLeft}px ${y - down.clientY + area.scrollTop - scrollTop}px`;
      const over = spotAt(x, y) ?? from;
      setCarried((last) => (isSameSpot(last?.over, over) ? last : { id, from, over }));
      requestAnimationFrame(follow);
    };
    function move(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      [x, y] = [event.clientX, event.clientY];
      if (isDragged || Math.hypot(x - down.clientX, y - down.clientY) < SLACK) return;
      isDragged = true;
      card.setPointerCapture(down.pointerId);
      follow();
    }
    function release(event: PointerEvent): void {
      if (event.pointerId !== down.pointerId) return;
      if (isDragged) setCarried({ id, from, over: spotAt(event.clientX, event.clientY) ?? from });
      drop();
    }
    addEventListener('pointermove', move, { signal });
    addEventListener('pointerup', release, { signal });
    addEventListener('pointercancel', cancel, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && cancel(), { signal });
    signal.addEventListener('abort', () => card.style.removeProperty('translate'));
    // A finger's drag is followed by no click, so the next press of any card starts afresh.
    addEventListener('pointerdown', () => (isDragged = false), { once: true, capture: true });
  }

  function onKeyDown({ key, repeat }: KeyboardEvent, id: number, from: GridSpot): boolean {
    isDragged = false;
    const [last, by] = [carried(), ARROWS[key]];
    if (key === ' ' && repeat) return true;
    if (!last) return key === ' ' && !!setCarried({ id, from, over: from });
    if (by) setCarried({ ...last, over: step(last.over, by) ?? last.over });
    else if (key === ' ' || key === 'Enter') drop();
    else if (key === 'Escape') cancel();
    else return false;
    return true;
  }

  return { carried, onPointerDown, onKeyDown, cancel, wasDragged: () => isDragged };
}
