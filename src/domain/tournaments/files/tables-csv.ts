import {
  OWN_TEXT_SHEET,
  writeCsv,
  type CsvStyle,
  type TypedCell,
  type TypedSheet,
} from '../../tables/sheet';
import { groupLetter } from '../constants';
import { slotKey } from '../match';
import { isPlayed } from '../match-result';
import { finalPlaces } from '../places';
import { scoreOf } from '../scoring';
import type { LiveMatch, Progress } from '../stages/module';
import { moduleOf } from '../stages/registry';
import { LEAGUE } from '../stages/round-robin/round-robin';
import type { RoundRobin, Stage } from '../stages/stage';
import { tableAt } from '../table-at';
import { standings } from '../table/standings';
import { isClassic, nameOf, namesIn, type Tournament } from '../tournament';
import { writeClassic } from './classic';
import { writeResult, type FileLanguage } from './result-words';
import { writeParticipant, writeStageLines } from './text-lines';
import { writeText } from './text-writer';

/** What the page calls each stage and match, by id: the domain has no words of its own for them. */
export interface Captions {
  readonly stages: Readonly<Record<number, string>>;
  readonly matches: Readonly<
    Record<number, Readonly<Record<'home' | 'away' | 'description', string> & { tie?: string }>>
  >;
}

const HEADINGS = {
  en: {
    part: ['Stage', 'Group'],
    match: ['Round', 'Date', 'Time', 'Place', 'Home', 'Away', 'Home score', 'Away score', 'Result'],
    sheets: { fixtures: 'Fixtures', tables: 'Tables', timetable: 'Timetable' },
    record: ['Rank', 'Name', 'Played', 'Won', 'Drawn', 'Lost'],
    scores: ['For', 'Against', 'Difference'],
    games: ['Games for', 'Games against'],
    adjustment: 'Adjustment',
    points: 'Points',
    perMatch: 'Points per match',
    final: 'Final places',
  },
  es: {
    part: ['Fase', 'Grupo'],
    match: [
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
    sheets: { fixtures: 'Partidos', tables: 'Clasificaciones', timetable: 'Horario' },
    record: ['Puesto', 'Nombre', 'Jugados', 'Ganados', 'Empatados', 'Perdidos'],
    scores: ['A favor', 'En contra', 'Diferencia'],
    games: ['Juegos a favor', 'Juegos en contra'],
    adjustment: 'Ajuste',
    points: 'Puntos',
    perMatch: 'Puntos por partido',
    final: 'Clasificación final',
  },
};

type Cell = TypedCell;

/** Number the matches, so that a sheet that comes back can be laid over the event that it carries. */
const NUMBER_HEADING = 'Recreo number';

/** The tournament's one table, if that is all that it is. */
function plainLeague({ stages: [stage, ...others] }: Tournament): RoundRobin | undefined {
  return stage?.kind === 'round-robin' && stage.groups === 1 && others.length === 0
    ? stage
    : undefined;
}

/** The lines of the text file that a table depends on, beside the results: the points, and whatever is not usual. */
function ruleLines(tournament: Tournament, league: RoundRobin): string[] {
  const names = namesIn(tournament);
  const usual = writeStageLines({ ...league, ...LEAGUE, legs: league.legs }, names, 'settings');
  return [
    ...writeStageLines(league, names, 'settings').filter(
      (line) => /^(results|points):/.test(line) || !usual.includes(line),
    ),
    ...tournament.participants.filter(({ withdrawal }) => withdrawal).map(writeParticipant),
    ...writeStageLines(league, names, 'records'),
  ];
}

/** A match against a bye, or a second final that is not needed, has no row. */
export function listedMatches(progress: Progress, stage: Stage): LiveMatch[] {
  return progress.matches(stage).filter(({ state }) => state !== 'bye' && state !== 'unneeded');
}

/** A score takes two columns, because a spreadsheet turns `2-1` into a date. */
function matchRows(progress: Progress, language: FileLanguage, captions: Captions): Cell[][] {
  const { tournament } = progress;
  const hasParts = !plainLeague(tournament);
  function rowsOf(stage: Stage): Cell[][] {
    const isGrouped = stage.entrants.some(({ group }) => group > 0);
    const groups = new Map(
      stage.entrants.map(({ slot, group }) => [slotKey(slot), isGrouped ? groupLetter(group) : '']),
    );
    return listedMatches(progress, stage).map(({ match, result }) => {
      const { date = '', time = '', place = '' } = match.booking ?? {};
      const { home = '', away = '', tie } = captions.matches[match.id] ?? {};
      const score =
        result.kind === 'score' || result.kind === 'sets'
          ? scoreOf(result, stage.rules)
          : undefined;
      const isSaid =
        result.kind === 'unplayed' ||
        (isPlayed(result) && result.kind === 'score' && !result.decider);
      return [
        ...(hasParts
          ? [captions.stages[stage.id] ?? '', groups.get(slotKey(match.home)) ?? '']
          : []),
        ...[
          tie ?? match.round + 1,
          date && { date },
          time && { time },
          place,
          home,
          away,
          score?.home ?? '',
          score?.away ?? '',
        ],
        isSaid ? '' : writeResult(result, language),
      ];
    });
  }
  const headings = [...(hasParts ? HEADINGS[language].part : []), ...HEADINGS[language].match];
  return [headings, ...tournament.stages.flatMap(rowsOf)];
}

function numbered(rows: readonly Cell[][]): Cell[][] {
  return rows.map((row, at) => [...row, at || NUMBER_HEADING]);
}

function ownLines(tournament: Tournament, title: string): string[] {
  const text = isClassic(tournament) ? writeClassic(tournament) : writeText(tournament, title);
  return text.split('\n').filter(Boolean);
}

/** Its last column holds what the cells have no room for: a league's rules, or an event's whole text. */
export function writeResultsCsv(progress: Progress, style: CsvStyle, captions: Captions): string {
  const { tournament } = progress;
  const league = plainLeague(tournament);
  const plain = matchRows(progress, style.language, captions);
  const rows = league ? plain : numbered(plain);
  const lines = [
    OWN_TEXT_SHEET,
    ...(league ? ruleLines(tournament, league) : ownLines(tournament, '')),
  ];
  const blank = rows[0]?.map(() => '') ?? [];
  const length = Math.max(rows.length, lines.length);
  const all = Array.from({ length }, (_, at) => [
    ...(rows[at] ?? blank),
    lines[at]?.trimEnd() ?? '',
  ]);
  return writeCsv(all, style.hasDecimalComma);
}

/** Every group's table, and the final places once an event is over. `lastRound` is for a plain league. */
function standingsRows(
  progress: Progress,
  language: FileLanguage,
  captions: Captions,
  lastRound?: number,
): Cell[][] {
  const { tournament } = progress;
  const ownRows = (stage: Stage, upTo?: number): Cell[][] | undefined =>
    moduleOf(stage).standingsRows?.(stage, progress, language, upTo);
  const [first, second] = tournament.stages;
  const alone = first && !second && ownRows(first, lastRound);
  if (alone) return alone;
  const words = HEADINGS[language];
  const hasParts = !plainLeague(tournament);
  const stages = tournament.stages.filter((stage) => stage.kind === 'round-robin');
  const any = (test: (stage: RoundRobin) => boolean): boolean => stages.some(test);
  const line = (
    cells: Record<'part' | 'record' | 'scores' | 'games', Cell[]> &
      Record<'adjustment' | 'points' | 'perMatch', Cell>,
  ): Cell[] => [
    ...(hasParts ? cells.part : []),
    ...cells.record,
    ...(any(({ rules }) => rules.results !== 'outcomes') ? cells.scores : []),
    ...(any(({ rules }) => rules.results === 'sets') ? cells.games : []),
    ...(any(({ adjustments }) => adjustments.length > 0) ? [cells.adjustment] : []),
    cells.points,
    ...(any(({ rules }) => rules.rankBy === 'points-per-match') ? [cells.perMatch] : []),
  ];

  function rowsOf(stage: RoundRobin, group: number): Cell[][] {
    const table = tableAt(progress, stage, group, hasParts ? undefined : lastRound);
    return standings(table).flatMap((row) => {
      const id = table.entrants[row.entrant]?.participant;
      if (id === undefined) return [];
      return [
        line({
          part: [captions.stages[stage.id] ?? '', stage.groups > 1 ? groupLetter(group) : ''],
          record: [
            row.rank ?? '',
            nameOf(tournament, id),
            row.played,
            row.won,
            row.drawn,
            row.lost,
          ],
          scores: [row.scored, row.conceded, row.scored - row.conceded],
          games: [row.gamesWon, row.gamesLost],
          adjustment: row.adjusted,
          points: row.points,
          perMatch: Number(row.pointsPerMatch.toFixed(3)),
        }),
      ];
    });
  }
  const headings = stages.length > 0 ? line(words) : [...words.part, ...words.record.slice(0, 2)];
  const tables = stages.flatMap((stage) =>
    Array.from({ length: stage.groups }, (_, group) => rowsOf(stage, group)).flat(),
  );
  const places = (hasParts ? (finalPlaces(progress) ?? []) : [])
    .flatMap((each) => each.places)
    .map(({ place, participant }) => [
      words.final,
      '',
      place,
      nameOf(tournament, participant),
      ...headings.slice(4).map(() => ''),
    ]);
  const others = tournament.stages.flatMap((stage) => {
    const rows = ownRows(stage);
    return rows ? [[], [captions.stages[stage.id] ?? ''], ...rows] : [];
  });
  return [headings, ...tables, ...places, ...others];
}

export function writeStandingsCsv(
  progress: Progress,
  style: CsvStyle,
  captions: Captions,
  lastRound?: number,
): string {
  return writeCsv(
    standingsRows(progress, style.language, captions, lastRound),
    style.hasDecimalComma,
  );
}

/** The matches that have a day or a time, in the order of play. */
function timetableRows(
  [headings = [], ...rows]: readonly Cell[][],
  language: FileLanguage,
): Cell[][] {
  const at = headings.indexOf(HEADINGS[language].match[1] ?? '');
  const when = (row: readonly Cell[]): string => JSON.stringify(row.slice(at, at + 3));
  const booked = rows
    .filter((row) => row[at] || row[at + 1])
    .sort((one, other) => when(one).localeCompare(when(other), 'en', { numeric: true }));
  return [headings, ...booked].map((row) => [...row.slice(at, at + 5), ...row.slice(0, at)]);
}

/** The last sheet is the text file, from which the workbook opens again as the same event. */
export function workbookSheets(
  progress: Progress,
  language: FileLanguage,
  captions: Captions,
  title: string,
): TypedSheet[] {
  const names = HEADINGS[language].sheets;
  const matches = matchRows(progress, language, captions);
  return [
    { name: names.fixtures, rows: numbered(matches) },
    { name: names.tables, rows: standingsRows(progress, language, captions) },
    { name: names.timetable, rows: timetableRows(matches, language) },
    { name: OWN_TEXT_SHEET, rows: ownLines(progress.tournament, title).map((line) => [line]) },
  ];
}
