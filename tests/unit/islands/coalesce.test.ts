import { expect, test } from 'vitest';
import { coalesce } from '../../../src/islands/engine/coalesce';

/** Work whose runs end only when the test says so. */
function heldWork() {
  const runs: { resolve: () => void; reject: (error: Error) => void }[] = [];
  const request = coalesce(
    () => new Promise<void>((resolve, reject) => runs.push({ resolve, reject })),
  );
  return { runs, request };
}

test('the requests made during a run share one more run, and wait for it', async () => {
  const { runs, request } = heldWork();
  let isFinished = false;
  const all = [request(), request(), request()];
  void Promise.race(all).then(() => (isFinished = true));
  expect(runs).toHaveLength(1);
  runs[0].resolve();
  await expect.poll(() => runs.length).toBe(2);
  expect(isFinished).toBe(false);
  runs[1].resolve();
  await Promise.all(all);
  expect(runs).toHaveLength(2);
});

test('a cancelled run drops the waiting requests, and a later one runs', async () => {
  const { runs, request } = heldWork();
  const all = [request(), request()];
  runs[0].reject(new DOMException('', 'AbortError'));
  await Promise.all(all);
  expect(runs).toHaveLength(1);
  void request();
  expect(runs).toHaveLength(2);
});

test('any other failure reaches the caller', async () => {
  const { runs, request } = heldWork();
  const finished = request();
  runs[0].reject(new Error('broken'));
  await expect(finished).rejects.toThrow('broken');
});
