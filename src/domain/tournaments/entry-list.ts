import { fail, ok, type Result } from '../result';
import { contentLines, type Line } from '../text/lines';
import { INVISIBLE, foldName, tidyName } from '../text/names';
import type { TournamentProblem } from './reports';
import type { Participant } from './tournament';
import { countProblem, detailsProblem, nameProblem } from './validation';

/** A box of names as people fill it: one a line, a line of commas, a list from a chat, or cells. */

export type NewParticipant = Pick<Participant, 'name' | 'rating' | 'club' | 'category'>;

export interface ListedEntry {
  readonly line: number;
  readonly entry: NewParticipant;
}

export const ENTRY_FIELDS = ['name', 'surname', 'rating', 'club', 'category'] as const;

export type EntryField = (typeof ENTRY_FIELDS)[number];

const HEADINGS: Record<EntryField, RegExp> = {
  name: /^((first |full |player |team )?names?|players?|teams?|pairs?|participant(e?s)?|participante|nombres?( y apellidos| completo)?|jugador(a|es)?|equipos?|parejas?)$/,
  surname: /^(surname|last name|apellidos?)$/,
  rating: /^(rating|rtg|elo|ranking|nivel|puntuacion)$/,
  club: /^(club|school|colegio|escuela|centro)$/,
  category: /^(category|categoria|cat\.?|class|clase|curso|age group)$/,
};

const NUMBERING =
  /^(?:#?(\d{1,4})\s*(?:[.):]-?|[-–]|\uFE0F?\u20E3)(?!\d)|(\d{1,4})(?: +|$)|[-–•*·](?: +|$))\s*/;
const BYE = /^(bye|descansa)$/i;
const LAST_OF_A_LIST = /\s+(?:and|y|e|&)\s+/;

const isNumber = (cell: string): boolean => /^\d+$/.test(cell);

/** Numbers must rise, so that "1. FC Köln" and "1860 Múnich" keep their names. */
function withoutNumbering(lines: readonly Line[]): Line[] {
  const marked = lines.flatMap((line) => {
    const [mark, punctuated, bare] = NUMBERING.exec(line.text) ?? [];
    return mark === undefined
      ? []
      : [{ line, mark, number: Number(punctuated ?? bare), isBare: bare !== undefined }];
  });
  const counts = marked.every(({ number, isBare }, at) =>
    isBare ? number === at + 1 : !(number <= (marked[at - 1]?.number ?? -1)),
  );
  const named = marked.filter(({ line, mark }) => line.text !== mark);
  // In "1. Team" and "2. Team" the number is all that tells them apart.
  const isNeeded = new Set(named.map(({ line, mark }) => line.text.slice(mark.length))).size === 1;
  if (!counts || isNeeded || named.length < 2 || 2 * marked.length < lines.length)
    return [...lines];
  const marks = new Map(marked.map(({ line, mark }) => [line, mark.length]));
  // What stands above the first number is the list's heading.
  return lines
    .slice(lines.findIndex((line) => marks.has(line)))
    .map((line) => ({ ...line, text: line.text.slice(marks.get(line)) }));
}

/** "Paz, Ana" among other lines is one name. A line with more commas, or by itself, is a list. */
function namesOn(text: string, isList: boolean): string[] {
  const parts = text.split(/[,;\t，、]/).filter((part) => part.trim());
  if (parts.length < (isList ? 2 : 3)) return [text.replace(/[,;]$/, '')];
  const isOfPairs = parts.slice(0, -1).some((part) => LAST_OF_A_LIST.test(part));
  return isOfPairs
    ? parts
    : [...parts.slice(0, -1), ...(parts.at(-1)?.split(LAST_OF_A_LIST) ?? [])];
}

export function fieldsByHeading(cells: readonly string[]): (EntryField | undefined)[] | undefined {
  const fields = cells.map((cell) =>
    ENTRY_FIELDS.find((field) => HEADINGS[field].test(foldName(cell))),
  );
  return fields.includes('name') ? fields : undefined;
}

/** Columns of text are the name, the club and the category. One that is mostly empty holds notes. */
export function fieldsByContent(rows: readonly string[][]): (EntryField | undefined)[] {
  const texts: EntryField[] = ['name', 'club', 'category'];
  return Array.from({ length: Math.max(...rows.map(({ length }) => length)) }, (_, column) => {
    const cells = rows.map((row) => row[column] ?? '').filter(Boolean);
    if (cells.length === 0 || cells.every((cell, at) => cell.replace(/\.$/, '') === String(at + 1)))
      return undefined;
    return cells.filter(isNumber).length * 2 > cells.length
      ? 'rating'
      : 2 * cells.length >= rows.length
        ? texts.shift()
        : undefined;
  });
}

function fromCells(lines: readonly Line[], delimiter: string): ListedEntry[] {
  const rows = lines.map(({ text }) => text.split(delimiter).map(tidyName));
  const headed = fieldsByHeading(rows[0] ?? []);
  const fields = headed ?? fieldsByContent(rows);
  return lines.flatMap(({ number }, at) => {
    const cell = (field: EntryField): string => rows[at]?.[fields.indexOf(field)] ?? '';
    const name =
      rows[at]?.length === 1 ? rows[at].join('') : `${cell('name')} ${cell('surname')}`.trim();
    if (!name || BYE.test(name) || (headed && at === 0)) return [];
    const [rating, club, category] = [
      cell('rating').replace(/[.,](?=\d{3}$)/, ''),
      cell('club'),
      cell('category'),
    ];
    const details = {
      ...(isNumber(rating) && { rating: Number(rating) }),
      ...(club && { club }),
      ...(category && { category }),
    };
    return [{ line: number, entry: { name, ...(rows[at]?.length !== 1 && details) } }];
  });
}

/** Tabs come from a spreadsheet. Commas and semicolons make columns only under a heading or with a rating. */
function delimiterOf(lines: readonly Line[]): string | undefined {
  if (lines.length < 2) return undefined;
  if (lines.some(({ text }) => /\S\t+\S/.test(text))) return '\t';
  return [';', ','].find((delimiter) => {
    const rows = lines
      .map(({ text }) => text.split(delimiter).map(tidyName))
      .filter(({ length }) => length > 1);
    const rated = rows.filter((cells) => cells.some(isNumber) && !cells.every(isNumber));
    return (
      2 * rows.length > lines.length &&
      (fieldsByHeading(rows[0] ?? []) ?? 2 * rated.length > rows.length)
    );
  });
}

/** A line that is exactly one of the `known` names is that name, whatever it looks like. */
export function listEntries(text: string, known: ReadonlySet<string> = new Set()): ListedEntry[] {
  // Trimming would drop the tabs of empty first cells.
  const untrimmed = text.replace(INVISIBLE, '').split('\n');
  const typed = text.split('\n');
  const all = [...contentLines(untrimmed.join('\n'))];
  const asKnown = ({ number }: Line): string => tidyName(typed[number - 1] ?? '');
  const kept = all
    .filter((line) => known.has(asKnown(line)))
    .map((line) => ({ line: line.number, entry: { name: asKnown(line) } }));
  const lines = all.filter(
    (line, at) => !known.has(asKnown(line)) && !(at === 0 && line.text.endsWith(':')),
  );
  const isOneList =
    kept.length + lines.length === 1 || lines.some((line) => /,.*,$/.test(line.text));
  const delimiter = delimiterOf(lines);
  const added = delimiter
    ? fromCells(
        lines.map(({ number }) => ({ number, text: untrimmed[number - 1] ?? '' })),
        delimiter,
      )
    : withoutNumbering(lines).flatMap((line) => {
        const names = namesOn(line.text, isOneList).map((name) => ({
          ...line,
          text: name.trim(),
        }));
        return withoutNumbering(names).flatMap(({ text: name }) =>
          name ? [{ line: line.number, entry: { name: tidyName(name) } }] : [],
        );
      });
  return [...kept, ...added].sort((one, other) => one.line - other.line);
}

/** A problem carries the line of the box. */
export function readEntries(
  text: string,
  known?: ReadonlySet<string>,
): Result<NewParticipant[], TournamentProblem> {
  const listed = listEntries(text, known);
  const taken = new Set<string>();
  for (const { line, entry } of listed) {
    const problem =
      countProblem('participants', taken.size + 1) ??
      nameProblem(entry.name, taken) ??
      detailsProblem(entry);
    if (problem) return fail({ ...problem, line });
    taken.add(entry.name);
  }
  return listed.length < 2
    ? fail({ code: 'too-few', count: listed.length })
    : ok(listed.map(({ entry }) => entry));
}
