import { commonest, widthOf, type Sheet } from '../../tables/sheet';
import { findHeadings, type Guess } from '../../tables/table-reader';
import * as contents from './column-contents';
import type { Column } from './column-contents';
import type { ResultField } from './fields';
import { fieldOf, isKnownHeading } from './headings';
import { knockoutRound, roundNumber } from './labels';
import { scoreWays, type FieldsByColumn } from './score-columns';

/** Takes each column for something, by its heading where the cells agree, and else by the cells. */

interface Sides {
  readonly one: Column;
  readonly other: Column;
  readonly fields: readonly [ResultField, ResultField];
  readonly isSure: boolean;
}

/** Without known headings, the first row is one if it has no figure where the others have some. */
function headerOf(sheet: Sheet): number {
  const known = findHeadings(sheet, isKnownHeading);
  if (known >= 0) return known;
  const filled = sheet.rows.slice(0, 50).map(({ cells }) => cells.filter(Boolean).length);
  // A title has fewer cells than the rows of the table. One heading may stand over two cells.
  const least = Math.max(2, (commonest(filled) ?? 0) - 1, Math.min(3, Math.max(...filled)));
  const first = filled.findIndex((count) => count >= least);
  const [top, ...others] = sheet.rows.slice(first, first + 50).map(({ cells }) => cells);
  if (
    !top ||
    others.length === 0 ||
    top.some((cell) => /^\d|\d$/.test(cell) && !/\p{L}/u.test(cell))
  )
    return -1;
  const below = new Set(others.flat());
  const hasFigures = others.some((cells) => cells.some((cell) => /^[\d\s:./-]+$/.test(cell)));
  const recurs = top.some((cell) => cell && below.has(cell));
  return !recurs && (hasFigures || top.some(isKnownHeading)) ? first : -1;
}

function namedSides(columns: readonly Column[], fields: Sides['fields']): Sides | undefined {
  const [one, other] = fields.map((field) => {
    const named = columns.filter((column) => column.side === field && !fieldOf(column).field);
    const plain = named.filter(({ subject }) => !subject);
    return (
      plain.find(contents.holdsNames) ?? named.find(contents.holdsNames) ?? plain[0] ?? named[0]
    );
  });
  if (!one || !other) return undefined;
  return { one, other, fields, isSure: !one.subject && !other.subject };
}

/** The two columns of names that share most of them. */
function likeliestSides(columns: readonly Column[]): Sides | undefined {
  const names = columns.filter(
    (column) =>
      contents.holdsNames(column) &&
      column.values.length * 2 > column.cells.length &&
      !fieldOf(column).field &&
      !contents.holdsStatuses(column),
  );
  const [best] = names
    .flatMap((one, at) =>
      names.slice(at + 1).map((other) => ({ one, other, overlap: contents.overlapOf(one, other) })),
    )
    .sort((a, b) => b.overlap - a.overlap);
  if (!best) return undefined;
  const isTurned = best.one.side === 'away' || best.other.side === 'home';
  return { ...best, fields: isTurned ? ['away', 'home'] : ['home', 'away'], isSure: false };
}

const holdsRounds = ({ values }: Column): boolean =>
  values.length > 0 &&
  values.every((value) => (roundNumber(value) ?? knockoutRound(value)) !== undefined);

/** A heading that its cells contradict gives way to them. */
function fieldFor(column: Column): ResultField | undefined {
  const { field, isRuledOut } = column.side
    ? { field: undefined, isRuledOut: true }
    : fieldOf(column);
  if (isRuledOut) return undefined;
  const isEmpty = column.values.length === 0;
  if (field === 'result' || field === 'set') return undefined;
  // In much of Latin America a "fecha" is a round.
  if (field === 'date' && holdsRounds(column)) return 'round';
  if (field && (isEmpty || (field !== 'date' && field !== 'time'))) return field;
  if (field === 'time' && contents.holdsTimes(column)) return field;
  if (contents.holdsDates(column) && (field ?? !contents.holdsFigures(column))) return 'date';
  if (
    contents.holdsTimes(column) ||
    (field === 'time' &&
      contents.holdsFigures(column) &&
      column.values.every((value) => Number(value) < 24))
  )
    return 'time';
  if (field) return undefined;
  if (contents.holdsStatuses(column)) return 'status';
  return holdsRounds(column) && !contents.holdsFigures(column) ? 'round' : undefined;
}

/** A column that no heading explains, and that splits the teams into sets which never meet. */
function separatesTeams({ cells, values }: Column, { one, other }: Sides): boolean {
  const valueOf = new Map<string, string>();
  const isConsistent = cells.every((cell, row) =>
    [one.cells[row] ?? '', other.cells[row] ?? ''].every((team) => {
      if (!valueOf.has(team)) valueOf.set(team, cell);
      return cell !== '' && valueOf.get(team) === cell;
    }),
  );
  const kinds = new Set(values).size;
  return isConsistent && kinds > 1 && values.length >= 2 * kinds;
}

export function guessColumns(sheet: Sheet): Guess<ResultField> {
  const header = headerOf(sheet);
  const headings = sheet.rows[header]?.cells ?? [];
  const width = widthOf(sheet.rows.slice(Math.max(header, 0)));
  const columns = contents.columnsOf(headings, sheet.rows.slice(header + 1), width);
  const sides =
    namedSides(columns, ['home', 'away']) ??
    namedSides(columns, ['winner', 'loser']) ??
    likeliestSides(columns);
  const assigned: FieldsByColumn = new Map();
  const isFree = ({ at }: Column): boolean => !assigned.has(at);
  const isTaken = (field: ResultField): boolean => [...assigned.values()].includes(field);
  if (sides) assigned.set(sides.one.at, sides.fields[0]).set(sides.other.at, sides.fields[1]);
  const winner = columns.find(
    (column) => isFree(column) && column.side === 'winner' && !column.subject,
  );
  if (winner && !isTaken('winner')) assigned.set(winner.at, 'winner');

  // Headings go first, so that a column known only by its cells takes no field from them.
  const byHeading = columns.filter((column) => fieldOf(column).field);
  for (const column of [...byHeading, ...columns]) {
    const field = isFree(column) ? fieldFor(column) : undefined;
    const isScore =
      !column.heading &&
      contents.holdsScores(column) &&
      field === 'time' &&
      column.values.every((value) => /^\d:/.test(value));
    if (field && !isScore && (field === 'status' || !isTaken(field)))
      assigned.set(column.at, field);
  }
  const scores = scoreWays(
    columns.filter(isFree),
    sides && { first: sides.one.at < sides.other.at ? sides.fields[0] : sides.fields[1] },
  );
  const rest = columns.filter(
    (column) => isFree(column) && !scores.ways[0]?.assignment.has(column.at),
  );
  const splitter =
    sides && !isTaken('division') && !isTaken('group')
      ? rest.find((column) => contents.holdsNames(column) && separatesTeams(column, sides))
      : undefined;
  if (splitter) assigned.set(splitter.at, 'division');

  const columnsWith = (more?: FieldsByColumn): Guess<ResultField>['columns'] =>
    columns.map(({ at }) => assigned.get(at) ?? more?.get(at));
  const ways = scores.ways.map(({ label, assignment }) => ({
    label,
    columns: columnsWith(assignment),
  }));
  const isNamed = columns.some(({ side, subject }) => side && !subject && header >= 0);
  const isSure = sides?.isSure && scores.isSure && !splitter;
  const hasEvidence =
    sides && (contents.overlapOf(sides.one, sides.other) > 0 || scores.hasScores || sides.one.side);
  return {
    header,
    columns: ways[0]?.columns ?? columnsWith(),
    ...(ways.length > 1 && { ways }),
    fit: isSure
      ? 'certain'
      : (hasEvidence ?? (isNamed && ways.length > 0))
        ? 'likely'
        : sides && (sheet.rows.length > 1 || ways.length > 0)
          ? 'possible'
          : 'no',
  };
}
