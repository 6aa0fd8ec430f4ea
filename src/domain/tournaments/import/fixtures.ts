import { fail, ok, type Result } from '../../result';
import type { Sheet, SheetRow } from '../../tables/sheet';
import { cellReader } from '../../tables/table-reader';
import { excerpt } from '../../text/lines';
import { tidyName } from '../../text/names';
import { SIDES } from '../constants';
import { unexpected } from '../files/reading';
import type { TournamentProblem } from '../reports';
import { lengthProblem, resultProblem } from '../validation';
import { bookingsOf, type WrittenBooking } from './bookings';
import { readDate } from './date-spellings';
import type { AskAboutResults, Fixture, ResultLayout } from './fields';
import { isGroupTitle, isRest, knockoutRound, roundNumber } from './labels';
import { resultReader, sideFields } from './row-result';

/** From a sheet's rows to its matches: titles between them, merged cells, rests and notes. */

export interface Fixtures {
  readonly fixtures: Fixture[];
  readonly leftOut: number[];
}

/** What a row inherits from those above it, from the widest heading to the narrowest. */
const CARRIED = ['season', 'division', 'stage', 'group', 'round', 'date'] as const;

type Context = Record<(typeof CARRIED)[number], string>;

/** What a row that is no match says of the rows below, as "JORNADA 2 - 13/03/2027" does. */
function readTitle(text: string): Partial<Context> | undefined {
  const date =
    readDate(text) &&
    !/^\d+$/.test(text) &&
    roundNumber(text.split(/\s[-–(]|[,:]/)[0] ?? '') === undefined;
  if (date) return { date: text };
  if (isGroupTitle(text)) return { group: text, round: '', date: '' };
  const [, round = text, rest = ''] =
    /^(.+?)(?:\s[-–—·|]\s|\s*[,:(]\s*|\s(?=\d+[/.-]\d+[/.-]))(.+?)\)?$/.exec(text) ?? [];
  const isKnockout = knockoutRound(round) !== undefined;
  if (!isKnockout && roundNumber(round) === undefined) return undefined;
  return { round, date: readDate(rest) ? rest : '', ...(isKnockout && { group: '' }) };
}

/** Titles that name no round, such as "Under 9", are divisions unless a team plays under several. */
function withSections<Some extends Omit<Fixture, 'booking'>>(
  fixtures: readonly Some[],
  sections: readonly string[],
): Some[] {
  const sectionOf = new Map<string, string | undefined>();
  const isShared = fixtures.some(({ home, away }, at) =>
    [home, away].some(
      (team) =>
        (sectionOf.get(team) ?? sectionOf.set(team, sections[at]).get(team)) !== sections[at],
    ),
  );
  const field = !isShared ? 'division' : fixtures.some(({ round }) => round) ? 'stage' : 'round';
  return fixtures.map((fixture, at) => ({ ...fixture, [field]: fixture[field] || sections[at] }));
}

export function readFixtures(
  sheet: Sheet,
  layout: ResultLayout,
  ask: AskAboutResults,
  thisYear: number,
): Result<Fixtures, TournamentProblem> {
  const cell = cellReader(layout);
  const sides = sideFields(layout);
  const resultOf = resultReader(layout, ask);
  const headings = sheet.rows[layout.header];
  const isHeadings = (row: SheetRow): boolean =>
    [sides.home, sides.away].every((side) => headings && cell(row, side) === cell(headings, side));
  const isOurs = layout.columns.some((field) => field === 'recreo' || field === 'number');
  const literal = isOurs && !layout.columns.includes('number') ? SIDES : [];
  const context: Context = { season: '', division: '', stage: '', group: '', round: '', date: '' };
  const matches: (Omit<Fixture, 'booking'> & { written: WrittenBooking })[] = [];
  const sections: string[] = [];
  const titles: SheetRow[] = [];
  const leftOut: number[] = [];

  /** A merged cell has its text in its first row only. A date is carried only where that shows. */
  function carry(row: SheetRow): void {
    const isSameRound = !cell(row, 'round') || cell(row, 'round') === context.round;
    const isMerged = layout.columns.includes('round')
      ? isSameRound && (!cell(row, 'round') || cell(row, 'time'))
      : cell(row, 'time');
    if (layout.columns.includes('date') && (!isMerged || isOurs)) context.date = '';
    if (knockoutRound(cell(row, 'round') || cell(row, 'stage')) !== undefined) context.group = '';
    if (cell(row, 'stage') && cell(row, 'stage') !== context.stage)
      [context.group, context.round] = ['', ''];
    for (const field of CARRIED) context[field] = cell(row, field) || context[field];
  }

  function takeTitle(row: SheetRow, texts: readonly string[]): void {
    const title = readTitle(texts.join(' - '));
    if (texts.every((text) => CARRIED.some((field) => cell(row, field) === text)) && !title?.date)
      carry(row);
    else if (title) Object.assign(context, title);
    else if (texts.length === 1) titles.push(row);
    else leftOut.push(row.line);
  }

  for (const [at, row] of sheet.rows.entries()) {
    const texts = row.cells.filter((text, column) => text && layout.columns[column] !== 'recreo');
    // Of the rows above the headings, only the last can be about the matches.
    if (at < layout.header - 1 || texts.length === 0 || isHeadings(row)) continue;
    const [home, away] = [tidyName(cell(row, sides.home)), tidyName(cell(row, sides.away))];
    const rests = !isOurs && (home && away ? [home, away] : texts).some(isRest);
    const { result, isConfirmed } =
      at < layout.header || rests ? { result: undefined, isConfirmed: false } : resultOf(row);
    const isPlayedOrNamed =
      (home && away) ||
      (typeof result === 'object' && result.kind !== 'unplayed') ||
      (typeof result === 'string' && texts.length > 1);
    if (rests) carry(row);
    else if (!result || !isPlayedOrNamed) takeTitle(row, texts);
    else {
      const { line } = row;
      if (!home || !away) return fail({ code: 'missing-side', line });
      if (typeof result === 'string')
        return fail(unexpected({ number: line, text: excerpt(result) }, 'score'));
      const problem = lengthProblem(home) ?? lengthProblem(away) ?? resultProblem(result);
      if (problem) return fail({ ...problem, line });
      carry(row);
      const written = {
        line,
        date:
          context.date ||
          (readDate(context.round) && !/^\d+$/.test(context.round) ? context.round : ''),
        time: cell(row, 'time'),
        place: cell(row, 'place'),
      };
      matches.push({
        ...context,
        line,
        home,
        away,
        result,
        isConfirmed,
        written,
        literal,
        number: cell(row, 'number'),
      });
      sections.push(titles.at(-1)?.cells.find(Boolean) ?? '');
    }
  }
  if (matches.length === 0) return fail({ code: 'no-matches', line: headings?.line ?? 1 });

  const hasSections = new Set(sections).size > 1 && !sections.includes('');
  const notes = titles.filter(
    ({ line, cells }) =>
      line > (headings?.line ?? 0) &&
      !(hasSections && sections.includes(cells.find(Boolean) ?? '')),
  );
  const booked = bookingsOf(
    matches.map(({ written }) => written),
    ask,
    thisYear,
  );
  if (!booked.ok) return booked;
  const fixtures = (hasSections ? withSections(matches, sections) : matches).map((match, at) => ({
    ...match,
    booking: booked.value[at] ?? {},
  }));
  const lines = [
    ...leftOut.filter((line) => line > (headings?.line ?? 0)),
    ...notes.map(({ line }) => line),
  ];
  return ok({ fixtures, leftOut: lines });
}
