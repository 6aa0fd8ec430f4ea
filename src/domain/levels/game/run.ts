import { CODE } from '../constants';
import type { Layout } from '../layout';
import { MOST_RUN_STEPS, PHYSICS_VERSION } from './constants';
import { Game } from './game';

/** The inputs of a game from its start to the castle. Plain data, stored as it is. */
export interface Run {
  readonly physics: number;
  readonly steps: number;
  /** The keys held and for how many steps, stretch after stretch: `R40 RJ12 -3`. */
  readonly keys: string;
}

/** How each combination of `INPUT` bits is written. */
const KEYS = ['-', 'L', 'R', 'LR', 'J', 'LJ', 'RJ', 'LRJ'];

/** The run of these inputs, one for each step. It says nothing of whether they win. */
export function toRun(inputs: ArrayLike<number>): Run {
  const stretches: string[] = [];
  for (let start = 0, step = 1; step <= inputs.length; step++) {
    if (inputs[step] === inputs[start]) continue;
    stretches.push(`${KEYS[inputs[start] ?? 0] ?? ''}${step - start}`);
    start = step;
  }
  return { physics: PHYSICS_VERSION, steps: inputs.length, keys: stretches.join(' ') };
}

/** The `INPUT` bits and the length of each stretch; nothing when the keys are not well formed. */
export function stretchesOf(keys: string): { input: number; steps: number }[] | undefined {
  const stretches = keys.split(/\s+/).map((stretch) => {
    const [, held = '', steps] = /^([-LRJ]{1,3})([1-9]\d{0,8})$/.exec(stretch) ?? [];
    return { input: KEYS.indexOf(held), steps: Number(steps) };
  });
  return stretches.every(({ input }) => input >= 0) ? stretches : undefined;
}

/** One input for each step, up to the limit. Empty when the keys are not well formed. */
export function inputsOf({ keys }: Pick<Run, 'keys'>): Uint8Array {
  const inputs: number[] = [];
  for (const { input, steps } of stretchesOf(keys) ?? []) {
    const end = Math.min(inputs.length + steps, MOST_RUN_STEPS);
    while (inputs.length < end) inputs.push(input);
  }
  return Uint8Array.from(inputs);
}

export interface Win {
  /** As far as the winning step. */
  readonly run: Run;
  readonly coins: number;
}

/** Replays a run under today's physics. Nothing if it does not win. */
export function winOf(run: Run, layout: Layout): Win | undefined {
  if (run.physics !== PHYSICS_VERSION || !layout.cells.includes(CODE.hero)) return undefined;
  const inputs = inputsOf(run);
  const game = new Game(layout);
  for (const input of inputs) game.step(input);
  if (!game.hasWon()) return undefined;
  return { run: toRun(inputs.subarray(0, game.steps)), coins: game.points };
}

/** If the run wins, returns it as far as the winning step. */
export function replay(run: Run, layout: Layout): Run | undefined {
  return winOf(run, layout)?.run;
}

/** Whether a run wins with its last step. */
export function wins(run: Run, layout: Layout): boolean {
  return replay(run, layout)?.steps === run.steps;
}
