import { createEffect, createMemo, createSignal, on, onCleanup, type Accessor } from 'solid-js';
import { onWindow } from '../../ui/events';

/** About as many matches as a slow tablet lays out in a few frames. */
const MATCHES_AT_A_TIME = 40;

/** The items, a few more at each frame so that the page keeps answering, and all at once for the printer. */
export function createGradual<Item>(
  items: Accessor<readonly Item[] | undefined>,
  sizeOf: (item: Item) => number,
): Accessor<readonly Item[]> {
  const [budget, setBudget] = createSignal(MATCHES_AT_A_TIME);
  const shown = createMemo(() => {
    let size = 0;
    return (items() ?? []).filter((item) => (size += sizeOf(item)) - sizeOf(item) < budget());
  });
  createEffect(on(items, () => setBudget(MATCHES_AT_A_TIME), { defer: true }));
  createEffect(() => {
    if (shown().length === (items()?.length ?? 0)) return;
    const frame = requestAnimationFrame(() => setBudget((size) => size + MATCHES_AT_A_TIME));
    onCleanup(() => cancelAnimationFrame(frame));
  });
  onWindow('beforeprint', () => setBudget(Infinity));
  return shown;
}
