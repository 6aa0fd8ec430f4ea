import { groupedBy } from '../../grouped-by';
import { couldBeFigures, holdsFigures, holdsScores, type Column } from './column-contents';
import type { ResultField } from './fields';
import { fieldOf, isShootOut, scoreRank } from './headings';
import { readFigure, readSheetResult } from './result-spellings';

/** Which columns hold the score, and which side's each is. */

export type FieldsByColumn = Map<number, ResultField>;

interface ColumnPair {
  readonly home: Column;
  readonly away: Column;
  readonly subject: string;
}

export interface ScoreWays {
  /** The likeliest first. */
  readonly ways: { readonly label: string; readonly assignment: FieldsByColumn }[];
  readonly isSure: boolean;
  /** Whether a column is plainly of scores, whatever its heading. */
  readonly hasScores: boolean;
}

/** Where the headings do not say, a score belongs to the side that it stands beside. */
function inOrder(one: Column, other: Column, isAwayFirst: boolean): ColumnPair {
  const [home, away] = isAwayFirst ? [other, one] : [one, other];
  return { home, away, subject: one.subject };
}

/** "Goals home" with "Goals away", "Score" with "Score", and one heading over two cells. */
function headedPairs(columns: readonly Column[], isAwayFirst: boolean): ColumnPair[] {
  const figures = columns.filter((column) => couldBeFigures(column));
  const headed = figures.filter(({ heading }) => heading);
  return [...groupedBy(headed, ({ subject }) => subject).values()].flatMap((alike) => {
    const home = alike.find(({ side }) => side === 'home' || side === 'winner');
    const away = alike.find(({ side }) => side === 'away' || side === 'loser');
    if (home && away) return [{ home, away, subject: home.subject }];
    const [one, twin] = alike;
    if (!one?.subject) return [];
    // "Goals H" and "Goals A" both read as a first side.
    if (twin?.side && one.side)
      return [/\ba$/i.test(one.heading) ? inOrder(one, twin, true) : inOrder(one, twin, false)];
    const other = twin ?? figures.find(({ at, heading }) => at === one.at + 1 && !heading);
    return other && !one.side ? [inOrder(one, other, isAwayFirst)] : [];
  });
}

/** Whether a column of whole results and a pair of figures tell the same, wherever both speak. */
function agree(result: Column, { home, away }: ColumnPair): boolean {
  return result.cells.every((cell, row) => {
    const read = readSheetResult(cell);
    const figures = [home, away].map((column) => readFigure(column.cells[row] ?? '')?.score);
    if (read?.kind !== 'score' || figures.includes(undefined)) return true;
    const told = home.at < away.at ? figures : figures.toReversed();
    return read.home === told[0] && read.away === told[1];
  });
}

const labelOf = (columns: readonly Column[]): string =>
  columns.map(({ heading, at }) => heading || `#${at + 1}`).join(' – ');

/** `sides.first` is the field of the side whose column is further left. */
export function scoreWays(
  columns: readonly Column[],
  sides: { first: ResultField } | undefined,
): ScoreWays {
  const isAwayFirst = sides?.first === 'away' || sides?.first === 'loser';
  const all = headedPairs(columns, isAwayFirst);
  const pairs = all
    .filter(({ subject }) => scoreRank(subject) > 0)
    .sort((one, other) => scoreRank(other.subject) - scoreRank(one.subject));
  const loose = columns.filter(
    (column) => !column.side && !all.some(({ home, away }) => column === home || column === away),
  );
  const ofField = (field: ResultField): Column[] =>
    loose.filter((column) => fieldOf(column).field === field);
  const unheaded = loose.filter(
    (column) => holdsScores(column) && Object.keys(fieldOf(column)).length === 0,
  );
  const results = ofField('result').filter((column) => !holdsFigures(column));
  const result = results.find(holdsScores) ?? results[0];

  const extras: [number, ResultField][] = [
    ...ofField('set').map(({ at }): [number, ResultField] => [at, 'set']),
    ...all
      .filter(({ subject }) => isShootOut(subject))
      .slice(0, 1)
      .flatMap(({ home, away }): [number, ResultField][] => [
        [home.at, 'homeShootOut'],
        [away.at, 'awayShootOut'],
      ]),
  ];
  const byResult = (column: Column): ScoreWays['ways'][number] => ({
    label: labelOf([column]),
    assignment: new Map([...extras, [column.at, 'result']]),
  });
  function byPair(pair: ColumnPair): ScoreWays['ways'][number] {
    const assignment: FieldsByColumn = new Map([
      ...extras,
      [pair.home.at, 'homeScore'],
      [pair.away.at, 'awayScore'],
    ]);
    // Beside the figures, it adds what they cannot say: sets, a decider, a postponement.
    if (result && agree(result, pair)) assignment.set(result.at, 'result');
    return { label: labelOf([pair.home, pair.away]), assignment };
  }

  const likely = pairs.filter(({ subject }) => scoreRank(subject) > 1);
  const hasScores = loose.some(holdsScores);
  if (result && holdsScores(result)) {
    const rivals = likely.filter((pair) => !agree(result, pair));
    const [same] = likely.filter((pair) => !rivals.includes(pair));
    const others = results.filter((column) => column !== result && holdsScores(column));
    const ways = [
      same ? byPair(same) : byResult(result),
      ...others.map(byResult),
      ...rivals.map(byPair),
    ];
    return { ways, isSure: ways.length === 1, hasScores };
  }
  if (likely.length > 0)
    return { ways: likely.map(byPair), isSure: likely.length === 1, hasScores };
  if (result ?? extras.some(([, field]) => field === 'set')) {
    return {
      ways: [result ? byResult(result) : { label: '', assignment: new Map(extras) }],
      isSure: true,
      hasScores,
    };
  }

  // No heading names the score. If any column could hold it, the user is asked.
  const figures = loose.filter((column) => holdsFigures(column) && !fieldOf(column).isRuledOut);
  const lopsided = columns.filter(
    (column) => column.side && scoreRank(column.subject) > 1 && holdsFigures(column),
  );
  const neighbours = figures.flatMap((one, at) => {
    const other = figures[at + 1];
    return other && other.at - one.at <= 2 ? [inOrder(one, other, isAwayFirst)] : [];
  });
  const ways = [...unheaded.map(byResult), ...[...pairs, ...neighbours.toReversed()].map(byPair)];
  return { ways, isSure: ways.length + figures.length + lopsided.length === 0, hasScores };
}
