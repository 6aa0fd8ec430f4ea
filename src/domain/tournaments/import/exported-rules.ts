import { SIDES } from '../constants';
import { listedMatches } from '../files/tables-csv';
import { progressOf } from '../progress';
import { isElimination, type RoundRobin, type Stage } from '../stages/stage';
import { isClassic, type Tournament } from '../tournament';
import type { Fixture } from './fields';

/** A sheet of ours whose matches were changed is rebuilt from its cells, but keeps its rules. */

/** From each exported id to the rebuilt one: by name or, for a name that is gone, by its matches. */
function idsAfter(
  exported: Tournament,
  rebuilt: Tournament,
  fixtures: readonly Fixture[],
): Map<number, number> {
  const unclaimed = new Map(rebuilt.participants.map(({ id, name }) => [name, id]));
  const ids = new Map<number, number>();
  function claim(id: number, name: string): void {
    const found = unclaimed.get(name);
    if (found !== undefined && !ids.has(id) && unclaimed.delete(name)) ids.set(id, found);
  }
  for (const { id, name } of exported.participants) claim(id, name);
  const progress = progressOf(exported);
  const matches = exported.stages.flatMap((stage) => listedMatches(progress, stage));
  for (const fixture of fixtures) {
    for (const side of SIDES) {
      const id = matches[Number(fixture.number) - 1]?.[side];
      if (typeof id === 'number') claim(id, fixture[side]);
    }
  }
  return ids;
}

/** Drops the records of those who are gone. */
function renumbered<Some extends { readonly participant: number }>(
  records: readonly Some[],
  ids: Map<number, number>,
): Some[] {
  return records.flatMap((each) => {
    const participant = ids.get(each.participant);
    return participant === undefined ? [] : [{ ...each, participant }];
  });
}

function tableLike(exported: Stage, table: RoundRobin, ids: Map<number, number>): RoundRobin {
  if (isElimination(exported)) return table;
  if (exported.kind === 'swiss')
    return { ...table, rules: { ...table.rules, points: exported.points } };
  const adjustments = renumbered(exported.adjustments, ids).map((each) => ({
    ...each,
    round: Math.min(each.round, table.roundCount - 1),
  }));
  const rulings = exported.rulings
    .map((each) => ({ ...each, order: each.order.flatMap((id) => ids.get(id) ?? []) }))
    .filter(({ order }) => order.length > 1);
  return { ...table, rules: exported.rules, adjustments, rulings };
}

/** Undefined if it no longer has the same number of tables. */
export function withExportedRules(
  exported: Tournament,
  rebuilt: Tournament,
  fixtures: readonly Fixture[],
): Tournament | undefined {
  const tablesOf = ({ stages }: Tournament): Stage[] =>
    stages.filter((stage) => !isElimination(stage));
  const [before, after] = [tablesOf(exported), tablesOf(rebuilt)];
  // A classic tournament has the points that any sheet gets, and takes no scores.
  if (before.length !== after.length || isClassic(exported)) return undefined;
  const ids = idsAfter(exported, rebuilt, fixtures);
  const details = new Map(exported.participants.map((each) => [ids.get(each.id), each]));
  const { timetable } = exported;
  return {
    ...(timetable && {
      timetable: { ...timetable, absences: renumbered(timetable.absences, ids) },
    }),
    participants: rebuilt.participants.map((each) => ({ ...details.get(each.id), ...each })),
    stages: rebuilt.stages.map((stage) => {
      const source = before[after.indexOf(stage)];
      return source && stage.kind === 'round-robin' ? tableLike(source, stage, ids) : stage;
    }),
  };
}
