import { documentType as aliens } from '../src/domain/aliens/document-type';
import { LIMITS } from '../src/domain/constants';
import type { Result } from '../src/domain/result';
import { configure } from '../src/domain/tournaments/commands/stages';
import { documentType as tournaments } from '../src/domain/tournaments/document-type';
import { progressOf } from '../src/domain/tournaments/progress';

function valueOf<Value>(result: Result<Value, { code: string }>): Value {
  if (!result.ok) throw new Error(result.problem.code);
  return result.value;
}

/** As the app exports it, tree and all. */
export function rosterFile(size: number): string {
  const lines = Array.from({ length: size }, (_, index) => {
    const figures = [7, 11, 13, 17].map((prime) => 1 + (Math.floor((index * 31) / prime) % 20));
    return `Alien ${index};${figures.join(';')};9;${index % 9};${index % 4}`;
  });
  return aliens.write(valueOf(aliens.read(lines.join('\n'))).state, '');
}

/** Played up to its last round. */
export function leagueFile(size: number, legs: number): string {
  const names = Array.from({ length: size }, (_, index) => `Team ${index}`).join('\n');
  const { state } = valueOf(tournaments.create({ names, scores: false }));
  const { change } = valueOf(configure(progressOf(state), 0, { legs }));
  if (change) tournaments.apply(state, change);
  const [{ matches, roundCount }] = state.stages;
  for (const [at, match] of matches.entries()) {
    const winner = (['home', 'draw', 'away'] as const)[(match.round ** 2 + 7 * at) % 3];
    if (match.round < roundCount - 1)
      matches[at] = { ...match, result: { kind: 'outcome', winner } };
  }
  return tournaments.write(state, 'League');
}

/** In its ninth round, which has no result yet. Each half of the list meets the other in turn. */
export function swissFile(size: number): string {
  const half = size / 2;
  const rounds = Array.from({ length: 9 }, (_, round) => [
    `round ${round + 1}`,
    ...Array.from({ length: half }, (_, board) => {
      const result = round === 8 ? 'v' : ['home win', 'draw', 'away win'][(board + round ** 2) % 3];
      return `Player ${board} | ${result} | Player ${half + ((board + round) % half)}`;
    }),
  ]);
  const players = Array.from({ length: size }, (_, index) => `participant: Player ${index}`);
  return ['recreo tournament 2', ...players, 'stage: swiss', ...rounds.flat(), 'end'].join('\n');
}

/** Every cell is taken, and `listed` more objects wait in the list. */
export function fullLevel(rows: number, columns: number, listed: number): string {
  const board = `M${'X'.repeat(columns - 2)}F\n${`${'X'.repeat(columns)}\n`.repeat(rows - 1)}`;
  return `recreo level 1\n[board]\n${board}[list]\n${'X\n'.repeat(listed)}`;
}

export function largestLevel(): string {
  const { rows, columns, levelObjects } = LIMITS;
  return fullLevel(rows, columns, levelObjects - rows * columns);
}

/** The largest board: a clear run for the hero above floors with over 1,000 enemies in reach. */
export function crowdedLevel(): string {
  const { rows, columns } = LIMITS;
  const [floor, crowd] = ['X'.repeat(columns), 'gk-o'.repeat(columns / 4)];
  const top = ['-'.repeat(columns), `M${'-'.repeat(columns - 2)}F`];
  const below = Array.from({ length: rows - 2 }, (_, row) => (row % 2 ? crowd : floor));
  return `recreo level 1\n[board]\n${[...top, ...below.slice(0, -1), floor].join('\n')}\n`;
}
