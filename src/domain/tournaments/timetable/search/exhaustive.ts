import { groupedByEach } from '../../../grouped-by';
import type { PlanningBoard, Job, Seating } from './board';

const MOST_STEPS = 150_000;

/**
 * Tries every order of the jobs on an empty board, for a seating of them all whose last start is
 * before `limit`. It stops early at `bound`, or with the best so far when its steps run out.
 */
export function searchEveryOrder(
  board: PlanningBoard,
  limit: number,
  bound: number,
): Seating | undefined {
  const { jobs, courts, courtStep, sideStep } = board;
  const alike = [...groupedByEach(courts, ({ hours }) => [hours]).values()];
  let best: Seating | undefined;
  let toBeat = limit;
  let steps = 0;

  function isHopeless(job: Job, from: number): boolean {
    const [home, away] = job.sides;
    const own = Math.max(
      home.next(from) + (home.left - 1) * sideStep,
      away.next(from) + (away.left - 1) * sideStep,
    );
    return Math.max(own, from + job.depth * sideStep) >= toBeat;
  }

  /** Jobs are seated in order of time, and those that start together in their own order. */
  function extend(from: number, previous: number, left: number): void {
    if (left === 0) {
      [best, toBeat] = [board.seating(), from];
      return;
    }
    const turns = Math.ceil(left / courts.length);
    if (board.whenFree(from) + (turns - 1) * courtStep >= toBeat) return;
    if (jobs.some((job) => !job.seat && isHopeless(job, from))) return;
    for (const [at, job] of jobs.entries()) {
      for (const some of job.seat ? [] : alike) {
        if (toBeat <= bound || steps++ > MOST_STEPS) return;
        const seat = board.firstSeat(job, from, some);
        if (!seat || seat.start >= toBeat || (seat.start === from && at < previous)) continue;
        board.place(job, seat);
        extend(seat.start, at, left - 1);
        board.lift(job);
      }
    }
  }

  extend(board.whenFree(-Infinity), -1, jobs.length);
  return best;
}
