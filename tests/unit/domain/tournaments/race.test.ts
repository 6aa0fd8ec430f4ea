import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { OUTCOMES } from '../../../../src/domain/tournaments/constants';
import { Allocation } from '../../../../src/domain/tournaments/race/allocation';
import { prospectOf } from '../../../../src/domain/tournaments/race/prospect';
import { branchAndBound, solve } from '../../../../src/domain/tournaments/race/search';
import { anyCup, league, SEEDED } from './support';

const never = () => false;

function* everyShare(length: number) {
  for (let code = 0; code < 3 ** length; code++) {
    yield Array.from({ length }, (_, digit) => Math.floor(code / 3 ** digit) % 3);
  }
}

test('the title race agrees with playing out every possible ending', async () => {
  const statuses = new Set();
  await fc.assert(
    fc.property(
      anyCup,
      fc.array(fc.constantFrom(...OUTCOMES), { minLength: 60, maxLength: 60 }),
      ({ service, state }, played) => {
        const enter = (id, winner) => service.setResult(id, { kind: 'outcome', winner });
        const stillOpen = () =>
          service
            .matches()
            .filter(({ result }) => result.kind === 'unplayed' || result.kind === 'postponed');
        for (const id of stillOpen().slice(0, -4)) enter(id, played.pop());
        const remaining = stillOpen();
        const race = service.race();

        /** Who is at the top of the real table after these outcomes. */
        const leaders = (scenario) => {
          remaining.forEach((id, at) => enter(id, OUTCOMES[scenario[at]]));
          const rows = service.standings().filter(({ rank }) => rank);
          const key = state.stages[0].rules.rankBy === 'points' ? 'points' : 'pointsPerMatch';
          return rows
            .filter((row) => (remaining.length > 0 ? row[key] === rows[0][key] : row.rank === 1))
            .map(({ entrant }) => entrant);
        };
        const endings = [...everyShare(remaining.length)].map(leaders);

        for (const [runner, { entrant }] of race.runners.entries()) {
          const top = (ending) => ending.includes(entrant);
          const alone = (ending) => top(ending) && ending.length === 1;
          const expected =
            (endings.every(alone) && 'clinched') ||
            (endings.every(top) && 'clinched-level') ||
            (endings.some(alone) && 'alive') ||
            (endings.some(top) ? 'alive-level' : 'out');
          const prospect = prospectOf(race, runner, never);
          expect(prospect.status).toBe(expected);
          if (prospect.status === 'alive') expect(leaders(prospect.scenario)).toEqual([entrant]);
          if (prospect.status === 'alive-level') {
            expect(leaders(prospect.scenario)).toContain(entrant);
            expect(prospect.atBest).toBe(true);
          }
          statuses.add(expected);
        }
      },
    ),
    { ...SEEDED, numRuns: 200 },
  );
  expect(statuses.size).toBe(5);
});

const anyPuzzle = fc.record({
  matches: fc.array(
    fc
      .shuffledSubarray([0, 1, 2, 3, 4], { minLength: 2, maxLength: 2 })
      .map(([home, away]) => ({ home, away })),
    { minLength: 4, maxLength: 7 },
  ),
  room: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 5, maxLength: 5 }),
  win: fc.integer({ min: 2, max: 4 }),
  draw: fc.nat(2),
});

test('the exact search alone agrees with brute force', async () => {
  let branched = 0;
  await fc.assert(
    fc.property(anyPuzzle, (puzzle) => {
      const fits = (shares) => {
        const room = [...puzzle.room];
        const worth = [0, puzzle.draw, puzzle.win];
        puzzle.matches.forEach(({ home, away }, at) => {
          room[home] -= worth[shares[at]];
          room[away] -= worth[2 - shares[at]];
        });
        return room.every((left) => left >= 0);
      };
      const answer = branchAndBound(new Allocation(puzzle), () => ++branched < 0);
      if (answer === 'impossible')
        expect([...everyShare(puzzle.matches.length)].some(fits)).toBe(false);
      else expect(fits(answer)).toBe(true);
    }),
    { ...SEEDED, numRuns: 1_000 },
  );
  expect(branched).toBeGreaterThan(100);
});

test('out of time it says undecided, and never guesses', async () => {
  const puzzles = await fc.sample(anyPuzzle, { ...SEEDED, numRuns: 300 });
  const hurried = puzzles.map((puzzle) => solve(puzzle, () => true));
  expect(hurried).toContain('undecided');
  for (const [index, answer] of hurried.entries()) {
    if (answer !== 'undecided') expect(answer).toEqual(solve(puzzles[index], never));
  }
});

test('being within reach of the leader is not enough when the rivals must still meet', () => {
  const { service, play } = league(4);
  play('A', 1, 0, 'D');
  play('B', 1, 0, 'D');
  const race = service.race();
  expect(prospectOf(race, 3, never).status).toBe('out');
  expect(prospectOf(race, 2, never).status).toBe('alive');
});
