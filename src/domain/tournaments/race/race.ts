import { defined } from '../../defined';
import { toHundredths } from '../constants';
import { isOpen } from '../match-result';
import { placings } from '../table/standings';
import type { Pair, Table } from '../table/table';
import { played, total } from '../table/tally';

/** Points are in hundredths. */
interface Runner {
  readonly entrant: number;
  /** In the table, tie-breaks included. */
  readonly rank: number;
  readonly points: number;
  /** The final points after losing, and after winning, every remaining match. */
  readonly least: number;
  readonly most: number;
  /** What the final points are divided by: the matches played by then, or 1 to rank by points. */
  readonly divisor: number;
  /** How many they will have played by the end. */
  readonly matches: number;
}

/** All that a race for places depends on, as plain data for its worker. */
export interface TitleRace {
  /** In the order of the table. */
  readonly runners: readonly Runner[];
  /** Their sides are positions in `runners`. */
  readonly remaining: readonly (Pair & { readonly round: number })[];
  /** What a win and a draw are worth over a loss. */
  readonly win: number;
  readonly draw: number;
  /** A match of sets cannot be drawn. */
  readonly hasDraws: boolean;
}

/** Takes it that every match still open will be played. */
export function raceOf(table: Table): TitleRace {
  const { rounds, rules } = table;
  const ranked = placings(table);
  const entrants = new Map(
    ranked.map(({ account }, runner) => [account.entrant, { runner, left: 0 }]),
  );
  const enter = (position: number): number => {
    const entrant = defined(entrants.get(position));
    entrant.left++;
    return entrant.runner;
  };
  const remaining = rounds.flatMap((matches, round) =>
    matches
      .filter(
        ({ result, home, away }) => isOpen(result) && entrants.has(home) && entrants.has(away),
      )
      .map(({ home, away }) => ({ round, home: enter(home), away: enter(away) })),
  );

  const win = toHundredths(rules.points.win);
  const loss = toHundredths(rules.points.loss);
  const runners = ranked.map(({ account, rank }): Runner => {
    const { entrant } = account;
    const { left } = defined(entrants.get(entrant));
    const matches = played(account) + left;
    const divisor = rules.rankBy === 'points' ? 1 : matches;
    // Without a match the average is 0, whatever the adjustments.
    const points = divisor && total(account);
    return {
      entrant,
      rank,
      points,
      least: points + left * loss,
      most: points + left * win,
      divisor: divisor || 1,
      matches,
    };
  });
  const draw = toHundredths(rules.points.draw) - loss;
  return { runners, remaining, win: win - loss, draw, hasDraws: rules.results !== 'sets' };
}
