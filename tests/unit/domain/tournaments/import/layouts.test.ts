import { describe, expect, test } from 'vitest';
import { captionsOf, open, roundsOf, score, serve, textOf } from '../support';
import { doubtsOf, matchesIn, openSheet, sheet, stateOf, tablesIn } from './support';

const sizes = (state) => roundsOf(state).map((round) => round.length);
const others = ({ notices }) => notices.filter(({ code }) => code !== 'points-assumed');

describe('Owls 2-1 Bees', () => {
  function expectRead({ state, notices }) {
    expect(state.participants.map(({ name }) => name)).toEqual(['Owls', 'Bees']);
    expect(roundsOf(state)).toMatchObject([[{ home: 0, away: 1, result: score(2, 1) }]]);
    expect(notices).toContainEqual({ code: 'points-assumed' });
  }

  test.each([
    ['Home,Away,Home score,Away score', 'Owls,Bees,2,1'],
    ['Div,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HTHG,HTAG,HS,AS', 'X,Owls,Bees,2,1,H,0,1,14,3'],
    ['Liga 2026\n2026\nLOCAL;RESULTADO;VISITANTE;;', 'Owls;2 - 1;Bees;;'],
    ['Team 1\tFT\tTeam 2', '"Owls"\t2–1\tBees'],
    ['Team A,Team B,Score A,Score B', 'Owls,Bees,2,1'],
    ['Home,Away,Goals A,Goals H', 'Owls,Bees,1,2'],
    ['Equipo local,Goles local,Goles visitante,Equipo visitante', 'Owls,2.0,1.0,Bees'],
    ['Local;Goles;Goles;Visitante', 'Owls;2;1;Bees'],
    ['Home,Score,Away,Score', 'Owls,2,Bees,1'],
    ['Visitor,Score,Home,Score', 'Bees,1,Owls,2'],
    ['Road team,G,G,Home team', 'Bees,1,2,Owls'],
    ['Visitor/Neutral,PTS,Home/Neutral,PTS', 'Bees,1,Owls,2'],
    ['Away,Result,Home', 'Bees,1-2,Owls'],
    ['Local;Resultado;;Visitante', 'Owls;2;1;Bees'],
    ['Teams,,Goals,\nHome,Away,Home,Away', 'Owls,Bees,2,1'],
    ['Local;Visitante;Goles L;Goles V', 'Owls;Bees;2;1'],
    ['Home,Away,Home points,Away points', 'Owls,Bees,2,1'],
    ['Winner,Loser,Score', 'Owls,Bees,2-1'],
    ['Perdedor;Ganador;Resultado', 'Bees;Owls;1-2'],
    ['"Home, team","Away\nteam",Score', 'Owls,Bees,2:1'],
    ['Local;Visitante;Resultado', 'Owls;Bees;2 a 1'],
    ['Round,Home,Away,HG,AG', '１,Owls,Bees,２,１'],
    ['Home,Away,Score', "Owls,Bees,'2-1"],
    ['Home,Away,Score', '\u200EOwls\u200E,\u202ABees\u202C,2-1 (0-1)'],
    ['Home,Away,Result', 'Owls,Bees,="2-1"'],
  ])('opens at once under %j', async (header, row) => {
    const read = await sheet(header, row);
    expect(read.question).toBeUndefined();
    expectRead(read);
  });

  test.each([
    ['headings in another language', 'Heim;Gast;Ergebnis', 'Owls;Bees;2:1'],
    ['no headings', 'Owls,2,1,Bees', ''],
    ['an unknown name for the score', 'Home,Away,Home tries,Away tries', 'Owls,Bees,2,1'],
    [
      'sets beside league points',
      'Home,Away,Home points,Away points,Home sets,Away sets',
      'Owls,Bees,3,0,2,1',
    ],
    [
      'a result beside league points',
      'Local,Visitante,Resultado,Puntos local,Puntos visitante',
      'Owls,Bees,2-1,3,0',
    ],
    ['the visitor first and the score last', 'Away,Home,Score', 'Bees,Owls,1-2'],
    ['a score that became a date', 'Home,Away,Score', 'Owls,Bees,02-Jan'],
  ])('with %s is asked about, and the first answer is right', async (_, header, row) => {
    const read = await sheet(header, row);
    expect(read.question.outcome.value.previews[0].rows).toEqual([['Owls', '2-1', 'Bees']]);
    expectRead(read);
  });

  test('can be put right by reassigning any column', async () => {
    const columns = ['awayScore', 'away', undefined, 'homeScore', 'home'];
    expectRead(
      await openSheet('p,q,r,s,t\n1,Bees,Mud,2,Owls\n', () => ({
        table: 'results',
        header: 0,
        columns,
      })),
    );
  });
});

describe('a result', () => {
  const shootOut = { home: 4, away: 2 };
  const sets = (...all) => ({ kind: 'sets', sets: all.map(([home, away]) => ({ home, away })) });

  test.each([
    ['Score', 'sin jugar', { kind: 'unplayed' }],
    ['Score', '-:-', { kind: 'unplayed' }],
    ['Score', 'NA-NA', { kind: 'unplayed' }],
    ['Score', 'v', { kind: 'unplayed' }],
    ['HG,AG', 'NA,NA', { kind: 'unplayed' }],
    ['HG,AG,Played', '0,0,no', { kind: 'unplayed' }],
    ['HG,AG,Estado', '0,0,programado', { kind: 'unplayed' }],
    ['HG,AG,Played', '0,0,1', score(0, 0)],
    ['Score', 'Suspendido', { kind: 'postponed' }],
    ['HG,AG', 'P,P', { kind: 'postponed' }],
    ['Score,Notes', '0-0,postponed: rain', { kind: 'postponed' }],
    ['Score,Notes', '2-1,postponed from May', score(2, 1)],
    ['Score,Notes', '2-1,descanso', score(2, 1)],
    ['Score,Comments', '(*),cancelled', { kind: 'cancelled' }],
    ['Result', '1/2-1/2', { kind: 'outcome', winner: 'draw' }],
    ['Result', '½ – ½', { kind: 'outcome', winner: 'draw' }],
    ['Result', '+/-', { kind: 'forfeit', by: 'away' }],
    ['Winner', 'B', { kind: 'outcome', winner: 'away' }],
    ['Score', '0-3 w/o', { kind: 'forfeit', by: 'home' }],
    ['Score,Winner', 'W.O.,A', { kind: 'forfeit', by: 'away' }],
    ['Score', '2-1 (aet)', score(2, 1)],
    ['Score', '1-1 (4-2 pen.)', { ...score(1, 1), decider: { shootOut } }],
    ['Score', '1-1 (4-2)', { ...score(1, 1), decider: { shootOut } }],
    ['Score', '1-1 (1-0)', score(1, 1)],
    ['Score', '(4) 1–1 (2)', { ...score(1, 1), decider: { shootOut } }],
    ['HG,AG', '1 (4),1 (2)', { ...score(1, 1), decider: { shootOut } }],
    ['Score,Penaltis', '1-1,4-2', { ...score(1, 1), decider: { shootOut } }],
    [
      'Score',
      '"4-2 pen. 3-3 a.e.t. (2-2, 2-0)"',
      { ...score(2, 2), decider: { extraTime: { home: 3, away: 3 }, shootOut } },
    ],
    ['Score', '"6-4, 3-6, [10-8]"', sets([6, 4], [3, 6], [10, 8])],
    ['Set 1,Set 2,Set 3', '6-4,7-5,', sets([6, 4], [7, 5])],
    ['Score,Winner', '6-4 2-1 ret.,B', { ...sets([6, 4], [2, 1]), retired: 'home' }],
  ])('under %s, %s', async (columns, cells, result) => {
    const [match] = matchesIn(await stateOf(`Home,Away,${columns}`, `A,B,${cells}`));
    expect(match.result).toEqual(result);
  });

  test('of chess is a win or a draw, and no score', async () => {
    const state = await stateOf('White,Black,Result', 'A,B,1-0', 'B,C,½-½', 'C,A,0-1');
    expect(state.stages[0].rules.results).toBe('outcomes');
    expect(tablesIn(state)).toEqual([['A 6', 'B 1', 'C 1']]);
  });

  test('of sets tells the sport', async () => {
    const state = await stateOf('Winner,Loser,Score', 'A,B,25-20 25-18 25-23');
    expect(state.stages[0].rules).toMatchObject({
      results: 'sets',
      sport: 'volleyball',
      bestOf: 5,
    });
  });

  test('that became a date is either way round, or ends in nil', async () => {
    const text = 'Home,Away,Score\nA,B,2026-01-03\nB,A,2000-02-01\n';
    const turned = await openSheet(text, () => ({ choices: { 'score-as-date': 'monthFirst' } }));
    expect(matchesIn(turned.state).map(({ result }) => result)).toEqual([score(1, 3), score(2, 0)]);
  });
});

describe('rounds', () => {
  test('without any, one starts whenever someone would play twice, and it says so', async () => {
    const season = await sheet('Home,Away,Score', 'A,B,1-0', 'C,D,', 'A,C,0-0', 'C,B,postponed');
    expect(sizes(season.state)).toEqual([2, 1, 1]);
    expect(others(season)).toEqual([{ code: 'rounds-inferred', rounds: 3 }]);
    expect(open(season.state).table()).toEqual(['1 A 4', '2 C 1', '3 D 0', '4 B 0']);
    expect(open(season.state).service.configure({}, 2)).toMatchObject({
      problem: { code: 'irregular-legs' },
    });
  });

  test('keep their numbers in an incomplete season, in any order', async () => {
    const season = await sheet(
      'Jornada,Local,Visitante,Marcador',
      'J4,A,B,1-0',
      ',C,D,1-0',
      'J2,A,C,1-0',
    );
    expect(sizes(season.state)).toEqual([0, 1, 0, 2]);
    expect(others(season)).toEqual([]);
  });

  test.each([
    ['a column called Fecha', 'Fecha;Local;Visitante;Resultado', '1;A;B;2-1', 'Fecha 3;C;D;'],
    ['subheadings', 'Local;Visitante;Resultado', 'Jornada 1;;', 'A;B;2-1', 'Jornada 3', 'C;D;'],
    [
      'titles above each header',
      'Round 1',
      'Home;Away;Score',
      'A;B;2-1',
      'Round 3',
      'Home;Away;Score',
      'C;D;',
    ],
    ['rows of their own', 'Round;Home;Away;Score', '1;;;', ';A;B;2-1', '3;;;', ';C;D;'],
    ['pages', 'Round;Home;Away;Score', '1;A;B;2-1', 'Round;Home;Away;Score', '3;C;D;'],
    [
      'rows with rests',
      'Round;Home;Away;Score',
      '1;C;BYE;',
      ';A;B;2-1',
      '1;D;;descansa',
      '3;C;D;',
      '3;Descansa: A;;',
      '3;Libre;B;',
    ],
  ])('come from %s', async (_, ...lines) => {
    const season = await sheet(...lines);
    expect(sizes(season.state)).toEqual([1, 0, 1]);
    expect(open(season.state).table()).toEqual(['1 A 3', '2 C 0', '2 D 0', '4 B 0']);
    expect(others(season)).toEqual([]);
  });

  test('that are named keep their names and go in order of appearance, and a double fixture is pointed out', async () => {
    const season = await sheet(
      'Round,Home,Away,Score',
      '21 May,A,B,',
      '21 May,A,C,',
      '4 June,B,C,',
    );
    expect(sizes(season.state)).toEqual([2, 1]);
    expect(others(season)).toEqual([{ code: 'plays-twice', name: 'A', round: 1 }]);
    const csv = await serve(season.state).api.resultsCsv(
      { language: 'en' },
      captionsOf(serve(season.state).api),
    );
    for (const { state } of [season, await openSheet(textOf(season.state)), await openSheet(csv)])
      expect(state.stages[0].roundNames).toEqual({ 0: '21 May', 1: '4 June' });
  });

  test.each([
    ['merged cells', 'Round;Date;Home;Away', '1;13/03/2027;A;B', ';;C;D', '2;20/03/2027;A;C'],
    [
      'titles',
      'Home;Away',
      'ROUND 1 - 13/03/2027;',
      'A;B',
      'C;D',
      'Round 2 (20 March 2027);',
      'A;C',
    ],
  ])('take their dates from %s', async (_, ...lines) => {
    const rounds = roundsOf(await stateOf(...lines)).map((round) =>
      round.map(({ booking }) => booking.date),
    );
    expect(rounds).toEqual([['2027-03-13', '2027-03-13'], ['2027-03-20']]);
  });

  test('give no date to a match that has none', async () => {
    const state = await stateOf('Round;Date;Home;Away', '1;13/03/2027;A;B', '1;;C;D');
    expect(matchesIn(state)[1].booking).toBeUndefined();
  });
});

describe('doubts', () => {
  const SPELLED =
    'Round,Home,Away,Score\n1,Peñón F.C.,Bees,1-0\n2,BEES,Penon FC,0-1\n3,Peñón F.C.,Bees,1-0\n';

  test('one question lists every name that has several spellings, and merges them', async () => {
    const merged = await openSheet(SPELLED);
    expect(merged.question.doubts).toMatchObject([
      {
        code: 'spellings',
        chosen: 'merge',
        names: [
          ['Peñón F.C.', 'Penon FC'],
          ['Bees', 'BEES'],
        ],
      },
    ]);
    expect(tablesIn(merged.state)).toEqual([['Peñón F.C. 9', 'Bees 0']]);
    const apart = await openSheet(SPELLED, () => ({ choices: { spellings: 'apart' } }));
    expect(apart.state.participants).toHaveLength(4);
  });

  test('spellings that play each other are two teams', async () => {
    const read = await sheet('Home,Away,Score', 'Owls,Bees,1-0', 'Owls,OWLS,1-0');
    expect([read.question, read.state.participants.length]).toEqual([undefined, 3]);
  });

  test('0–0 rows at the end are unplayed unless the user says otherwise', async () => {
    const text = 'Round,Home,Away,HG,AG\n1,A,B,0,0\n1,C,D,2,1\n2,A,C,0,0\n2,B,D,0,0\n';
    const read = await openSheet(text);
    expect(read.question.doubts).toMatchObject([{ code: 'nil-rows', count: 2, from: 4 }]);
    expect(tablesIn(read.state)).toEqual([['C 3', 'A 1', 'B 1', 'D 0']]);
    const drawn = await openSheet(text, () => ({ choices: { 'nil-rows': 'played' } }));
    expect(tablesIn(drawn.state)).toEqual([['C 4', 'A 2', 'B 2', 'D 1']]);
  });

  test('a match that is listed from both sides counts once', async () => {
    const read = await sheet(
      'Date,Team,Opponent,Score',
      '2026-03-14,A,B,2-1',
      '2026-03-14,B,A,1-2',
    );
    expect([doubtsOf(read), tablesIn(read.state)]).toEqual([['repeated-rows'], [['A 3', 'B 0']]]);
  });

  const dated = (...dates) =>
    sheet('Round,Date,Home,Away,Score', ...dates.map((date, at) => `${at + 1},${date},A,B,`));

  test.each([
    ['13/02/2026', '2026-02-01', undefined],
    ['02/13/2026', '2026-01-02', undefined],
    ['08/02/2026', '2026-02-01', ['date-order']],
    ['01/09/2026', '2026-01-02', ['date-order']],
  ])('01/02/2026 beside %s is %s', async (other, date, doubts) => {
    const season = await dated('01/02/2026', other);
    expect([matchesIn(season.state)[0].booking.date, doubtsOf(season)]).toEqual([date, doubts]);
  });

  test.each(['14/03', 'Sat 14 Mar', '14 de marzo, 16:30'])(
    '%s has no year, which is asked for, with that of the other dates first',
    async (found) => {
      const season = await dated(`"${found}"`, '2019-03-21');
      expect([
        matchesIn(season.state).map(({ booking }) => booking.date),
        doubtsOf(season),
      ]).toEqual([['2019-03-14', '2019-03-21'], ['year']]);
    },
  );

  test.each([
    ['Date,Home,Away\n17/01,A,B\n20/09,C,D\n15/03,A,C\n'],
    ['= Cup\n▪ Round 1\nSat Jan 17\nA v B\nSat Sep 20\nC v D\nSun Mar 15\nA v C\n'],
  ])('with no year at all, a season turns at New Year: %j', async (text) => {
    const year = new Date().getFullYear();
    const datesFor = async (choices) =>
      matchesIn((await openSheet(text, () => ({ choices }))).state).map(
        ({ booking }) => booking?.date,
      );
    expect(await datesFor({})).toEqual([`${year}-01-17`, `${year - 1}-09-20`, `${year}-03-15`]);
    expect(await datesFor({ year: '' })).toEqual([undefined, undefined, undefined]);
  });

  test('both orders of day and month in one file are refused', async () => {
    expect((await dated('13/02/2026', '02/14/2026')).problem).toMatchObject({
      code: 'mixed-dates',
      line: 3,
    });
  });
});

describe('a cross table', () => {
  test.each([
    [
      'home and away',
      ['x,OW,BE,FO', 'Owls,,2-0,1-1', 'Bees,0-1,,2-2', 'Foxes,2-1,0-0,'],
      6,
      ['Owls 7', 'Foxes 6', 'Bees 2'],
    ],
    [
      'mirrored halves',
      [',Foxes,Owls,Bees,Pts', 'Owls,1-1,X,2-0,4', 'Bees,2-2,0-2,X,1', 'Foxes,X,1-1,2-2,2'],
      3,
      ['Owls 4', 'Foxes 2', 'Bees 1'],
    ],
    [
      'one half',
      ['Cup', 'No,Team,1,2,3', '1,Owls,-,2-0,1-1', '2,Bees,,-,2-2', '3,Foxes,,,-'],
      3,
      ['Owls 4', 'Foxes 2', 'Bees 1'],
    ],
  ])('with %s has each match once', async (_, lines, count, table) => {
    const state = await stateOf(...lines);
    expect([matchesIn(state).length, tablesIn(state)]).toEqual([count, [table]]);
  });
});

test('a notice lists the columns and the rows that were left out', async () => {
  const { notices } = await sheet(
    'Home,Away,Score,Referee,Empty',
    'A,B,1-0,Ana,',
    'Bring your own ball',
    'A,TBA,,,',
  );
  expect(notices[0]).toEqual({ code: 'left-out', headings: ['Referee'], lines: [3, 4], rows: 2 });
});

test('a sheet that stops inside a line says so, unless its rows are ragged anyway', async () => {
  const cutsOf = async (text) =>
    (await openSheet(text)).notices.filter(({ code }) => code === 'cut-short');
  const rows = 'Round,Home,Away,HG,AG\n1,Owls,Bees,2,1\n';
  expect(await cutsOf(`${rows}2,Owls,Fox`)).toEqual([{ code: 'cut-short', line: 3 }]);
  expect(await cutsOf(`${rows}2,Ow`)).toEqual([{ code: 'cut-short', line: 3 }]);
  expect(await cutsOf(`${rows}2,Owls,Foxes,,`)).toEqual([]);
  expect(await cutsOf(`${rows}2,Owls,Foxes\n`)).toEqual([]);
  expect(await cutsOf(`${rows}2,Owls,Foxes\n3,Bees,Foxes`)).toEqual([]);
});

test.each([
  [['Away,Score', 'A,2-1'], { line: 1, code: 'needs-sides' }],
  [['Home,Away,Score'], { line: 1, code: 'no-matches' }],
  [['Home,Away,Score', 'A,B,1-0', 'A,C,great'], { line: 3, expected: 'score', found: 'great' }],
  [['Home,Away,Score', 'A,B,w/o'], { line: 2, expected: 'score' }],
  [['Home,Away,HG,AG', 'A,B,1,'], { line: 2, expected: 'score' }],
  [['Home,Away,HG,AG', 'A,B,1000,0'], { line: 2, code: 'bad-number' }],
  [['Home,Away,Score', 'A,,1-0'], { line: 2, code: 'missing-side' }],
  [['Home,Away,Score', 'A,A,1-0'], { line: 2, code: 'plays-itself' }],
  [['Home,Away,Score', 'A,B,1-0', '"A,C,1-0'], { line: 3, code: 'bad-quotes' }],
  [
    ['Home,Away,Score,Date', 'A,B,,1/3/2026', 'A,C,,2/3/2026', 'B,C,,31/02/2026'],
    { line: 4, expected: 'date' },
  ],
])('%j is refused at its line', async (lines, problem) => {
  expect((await sheet(...lines)).problem).toMatchObject(problem);
});

test.each([
  ['group', 130, (row) => `${row + 1},A,T${row},`],
  ['participants', 1_500, (row) => `1,A,T${row},`],
  ['rounds', 3_000, () => ',A,B,'],
  ['matches', 40_000, () => ',A,B,'],
])('it stops at the limit of %s', async (what, length, row) => {
  const rows = Array.from({ length }, (_, index) => row(index)).join('\n');
  const { problem } = await sheet('Round,Home,Away,Score', rows);
  expect(problem).toMatchObject({ code: 'too-many', what, line: expect.any(Number) });
});

describe('a list of entrants', () => {
  test.each([
    ['from a chat', 'Friday cup 🏓\n\n1. Ana\n2. Luis\n3. Marta\n4.\n'],
    ['of cells', 'Ana\t\t1\tby the door\nLuis\t\t2\t\nMarta\t7\t3\t\nBye\t\t4\t\n'],
    ['with headings', 'Entries\nClub;Nombre;Elo\nNorte;Ana;1500\nSur;Luis;1400\nSur;Marta;\n'],
    ['of bare names', 'Ana\nLuis\nMarta\n'],
  ])('%s shows who is left, and opens as a tournament', async (_, text) => {
    const { question, state } = await openSheet(text);
    expect(question.table).toBe('entrants');
    expect(question.outcome.value.previews[0].rows.map(([name]) => name)).toEqual([
      'Ana',
      'Luis',
      'Marta',
    ]);
    expect(matchesIn(state)).toHaveLength(3);
  });
});

test.each([
  ['Home,Away,Score\nA,B,2-1', [{ code: 'score-may-be-cut', found: '2-1', line: 2 }]],
  ['Home,Away,Score\nA,B,2-0', []],
  ['Home,Away,Score\nA,B,2-1\n', []],
  ['Home,Score,Away\nA,2-1,B 1', []],
])('a last score that could have been cut short is pointed out: %j', async (text, notices) => {
  const read = await openSheet(text);
  expect(others(read).filter(({ code }) => code !== 'rounds-inferred')).toEqual(notices);
});

test('a label in another case or spacing is the same division, or the same round', async () => {
  const { stages } = await stateOf(
    'Division,Round,Home,Away,Score',
    'Under 9,Opening day,A,B,1-0',
    'under\u00A09,Opening  Day,C,D,1-0',
  );
  expect(stages).toMatchObject([{ roundCount: 1, roundNames: { 0: 'Opening day' } }]);
});
