import { LIMITS } from '../src/domain/constants';
import { applyChange } from '../src/domain/levels/change';
import { documentType } from '../src/domain/levels/document-type';
import { draw } from '../src/domain/levels/edits/placing';
import type { Level } from '../src/domain/levels/level';
import { overview } from '../src/worker/levels/views';
import { fullLevel, largestLevel } from './documents';
import { race } from './measure';

const EDITS = 2_000;

function open(text: string): Level {
  const read = documentType.read(text);
  if (!read.ok) throw new Error(read.problem.code);
  return read.value.state;
}

/** Erases and repaints cell after cell along the bottom row, with the view that follows each. */
function stroke(level: Level): void {
  for (let edit = 0; edit < EDITS; edit++) {
    const to = { row: level.board.rows - 1, column: (edit >> 1) % level.board.columns };
    const plan = draw(level, { type: 'line', from: to, to }, edit % 2 ? 'ground' : 'eraser');
    if (!plan.ok) throw new Error(plan.problem.code);
    applyChange(level, { type: 'edit', moves: plan.value });
    overview(level);
  }
}

const { rows, columns, levelObjects } = LIMITS;
const largest = largestLevel();
const tenth = fullLevel(rows, Math.round(columns / 10), (levelObjects - rows * columns) / 10);
const [large, small] = [open(largest), open(fullLevel(16, 200, 10))];

await race({
  work: `${EDITS} one-cell edits of the largest level`,
  ours: () => stroke(large),
  peerName: 'a 16×200 level',
  peer: () => stroke(small),
  target: 0.5,
});

await race({
  work: 'Read the largest level',
  ours: () => open(largest),
  peerName: '12 levels a tenth its size',
  peer: () => Array.from({ length: 12 }, () => open(tenth)),
  target: 1,
  runs: 5,
});
