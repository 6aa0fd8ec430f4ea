import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeWorkbook } from '../../../../../src/worker/transfer/write-workbook';
import { SEEDED, serve } from '../support';
import { openSheet } from './support';

const TEAMS = ['Peña, La', 'Owls', 'Ñandúes', '=Bees', 'Foxes 2', 'Moles'];
const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun'];

const HEADINGS = [
  {
    round: 'Round',
    date: 'Date',
    home: 'Home',
    away: 'Away',
    result: 'Score',
    pair: ['Home goals', 'Away goals'],
    twin: 'Score',
  },
  {
    round: 'Jornada',
    date: 'Fecha',
    home: 'Local',
    away: 'Visitante',
    result: 'Resultado',
    pair: ['Goles local', 'Goles visitante'],
    twin: 'G',
  },
  {
    round: 'wk',
    date: 'match_date',
    home: 'home_team',
    away: 'away_team',
    result: 'FT',
    pair: ['FTHG', 'FTAG'],
    twin: 'PTS',
  },
  {
    round: 'Runde',
    date: 'Datum',
    home: 'Heim',
    away: 'Gast',
    result: 'Ergebnis',
    pair: ['Tore 1', 'Tore 2'],
    twin: 'Tore',
  },
];

const DATES = [
  (month, day) => `2027-0${month}-${String(day).padStart(2, '0')}`,
  (month, day) => `${day}/${month}/2027`,
  (month, day) => `${month}/${day}/27`,
  (month, day) => `Sat ${day} ${MONTHS[month - 1]} 2027`,
];

const goals = fc.integer({ min: 0, max: 5 });

/** Everyone meets once. Each match is played or not. */
const anySeason = fc.integer({ min: 3, max: TEAMS.length }).chain((size) => {
  const pairs = TEAMS.slice(0, size).flatMap((home, at, all) =>
    all.slice(at + 1).map((away, step) => (step % 2 ? [home, away] : [away, home])),
  );
  return fc
    .array(fc.option(fc.tuple(goals, goals), { freq: 8 }), {
      minLength: pairs.length,
      maxLength: pairs.length,
    })
    .map((scores) =>
      pairs.map(([home, away], at) => ({ home, away, score: scores[at], round: at + 1 })),
    );
});

const anyLayout = fc.record({
  headings: fc.constantFrom(...HEADINGS),
  order: fc
    .shuffledSubarray(['round', 'date', 'match', 'referee'], { minLength: 1 })
    .map((some) => (some.includes('match') ? some : [...some, 'match'])),
  scores: fc.constantFrom(
    'between',
    'after',
    'pair',
    'pair first',
    'beside',
    'twins between',
    'one heading',
  ),
  isVisitorFirst: fc.boolean(),
  dash: fc.constantFrom('-', ' – ', ':'),
  date: fc.constantFrom(...DATES),
  titles: fc.constantFrom([], [['Winter league']], [['Winter league'], ['Updated', '3 May']]),
  format: fc.constantFrom(',', ';', '\t', 'workbook'),
});

/** The cells of a match's sides and score, as `[heading, cell, the field that it is]`. */
function matchCells({ home, away, score }, { headings, scores, isVisitorFirst, dash }) {
  const turn = (both) => (isVisitorFirst ? both.toReversed() : both);
  const [left, right] = turn([
    [headings.home, home, 'home'],
    [headings.away, away, 'away'],
  ]);
  const figures = (names) =>
    turn(
      [0, 1].map((side) => [names[side], score?.[side] ?? '', ['homeScore', 'awayScore'][side]]),
    );
  const whole = [headings.result, score ? turn(score).join(dash) : '', 'result'];
  const [one, other] = figures([headings.twin, headings.twin]);
  return {
    between: [left, whole, right],
    after: [left, right, whole],
    pair: [left, right, ...figures(headings.pair)],
    'pair first': [...figures(headings.pair).toReversed(), left, right],
    beside: [left, one, right, other],
    'twins between': [left, one, other, right],
    'one heading': [left, one, ['', ...other.slice(1)], right],
  }[scores];
}

function cellsOf(match, layout) {
  const { round } = match;
  const parts = {
    round: [[layout.headings.round, round, 'round']],
    date: [
      [
        layout.headings.date,
        layout.date(1 + Math.floor(round / 3), 1 + ((7 * round) % 21)),
        'date',
      ],
    ],
    referee: [['Ref', ['Ana', 'Luis'][round % 2], undefined]],
    match: matchCells(match, layout),
  };
  return layout.order.flatMap((part) => parts[part]);
}

function fileOf(season, layout) {
  const rows = season.map((match) => cellsOf(match, layout));
  const all = [
    ...layout.titles,
    rows[0].map(([heading]) => heading),
    ...rows.map((row) => row.map(([, cell]) => cell)),
  ];
  if (layout.format === 'workbook') return writeWorkbook([{ name: 'Season', rows: all }]);
  const quoted = (cell) => (String(cell).includes(layout.format) ? `"${cell}"` : cell);
  return `${all.map((row) => row.map(quoted).join(layout.format)).join('\r\n')}\r\n`;
}

function naiveTable(season) {
  const table = Object.fromEntries(
    season.flatMap(({ home, away }) => [home, away]).map((name) => [name, [0, 0, 0]]),
  );
  for (const { home, away, score } of season.filter((match) => match.score)) {
    for (const [name, own, other] of [
      [home, ...score],
      [away, ...score.toReversed()],
    ]) {
      table[name] = [
        table[name][0] + 1,
        table[name][1] + own,
        table[name][2] + (own > other ? 3 : Number(own === other)),
      ];
    }
  }
  return table;
}

function tableOf({ state, problem }) {
  if (problem || state.stages.length > 1 || state.stages[0].kind !== 'round-robin')
    return problem ?? 'no table';
  return Object.fromEntries(
    serve(state)
      .api.tables(0)[0]
      .rows.map(({ name, played, scored, points }) => [name, [played, scored, points]]),
  );
}

test('one season, laid out in any way, gives its table or a question that leads to it', async () => {
  let [atOnce, firstGuess, all] = [0, 0, 0];
  const property = fc.asyncProperty(anySeason, anyLayout, async (season, layout) => {
    const [file, right] = [await fileOf(season, layout), naiveTable(season)];
    const guessed = await openSheet(file);
    all++;
    if (
      JSON.stringify(Object.entries(tableOf(guessed)).sort()) ===
      JSON.stringify(Object.entries(right).sort())
    )
      firstGuess++;
    if (!guessed.question) {
      atOnce++;
      expect(tableOf(guessed)).toEqual(right);
      return;
    }
    const columns = cellsOf(season[0], layout).map(([, , field]) => field);
    const choices = {
      'nil-rows': 'played',
      shape: 'league',
      'score-order': 'left',
      'date-order': layout.date === DATES[2] ? 'monthFirst' : 'dayFirst',
    };
    expect(
      tableOf(
        await openSheet(file, () => ({
          table: 'results',
          header: layout.titles.length,
          columns,
          choices,
        })),
      ),
    ).toEqual(right);
  });
  await fc.assert(property, { ...SEEDED, numRuns: 250 });
  // Asking about everything would pass the property, and be of no use.
  expect(atOnce / all).toBeGreaterThan(0.5);
  expect(firstGuess / all).toBeGreaterThan(0.9);
});
