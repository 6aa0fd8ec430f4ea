import { defined } from '../defined';
import { currentRound } from './progress';
import type { Progress } from './stages/module';
import { isComplete, tablesOf, type GroupTable } from './stages/round-robin/tables';
import type { RoundRobin } from './stages/stage';
import { after } from './table/standings';

/**
 * A group's table after a round or, without one, today: every result so far, and the adjustments
 * up to the round being played. A group that an undo has taken away gives the first.
 */
export function tableAt(
  progress: Progress,
  stage: RoundRobin,
  group: number,
  lastRound?: number,
): GroupTable {
  const tables = tablesOf(progress, stage);
  const table = defined(tables[group] ?? tables[0]);
  if (lastRound !== undefined) return { ...table, ...after(table, lastRound) };
  if (table.adjustments.length === 0 || isComplete(table)) return table;
  const today = currentRound(progress, stage);
  return { ...table, adjustments: table.adjustments.filter(({ round }) => round <= today) };
}
