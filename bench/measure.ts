/** A smoke run only shows that each benchmark still works. Its figures mean nothing. */
export const IS_SMOKE = Boolean(process.env.RECREO_SMOKE);

/** A count of runs or a size: `full` when measuring, and `smoke` in a smoke run. */
export const scaled = (full: number, smoke = 1): number => (IS_SMOKE ? smoke : full);

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: readonly number[]): number => percentile(values, 0.5);

export async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Prints one line of the results. `met` is whether the figure reaches the target. */
export function report(work: string, figure: string, target: string, met: boolean): void {
  if (IS_SMOKE) return console.log(`ran     ${work}`);
  console.log(`${met ? 'met   ' : 'MISSED'}  ${work}: ${figure} (target: ${target})`);
}

interface Comparison {
  readonly work: string;
  readonly ours: () => unknown;
  readonly peerName: string;
  readonly peer: () => unknown;
  /** How many times the peer's speed ours must reach: 20 is far faster, 0.5 is within 2×. */
  readonly target: number;
  readonly runs?: number;
}

/** Times ours and a peer in turns after a warm-up, so that noise falls on both alike. */
export async function race({
  work,
  ours,
  peerName,
  peer,
  target,
  runs = 11,
}: Comparison): Promise<void> {
  const times: Record<'ours' | 'peer', number[]> = { ours: [], peer: [] };
  for (let run = -scaled(2, 0); run < scaled(runs); run++) {
    const pair = [await milliseconds(ours), await milliseconds(peer)];
    if (run < 0) continue;
    times.ours.push(pair[0]);
    times.peer.push(pair[1]);
  }
  const [our, their] = [median(times.ours), median(times.peer)];
  const figure = `${(their / our).toFixed(2)}× the speed of ${peerName}, ${our.toFixed(1)} ms against ${their.toFixed(1)} ms`;
  report(work, figure, `${target}×`, their / our >= target);
}
