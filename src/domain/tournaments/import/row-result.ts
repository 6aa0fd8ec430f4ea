import type { SheetRow } from '../../tables/sheet';
import { cellReader } from '../../tables/table-reader';
import { foldName } from '../../text/names';
import { readResult } from '../files/result-words';
import {
  isPlayed,
  mirrored,
  opposite,
  UNPLAYED,
  winnerOf,
  type MatchResult,
  type Score,
  type Side,
} from '../match-result';
import { readDate, readDayAndMonth } from './date-spellings';
import type { AskAboutResults, ResultField, ResultLayout } from './fields';
import {
  isNoScore,
  readFigure,
  readSheetResult,
  statusIn,
  withDecider,
  type MatchStatus,
} from './result-spellings';

/** A result, or else the text that stands in its place. */
type Read = MatchResult | string;

export interface RowResult {
  readonly result: Read;
  readonly isConfirmed: boolean;
}

/** A sheet that has a winner and a loser, and no home and away, gives the winner as its first side. */
export function sideFields({ columns }: ResultLayout): Record<Side, ResultField> {
  const isByWinner = !columns.includes('home') && !columns.includes('away');
  return isByWinner ? { home: 'winner', away: 'loser' } : { home: 'home', away: 'away' };
}

const isHalf = (cell: string): boolean => /^(0?[.,]5|½)$/.test(cell);

function fromFigures(home: string, away: string): Read {
  if (isHalf(home) && isHalf(away)) return { kind: 'outcome', winner: 'draw' };
  const [one, other] = [readFigure(home), readFigure(away)];
  if (!one || !other) {
    const word = home === away || isNoScore(away) ? readSheetResult(home) : undefined;
    return word && !isPlayed(word) && !one && !other ? word : `${home} - ${away}`;
  }
  const shootOut =
    one.shootOut === undefined || other.shootOut === undefined
      ? undefined
      : { home: one.shootOut, away: other.shootOut };
  return withDecider({ kind: 'score', home: one.score, away: other.score }, { shootOut });
}

/** A spreadsheet reads 2-1 as a day and a month, and 2-0 as February 2000. */
function fromDate(cell: string, ask: AskAboutResults): MatchResult | undefined {
  const [year, month = 0, day = 0] =
    (readDate(cell)?.dayFirst ?? readDayAndMonth(cell))?.split('-').map(Number) ?? [];
  if (year === undefined) return undefined;
  const isMonthAndNil = day === 0 || (year === 2000 && day === 1);
  const [dayFirst, monthFirst] = isMonthAndNil
    ? [`${month}-0`, `${month}-0`]
    : [`${day}-${month}`, `${month}-${day}`];
  const order = ask({
    code: 'score-as-date',
    found: cell,
    dayFirst,
    monthFirst,
    choices: ['dayFirst', 'monthFirst'],
  });
  return readResult(order === 'dayFirst' ? dayFirst : monthFirst);
}

/** Makes the result agree with what the other cells say of who won, and how. */
function withEnding(
  result: MatchResult,
  status: MatchStatus | undefined,
  winner: Side | undefined,
): MatchResult | undefined {
  const leader = winnerOf(result);
  const through = winner ?? (leader === 'draw' ? undefined : leader);
  if (status === 'awarded') return through && { kind: 'forfeit', by: opposite(through) };
  if (status === 'retired' && result.kind !== 'outcome' && isPlayed(result)) {
    const sets = result.kind === 'sets' ? result.sets : [{ home: result.home, away: result.away }];
    return winner && { kind: 'sets', sets, retired: opposite(winner) };
  }
  if (!winner || (leader === undefined && result.kind !== 'unplayed')) return result;
  if (!isPlayed(result)) return result.kind === 'unplayed' ? { kind: 'outcome', winner } : result;
  // A sheet that names the winner may give the score from the winner's side.
  if (leader !== 'draw') return leader === winner ? result : mirrored(result);
  return result.decider ? result : { ...result, decider: { winner } };
}

/** Reads the result of each row from whichever of its columns speak of it. */
export function resultReader(
  layout: ResultLayout,
  ask: AskAboutResults,
): (row: SheetRow) => RowResult {
  const cell = cellReader(layout);
  const { columns } = layout;
  const sides = sideFields(layout);
  const [homeAt, awayAt] = [columns.indexOf(sides.home), columns.indexOf(sides.away)];
  const cellsOf = (row: SheetRow, field: ResultField): string[] =>
    row.cells.filter((text, at) => columns[at] === field && text);

  /** Where the visitor's column comes first, so may the visitor's figure. Between them, it does. */
  function oriented(row: SheetRow, field: ResultField, read: MatchResult): MatchResult {
    const at = columns.indexOf(field);
    const hasFigures = /[\d+]/.test(row.cells[at] ?? '');
    if (homeAt < awayAt || !hasFigures || sides.home === 'winner') return read;
    if (at > awayAt && at < homeAt) return mirrored(read);
    if (winnerOf(read) === 'draw' && !(isPlayed(read) && read.decider)) return read;
    const names = { left: cell(row, 'away'), right: cell(row, 'home') };
    const first = ask({
      code: 'score-order',
      found: row.cells[at] ?? '',
      ...names,
      choices: ['left', 'right'],
      isOfLayout: true,
    });
    return first === 'left' ? mirrored(read) : read;
  }

  function fromCell(row: SheetRow, field: ResultField, text = cell(row, field)): Read {
    const read = readSheetResult(text) ?? fromDate(text, ask);
    return read ? oriented(row, field, read) : text;
  }

  function scoreIn(read: Read): Score | undefined {
    return typeof read === 'object' && read.kind === 'score'
      ? { home: read.home, away: read.away }
      : undefined;
  }

  function play(row: SheetRow): Read {
    const sets = cellsOf(row, 'set').filter((text) => !isNoScore(text));
    if (sets.length > 0) return fromCell(row, 'set', `sets ${sets.join(' ')}`);
    const written = fromCell(row, 'result');
    const halves = [cell(row, 'homeScore'), cell(row, 'awayScore')] as const;
    if (halves.every(isNoScore)) return written;
    // Figures beside one of these are nominal, were struck out, or count the sets.
    const outranks =
      typeof written === 'object' &&
      (isPlayed(written)
        ? written.kind === 'sets' || written.decider
        : written.kind !== 'unplayed');
    return outranks ? written : fromFigures(...halves);
  }

  function winnerIn(row: SheetRow): Side | undefined {
    if (sides.home === 'winner') return 'home';
    const name = foldName(cell(row, 'winner'));
    return (['home', 'away'] as const).find((side) => name && foldName(cell(row, side)) === name);
  }

  return (row) => {
    const said = [
      ...cellsOf(row, 'status').map((text) => statusIn(text)),
      ...[cell(row, 'result'), ...cellsOf(row, 'set')]
        .map((text) => statusIn(text))
        .filter((each) => each === 'awarded' || each === 'retired'),
      statusIn(cell(row, 'played'), true),
    ].filter((each) => each !== undefined);
    const status = said.find((each) => each !== 'played' && each !== 'unplayed') ?? said[0];
    const isConfirmed = status === 'played';
    const read = play(row);
    const isNil =
      typeof read === 'string' ||
      !isPlayed(read) ||
      (read.kind === 'score' && read.home + read.away === 0);
    // A comment such as "postponed from May" does not undo a result.
    if (status === 'cancelled' || (isNil && (status === 'postponed' || status === 'unplayed'))) {
      return {
        result:
          status === 'unplayed'
            ? typeof read === 'object' && !isPlayed(read)
              ? read
              : UNPLAYED
            : { kind: status },
        isConfirmed,
      };
    }
    if (typeof read === 'string') return { result: read, isConfirmed };
    if (read.kind === 'forfeit' || (read.kind === 'sets' && read.retired))
      return { result: read, isConfirmed };
    const shootOut =
      scoreIn(fromCell(row, 'shootOut')) ??
      scoreIn(fromFigures(cell(row, 'homeShootOut'), cell(row, 'awayShootOut')));
    const isTaken = shootOut && shootOut.home + shootOut.away > 0;
    const decided = withDecider(read, {
      extraTime: scoreIn(fromCell(row, 'extraTime')),
      shootOut: isTaken ? shootOut : undefined,
    });
    const ended = withEnding(decided, status, winnerIn(row));
    return {
      result: ended ?? [cell(row, 'result'), ...cellsOf(row, 'status')].join(' ').trim(),
      isConfirmed,
    };
  };
}
