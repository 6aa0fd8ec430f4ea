import { CODE } from '../constants';
import type { Stage } from '../stage';
import { PHYSICS_VERSION, STEPS_PER_SECOND } from './constants';
import { Game } from './game';

/** The inputs of a game from its start to the castle. Plain data, stored as it is. */
export interface BestRun {
  readonly physics: number;
  readonly steps: number;
  /** The keys held and for how many steps, stretch after stretch: `R40 RJ12 -3`. */
  readonly keys: string;
}

/** Half an hour. */
export const MOST_RUN_STEPS = 30 * 60 * STEPS_PER_SECOND;

/** No replay makes more enemy moves than this, so that no file can hang the app. */
const MOST_ENEMY_MOVES = 50_000_000;

/** How each combination of `INPUT` bits is written. */
const KEYS = ['-', 'L', 'R', 'LR', 'J', 'LJ', 'RJ', 'LRJ'];

const STRETCHES_A_LINE = 16;

/** The run of these inputs, one for each step. It says nothing of whether they win. */
export function toRun(inputs: ArrayLike<number>): BestRun {
  const stretches: string[] = [];
  for (let start = 0, step = 1; step <= inputs.length; step++) {
    if (inputs[step] === inputs[start]) continue;
    stretches.push(`${KEYS[inputs[start] ?? 0] ?? ''}${step - start}`);
    start = step;
  }
  return { physics: PHYSICS_VERSION, steps: inputs.length, keys: stretches.join(' ') };
}

/** One input for each step. Empty when the keys are not well formed, or are too many. */
export function inputsOf({ keys }: Pick<BestRun, 'keys'>): Uint8Array {
  const inputs: number[] = [];
  for (const [stretch] of keys.matchAll(/\S+/g)) {
    const [, held = '', length] = /^([-LRJ]{1,3})([1-9]\d{0,5})$/.exec(stretch) ?? [];
    const input = KEYS.indexOf(held);
    const end = inputs.length + Number(length);
    if (input < 0 || end > MOST_RUN_STEPS) return new Uint8Array();
    while (inputs.length < end) inputs.push(input);
  }
  return Uint8Array.from(inputs);
}

/** Whether a run, replayed from the start under today's physics, wins with its last step. */
export function wins(run: BestRun, stage: Stage): boolean {
  if (run.physics !== PHYSICS_VERSION || !stage.cells.includes(CODE.hero)) return false;
  const inputs = inputsOf(run);
  if (inputs.length !== run.steps) return false;
  const game = new Game(stage);
  let enemyMoves = 0;
  for (const input of inputs) {
    // Enemies never go back to sleep, so too many can be known long before the work is done.
    const awake = game.world.endAwake - game.world.firstAwake;
    if (enemyMoves + awake * (run.steps - game.steps) > MOST_ENEMY_MOVES) return false;
    if (game.outcome !== 'playing') return false;
    enemyMoves += awake;
    game.step(input);
  }
  return game.outcome === 'won';
}

/** Whether a winning run should take the place of the one that is kept. */
export function beats(run: BestRun, kept: BestRun | undefined): boolean {
  return kept?.physics !== PHYSICS_VERSION || run.steps < kept.steps;
}

/** The lines of a level file's `[run]` section. */
export function writeRun({ physics, keys }: BestRun): string[] {
  const stretches = keys.split(' ');
  const lines = [`physics: ${physics}`];
  for (let start = 0; start < stretches.length; start += STRETCHES_A_LINE) {
    lines.push(stretches.slice(start, start + STRETCHES_A_LINE).join(' '));
  }
  return lines;
}

/** The run in the trimmed lines of a `[run]` section, if it really wins this stage. */
export function readRun(lines: readonly string[], stage: Stage): BestRun | undefined {
  const physics = /^physics\s*:\s*(\d{1,9})$/i.exec(lines[0] ?? '')?.[1];
  if (Number(physics) !== PHYSICS_VERSION) return undefined;
  const run = toRun(inputsOf({ keys: lines.slice(1).join(' ') }));
  return wins(run, stage) ? run : undefined;
}
