import { defined } from '../defined';
import { SCORE_TIE_BREAKS, type TieBreak } from './constants';
import { fromHundredths } from './points';
import { played, total, type Account } from './tally';
import type { Settings, Tournament } from './tournament';

type Criterion = Settings['rankBy'] | TieBreak;

/** One tie-break, as it compared a participant with the next one down. */
export interface Comparison {
  readonly tieBreak: TieBreak;
  readonly above: number;
  readonly below: number;
  /** For head-to-head, everyone in the mini-table. */
  readonly among?: readonly number[];
}

export interface Placing {
  readonly account: Account;
  /** Shared when nothing separates two participants: 1, 2, 2, 4. */
  readonly rank: number;
  /** The value of each criterion that had to be consulted, in order. */
  readonly marks: readonly Mark[];
}

interface Mark {
  readonly criterion: Criterion;
  readonly value: number;
  readonly miniTable: readonly Account[] | undefined;
}

function isHeadToHead(criterion: Criterion): boolean {
  return criterion === 'head-to-head-points' || criterion === 'head-to-head-difference';
}

function sum(accounts: readonly Account[], value: (account: Account) => number): number {
  return accounts.reduce((subtotal, account) => subtotal + value(account), 0);
}

export function pointsPerMatch(account: Account): number {
  // One division of whole numbers, so equal fractions give the same value.
  return played(account) && fromHundredths(total(account) / played(account));
}

/** Higher is better. `rivals` is the mini-table for head-to-head, and everyone otherwise. */
function measure(criterion: Criterion, account: Account, rivals: readonly Account[]): number {
  const against = (values: Int32Array, rival: Account): number =>
    defined(values[rival.participant]);
  switch (criterion) {
    case 'points':
      return fromHundredths(total(account));
    case 'points-per-match':
      return pointsPerMatch(account);
    case 'difference':
      return account.scored - account.conceded;
    case 'scored':
      return account.scored;
    case 'wins':
      return account.won;
    case 'head-to-head-points':
      return fromHundredths(sum(rivals, (rival) => against(account.pointsAgainst, rival)));
    case 'head-to-head-difference':
      return sum(rivals, (rival) => against(account.differenceAgainst, rival));
    case 'sonneborn-berger':
      return fromHundredths(
        sum(rivals, (rival) => against(account.halvesAgainst, rival) * rival.earned) / 2,
      );
  }
}

function activeTieBreaks({ scores, tieBreaks }: Settings): TieBreak[] {
  return tieBreaks.filter((tieBreak) => scores || !SCORE_TIE_BREAKS.includes(tieBreak));
}

/**
 * Ranks by splitting groups, one criterion at a time. Head-to-head is measured within a whole
 * tied group, so it never enters a comparator, where A beats B beats C beats A has no order.
 * Head-to-head criteria that follow each other read the same mini-table.
 * Participants whose results are void have no place.
 */
export function rank(tournament: Tournament, accounts: readonly Account[]): Placing[] {
  const criteria = [tournament.settings.rankBy, ...activeTieBreaks(tournament.settings)];
  const placings: Placing[] = [];

  function place(tied: readonly Account[], marks: readonly Mark[]): void {
    const criterion = criteria[marks.length];
    if (!criterion || (tied.length === 1 && marks.length > 0)) {
      const shared = placings.length + 1;
      for (const account of tied) placings.push({ account, rank: shared, marks });
      return;
    }
    const miniTable = isHeadToHead(criterion) ? (marks.at(-1)?.miniTable ?? tied) : undefined;
    const groups = new Map<number, Account[]>();
    for (const account of tied) {
      const value = measure(criterion, account, miniTable ?? accounts);
      groups.set(value, [...(groups.get(value) ?? []), account]);
    }
    for (const [value, group] of [...groups].sort(([left], [right]) => right - left)) {
      place(group, [...marks, { criterion, value, miniTable }]);
    }
  }

  place(
    accounts.filter(
      ({ participant }) => tournament.participants[participant]?.withdrawal !== 'void',
    ),
    [],
  );
  return placings;
}

/**
 * For two neighbours that are level on points, the tie-breaks tried, up to the one that separates
 * them, if any does.
 */
export function explain(above: Placing, below: Placing): Comparison[] | undefined {
  if (above.marks[0]?.value !== below.marks[0]?.value) return undefined;
  const comparisons: Comparison[] = [];
  for (const [index, { criterion, value, miniTable }] of above.marks.entries()) {
    if (criterion === 'points' || criterion === 'points-per-match') continue;
    const other = defined(below.marks[index]).value;
    const among = miniTable?.map(({ participant }) => participant);
    comparisons.push({ tieBreak: criterion, above: value, below: other, ...(among && { among }) });
    if (value !== other) break;
  }
  return comparisons;
}
