import { groupedByEach } from '../../../grouped-by';
import { memoised } from '../../tournament';
import {
  isLower,
  lastStartOf,
  type PlanningBoard,
  type Chance,
  type Gate,
  type Job,
  type Seating,
} from './board';
import { lowerBound } from './bound';
import { dispatch } from './dispatch';
import { searchEveryOrder } from './exhaustive';

/** Work is counted, not timed, so that the same request always gives the same plan. */
const MOST_WORK = 600_000;
const TRIES = { least: 6, most: 400 };
const SMALL = 21;
/** Outweighs any number of matches that a side has left. */
const FIRST = 10_000;

/** Fewer jobs left out, then an earlier end, then an earlier end to each stage. */
function figuresOf({
  jobs,
}: PlanningBoard): [leftOut: number, lastStart: number, stageEnds: number] {
  const seated = jobs.filter(({ seat }) => seat);
  const ends = [...groupedByEach(seated, ({ stage }) => [stage]).values()].map(lastStartOf);
  return [
    jobs.length - seated.length,
    lastStartOf(seated),
    ends.reduce((sum, end) => sum + end, 0),
  ];
}

/** The first two tries keep the order of the rounds. The rest favour busy sides, each in its own way. */
function urgencyFor(attempt: number, chance: Chance): (job: Job) => number {
  const pressed = ({ deadline }: Job): number =>
    deadline < Infinity && attempt % 3 < 2 ? FIRST ** 2 : 0;
  if (attempt < 2) return (job) => pressed(job) + job.depth;
  const [perDepth, noise, spread] = [
    chance() < 0.5 ? 1.5 : FIRST,
    2 * chance() ** 2,
    chance() < 0.5 ? 0 : 6,
  ];
  // Getting one group over early lets the matches that it feeds fill the gaps.
  const favourOf = memoised<Gate, number>(() => spread * chance());
  return (job) => {
    const [{ left: home }, { left: away }] = job.sides;
    const load = Math.max(home, away) + Math.min(home, away) / 2;
    const favour = job.feeds[0] ? favourOf(job.feeds[0]) : 0;
    return pressed(job) + perDepth * job.depth + load + favour + noise * chance();
  };
}

/** Seats the jobs of an empty board so that as many as possible are played, as early as possible. */
export function shorten(
  board: PlanningBoard,
  chance: Chance,
  onProgress: (share: number) => void,
): void {
  const bound = lowerBound(board);
  let best: { seating: Seating; figures: ReturnType<typeof figuresOf> } = {
    seating: [],
    figures: [Infinity, 0, 0],
  };
  const lastStart = (): number => (best.figures[0] === 0 ? best.figures[1] : Infinity);
  const isPerfect = (): boolean => best.figures[0] === 0 && lastStart() <= bound;

  let work = 0;
  for (let attempt = 0; attempt < TRIES.most; attempt++) {
    if (attempt >= TRIES.least && (work > MOST_WORK || isPerfect())) break;
    work += dispatch(board, urgencyFor(attempt, chance), attempt % 2 === 0);
    const figures = figuresOf(board);
    if (isLower(figures, best.figures)) best = { seating: board.seating(), figures };
    board.restore();
    onProgress(Math.min(1, work / MOST_WORK, (attempt + 1) / TRIES.least));
  }
  const canImprove = board.jobs.length <= SMALL && bound < lastStart();
  board.restore(
    (canImprove ? searchEveryOrder(board, lastStart(), bound) : undefined) ?? best.seating,
  );
}
