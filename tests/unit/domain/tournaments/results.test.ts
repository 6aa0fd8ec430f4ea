import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../../../src/domain/tournaments/document-type';
import { readDate, readTime } from '../../../../src/domain/tournaments/files/date-spellings';
import { lineInJson } from '../../../../src/domain/tournaments/files/json-lines';
import { open, score, SEEDED, valueOf } from './support';

const read = (...lines: string[]) => documentType.read(lines.join('\n'));
const load = (...lines: string[]) => valueOf(read(...lines));
const sizes = ({ state }) => state.rounds.map((round) => round.length);

describe('results as CSV', () => {
  test.each([
    ['Home,Away,Home score,Away score', 'Owls,Bees,2,1'],
    ['Div,HomeTeam,AwayTeam,FTHG,FTAG,FTR,HS', 'X,Owls,Bees,2,1,H,14'],
    ['Liga 2026\n2026\nLOCAL;RESULTADO;VISITANTE;;', 'Owls;2 - 1;Bees;;'],
    ['Team 1\tFT\tTeam 2', '"Owls"\t2–1\tBees'],
    ['Equipo local,Goles local,Goles visitante,Equipo visitante', 'Owls,2.0,1.0,Bees'],
    ['Local;Goles;Goles;Visitante', 'Owls;2;1;Bees'],
    ['Home,Score,Away,Score', 'Owls,2,Bees,1'],
    ['Local;Visitante;Goles L;Goles V', 'Owls;Bees;2;1'],
    ['Home,Away,Home points,Away points', 'Owls,Bees,2,1'],
    ['Local;Visitante;Resultado', 'Owls;Bees;2 a 1'],
    ['Home,Away,Score', "Owls,Bees,'2-1"],
    ['Home,Away,Result', 'Owls,Bees,="2-1"'],
  ])('reads the columns %j', (header, row) => {
    expect(documentType.recognise(`${header}\n${row}`)).toBe('certain');
    const { state } = load(header, row);
    expect(state.participants).toEqual([{ name: 'Owls' }, { name: 'Bees' }]);
    expect(state.rounds).toEqual([[{ home: 0, away: 1, result: score(2, 1) }]]);
  });

  test('without rounds, starts one whenever someone would play twice, and says so', () => {
    const season = load('Home,Away,Score', 'A,B,1-0', 'C,D,', 'A,C,0-0', 'C,B,postponed');
    expect(sizes(season)).toEqual([2, 1, 1]);
    expect(season.notices).toEqual([{ code: 'rounds-inferred', rounds: 3 }]);
    expect(open(season.state).table()).toEqual(['1 A 4', '2 C 1', '3 D 0', '4 B 0']);
    expect(open(season.state).service.configure({}, 2)).toMatchObject({
      problem: { code: 'irregular-legs' },
    });
  });

  test('keeps the round numbers of an incomplete season, in any order', () => {
    const season = load('Jornada,Local,Visitante,Marcador', 'J4,A,B,1-0', ',C,D,1-0', 'J2,A,C,1-0');
    expect(sizes(season)).toEqual([0, 1, 0, 2]);
    expect(season.notices).toEqual([]);
  });

  test.each([
    ['a column called Fecha', 'Fecha;Local;Visitante;Resultado', '1;A;B;2-1', 'Fecha 3;C;D;'],
    ['subheadings', 'Local;Visitante;Resultado', 'Jornada 1;;', 'A;B;2-1', 'Jornada 3', 'C;D;'],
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
    ],
  ])('takes the rounds from %s', (_, ...lines) => {
    const season = load(...lines);
    expect(sizes(season)).toEqual([1, 0, 1]);
    expect(open(season.state).table()).toEqual(['1 A 3', '2 C 0', '2 D 0', '4 B 0']);
    expect(season.notices).toEqual([]);
  });

  test.each([
    ['Score', 'sin jugar', 'unplayed'],
    ['Score', '-:-', 'unplayed'],
    ['HG,AG', 'NA,NA', 'unplayed'],
    ['Score', 'Suspendido', 'postponed'],
    ['HG,AG', 'P,P', 'postponed'],
  ])('under %s, %j is %s', (columns, cells, kind) => {
    expect(load(`Home,Away,${columns}`, `A,B,${cells}`).state.rounds[0][0].result).toEqual({
      kind,
    });
  });

  test('spellings that differ in case are one team, unless they play each other', () => {
    const rows = ['Round,Home,Away,Score', '1,Owls,Bees,1-0', '2,OWLS,Bees,1-0'];
    const one = load(...rows);
    expect(open(one.state).table()).toEqual(['1 Owls 6', '2 Bees 0']);
    expect(one.notices).toEqual([{ code: 'merged-names', name: 'OWLS', other: 'Owls' }]);
    const two = load(...rows, '3,Owls,OWLS,1-0');
    expect(open(two.state).table()).toEqual(['1 Owls 6', '2 OWLS 3', '3 Bees 0']);
  });

  test('points out two spellings that may be one team', () => {
    const { notices } = load('Round,Home,Away,Score', '1,Peñón F.C.,B,', '2,B,Penon FC,');
    expect(notices).toEqual([{ code: 'similar-names', name: 'Penon FC', other: 'Peñón F.C.' }]);
  });

  test('numbers named rounds as they appear, and points out a double fixture', () => {
    const season = load('Round,Home,Away,Score', 'Week 1,A,B,', 'Week 1,A,C,', 'Play-off 1,B,C,');
    expect(sizes(season)).toEqual([2, 1]);
    expect(season.notices).toEqual([
      { code: 'rounds-renumbered', rounds: 2 },
      { code: 'plays-twice', name: 'A', round: 1 },
    ]);
  });

  test.each([
    [['Home,Away,Tries', 'A,B,2'], { line: 1, expected: 'results-header' }],
    [['Away,Score', 'A,2-1'], { line: 1, expected: 'results-header' }],
    [['Home,Away,Score'], { line: 1, code: 'no-matches' }],
    [['Home,Away,Score', 'A,B,1-0', 'A,C,02-Jan'], { line: 3, expected: 'score', found: '02-Jan' }],
    [['Home,Away,HG,AG', 'A,B,1,'], { line: 2, expected: 'score' }],
    [['Home,Away,HG,AG', 'A,B,1000,0'], { line: 2, code: 'bad-number' }],
    [['Home,Away,Score', 'A,,1-0'], { line: 2, code: 'missing-side' }],
    [['Home,Away,Score', 'A,A,1-0'], { line: 2, code: 'plays-itself' }],
    [['Home,Away,Score,Date', 'A,B,,31/02/2026'], { line: 2, expected: 'date' }],
  ])('refuses %j', (lines, problem) => {
    expect(read(...lines)).toMatchObject({ problem });
  });

  test.each([
    ['participants', 130, (row) => `${row + 1},A,T${row},`, 129],
    ['rounds', 3_000, () => ',A,B,', 2_050],
    ['matches', 40_000, () => '1,A,B,', 32_514],
  ])('stops at the limit of %s', (what, length, row, line) => {
    const rows = Array.from({ length }, (_, index) => row(index)).join('\n');
    expect(read('Round,Home,Away,Score', rows)).toMatchObject({
      problem: { code: 'too-many', what, line },
    });
  });
});

describe('dates', () => {
  test.each([
    '2026-03-14',
    '2026/3/14',
    '20260314',
    '14/03/2026',
    '3/14/26',
    '14.03.26',
    '14-Mar-26',
    'Sat Mar 14 2026',
    'March 14th, 2026',
    'sábado, 14 de marzo de 2026',
    '46095',
    '(Sat) 14 Mar 2026 (11)',
    '2026-03-14T16:30:00Z',
    '14/03/2026 4:30 p. m.',
  ])('%s', (spelling) => {
    const { dayFirst, monthFirst, time } = readDate(spelling);
    expect(dayFirst ?? monthFirst).toBe('2026-03-14');
    expect(time).toBe(spelling.includes(':') ? '16:30' : undefined);
  });

  test('times', () => {
    expect(
      ['9:05', '16.30 CEST', '16h', '16:30:00', '12 am', '4:30PM', '25:00', '13 pm'].map(readTime),
    ).toEqual(['09:05', '16:30', '16:00', '16:30', '00:00', '16:30', undefined, undefined]);
  });

  const dated = (...dates: string[]) =>
    read('Round,Date,Home,Away,Score', ...dates.map((date, at) => `${at + 1},${date},A,B,`));

  test.each([
    ['13/02/2026', '2026-02-01', []],
    ['02/13/2026', '2026-01-02', []],
    ['03/02/2026', '2026-02-01', [{ code: 'day-first', found: '01/02/2026', date: '2026-02-01' }]],
  ])('01/02/2026 beside %s is %s, with a notice if in doubt', (other, date, notices) => {
    const season = valueOf(dated('01/02/2026', other));
    expect(season.state.rounds[0][0].booking.date).toBe(date);
    expect(season.notices).toEqual(notices);
  });

  test.each(['14/03', 'Sat 14 Mar', '14 de marzo, 16:30'])(
    '%s has no year, and is left out with a notice',
    (found) => {
      const { state, notices } = valueOf(dated(`"${found}"`, '2026-03-21'));
      expect(state.rounds.map(([match]) => match.booking?.date)).toEqual([undefined, '2026-03-21']);
      expect(notices).toEqual([{ code: 'no-year', found }]);
    },
  );

  test('both orders in one file are refused', () => {
    expect(dated('13/02/2026', '02/14/2026')).toMatchObject({
      problem: { code: 'mixed-dates', line: 3 },
    });
  });
});

describe('results as JSON', () => {
  const json = (value) => JSON.stringify(value, null, 1);
  const sides = { team1: 'Owls', team2: 'Bees' };

  test.each([
    { matches: [{ round: 'Matchday 1', ...sides, score: { ht: [0, 1], ft: [2, 1] } }] },
    { matches: [{ round: 1, ...sides, score: [2, 1] }] },
    { matches: [{ round: '1', ...sides, score: { ft: ['2', '1'] } }] },
    {
      rounds: [
        {
          name: '1. Spieltag',
          matches: [{ team1: { name: 'Owls' }, team2: { name: 'Bees' }, score1: 2, score2: 1 }],
        },
      ],
    },
  ])('reads layout %#', (layout) => {
    const { state, title, notices } = load(json({ name: 'Cup', ...layout }));
    expect([title, notices]).toEqual(['Cup', []]);
    expect(state.rounds).toEqual([[{ home: 0, away: 1, result: score(2, 1) }]]);
  });

  test('a match without a score is not played', () => {
    const matches = [sides, { ...sides, score: {} }, { ...sides, status: 'postponed' }];
    const results = load(json({ matches })).state.rounds.map(([{ result }]) => result.kind);
    expect(results).toEqual(['unplayed', 'unplayed', 'postponed']);
  });

  test.each([
    [json({ matches: [sides, { team2: 'Bees' }] }), { line: 7, code: 'missing-side' }],
    [json({ matches: [{ ...sides, score: { ft: [1] } }] }), { line: 6, code: 'bad-number' }],
    [json({ matches: [sides] }).replace('"Owls",', '"Owls"'), { line: 5, expected: 'json' }],
    [json({ matches: Array(40_000).fill(sides) }), { line: 4 * 32_513, code: 'too-many' }],
    [`{"matches": [${'1,'.repeat(2_000_000)}`, { line: 1, code: 'too-many' }],
    [`{"matches": ${'['.repeat(1_000_000)}`, { line: 1, code: 'too-many' }],
  ])('refuses case %# at its line', (text, problem) => {
    expect(read(text)).toMatchObject({ problem });
  });

  test('the line finder gets past any valid value', async () => {
    await fc.assert(
      fc.property(fc.jsonValue(), (value) => {
        const text = json({ before: value, target: 7 });
        expect(lineInJson(text, ['target'])).toEqual({
          number: text.split('\n').length - 1,
          text: '7',
        });
      }),
      SEEDED,
    );
  });
});
