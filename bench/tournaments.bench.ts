/**
 * A tournament is created, played through a result at a time, and its final places are read, here
 * and in brackets-manager on its in-memory store. Each of our results is checked, applied and its
 * inverse made, as in the app. The figure is the ratio of the medians of alternating runs.
 */
import { BracketsManager } from 'brackets-manager';
import { InMemoryDatabase } from 'brackets-memory-db';
import { editMatch } from '../src/domain/tournaments/commands/matches';
import { scoringOf } from '../src/domain/tournaments/constants';
import { documentType } from '../src/domain/tournaments/document-type';
import { finalPlaces } from '../src/domain/tournaments/places';
import { progressOf } from '../src/domain/tournaments/progress';
import type { StagePlan } from '../src/domain/tournaments/stages/stage';
import { race, scaled } from './measure';

type ScoreOf = (match: number) => [number, number];

const namesOf = (size: number): string[] =>
  Array.from({ length: size }, (_, index) => `Team ${index + 1}`);

/** Neither side may look fast by leaving work undone. */
function check(placed: number | undefined, size: number): void {
  if (placed !== size) throw new Error('The tournament was not played to the end');
}

function ours(size: number, scoreOf: ScoreOf, stages?: StagePlan[]): void {
  const created = documentType.create({ names: namesOf(size).join('\n'), scores: true, stages });
  if (!created.ok) throw new Error(created.problem.code);
  const { state } = created.value;
  for (const { id } of [...state.stages[0].matches]) {
    const [home, away] = scoreOf(id);
    const command = editMatch(progressOf(state), id, { result: { kind: 'score', home, away } });
    if (command.ok && command.value.change) documentType.apply(state, command.value.change);
  }
  check(finalPlaces(progressOf(state))?.[0].places.length, size);
}

function side(score: number, conceded: number): { score: number; result: 'win' | 'draw' | 'loss' } {
  return { score, result: score === conceded ? 'draw' : score > conceded ? 'win' : 'loss' };
}

/** Its ids run through the winners' side, then the losers', so each match is ready in its turn. */
async function peer(
  size: number,
  scoreOf: ScoreOf,
  type: 'round_robin' | 'double_elimination',
): Promise<void> {
  const storage = new InMemoryDatabase();
  const manager = new BracketsManager(storage);
  const isLeague = type === 'round_robin';
  const settings = isLeague ? { groupCount: 1 } : ({ grandFinal: 'simple' } as const);
  const stage = await manager.create.stage({
    tournamentId: 0,
    name: 'Cup',
    type,
    seeding: namesOf(size),
    settings,
  });
  for (let id = 0; id < (isLeague ? (size * (size - 1)) / 2 : 2 * size - 2); id++) {
    const [home, away] = scoreOf(id);
    await manager.update.match({ id, opponent1: side(home, away), opponent2: side(away, home) });
  }
  const places = isLeague
    ? await manager.get.finalStandings(stage.id, {
        rankingFormula: ({ wins, draws }) => 3 * wins + draws,
      })
    : await manager.get.finalStandings(stage.id);
  check(places.length, size);
}

const LEAGUE = scaled(64, 8);
const anyScore: ScoreOf = (match) => [match % 4, match % 3];
await race({
  work: 'League of 64: create, enter 2,016 results, standings',
  ours: () => ours(LEAGUE, anyScore),
  peerName: 'brackets-manager',
  peer: () => peer(LEAGUE, anyScore, 'round_robin'),
  target: 20,
});

const BRACKET = scaled(256, 8);
const decisive: ScoreOf = (match) => (match % 3 ? [2, 1] : [0, 1]);
await race({
  work: 'Double elimination of 256: create, enter 510 results, final places',
  ours: () =>
    ours(BRACKET, decisive, [
      { kind: 'double-elimination', rules: scoringOf('scores'), secondFinal: false },
    ]),
  peerName: 'brackets-manager',
  peer: () => peer(BRACKET, decisive, 'double_elimination'),
  target: 20,
  runs: 5,
});
