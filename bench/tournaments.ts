import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { setResult } from '../src/domain/tournaments/commands';
import { documentType } from '../src/domain/tournaments/document-type';
import { standings } from '../src/domain/tournaments/standings';
import { race } from './measure';

const SIZE = 64;
const NAMES = Array.from({ length: SIZE }, (_, index) => `Team ${index + 1}`);

const scoreOf = (match: number): [number, number] => [match % 4, match % 3];

/** Neither side may look fast by leaving work undone. */
function check(played: readonly number[]): void {
  if (played.length !== SIZE || played.some((matches) => matches !== SIZE - 1)) {
    throw new Error('The league was not played to the end');
  }
}

/** Each result is checked, applied and its inverse made, as in the app. */
function ours(): void {
  const created = documentType.create({ names: NAMES.join('\n'), scores: true });
  if (!created.ok) throw new Error(created.problem.code);
  const { state } = created.value;
  let entered = 0;
  for (const [round, matches] of state.rounds.entries()) {
    for (const match of matches.keys()) {
      const [home, away] = scoreOf(entered++);
      const command = setResult(state, { round, match }, { kind: 'score', home, away });
      if (command.ok) documentType.apply(state, command.value.change);
    }
  }
  check(standings(state).map(({ played }) => played));
}

function side(score: number, conceded: number): { score: number; result: 'win' | 'draw' | 'loss' } {
  return { score, result: score === conceded ? 'draw' : score > conceded ? 'win' : 'loss' };
}

async function peer(): Promise<void> {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: 'League',
    type: 'round_robin',
    seeding: NAMES,
    settings: { groupCount: 1 },
  });
  for (let id = 0; id < (SIZE * (SIZE - 1)) / 2; id++) {
    const [home, away] = scoreOf(id);
    await manager.update.match({ id, opponent1: side(home, away), opponent2: side(away, home) });
  }
  const table = await manager.get.finalStandings(stage.id, {
    rankingFormula: ({ wins, draws }) => 3 * wins + draws,
  });
  check(table.map(({ played }) => played));
}

await race({
  work: 'League of 64: create, enter 2,016 results, standings',
  ours,
  peerName: 'brackets-manager',
  peer,
  target: 20,
});
