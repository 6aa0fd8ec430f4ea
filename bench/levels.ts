import { readdirSync, readFileSync } from 'node:fs';
import { checkLevel, type Verdict } from '../src/domain/levels/check/check';
import { exampleText } from '../src/domain/levels/examples';
import { EXAMPLE_IDS } from '../src/domain/levels/examples/constants';
import { INPUT, STEPS_PER_SECOND } from '../src/domain/levels/game/constants';
import { Game } from '../src/domain/levels/game/game';
import { inputsOf } from '../src/domain/levels/game/run';
import type { Stage } from '../src/domain/levels/stage';
import { largestStage, stageOfFile } from '../tests/unit/domain/levels/game/boards';
import { median, milliseconds, report } from './measure';

/** As long as the "Check level" button searches. */
const PATIENCE_MS = 10_000;

interface Checked {
  readonly stage: Stage;
  readonly verdict: Verdict;
  readonly time: number;
}

function check(stage: Stage): Checked {
  const start = performance.now();
  const verdict = checkLevel(stage, () => performance.now() - start < PATIENCE_MS);
  return { stage, verdict, time: performance.now() - start };
}

/** Each level is checked once, with no warm-up, as it is for a user. */
function checkAll(name: string, texts: readonly string[], needed: number): Checked[] {
  const checked = texts.map(stageOfFile).map(check);
  const cleared = checked.filter(({ verdict }) => verdict.type === 'clearable').length;
  const times = checked.map(({ time }) => time);
  const [middle, worst] = [median(times), Math.max(...times)];
  report(
    `Check level, ${name}`,
    `${cleared} of ${texts.length} clearable, median ${middle.toFixed(0)} ms, slowest ${worst.toFixed(0)} ms`,
    `${needed} clearable, median 50 ms, slowest 3 s`,
    cleared >= needed && middle <= 50 && worst <= 3_000,
  );
  return checked;
}

async function replayAll(name: string, checked: readonly Checked[]): Promise<void> {
  const runs = checked.flatMap(({ stage, verdict }) =>
    verdict.type === 'clearable' ? [{ stage, inputs: inputsOf(verdict.run) }] : [],
  );
  const replay = (): void => {
    for (const { stage, inputs } of runs) {
      const game = new Game(stage);
      for (const input of inputs) game.step(input);
      if (game.outcome !== 'won') throw new Error('A run did not win');
    }
  };
  const times: number[] = [];
  while (times.length < 21) times.push(await milliseconds(replay));
  const steps = runs.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const speed = Math.round((steps / median(times)) * 1_000);
  const figure = `${speed.toLocaleString('en')} steps a second`;
  report(`Simulation, winning runs of ${name}`, figure, '1,000,000', speed >= 1_000_000);
}

/** The hero runs along the top, over 1,000 enemies that are all awake from the start. */
async function crowd(): Promise<void> {
  const stage = largestStage((row, column) => {
    if (row === 0) return { 0: 'M', 2_047: 'F' }[column] ?? '-';
    if (row % 2 === 1 || column === 25) return 'X';
    return row <= 80 && column < 25 ? 'g' : '-';
  });
  const game = new Game(stage);
  const time = await milliseconds(() => {
    while (game.outcome === 'playing') game.step(INPUT.right);
  });
  const share = (time / game.steps / (1_000 / STEPS_PER_SECOND)) * 100;
  const work = `Simulation, ${game.world.endAwake} enemies awake`;
  report(work, `${share.toFixed(2)}% of a frame for each step`, '5%', share <= 5);

  const checked = check(stage);
  const figure = `${checked.verdict.type} in ${checked.time.toFixed(0)} ms`;
  report('Check level, that 128×2,048 board', figure, '10 s', checked.verdict.type === 'clearable');
}

const samples = process.env.RECREO_SAMPLES;
if (samples) {
  const texts = readdirSync(`${samples}/levels`)
    .filter((file) => /^(ge|hopper|notch|ore)-/.test(file))
    .map((file) => readFileSync(`${samples}/levels/${file}`, 'utf8'));
  await replayAll('the generated 200×16 levels', checkAll('generated levels', texts, 19));
} else console.log('skipped Generated levels: RECREO_SAMPLES is not set');

const examples = checkAll('the examples', EXAMPLE_IDS.map(exampleText), EXAMPLE_IDS.length);
await replayAll('the examples', examples);
await crowd();
