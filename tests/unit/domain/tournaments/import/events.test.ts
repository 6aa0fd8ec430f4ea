import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../../src/domain/tournaments/document-type';
import { captionsOf, roundsOf, score, serve, textOf, valueOf } from '../support';
import {
  doubtsOf,
  matchesIn,
  openSheet,
  placesIn,
  sheet,
  sidesIn,
  stateOf,
  tablesIn,
} from './support';

/** Also holds that what was imported survives our own file. */
async function eventOf(...lines) {
  const state = await stateOf(...lines);
  const again = valueOf(documentType.read(textOf(state)));
  expect([textOf(again.state), again.notices]).toEqual([textOf(state), []]);
  expect(sidesIn(again.state)).toEqual(sidesIn(state));
  return state;
}

const kindsOf = ({ stages }) =>
  stages.map(({ kind, name }) => [kind, name].filter(Boolean).join(' '));
const GROUPS = ['Group B,C,D,0-1', 'Group A,A,B,2-0'];

describe('several things in one file are never summed', () => {
  test.each([
    ['Division', 'Under 9', 'Under 11'],
    ['Stage', 'Autumn', 'Spring'],
    ['Season', '2025/26', '2026/27'],
    ['Group', 'North', 'South'],
  ])('%s', async (heading, one, other) => {
    const state = await eventOf(`${heading},Home,Away,Score`, `${one},A,B,1-0`, `${other},A,B,0-2`);
    expect(kindsOf(state)).toEqual([`round-robin ${one}`, `round-robin ${other}`]);
    expect(placesIn(state)).toEqual([
      ['A', 'B'],
      ['B', 'A'],
    ]);
  });

  test.each([
    [
      'titles',
      'Under 9',
      'Home,Away,Score',
      'A,B,1-0',
      'B,A,0-1',
      'Under 11',
      'C,D,0-2',
      'D,C,1-0',
    ],
    [
      'a column of no known name',
      'Nivel,Home,Away,Score',
      'Under 9,A,B,1-0',
      'Under 9,B,A,0-1',
      'Under 11,C,D,0-2',
      'Under 11,D,C,1-0',
    ],
  ])('divisions told by %s', async (_, ...lines) => {
    expect(tablesIn(await eventOf(...lines))).toEqual([
      ['A 6', 'B 0'],
      ['D 6', 'C 0'],
    ]);
  });

  test('one season can be chosen', async () => {
    const text = 'Season,Home,Away,Score\n2025,A,B,1-0\n2026,A,B,0-2\n';
    const read = await openSheet(text, () => ({ choices: { season: '2026' } }));
    expect(read.question.doubts[0].choices).toEqual(['', '2026', '2025']);
    expect(tablesIn(read.state)).toEqual([['B 3', 'A 0']]);
  });
});

describe('a bracket', () => {
  test('follows groups, and has a third place', async () => {
    const state = await eventOf(
      'Stage,Home,Away,Score',
      ...GROUPS,
      'Semi-final,A,C,1-0',
      'Semi-final,D,B,1-1 (3-4 pen.)',
      'Third place,C,D,0-2',
      'Final,B,A,2-1 aet',
    );
    expect(kindsOf(state)).toEqual(['round-robin', 'knockout']);
    expect(tablesIn(state)).toEqual([
      ['A 3', 'B 0'],
      ['D 3', 'C 0'],
    ]);
    expect(placesIn(state)).toEqual([['B', 'A', 'D', 'C']]);
  });

  test('is joined by who went through, so a corrected result sets the later ones aside', async () => {
    const state = await eventOf(
      'Round,Home,Away,Score',
      'Final,A,D,1-0',
      'Semi-finals,A,B,1-1',
      'Semi-finals,C,D,0-3',
    );
    expect(placesIn(state)[0].slice(0, 2)).toEqual(['A', 'D']);
    serve(state).api.editMatch(matchesIn(state)[0].id, { result: score(0, 1) });
    expect([placesIn(state), sidesIn(state).at(-1)]).toEqual([undefined, 'B-D']);
  });

  test('has two legs, and play-offs do not decide the league', async () => {
    const league = ['A,B,1-0', 'A,C,1-0', 'B,C,1-0'].map((row) => `League,${row}`);
    const state = await eventOf(
      'Stage,Home,Away,Score',
      ...league,
      'Play-offs,B,C,2-1',
      'Play-offs,C,B,2-0',
    );
    expect(placesIn(state)).toEqual([['A', 'C', 'B']]);
  });

  test('needs no labels, and gives byes', async () => {
    const state = await eventOf('Home,Away,Score', 'D,E,1-0', 'B,C,0-2', 'A,D,3-0', 'A,C,0-1');
    expect([kindsOf(state), placesIn(state)]).toEqual([['knockout'], [['C', 'A', 'D', 'B', 'E']]]);
  });

  test('that stops before its final has no champion, and says what was added', async () => {
    const { state, notices } = await sheet(
      'Round,Home,Away,Score',
      'Semi-final,A,B,1-0',
      'Semi-final,C,D,0-3',
    );
    expect(notices).toEqual([{ code: 'bracket-completed', count: 1 }]);
    expect([placesIn(state), sidesIn(state).at(-1)]).toEqual([undefined, 'A-D']);
  });

  test('fills in the sides that the sheet names by their origin', async () => {
    const state = await eventOf(
      'Stage,Home,Away,Score',
      ...GROUPS,
      'Semi-final,Winner Group A,2nd Group B,',
      'Semi-final,1º Grupo B,Runner-up Group A,',
      'Final,Winner SF2,Winner SF1,',
    );
    expect(state.participants).toHaveLength(4);
    const { api } = serve(state);
    for (const { id } of state.stages[1].matches.slice(0, 2))
      api.editMatch(id, { result: score(1, 0) });
    expect(sidesIn(state).slice(2)).toEqual(['A-C', 'D-B', 'D-A']);
  });

  test('keeps sides that are to be announced open, until the organiser names them', async () => {
    const state = await eventOf('Round,Home,Away,Score', '1,A,B,2-0', 'Final,TBA,TBA,');
    expect([tablesIn(state), sidesIn(state)]).toEqual([[['A 3', 'B 0']], ['A-B', '?-?']]);
    const { api } = serve(state);
    const { id } = matchesIn(state)[1];
    valueOf(
      api.editMatch(id, {
        home: { kind: 'participant', id: 1 },
        away: { kind: 'participant', id: 0 },
      }),
    );
    api.editMatch(id, { result: score(1, 0) });
    expect(placesIn(state)).toEqual([['B', 'A']]);
  });
});

describe('a season so far', () => {
  const SO_FAR = ['Home,Away,Score', 'A,B,2-0', 'C,D,1-1', 'B,A,0-1'];

  test('has no champion until it is marked as finished', async () => {
    const state = await eventOf(...SO_FAR);
    const { api } = serve(state);
    expect([placesIn(state), api.overview().stages[0].missingFixtures]).toEqual([undefined, 9]);
    api.completeSeason(0, 'finish');
    expect(placesIn(valueOf(documentType.read(textOf(state))).state)[0][0]).toBe('A');
  });

  test('can be given the fixtures that it lacks, once at each ground', async () => {
    const state = await eventOf(...SO_FAR);
    serve(state).api.completeSeason(0, 'add');
    expect(new Set(sidesIn(state)).size).toBe(12);
    expect(matchesIn(state)).toHaveLength(12);
    for (const round of roundsOf(state)) {
      expect(new Set(round.flatMap(({ home, away }) => [home, away])).size).toBe(2 * round.length);
    }
  });
});

test('a time zone is kept, and goes into the calendar', async () => {
  const state = await eventOf(
    'Date,Time,Home,Away',
    '2026-03-14,13:00 UTC-6,A,B',
    '2026-03-14,13:00,C,D',
  );
  const { api } = serve(valueOf(documentType.read(textOf(state))).state);
  expect((await api.calendar(captionsOf(api))).match(/(?<=DTSTART:)\w+/g)).toEqual([
    '20260314T190000Z',
    '20260314T130000',
  ]);
});

describe('openfootball', () => {
  const json = (value) => JSON.stringify(value, null, 1);
  const sides = { team1: 'Owls', team2: 'Bees' };

  test.each([
    json({
      name: 'Cup 2026',
      matches: [{ round: 'Matchday 1', ...sides, score: { ht: [0, 1], ft: [2, 1] } }],
    }),
    json({ name: 'Cup 2026', matches: [{ round: 1, ...sides, score: [2, 1] }] }),
    json({ name: 'Cup 2026', matches: [{ round: '1', ...sides, score: { ft: ['2', '1'] } }] }),
    json({
      name: 'Cup 2026',
      rounds: [
        {
          name: '1. Spieltag',
          matches: [{ team1: { name: 'Owls' }, team2: { name: 'Bees' }, score1: 2, score2: 1 }],
        },
      ],
    }),
    "= Cup 2026\n\n# A comment\n▪ Matchday 1\nSat Mar 14\n  10:00  Owls  2-1 (0-1)  Bees\n    (Ana 12'; Luis 80')\n",
    '= Cup 2026\n» Matchday 1\n[Sat Mar/14]\n  10.00  Owls  v  Bees   2-1 (0-1)  @ The Pond\n',
  ])('reads layout %#', async (text) => {
    const read = await openSheet(text);
    expect([read.title, read.question, read.notices]).toEqual([
      'Cup 2026',
      undefined,
      [{ code: 'points-assumed' }],
    ]);
    expect(roundsOf(read.state)).toMatchObject([[{ home: 0, away: 1, result: score(2, 1) }]]);
  });

  test('in Football.TXT, the year turns with the season', async () => {
    const state = await stateOf(
      '= League 2026/27',
      '▪ Round 1',
      'Sat Dec 19',
      'A 1-0 B',
      '▪ Round 2',
      'Sat Jan 9',
      'B - A',
    );
    expect(matchesIn(state).map(({ booking }) => booking.date)).toEqual([
      '2026-12-19',
      '2027-01-09',
    ]);
  });

  test('extra time and a shoot-out decide a tie', async () => {
    const final = { round: 'Final', ...sides, score: { ft: [1, 1], et: [2, 2], p: [3, 4] } };
    expect(placesIn(await eventOf(json({ matches: [final] })))).toEqual([['Bees', 'Owls']]);
  });

  test('a match without a score is not played, and 0–0 is', async () => {
    const nil = { ...sides, score: { ft: [0, 0] } };
    const read = await sheet(
      json({
        matches: [sides, { ...sides, score: {} }, { ...sides, status: 'postponed' }, nil, nil],
      }),
    );
    expect(doubtsOf(read)).toBeUndefined();
    expect(matchesIn(read.state).map(({ result }) => result.kind)).toEqual([
      'unplayed',
      'unplayed',
      'postponed',
      'score',
      'score',
    ]);
  });

  test.each([
    [json({ matches: [sides, { team2: 'Bees' }] }), { line: 7, code: 'missing-side' }],
    [json({ matches: [{ ...sides, score: { ft: [1] } }] }), { line: 3, expected: 'score' }],
    [json({ matches: [sides] }).replace('"Owls",', '"Owls"'), { line: 5, expected: 'json' }],
    [json({ matches: Array(40_000).fill(sides) }), { line: 4 * 32_513 - 1, code: 'too-many' }],
    ['= Cup\n▪ Round 1\nA 1-0 B\nA beat C\n', { line: 4, expected: 'football-line' }],
  ])('refuses case %# at its line', async (text, problem) => {
    expect((await openSheet(text)).problem).toMatchObject(problem);
  });
});

describe('a result beside a side that looks unknown', () => {
  const SEMIS = ['Round,Home,Away,Score', 'Semi-final,A,B,0-1', 'Semi-final,C,D,2-0'];

  test('in a table is a team’s, with its other matches', async () => {
    const state = await eventOf('Home,Away,Score', 'TBC,Winner,2-1', 'A,TBC,', 'A,TBA,0-0');
    expect(sidesIn(state)).toEqual(['TBC-Winner', 'A-TBC']);
    expect(tablesIn(state)).toEqual([['TBC 3', 'A 0', 'Winner 0']]);
  });

  test('in the first round of a bracket is a team’s', async () => {
    const lines = [...SEMIS, 'Final,B,C,3-1'].map((line) => line.replace(',B,', ',TBC,'));
    expect(placesIn(await eventOf(...lines))[0].slice(0, 2)).toEqual(['TBC', 'C']);
  });

  test.each(['Winner SF2,Winner SF1,1-3', 'B,TBA,3-1'])(
    'in a final of %s is that of whoever went through',
    async (final) => {
      const { notices } = await sheet(...SEMIS, `Final,${final}`);
      const places = placesIn(await eventOf(...SEMIS, `Final,${final}`));
      expect([places?.[0].slice(0, 2), notices]).toEqual([['B', 'C'], []]);
    },
  );

  test('is not guessed where either side could have won, and its line is named', async () => {
    const { state, notices } = await sheet(...SEMIS, 'Final,TBA,TBA,3-1');
    expect(placesIn(state)).toBeUndefined();
    expect(notices).toEqual([{ code: 'result-without-sides', line: 4, others: 0 }]);
  });
});
