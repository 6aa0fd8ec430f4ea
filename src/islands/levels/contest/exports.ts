/** The ranking as it leaves the page: as words, a spreadsheet or a tournament's seeding. */
import type { RankedRun } from '../../../domain/levels/contest/ranking';
import { STEPS_PER_SECOND } from '../../../domain/levels/game/constants';
import { t } from '../../../i18n/levels/contest';
import { carryEntrants } from '../../library/entrants';
import { leaveFor, mayLeave, urlOf } from '../../library/navigation';
import { saveCsv } from '../../workspace/save-csv';
import type { LevelDoc } from '../editor/editor';
import { playerName } from '../play/player-name';

/** More than this many are counted, not named. */
const MOST_NAMED = 3;

/** Says whose runs this one is the same as. Empty if nobody's. */
export function noteOn({ sameAs, isSameAsComputer }: RankedRun): string {
  const players = sameAs.length > MOST_NAMED ? [t.others(sameAs.length)] : sameAs.map(playerName);
  const all = [...(isSameAsComputer ? [t.theComputer] : []), ...players];
  return all.length > 0 ? t.sameAs(all) : '';
}

export async function exportRanking(doc: LevelDoc, runs: readonly RankedRun[]): Promise<void> {
  const { place, name, seconds, coins, note } = t.columns;
  const rows = runs.map((run) => [
    run.place,
    playerName(run.name),
    // Rounded down, as the clock is.
    Math.floor((100 * run.steps) / STEPS_PER_SECOND) / 100,
    run.coins,
    noteOn(run),
  ]);
  const head = [place, name, seconds, coins, note];
  await saveCsv(doc, t.fileName(doc.status().title), [head, ...rows]);
}

export async function seedTournament(runs: readonly RankedRun[]): Promise<void> {
  if (!(await mayLeave())) return;
  carryEntrants(runs.map(({ name }) => ({ name: playerName(name) })));
  leaveFor(urlOf('tournaments'));
}
