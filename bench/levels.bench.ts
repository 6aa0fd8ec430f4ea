/**
 * The simulation, Check level and "Fix it", in Node. Times are the process's CPU time, and each level
 * is checked once with no warm-up, as it is for a user. The random boards are `courseBoard`'s.
 */
import { readdirSync, readFileSync } from 'node:fs';
import type { Verdict } from '../src/domain/levels/check/check';
import { finish } from '../src/domain/levels/check/work';
import { findFixes } from '../src/domain/levels/coach/fixes';
import { CODE } from '../src/domain/levels/constants';
import { exampleText } from '../src/domain/levels/examples';
import { EXAMPLE_IDS } from '../src/domain/levels/examples/constants';
import { INPUT, STEPS_PER_SECOND } from '../src/domain/levels/game/constants';
import { Game } from '../src/domain/levels/game/game';
import { inputsOf } from '../src/domain/levels/game/run';
import type { ObjectSettings } from '../src/domain/levels/kinds/definition';
import type { Layout } from '../src/domain/levels/layout';
import {
  check as checkLevel,
  largestLayout,
  layoutOfFile,
} from '../tests/unit/domain/levels/game/boards';
import { courseBoard } from '../tests/unit/domain/levels/game/random-boards';
import { median, report, scaled } from './measure';

/** As long as the "Check level" button searches. */
const TIME_LIMIT_MS = scaled(10_000, 50);

function now(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1_000;
}

function milliseconds(work: () => unknown): number {
  const start = now();
  work();
  return now() - start;
}

interface Checked {
  readonly layout: Layout;
  readonly verdict: Verdict;
  readonly time: number;
}

function check(layout: Layout): Checked {
  const start = now();
  const verdict = checkLevel(layout, () => now() - start < TIME_LIMIT_MS);
  return { layout, verdict, time: now() - start };
}

function checkAll(name: string, texts: readonly string[], needed: number): Checked[] {
  const checked = texts.map(layoutOfFile).map(check);
  const cleared = checked.filter(({ verdict }) => verdict.type === 'clearable').length;
  const times = checked.map(({ time }) => time);
  const [middle, worst] = [median(times), Math.max(...times)];
  report(
    `Check level, ${name}`,
    `${cleared} of ${texts.length} clearable, median ${middle.toFixed(0)} ms, slowest ${worst.toFixed(0)} ms`,
    `${needed} clearable, median 100 ms, slowest 3 s`,
    cleared >= needed && middle <= 100 && worst <= 3_000,
  );
  return checked;
}

function replayAll(name: string, checked: readonly Checked[]): void {
  const runs = checked.flatMap(({ layout, verdict }) =>
    verdict.type === 'clearable' ? [{ layout, inputs: inputsOf(verdict.run) }] : [],
  );
  const replay = (): void => {
    for (const { layout, inputs } of runs) {
      const game = new Game(layout);
      for (const input of inputs) game.step(input);
      if (game.outcome !== 'won') throw new Error('A run did not win');
    }
  };
  const times: number[] = [];
  while (times.length < scaled(21)) times.push(milliseconds(replay));
  const steps = runs.reduce((sum, { inputs }) => sum + inputs.length, 0);
  const speed = Math.round((steps / median(times)) * 1_000);
  const figure = `${speed.toLocaleString('en')} steps a second`;
  report(`Simulation, winning runs of ${name}`, figure, '1,000,000', speed >= 1_000_000);
}

/** The hero runs along the top, over 1,000 enemies that are all awake from the start. */
function crowd(): void {
  const layout = largestLayout((row, column) => {
    if (row === 0) return { 0: 'M', 2_047: 'F' }[column] ?? '-';
    if (row % 2 === 1 || column === 25) return 'X';
    return row <= 80 && column < 25 ? 'g' : '-';
  });
  const game = new Game(layout);
  const time = milliseconds(() => {
    while (game.outcome === 'playing') game.step(INPUT.right);
  });
  const share = (time / game.steps / (1_000 / STEPS_PER_SECOND)) * 100;
  const work = `Simulation, ${game.actors.endAwake} enemies awake`;
  report(work, `${share.toFixed(2)}% of a frame for each step`, '5%', share <= 5);

  const checked = check(layout);
  const figure = `${checked.verdict.type} in ${checked.time.toFixed(0)} ms`;
  report('Check level, that 128×2,048 board', figure, '10 s', checked.verdict.type === 'clearable');
}

const samples = process.env.RECREO_SAMPLES;
if (samples) {
  const texts = readdirSync(`${samples}/levels`)
    .filter((file) => /^(ge|hopper|notch|ore)-/.test(file))
    .map((file) => readFileSync(`${samples}/levels/${file}`, 'utf8'));
  replayAll('the generated 200×16 levels', checkAll('generated levels', texts, 19));
} else console.log('skipped Generated levels: RECREO_SAMPLES is not set');

const examples = checkAll(
  'the examples',
  EXAMPLE_IDS.map((id) => exampleText(id)),
  EXAMPLE_IDS.length,
);
replayAll('the examples', examples);
crowd();

const random = Array.from({ length: scaled(100, 3) }, (_, seed) => check(courseBoard(seed)));
const counted = (type: Verdict['type']): number =>
  random.filter(({ verdict }) => verdict.type === type).length;
report(
  `Check level, ${random.length} random 16×60 boards with mechanics`,
  `${counted('clearable')} clearable, ${counted('impossible')} impossible, ${counted('undecided')} undecided`,
  '90% decided',
  counted('undecided') <= random.length / 10,
);
replayAll('the random boards with mechanics', random);

/** Four random boards that can be cleared, side by side and cut to 200 columns, with one obstacle. */
function obstructed(
  parts: readonly Layout[],
  obstacle: (row: number, column: number) => number | undefined,
): Layout {
  const [rows, columns] = [16, 200];
  const objectSettings = new Map<number, ObjectSettings>();
  const cells = Uint8Array.from({ length: rows * columns }, (_, cell) => {
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    const part = parts[Math.floor(column / 60) % parts.length];
    const source = row * 60 + (column % 60);
    const code = obstacle(row, column - 150) ?? part.cells[source];
    const settings = part.objectSettings.get(source);
    if (settings && code === part.cells[source]) objectSettings.set(cell, settings);
    return code === CODE.castle || (code === CODE.hero && column > 1) ? CODE.empty : code;
  });
  cells.fill(CODE.ground, rows * columns - 4);
  cells[(rows - 1) * columns - 1] = CODE.castle;
  return { ...parts[0], columns, cells, objectSettings, coins: 'optional' };
}

const OBSTACLES = [
  (_: number, column: number) => (column === 0 ? CODE.wall : undefined),
  (_: number, column: number) => (column >= 0 && column < 14 ? CODE.empty : undefined),
];
const clearable = random
  .filter(({ verdict }) => verdict.type === 'clearable')
  .map(({ layout }) => layout);
const repairs = Array.from({ length: Math.min(scaled(12), clearable.length) }, (_, index) =>
  obstructed(clearable.slice(index, index + 4), OBSTACLES[index % OBSTACLES.length]),
).flatMap((layout) => {
  const verdict = checkLevel(layout, () => false);
  if (verdict.type !== 'impossible') return [];
  const start = now();
  const { length } = finish(findFixes(layout), () => now() - start < TIME_LIMIT_MS);
  return [{ isMended: length > 0, time: now() - start }];
});
const slowest = Math.max(...repairs.map(({ time }) => time));
report(
  `"Fix it", ${repairs.length} impossible 16×200 levels`,
  `${repairs.filter(({ isMended }) => isMended).length} mended, slowest ${slowest.toFixed(0)} ms`,
  '5 s',
  slowest <= 5_000,
);
