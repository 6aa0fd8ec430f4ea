import { defined } from '../../defined';
import { fail } from '../../result';
import { findHeader, readRows, type Header, type Row } from '../../text/csv';
import { firstLines } from '../../text/lines';
import { UNPLAYED, type MatchResult } from '../match-result';
import type { Problem } from '../reports';
import { isPlaceholder } from './date-spellings';
import { unexpected, type Reading } from './reading';
import { readResult } from './result-words';
import { Season } from './season';

const spellings = (list: string): string[] => list.split(', ');

const HEADINGS = {
  home: spellings('home team, equipo local, home, local, team 1, equipo 1, team a, equipo a, casa'),
  away: spellings(
    'away team, equipo visitante, away, visitante, team 2, equipo 2, team b, equipo b, visitor, visita, fuera',
  ),
  homeScore: spellings(
    'home score, goles local, fthg, hg, home goals, home team score, score home, goals home, score 1, goals 1, goles 1, goles del local, goles casa, gl, marcador local, resultado local, goles l, goles equipo local, goles equipo 1, tantos local, puntos local, home points, home pts, team 1 score',
  ),
  awayScore: spellings(
    'away score, goles visitante, ftag, ag, away goals, away team score, score away, goals away, visitor score, score 2, goals 2, goles 2, goles del visitante, goles visita, goles fuera, gv, marcador visitante, resultado visitante, goles v, goles equipo visitante, goles equipo 2, tantos visitante, puntos visitante, away points, away pts, team 2 score',
  ),
  score: spellings('score, marcador, ft, final score, full time, goles, goals'),
  result: spellings('result, resultado, ftr, res'),
  status: spellings('status, estado'),
  round: spellings(
    'round, jornada, matchday, round number, gameweek, matchweek, week, wk, ronda, semana',
  ),
  date: spellings('date, fecha, match date, datetime, fecha y hora'),
  time: spellings('time, hora, kick off, horario'),
  place: spellings('place, lugar, venue, location, stadium, pitch, campo, cancha, estadio, sede'),
};

type Column = keyof typeof HEADINGS;

/** In much of Latin America a “fecha” is a round, so this is also looked for among the dates. */
const ROUND_LABEL = /^(round|matchday|week|jornada|ronda|semana|fecha)?\s*\d{1,3}[ªº]?$/i;
const REST = /^(bye|rests?|descansa|descanso)(:|$)/i;

const isFound = (position: number | undefined): boolean => position !== undefined;

/** A header that lacks one side still counts, so that the refusal can say what is missing. */
function resemblesResults(columns: Header<Column>['columns']): boolean {
  const { home, away, homeScore, awayScore, score, result } = columns;
  if (home === undefined && away === undefined) return false;
  return [home, away, homeScore ?? awayScore ?? score ?? result].filter(isFound).length >= 2;
}

/** Without this, a table whose score columns have unknown names would open as if unplayed. */
function isComplete(columns: Header<Column>['columns']): boolean {
  const { home, away, homeScore, awayScore, score, result } = columns;
  const results = isFound(homeScore ?? awayScore) ? [homeScore, awayScore] : [score ?? result];
  return [home, away, ...results].every(isFound);
}

/** Two columns both called "Goals" or "Score" are the home side's and the away side's. */
export function findResultsHeader(text: string): Header<Column> | undefined {
  const header = findHeader(text, HEADINGS, resemblesResults);
  if (header?.columns.score === undefined) return header;
  const { score, ...others } = header.columns;
  const headings = defined(text.split('\n', header.line).at(-1))
    .split(header.delimiter)
    .map((heading) => heading.trim().toLowerCase());
  const twin = headings.findIndex((heading, at) => at > score && heading === headings[score]);
  if (twin < 0) return header;
  return { ...header, columns: { homeScore: score, awayScore: twin, ...others } };
}

/** Spreadsheets turn 2-1 into a date, and people stop them by writing '2-1 or ="2-1". */
function unguarded(cell: string): string {
  return cell.replace(/^'|^="(.*)"$/, '$1');
}

/** The result of a row, or else the text that stands in its place. */
function resultOf(row: Row<Column>): MatchResult | string {
  const halves = [row.cell('homeScore'), row.cell('awayScore')];
  const cells = [row.cell('score'), row.cell('result')].map(unguarded);
  const written = [row.cell('status'), ...cells.toReversed(), ...halves].map(readResult);
  // A score beside one of these is nominal, or was struck out.
  const ruling = written.find(
    (result) =>
      result?.kind === 'forfeit' || result?.kind === 'cancelled' || result?.kind === 'postponed',
  );
  if (ruling) return ruling;
  if (!halves.every(isPlaceholder)) {
    const [home, away] = halves.map((half) => /^\d{1,9}(?=([.,]0+)?$)/.exec(half)?.[0]);
    return home && away
      ? { kind: 'score', home: Number(home), away: Number(away) }
      : halves.join(' - ');
  }
  const text = cells.find((cell) => !isPlaceholder(cell));
  return text === undefined ? UNPLAYED : (readResult(text) ?? text);
}

/** The header again, as at the top of each page or round. */
function repeatsHeader(row: Row<Column>): boolean {
  return (['home', 'away'] as const).every((side) =>
    HEADINGS[side].includes(row.cell(side).toLowerCase()),
  );
}

/** A row that only says who has no match. */
function isRest(row: Row<Column>, result: MatchResult | string): boolean {
  if (typeof result === 'string') return REST.test(result);
  return (
    result === UNPLAYED && [row.cell('home'), row.cell('away')].some((side) => REST.test(side))
  );
}

/** The round named by a row that holds nothing else. */
function subheadingOf(row: Row<Column>): string | undefined {
  if (row.cell('away')) return undefined;
  const home = row.cell('home');
  if (home) return ROUND_LABEL.exec(home)?.[1] && home;
  return row.cell('round') || ROUND_LABEL.exec(row.cell('date'))?.[0];
}

export function readResultsCsv(text: string, header: Header<Column>): Reading {
  if (!isComplete(header.columns)) {
    const line = firstLines(text, header.line).find(({ number }) => number === header.line);
    return fail(unexpected(defined(line), 'results-header'));
  }
  const season = new Season((line) => line);
  let round = '';
  const problem = readRows(text, header, (row): Problem | undefined => {
    const [home, away] = [row.cell('home'), row.cell('away')];
    const result = resultOf(row);
    const heading = result === UNPLAYED ? subheadingOf(row) : undefined;
    if (heading) {
      round = heading;
      return undefined;
    }
    const isNote = !home && !away && result === UNPLAYED;
    if (isNote || (typeof result === 'string' && repeatsHeader(row))) return undefined;
    const dateIsRound = !isFound(header.columns.round) && ROUND_LABEL.test(row.cell('date'));
    // A spreadsheet with merged cells names a round on its first row only.
    round = row.cell(dateIsRound ? 'date' : 'round') || round;
    if (isRest(row, result)) return undefined;
    if (typeof result === 'string') return unexpected({ number: row.line, text: result }, 'score');
    const date = dateIsRound ? '' : row.cell('date');
    const [time, place] = [row.cell('time'), row.cell('place')];
    return season.add({ at: row.line, home, away, result, round, date, time, place });
  });
  return problem ? fail(problem) : season.finish(header.line);
}
