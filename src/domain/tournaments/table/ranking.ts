import { defined } from '../../defined';
import { groupedBy } from '../../grouped-by';
import { fromHundredths, isMeasurable, type TableRules, type TieBreak } from '../constants';
import type { Table } from './table';
import { played, total, type Account } from './tally';

type Criterion = TableRules['rankBy'] | TieBreak;

/** One tie-break, as it compared an entrant with the next one down. */
export interface TieBreakComparison {
  readonly tieBreak: TieBreak;
  readonly above: number;
  readonly below: number;
  /** For head-to-head, everyone in the mini-table. */
  readonly among?: readonly number[];
}

export interface Placing {
  readonly account: Account;
  /** Shared when nothing separates two entrants: 1, 2, 2, 4. */
  readonly rank: number;
  /** The value of each criterion that had to be consulted, in order. */
  readonly marks: readonly Mark[];
  /** The organiser's reason, where a ruling gave this rank. */
  readonly ruling?: string;
}

interface Mark {
  readonly criterion: Criterion;
  readonly value: number;
  readonly miniTable: readonly Account[] | undefined;
}

const isHeadToHead = (criterion: Criterion): boolean => criterion.startsWith('head-to-head');

/** Having lost none is better than any ratio. */
const ratio = (won: number, lost: number): number => won && won / lost;

export function pointsPerMatch(account: Account): number {
  // One division of whole numbers, so equal fractions give the same value.
  return played(account) && fromHundredths(total(account) / played(account));
}

/** Higher is better. `rivals` is the mini-table for head-to-head, and everyone otherwise. */
function measure(criterion: Criterion, account: Account, rivals: readonly Account[]): number {
  const sum = (value: (rival: Account) => number): number =>
    rivals.reduce((subtotal, rival) => subtotal + value(rival), 0);
  const against = (values: Int32Array, rival: Account): number => defined(values[rival.entrant]);
  switch (criterion) {
    case 'points':
      return fromHundredths(total(account));
    case 'points-per-match':
      return pointsPerMatch(account);
    case 'difference':
    case 'set-difference':
      return account.scored - account.conceded;
    case 'scored':
      return account.scored;
    case 'set-ratio':
      return ratio(account.scored, account.conceded);
    case 'game-difference':
      return account.gamesWon - account.gamesLost;
    case 'game-ratio':
      return ratio(account.gamesWon, account.gamesLost);
    case 'wins':
      return account.won;
    case 'head-to-head-points':
      return fromHundredths(sum((rival) => against(account.pointsAgainst, rival)));
    case 'head-to-head-difference':
      return sum(
        (rival) => against(account.scoredAgainst, rival) - against(rival.scoredAgainst, account),
      );
    case 'head-to-head-scored':
      return sum((rival) => against(account.scoredAgainst, rival));
    case 'sonneborn-berger':
      return fromHundredths(
        sum((rival) => against(account.halvesAgainst, rival) * rival.earned) / 2,
      );
  }
}

function activeTieBreaks({ results, tieBreaks }: TableRules): TieBreak[] {
  return tieBreaks.filter((tieBreak) => isMeasurable(tieBreak, results));
}

/** What compares entrants of different groups: all that needs no common opponent, per match. */
export function recordPerMatch(rules: TableRules, account: Account): number[] {
  const tieBreaks = activeTieBreaks(rules).filter(
    (each) => !isHeadToHead(each) && each !== 'sonneborn-berger',
  );
  return [
    pointsPerMatch(account),
    ...tieBreaks.map(
      (each) => measure(each, account, []) / (each.endsWith('ratio') ? 1 : played(account) || 1),
    ),
  ];
}

/** Each value with those who have it. */
export function fromHighest<Item>(
  items: readonly Item[],
  valueOf: (item: Item) => number,
): [value: number, items: Item[]][] {
  return [...groupedBy(items, valueOf)].sort(([one], [other]) => other - one);
}

/** The latest ruling that covers all of these participants. */
export function rulingOn(
  rulings: Table['rulings'],
  tied: readonly (number | undefined)[],
): Table['rulings'][number] | undefined {
  return rulings.findLast(({ order }) =>
    tied.every((id) => id !== undefined && order.includes(id)),
  );
}

/**
 * Ranks by splitting groups, one criterion at a time. Head-to-head is measured within a whole
 * tied group, so it never enters a comparator, where A beats B beats C beats A has no order.
 * Head-to-head criteria that follow each other read the same mini-table.
 * Entrants whose results are void have no place.
 */
export function rank(table: Table, accounts: readonly Account[]): Placing[] {
  const criteria = [table.rules.rankBy, ...activeTieBreaks(table.rules)];
  const placings: Placing[] = [];
  const idOf = ({ entrant }: Account): number | undefined => table.entrants[entrant]?.participant;

  function settle(tied: readonly Account[], marks: readonly Mark[]): void {
    const first = placings.length + 1;
    const ruling = tied.length > 1 ? rulingOn(table.rulings, tied.map(idOf)) : undefined;
    if (!ruling) {
      for (const account of tied) placings.push({ account, rank: first, marks });
      return;
    }
    const ordered = ruling.order.flatMap((id) => tied.filter((account) => idOf(account) === id));
    for (const [step, account] of ordered.entries()) {
      placings.push({ account, rank: first + step, marks, ruling: ruling.reason });
    }
  }

  function place(tied: readonly Account[], marks: readonly Mark[]): void {
    const criterion = criteria[marks.length];
    if (!criterion || (tied.length === 1 && marks.length > 0)) {
      settle(tied, marks);
      return;
    }
    const miniTable = isHeadToHead(criterion) ? (marks.at(-1)?.miniTable ?? tied) : undefined;
    const valueOf = (account: Account): number =>
      measure(criterion, account, miniTable ?? accounts);
    for (const [value, group] of fromHighest(tied, valueOf)) {
      place(group, [...marks, { criterion, value, miniTable }]);
    }
  }

  place(
    accounts.filter(({ entrant }) => !table.entrants[entrant]?.isVoid),
    [],
  );
  return placings;
}

/**
 * For two neighbours that are level on points, the tie-breaks tried, up to the one that separates
 * them, if any does.
 */
export function explain(above: Placing, below: Placing): TieBreakComparison[] | undefined {
  if (above.marks[0]?.value !== below.marks[0]?.value) return undefined;
  const comparisons: TieBreakComparison[] = [];
  for (const [index, { criterion, value, miniTable }] of above.marks.entries()) {
    if (criterion === 'points' || criterion === 'points-per-match') continue;
    const other = defined(below.marks[index]).value;
    const among = miniTable?.map(({ entrant }) => entrant);
    comparisons.push({ tieBreak: criterion, above: value, below: other, ...(among && { among }) });
    if (value !== other) break;
  }
  return comparisons;
}
