import { fail, ok } from '../../result';
import { widthOf, type Sheet } from '../../tables/sheet';
import { cellReader, previewOf, type Guess, type TableReader } from '../../tables/table-reader';
import { contentLines } from '../../text/lines';
import { create } from '../create';
import {
  ENTRY_FIELDS,
  fieldsByContent,
  fieldsByHeading,
  listEntries,
  type EntryField,
} from '../entry-list';
import type { TournamentNotice, TournamentProblem } from '../reports';
import type { Tournament } from '../tournament';
import { columnsOf, holdsScores, overlapOf } from './column-contents';

const HEADINGS: Readonly<Record<EntryField, string>> = {
  name: 'Name',
  surname: 'Surname',
  rating: 'Rating',
  club: 'Club',
  category: 'Category',
};

/** A name has letters, and is no sentence. */
const isName = (text: string): boolean =>
  /^(?=.*\p{L})[^=;{}<>[\]]{1,60}$/u.test(text) &&
  text.split(' ').length <= 6 &&
  !/\p{Ll}{3}[.,!?:]$/u.test(text);

function guess(sheet: Sheet): Guess<EntryField> {
  const rows = sheet.rows.map(({ cells }) => [...cells]);
  const header = rows.slice(0, 5).findIndex(fieldsByHeading);
  const width = widthOf(sheet.rows);
  const found = fieldsByHeading(rows[header] ?? []) ?? fieldsByContent(rows.slice(0, 1_000));
  const columns = Array.from({ length: width }, (_, at) =>
    found.indexOf(found[at]) === at ? found[at] : undefined,
  );
  const names = rows.slice(header + 1).map((cells) => cells[columns.indexOf('name')] ?? '');
  const isList =
    names.length > (header < 0 ? 2 : 1) &&
    names.filter(isName).length >= 0.9 * names.length &&
    new Set(names).size >= 0.9 * names.length;
  const all = columnsOf(rows[header] ?? [], sheet.rows.slice(header + 1), width);
  const own = all[columns.indexOf('name')];
  // Scores, or the same names in a second column, make it a list of matches.
  const isOfMatches = all.some((other) => holdsScores(other) || (own && overlapOf(own, other) > 0));
  return {
    header,
    columns,
    fit: !isList || isOfMatches ? 'no' : header >= 0 ? 'likely' : 'possible',
  };
}

/** Who will play, from a spreadsheet or a chat. It opens as a new round robin. */
export const entrantsTable: TableReader<
  Tournament,
  EntryField,
  TournamentProblem,
  TournamentNotice
> = {
  fields: ENTRY_FIELDS,

  fromText(text) {
    const lines = [...contentLines(text.slice(0, 100_000))];
    if (
      lines.filter((line) => /^(\d{1,3}\s*[.)-]|[-•*])\s*\p{L}/u.test(line.text)).length < 2 ||
      /\t|;/.test(text)
    )
      return undefined;
    const rows = listEntries(text).map(({ line, entry }) => ({ line, cells: [entry.name] }));
    return ok({
      sheet: { name: '', rows },
      guess: { header: -1, columns: ['name'], fit: 'likely' },
    });
  },

  guess,

  read(sheet, layout) {
    if (!layout.columns.includes('name'))
      return fail({ code: 'needs-names', line: sheet.rows[0]?.line ?? 1 });
    const cell = cellReader(layout);
    const rows = sheet.rows.slice(layout.header + 1);
    const lines = rows.map((row) =>
      ENTRY_FIELDS.map((field) => cell(row, field).replace(/\s/g, ' ')).join('\t'),
    );
    const names = [ENTRY_FIELDS.map((field) => HEADINGS[field]).join('\t'), ...lines].join('\n');
    const made = create({ names, scores: false });
    if (!made.ok) return fail({ ...made.problem, line: rows[(made.problem.line ?? 2) - 2]?.line });
    const entered = new Set(listEntries(names).map(({ line }) => line - 2));
    return ok({
      ...made.value,
      leftOut: rows.filter((_, at) => !entered.has(at)).map(({ line }) => line),
    });
  },

  preview: ({ participants }) => [
    previewOf(
      { name: 'entrants', headings: ['name', 'rating', 'club'] },
      participants,
      ({ name, rating = '', club = '' }) => [name, rating, club],
    ),
  ],
};
