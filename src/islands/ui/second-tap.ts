/**
 * Children double-tap everything, and the second tap lands on whatever has taken the control's
 * place. For a moment after any control is pressed, a small invisible cover over that spot takes
 * the second tap. A control that is meant to be pressed again and again says so with `data-repeats`,
 * on itself or on an ancestor.
 *
 * A cover is used, and not a filter on events, so that browser automation sees that the spot is
 * not ready and waits.
 */
import { onCleanup } from 'solid-js';

export const DOUBLE_TAP_MS = 450;
const CONTROLS = 'button, a[href], summary, [role=button], [role=tab], [type=checkbox]';

interface Press {
  readonly control: HTMLElement;
  readonly x: number;
  readonly y: number;
  readonly isByMouse: boolean;
}

function repeats(control: Element): boolean {
  return control.closest('[data-repeats]') !== null;
}

/** The control's text and state, to tell whether the first tap changed it. */
function meaningOf(control: Element): string {
  const attributes = ['aria-label', 'aria-pressed'].map((name) => control.getAttribute(name));
  return [control.textContent, ...attributes].join();
}

/** Guards the spot until a moment passes with no tap on it, or until the returned function is called. */
function guardSpot({ control, x, y, isByMouse }: Press, onEnd: () => void): () => void {
  const meaning = meaningOf(control);
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  cover.style.translate = `${x}px ${y}px`;
  const observer = new MutationObserver(review);
  let timer = setTimeout(end, DOUBLE_TAP_MS);
  let frame = requestAnimationFrame(reviewEachFrame);

  function review(): void {
    const under = document.elementsFromPoint(x, y).find((element) => element !== cover);
    const isInPlace = under !== undefined && control.contains(under);
    // Leave an unchanged control uncovered for a mouse, so that it keeps its hover. `onClick` drops
    // that second click by its `detail`.
    const isSame = repeats(control) || (isByMouse && meaningOf(control) === meaning);
    // The cover must be inside a modal or the full-screen element to lie above it.
    const layer = under?.closest('dialog, :fullscreen') ?? document.body;
    if (isInPlace && isSame) cover.remove();
    else if (cover.parentElement !== layer) layer.append(cover);
    observer.takeRecords();
  }

  function reviewEachFrame(): void {
    review();
    frame = requestAnimationFrame(reviewEachFrame);
  }

  function end(): void {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    observer.disconnect();
    cover.remove();
    onEnd();
  }

  function absorb(event: Event): void {
    event.stopPropagation();
    // The focus stays where the first tap left it.
    if (event.type === 'mousedown') event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(end, DOUBLE_TAP_MS);
    // Pass the tap on to a repeating control, such as +, that has moved from under the finger.
    if (event.type === 'click' && repeats(control) && control.isConnected) control.click();
  }

  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'click', 'dblclick']) {
    cover.addEventListener(type, absorb);
  }
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  if (!isByMouse && !repeats(control)) review();
  return end;
}

/** Call once for the page. */
export function guardSecondTaps(): void {
  let isByMouse = true;
  let guarded: { readonly control: Element; readonly end: () => void } | undefined;

  function onPointerDown(event: PointerEvent): void {
    isByMouse = event.pointerType === 'mouse';
  }

  function onClick(event: MouseEvent): void {
    const { target, detail, clientX: x, clientY: y } = event;
    const control = target instanceof Element ? target.closest<HTMLElement>(CONTROLS) : null;
    // `detail` is 0 for a click made by a key or by a script.
    if (!control || detail === 0) return;
    if (detail > 1 && control === guarded?.control && !repeats(control)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    guarded?.end();
    guarded = {
      control,
      end: guardSpot({ control, x, y, isByMouse }, () => (guarded = undefined)),
    };
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('click', onClick, options);
  onCleanup(() => listening.abort());
}
