/**
 * The worker's own work for one frame of a game, in Node: a step, and composing a 1366×640 view. The
 * board is the largest, and below the hero's corridor every cell holds some kind, taken in turn.
 * browser/frames.bench.ts counts whole frames in a browser.
 */
import { isUnique, LETTER, OBJECT_KINDS } from '../src/domain/levels/constants';
import { INPUT, STEPS_PER_SECOND } from '../src/domain/levels/game/constants';
import { Bitmap } from '../src/worker/levels/painter/bitmap';
import { composeGame } from '../src/worker/levels/painter/game-scene';
import { gameView } from '../src/worker/levels/painter/game-view';
import { Attempt } from '../src/worker/levels/play/attempt';
import { largestLayout } from '../tests/unit/domain/levels/game/boards';
import { report, scaled } from './measure';

const FRAMES = scaled(1_200, 5);
const LETTERS = OBJECT_KINDS.filter((kind) => !isUnique(kind)).map((kind) => LETTER[kind]);

const layout = largestLayout((row, column) => {
  if (row === 0) return { 0: 'M', 2_047: 'F' }[column] ?? '-';
  return row === 1 ? 'X' : LETTERS[(5 * row + column) % LETTERS.length];
});
const attempt = new Attempt(layout, {});
const view = gameView({ width: 1366, height: 640, pixelRatio: 1 }, layout.rows);
const frame = new Bitmap(view.width, view.height);

const start = process.cpuUsage();
for (let shown = 0; shown < FRAMES; shown++) {
  attempt.step(INPUT.right);
  composeGame(frame, attempt.scene(view, 0, 'meadow'), { dark: false, reducedMotion: false });
}
const { user, system } = process.cpuUsage(start);
const each = (user + system) / 1_000 / FRAMES;
const budget = 1_000 / STEPS_PER_SECOND;
report(
  'A frame of the largest board, full of mechanics',
  `${each.toFixed(1)} ms of CPU, with ${attempt.game.actors.awake.length} actors awake by the end`,
  `${budget.toFixed(1)} ms`,
  each <= budget,
);
