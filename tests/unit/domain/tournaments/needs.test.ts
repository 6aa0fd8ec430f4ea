import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { leagueRules, OUTCOMES, scoringOf } from '../../../../src/domain/tournaments/constants';
import { needOf } from '../../../../src/domain/tournaments/race/needs';
import { event, fedBy, groups, knockout, SEEDED } from './support';

const never = () => false;

function endingsOf(count, shares) {
  return count === 0
    ? [[]]
    : endingsOf(count - 1, shares).flatMap((ending) => shares.map((share) => [...ending, share]));
}

const anyRules = fc.record({
  results: fc.constantFrom('scores', 'sets'),
  rankBy: fc.constantFrom('points', 'points-per-match'),
  points: fc.constantFrom(
    { win: 3, draw: 1, loss: 0 },
    { win: 1, draw: 0.5, loss: 0 },
    { win: 3, draw: 2, loss: 1 },
  ),
});

test('what each needs agrees with playing out every possible ending on the real table', async () => {
  const statuses = new Set();
  const anyPlayed = fc.array(
    fc.constantFrom('home win', 'home win', 'draw', 'away win', 'cancelled'),
    { minLength: 15, maxLength: 15 },
  );
  const property = fc.property(
    fc.integer({ min: 3, max: 6 }),
    fc.integer({ min: 1, max: 4 }),
    anyRules,
    anyPlayed,
    (count, left, rules, played) => {
      const { api, playable } = event(
        count,
        groups(1, { rules: { ...leagueRules(scoringOf('scores')), ...rules } }),
      );
      for (const { id } of playable().slice(0, -left)) api.editMatch(id, { result: played.pop() });
      const remaining = playable();
      const { race } = api.race(0, 0);
      const key = rules.rankBy === 'points' ? 'points' : 'pointsPerMatch';
      const endings = endingsOf(remaining.length, race.hasDraws ? [0, 1, 2] : [0, 2]).map(
        (shares) => {
          remaining.forEach(({ id }, at) =>
            api.editMatch(id, { result: { kind: 'outcome', winner: OUTCOMES[shares[at]] } }),
          );
          return { shares, rows: api.tables(0)[0].rows };
        },
      );

      for (const [runner, { entrant }] of race.runners.entries()) {
        for (let places = 1; places < count; places++) {
          const own = (rows) => rows.find((row) => row.entrant === entrant)[key];
          const isSafe = ({ rows }) => rows.filter((row) => row[key] >= own(rows)).length <= places;
          const isLevel = ({ rows }) => rows.filter((row) => row[key] > own(rows)).length < places;
          const expected =
            (endings.every(isSafe) && 'through') ||
            (endings.some(isSafe) && 'open') ||
            (endings.some(isLevel) ? 'tie-break' : 'out');
          const { status, conditions } = needOf(race, runner, places, never);
          expect(status).toBe(expected);
          statuses.add(status);
          if (!conditions) continue;
          // The conditions are enough, and none can be dropped.
          const suffice = (some) =>
            endings
              .filter((ending) =>
                some.every(({ match, shares }) => shares.includes(ending.shares[match])),
              )
              .every(status === 'open' ? isSafe : isLevel);
          expect([
            suffice(conditions),
            conditions.some((_, at) => suffice(conditions.toSpliced(at, 1))),
          ]).toEqual([true, false]);
        }
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 120 });
  expect(statuses.size).toBe(4);
});

function lastRound() {
  const day = event(4, groups(1), knockout(fedBy(2)));
  for (const match of [
    ['1', 1, 0, '4'],
    ['2', 1, 0, '3'],
    ['3', 1, 0, '4'],
    ['1', 1, 1, '2'],
  ])
    day.enter(...match);
  const { race, sides, places } = day.api.race(0, 0);
  const need = (name, outOfTime = never) =>
    needOf(
      race,
      sides.findIndex((side) => side.name === name),
      places,
      outOfTime,
    );
  return { ...day, need };
}

test('a draw can be enough, and another may need help', () => {
  const { need } = lastRound();
  // The last round is 2 against 4, and 3 against 1.
  expect(need('1')).toEqual({ status: 'open', conditions: [{ match: 1, shares: [0, 1] }] });
  expect(need('3')).toEqual({ status: 'open', conditions: [{ match: 1, shares: [2] }] });
  expect(need('4')).toEqual({ status: 'out' });
});

test('with nothing left to play, the tie-breaks have the answer', () => {
  const { api, enter } = lastRound();
  enter('2', 5, 0, '4');
  enter('1', 1, 0, '3');
  const { race } = api.race(0, 0);
  expect(race.runners.map((_, runner) => needOf(race, runner, 1, never).status)).toEqual([
    'through',
    'out',
    'out',
    'out',
  ]);
});

test('out of time it says undecided, and never guesses', () => {
  const { api, playable } = event(8, groups(1));
  playable()
    .slice(0, 18)
    .forEach(({ id }, at) => api.editMatch(id, { result: `${at % 3}-1` }));
  const { race } = api.race(0, 0);
  const answers = race.runners.flatMap((_, runner) =>
    [2, 4, 6].map((places) =>
      [() => true, never].map((clock) => needOf(race, runner, places, clock).status),
    ),
  );
  expect(answers.some(([hurried]) => hurried === 'undecided')).toBe(true);
  expect(
    answers.filter(([hurried, exact]) => hurried !== 'undecided' && hurried !== exact),
  ).toEqual([]);
});

test('going through as one of the best of a place agrees with playing out every group', async () => {
  const statuses = new Set();
  const anyPlayed = fc.array(
    fc.constantFrom('1-0', '1-0', '0-0', '0-0', '0-1', '0-1', 'cancelled'),
    {
      minLength: 15,
      maxLength: 15,
    },
  );
  const anyOpen = fc.uniqueArray(fc.nat(14), { minLength: 3, maxLength: 4 });
  const property = fc.property(
    anyRules,
    anyPlayed,
    anyOpen,
    fc.constantFrom(2, 4, 5, 7, 8),
    (rules, played, open, through) => {
      const stage = groups(3, {
        rules: { ...leagueRules(scoringOf('scores')), ...rules, results: 'scores' },
      });
      const { api, playable } = event(11, stage, knockout(fedBy(through)));
      // Each group keeps a match to play, or its tie-breaks would count.
      const kept = playable()
        .filter(
          ({ group }, at, all) =>
            open.includes(at) || at === all.findLastIndex((each) => each.group === group),
        )
        .slice(-5);
      fc.pre(new Set(kept.map(({ group }) => group)).size === 3);
      for (const [at, { id }] of playable().entries())
        if (!kept.some((match) => match.id === id)) api.editMatch(id, { result: played[at] });
      const { race, pool, places, sides, remaining } = api.race(0, 1);
      const ids = remaining.map(
        ({ home, away }) =>
          kept.find((match) => match.home.id === sides[home].id && match.away.id === sides[away].id)
            .id,
      );
      const key = rules.rankBy === 'points' ? 'points' : 'pointsPerMatch';
      const endings = endingsOf(ids.length, [0, 1, 2]).map((shares) => {
        ids.forEach((id, at) => api.editMatch(id, { result: ['0-1', '0-0', '1-0'][shares[at]] }));
        return { shares, tables: api.tables(0).map(({ rows }) => rows) };
      });

      for (const runner of race.runners.keys()) {
        const goesThrough =
          (losesTies) =>
          ({ tables }) => {
            const own = tables[1].find(({ id }) => id === sides[runner].id);
            const isAbove = (row, by) =>
              row !== own && (losesTies ? row[by] >= own[by] : row[by] > own[by]);
            const above = tables[1].filter((row) => isAbove(row, key)).length;
            const better = [tables[0], tables[2]].filter((rows) => {
              const level = rows.filter((row) => row[key] === rows[places][key]);
              return level[losesTies ? 'some' : 'every']((row) => isAbove(row, 'pointsPerMatch'));
            });
            return above < places || (above === places && better.length < through - 3 * places);
          };
        const [isSafe, isLevel] = [goesThrough(true), goesThrough(false)];
        const { status, conditions = [] } = needOf(race, runner, places, never, pool);
        expect(status).toBe(
          (endings.every(isSafe) && 'through') ||
            (endings.some(isSafe) && 'open') ||
            (endings.some(isLevel) ? 'tie-break' : 'out'),
        );
        statuses.add(status);
        const met = endings.filter((ending) =>
          conditions.every(({ match, shares }) => shares.includes(ending.shares[match])),
        );
        expect(met.every(status === 'tie-break' ? isLevel : isSafe)).toBe(status !== 'out');
      }
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 25 });
  expect(statuses.size).toBe(4);
});

test('once the groups are complete, those said to be through are those in the bracket', () => {
  const { api, playOut } = event(12, groups(3), knockout(fedBy(8)));
  playOut(0);
  const said = [0, 1, 2].flatMap((group) => {
    const { race, pool, places, sides } = api.race(0, group);
    return race.runners.map((_, runner) => [
      sides[runner].name,
      needOf(race, runner, places, never, pool).status,
    ]);
  });
  const seated = api.entrants(1).map(({ name }) => name);
  expect(said).toEqual(said.map(([name]) => [name, seated.includes(name) ? 'through' : 'out']));
});
