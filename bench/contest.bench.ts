import { readHandIn, type ReceivedHandIn } from '../src/domain/hand-in';
import { collectRuns, writeRunHandIn } from '../src/domain/levels/contest/hand-ins';
import { rankRuns } from '../src/domain/levels/contest/ranking';
import { read } from '../src/domain/levels/files/read';
import { PHYSICS_VERSION } from '../src/domain/levels/game/constants';
import { replay, type Run } from '../src/domain/levels/game/run';
import type { Layout } from '../src/domain/levels/layout';
import { milliseconds, race, report, scaled } from './measure';

const PUPILS = 30;
const TARGET_MS = 2_000;

/** A walk through coins, over a gallery of enemies that are awake but out of the way. */
function course(columns: number): Layout {
  const row = (pattern: string): string => pattern.repeat(columns).slice(0, columns);
  const sky = Array.from({ length: 12 }, () => row('-'));
  const rows = [...sky, `M${row('--o').slice(2)}F`, row('X'), row('--g--k-#'), row('X')];
  const level = read(`recreo level 2\n[board]\n${rows.join('\n')}\nend\n`);
  if (!level.ok) throw new Error(level.problem.code);
  return level.value.state.layout();
}

function received(text: string): ReceivedHandIn {
  const handIn = readHandIn(text, 'run');
  if (!handIn || 'code' in handIn) throw new Error('A hand-in was refused');
  return handIn;
}

for (const columns of [200, scaled(2_048, 100)]) {
  const layout = course(columns);
  const runs = Array.from({ length: PUPILS }, (_, pupil): Run => {
    const keys = `-${pupil + 1} ${'R20 RJ10 '.repeat(columns)}`.trim();
    const won = replay({ physics: PHYSICS_VERSION, steps: 0, keys }, layout);
    if (!won) throw new Error('A run does not win');
    return won;
  });
  const files = runs.map((run, pupil) => writeRunHandIn(`Pupil ${pupil}`, run, layout));

  function judge(): void {
    // A copy, on which nothing has been replayed yet.
    const board = { ...layout };
    const { rows } = rankRuns(collectRuns([], files.map(received), board).runs, board);
    if (rows.length !== PUPILS) throw new Error(`${rows.length} runs were ranked`);
  }

  const work = `Read, replay and rank ${PUPILS} runs of ${runs[0].steps} steps on 16×${columns}`;
  await race({
    work,
    ours: judge,
    peerName: 'replaying each once',
    peer: () => runs.map((run) => replay(run, layout)),
    target: 0.5,
    runs: 3,
  });
  const time = await milliseconds(judge);
  report(work, `${time.toFixed(0)} ms`, `${TARGET_MS} ms`, time <= TARGET_MS);
}
