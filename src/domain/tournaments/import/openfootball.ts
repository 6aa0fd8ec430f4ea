import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { fail, ok, type Result } from '../../result';
import type { SheetRow } from '../../tables/sheet';
import type { ListedSheet } from '../../tables/table-reader';
import { contentLines, countLineBreaks } from '../../text/lines';
import { unexpected } from '../files/reading';
import type { TournamentProblem } from '../reports';
import { lacksYear, readDate, readDayAndMonth } from './date-spellings';
import type { ResultField } from './fields';
import { isGroupTitle } from './labels';
import { readSheetResult } from './result-spellings';

/** The openfootball project's two formats, turned into a sheet with a row for each match. */

type Listed = Result<ListedSheet<ResultField>, TournamentProblem>;

const COLUMNS = [
  'stage',
  'group',
  'round',
  'date',
  'time',
  'place',
  'home',
  'away',
  'result',
  'status',
] as const;

type Cells = Partial<Record<(typeof COLUMNS)[number], string>>;

/** A row of a sheet inherits its blank cells from the row above, so none is left blank where it matters. */
function sheetOf(matches: readonly (readonly [line: number, Cells])[], title: string): Listed {
  const used = COLUMNS.filter(
    (column) => /^(home|away|result)$/.test(column) || matches.some(([, cells]) => cells[column]),
  );
  const rows: SheetRow[] = matches.map(([line, cells]) => ({
    line,
    cells: used.map((column) => cells[column] || (column === 'date' ? '-' : '')),
  }));
  const sheet = { name: '', rows: [{ line: 1, cells: used }, ...rows] };
  return ok({ sheet, title, guess: { header: 0, columns: used, fit: 'certain' } });
}

function field(value: unknown, key: string): unknown {
  return typeof value === 'object' && value ? (value as Record<string, unknown>)[key] : undefined;
}

/** Older files give a team or a stadium as an object with a name. */
function textOf(value: unknown): string {
  const text = field(value, 'name') ?? value;
  return typeof text === 'string' || typeof text === 'number' ? String(text).trim() : '';
}

function resultText(match: unknown): string {
  const score = field(match, 'score');
  if (typeof score === 'string') return score.trim();
  function part(key: string, older: string): string {
    const given =
      field(score, key) ??
      (key === 'ft' && Array.isArray(score)
        ? score
        : [field(match, `score1${older}`), field(match, `score2${older}`)]);
    return (Array.isArray(given) ? given : [given]).map(textOf).filter(Boolean).join('-');
  }
  const [fullTime, extraTime, shootOut] = [part('ft', ''), part('et', 'et'), part('p', 'p')];
  return [
    fullTime || extraTime,
    fullTime && extraTime && `aet ${extraTime}`,
    shootOut && `pens ${shootOut}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** One list of matches or, in older files, a list of rounds of them. */
function fromJson(source: string): Listed {
  // JSON has no place for the non-breaking spaces that editors leave at the ends of lines.
  const text = source.replace(/\u00A0(?=[ \t\u00A0]{0,80}(\n|$))/g, ' ');
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (!tree || errors[0]) {
    const offset = errors[0]?.offset ?? 0;
    const [rest = ''] = text.slice(offset).split('\n', 1);
    return fail(
      unexpected({ number: 1 + countLineBreaks(text, 0, offset), text: rest.trim() }, 'json'),
    );
  }
  const listIn = (node: Node, key: string): Node[] =>
    findNodeAtLocation(node, [key])?.children ?? [];
  const nameOf = (node: Node): string => textOf(findNodeAtLocation(node, ['name'])?.value);
  const lists = [
    [tree, ''] as const,
    ...listIn(tree, 'rounds').map((round) => [round, nameOf(round)] as const),
  ];
  let [line, counted] = [1, 0];
  const matches = lists.flatMap(([list, round]) =>
    listIn(list, 'matches').map((node) => {
      line += countLineBreaks(text, counted, node.offset);
      counted = node.offset;
      const match: unknown = getNodeValue(node);
      const cell = (key: string): string => textOf(field(match, key));
      const cells: Cells = {
        ...Object.fromEntries(['stage', 'group', 'date', 'time'].map((key) => [key, cell(key)])),
        round: round || cell('round'),
        place: cell('ground') || cell('stadium'),
        home: cell('team1'),
        away: cell('team2'),
        result: resultText(match),
        status: cell('status') || (resultText(match) && 'played'),
      };
      return [line, cells] as const;
    }),
  );
  const sideless = matches.find(([, { home, away }]) => !home || !away);
  return sideless
    ? fail({ code: 'missing-side', line: sideless[0] })
    : sheetOf(matches, nameOf(tree));
}

const ROUND_MARK = /^(?:[▪»]|::)+\s*/;
const TIME = /^(?:\(\d+\)\s+)?(?:(\d\d?[:.]\d\d(?:\s+UTC[+-]\d+)?)\s+)?/;
const SCORE = String.raw`\d+-\d+(?:\s*(?:pen\.?|a\.?e\.?t\.?))?(?:,?\s+\d+-\d+\s*a\.?e\.?t\.?)?(?:\s*\([\d\s,-]+\))?`;
const SCORE_BETWEEN = new RegExp(String.raw`^(.+?)\s+(${SCORE}|-)\s+(\D.*|\d+\.?\s.*)$`);
const SCORE_AFTER = new RegExp(String.raw`^(.+?)\s+(?:vs?\.?|-)\s+(.+?)(?:\s+(${SCORE}))?$`);

function readMatchLine(text: string): Cells | undefined {
  const [timed = '', time] = TIME.exec(text) ?? [];
  const [, status] = /\[([^\]]*)\]/.exec(text) ?? [];
  const [sides = '', place] = text
    .slice(timed.length)
    .replace(/\s*\[[^\]]*\]/, '')
    .split(/\s+@\s+/);
  const [, first, second, after] = SCORE_AFTER.exec(sides) ?? [];
  const [, home = first, result = after ?? '', away = second] =
    (after ? undefined : SCORE_BETWEEN.exec(sides)) ?? [];
  if (!home || !away || !readSheetResult(result)) return undefined;
  return { time, home, away, result, place, status: status ?? (/\d/.test(result) ? 'played' : '') };
}

/** Football.TXT: a title after "=", rounds after "▪", a line for each day, and a line for each match. */
function fromFootballText(text: string): Listed {
  const matches: (readonly [number, Cells])[] = [];
  let [title, year, current]: [string, number, Cells] = ['', 0, {}];
  function dated(spelling: string): string {
    const day = readDayAndMonth(spelling)?.slice(4);
    // A season's dates leave out the year, which turns when they go back to January.
    if (day && current.date && Number(current.date.slice(5, 7)) - Number(day.slice(1, 3)) > 5)
      year++;
    const date = day ? (year ? `${year}${day}` : spelling) : (readDate(spelling)?.dayFirst ?? '');
    year = Number(date.slice(0, 4)) || year;
    return date;
  }
  for (const { number, text: whole } of contentLines(text)) {
    const line = whole.replace(/(^|\s)#.*/, '').trim();
    const [label = ''] = line.replace(ROUND_MARK, '').split(/\s*\|/);
    const match = ROUND_MARK.test(line) ? undefined : readMatchLine(line);
    if (line.startsWith('=')) {
      title ||= line.replace(/^=+\s*|\s*=+$/g, '');
      year ||= Number(/\b(19|20)\d\d\b/.exec(line)?.[0] ?? 0);
    } else if (isGroupTitle(label))
      current = { ...current, group: line.includes('|') ? current.group : label };
    else if (ROUND_MARK.test(line)) current = { ...current, round: label };
    else if (/^\[?\p{L}[^-]*\d\]?$/u.test(line) && (readDate(line) ?? lacksYear(line)))
      current = { ...current, date: dated(line), time: '' };
    else if (match) {
      current = { ...current, time: match.time ?? current.time };
      matches.push([number, { ...match, ...current }]);
    } else if (line && !/^[([]|\d+'|[)\]]$/.test(line)) {
      // Scorers and line-ups stand in brackets. Anything else would be a match that we missed.
      return fail(unexpected({ number, text: line }, 'football-line'));
    }
  }
  return sheetOf(matches, title);
}

export function fromOpenFootball(text: string): Listed | undefined {
  const start = text.slice(0, 10_000);
  if (/^\s*\{/.test(start) && /"(team1|matches)"\s*:/.test(start)) return fromJson(text);
  const isText = /^\s*(#.*\s*)*=+ \S/.test(start) || /^[▪»] \S/m.test(start);
  return isText && /\d-\d|\sv\s/.test(start) ? fromFootballText(text) : undefined;
}
