import { writeCsv } from '../../text/csv';
import { countedResult } from '../progress';
import { standings } from '../standings';
import { nameOf, type Tournament } from '../tournament';
import { writeResult, type FileLanguage } from './result-words';

/** Headings that the results reader knows, so this table opens again. */
const RESULT_HEADINGS = {
  en: ['Round', 'Date', 'Time', 'Place', 'Home', 'Away', 'Home score', 'Away score', 'Result'],
  es: [
    'Jornada',
    'Fecha',
    'Hora',
    'Lugar',
    'Local',
    'Visitante',
    'Goles local',
    'Goles visitante',
    'Resultado',
  ],
};

const STANDING_HEADINGS = {
  en: {
    record: ['Rank', 'Name', 'Played', 'Won', 'Drawn', 'Lost'],
    scores: ['For', 'Against', 'Difference'],
    adjustment: 'Adjustment',
    points: 'Points',
    perMatch: 'Points per match',
  },
  es: {
    record: ['Puesto', 'Nombre', 'Jugados', 'Ganados', 'Empatados', 'Perdidos'],
    scores: ['A favor', 'En contra', 'Diferencia'],
    adjustment: 'Ajuste',
    points: 'Puntos',
    perMatch: 'Puntos por partido',
  },
};

/** A score takes two columns, because a spreadsheet turns `2-1` into a date. */
export function writeResultsCsv(tournament: Tournament, language: FileLanguage): string {
  const rows = tournament.rounds.flatMap((round, index) =>
    round.map((match) => {
      const { date = '', time = '', place = '' } = match.booking ?? {};
      const result = countedResult(tournament, match);
      const score = result.kind === 'score' ? [result.home, result.away] : ['', ''];
      const inWords = result.kind !== 'score' && result.kind !== 'unplayed';
      const sides = [nameOf(tournament, match.home), nameOf(tournament, match.away)];
      return [
        index + 1,
        date,
        time,
        place,
        ...sides,
        ...score,
        inWords ? writeResult(result, language) : '',
      ];
    }),
  );
  return writeCsv([RESULT_HEADINGS[language], ...rows]);
}

export function writeStandingsCsv(
  tournament: Tournament,
  language: FileLanguage,
  lastRound?: number,
): string {
  const { scores, rankBy } = tournament.settings;
  const adjusted = tournament.adjustments.length > 0;
  const line = <Cell>(cells: {
    record: Cell[];
    scores: Cell[];
    adjustment: Cell;
    points: Cell;
    perMatch: Cell;
  }): Cell[] => [
    ...cells.record,
    ...(scores ? cells.scores : []),
    ...(adjusted ? [cells.adjustment] : []),
    cells.points,
    ...(rankBy === 'points-per-match' ? [cells.perMatch] : []),
  ];
  const rows = standings(tournament, lastRound).map((row) =>
    line<string | number>({
      record: [row.rank ?? '', row.name, row.played, row.won, row.drawn, row.lost],
      scores: [row.scored, row.conceded, row.scored - row.conceded],
      adjustment: row.adjusted,
      points: row.points,
      perMatch: Number(row.pointsPerMatch.toFixed(3)),
    }),
  );
  return writeCsv([line(STANDING_HEADINGS[language]), ...rows]);
}
