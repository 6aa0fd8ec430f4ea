import { createSignal, type Accessor } from 'solid-js';
import { recall, remember } from './preferences';

/**
 * A value that is set on one page and may be taken on the next, so it waits in `sessionStorage`.
 * Setting it says whether it would survive going there.
 */
export function createCarried<Value>(
  key: string,
): [Accessor<Value | null>, (value: Value | null) => boolean] {
  const [value, setValue] = createSignal(
    JSON.parse(recall(key, 'sessionStorage') ?? 'null') as Value | null,
  );
  function carry(next: Value | null): boolean {
    const isKept = remember(key, JSON.stringify(next), 'sessionStorage');
    setValue(() => next);
    return isKept;
  }
  return [value, carry];
}
