import { createSignal } from 'solid-js';

const [underWay, setUnderWay] = createSignal(0);

export function isOpening(): boolean {
  return underWay() > 0;
}

/** Shows the page's progress bar until `work` ends. */
export async function whileOpening<Value>(work: Promise<Value>): Promise<Value> {
  setUnderWay((count) => count + 1);
  try {
    return await work;
  } finally {
    setUnderWay((count) => count - 1);
  }
}
