import { fail, ok } from '../../result';
import type { Sheet } from '../../tables/sheet';
import {
  cellReader,
  previewOf,
  type TablePreview,
  type TableReader,
} from '../../tables/table-reader';
import { excerpt } from '../../text/lines';
import { groupLetter } from '../constants';
import { writeResult } from '../files/result-words';
import { isPlayed } from '../match-result';
import { progressOf } from '../progress';
import type { TournamentNotice, TournamentProblem } from '../reports';
import { tableAt } from '../table-at';
import { standings } from '../table/standings';
import { nameOf, type Tournament } from '../tournament';
import { fromCrossTable } from './cross-table';
import { settleDoubts } from './doubts';
import { buildEvent } from './event';
import { withExportedRules } from './exported-rules';
import {
  RESULT_FIELDS,
  SCORE_FIELDS,
  type AskAboutResults,
  type Fixture,
  type ResultDoubt,
  type ResultField,
  type ResultLayout,
} from './fields';
import { readFixtures } from './fixtures';
import { guessColumns } from './guess-columns';
import { fromOpenFootball } from './openfootball';
import { fromOwnText, readOwnText, withRules } from './own-sheet';
import { sideFields } from './row-result';

type ResultsReader = TableReader<
  Tournament,
  ResultField,
  TournamentProblem,
  TournamentNotice,
  ResultDoubt
>;

/** In a sheet of chess games, 1-0 says who won and is no score. */
function asOutcomes(fixtures: readonly Fixture[]): readonly Fixture[] {
  const results = fixtures.map(({ result }) => result).filter(isPlayed);
  const isChess =
    results.some(({ kind }) => kind === 'outcome') &&
    results.every(
      (result) =>
        result.kind === 'outcome' || (result.kind === 'score' && result.home + result.away === 1),
    );
  if (!isChess) return fixtures;
  return fixtures.map((fixture) => {
    const { result } = fixture;
    return result.kind === 'score'
      ? { ...fixture, result: { kind: 'outcome', winner: result.home ? 'home' : 'away' } }
      : fixture;
  });
}

/** A file with no last line end may stop inside a figure, as 2-1 does in 2-10. */
function cutNotices({ hasOpenEnd, rows }: Sheet, { columns }: ResultLayout): TournamentNotice[] {
  const last = hasOpenEnd ? rows.at(-1) : undefined;
  const [field, found = ''] = [columns[(last?.cells.length ?? 0) - 1], last?.cells.at(-1)];
  const isFigure = SCORE_FIELDS.some((each) => each === field) && /(^|\D)[1-9]\d?$/.test(found);
  return last && isFigure
    ? [{ code: 'score-may-be-cut', found: excerpt(found), line: last.line }]
    : [];
}

function read(
  sheet: Sheet,
  layout: ResultLayout,
  ask: AskAboutResults,
  thisYear: number,
): ReturnType<ResultsReader['read']> {
  const { columns, header } = layout;
  const line = sheet.rows[header]?.line ?? 1;
  if (!Object.values(sideFields(layout)).every((field) => columns.includes(field)))
    return fail({ code: 'needs-sides', line });
  if (columns.includes('homeScore') !== columns.includes('awayScore'))
    return fail({ code: 'needs-both-scores', line });
  const rows = readFixtures(sheet, layout, ask, thisYear);
  if (!rows.ok) return rows;
  const { fixtures, leftOut } = rows.value;

  const cell = cellReader(layout);
  const carried = sheet.rows
    .slice(header + 1)
    .map((row) => ({ number: row.line, text: cell(row, 'recreo') }))
    .filter(({ text }) => text);
  const ownText =
    sheet.ownText ?? (columns.includes('number') ? carried.map(({ text }) => text) : undefined);
  const own = ownText && fromOwnText(ownText, fixtures);
  if (own) return ok({ ...own, notices: [], leftOut });

  const rules = ownText ? [] : carried;
  // A league that we wrote leaves no doubt: its 0–0 are draws, and its names are all different.
  const event =
    rules.length > 0
      ? buildEvent(fixtures, () => 'league')
      : buildEvent(asOutcomes(settleDoubts(fixtures, ask)), ask);
  if (!event.ok) return event;
  const state = withRules(event.value.state, rules);
  if (!state.ok) return state;
  const exported = ownText && readOwnText(ownText);
  const ruled = exported && withExportedRules(exported.state, state.value, fixtures);
  const hasTable = state.value.stages.some(({ kind }) => kind === 'round-robin');
  const notices: TournamentNotice[] = [
    ...(ownText ? [{ code: 'read-from-cells' as const }] : []),

    ...cutNotices(sheet, layout),
    ...event.value.notices,
    ...(hasTable && rules.length === 0 && !ruled ? [{ code: 'points-assumed' as const }] : []),
  ];
  return ok({
    state: ruled ?? state.value,
    ...(exported?.title && { title: exported.title }),
    notices,
    leftOut: [...leftOut, ...(event.value.leftOut ?? [])],
  });
}

/** The first matches as they were read, and the first table. */
function preview(tournament: Tournament): TablePreview[] {
  const progress = progressOf(tournament);
  const name = (id: unknown): string => (typeof id === 'number' ? nameOf(tournament, id) : '?');
  const matches = tournament.stages.flatMap((stage) => progress.matches(stage));
  const listed = previewOf(
    { name: 'matches', headings: ['home', 'result', 'away'] },
    matches,
    ({ home, away, result }) => [
      name(home),
      result.kind === 'outcome'
        ? { home: '1-0', draw: '½-½', away: '0-1' }[result.winner]
        : isPlayed(result)
          ? writeResult(result, 'en').replace(/ [a-z].*/, ' *')
          : '–',
      name(away),
    ],
  );
  const stage = tournament.stages.find((each) => each.kind === 'round-robin');
  if (!stage) return [listed];
  const table = tableAt(progress, stage, 0);
  const caption = [stage.name, stage.groups > 1 && groupLetter(0)].filter(Boolean).join(' · ');
  const rows = previewOf(
    { name: 'table', caption, headings: ['name', 'played', 'points'] },
    standings(table),
    ({ entrant, played, points }) => [name(table.entrants[entrant]?.participant), played, points],
  );
  return [listed, rows];
}

/** A row for each match, played or not. */
export const resultsTable: ResultsReader = {
  fields: RESULT_FIELDS,
  fromText: fromOpenFootball,
  reshape: fromCrossTable,
  guess: guessColumns,
  read,
  preview,
};
