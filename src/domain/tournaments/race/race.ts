import { defined } from '../../defined';
import { isOpen } from '../match-result';
import { toHundredths } from '../points';
import { countedResult } from '../progress';
import { rank } from '../ranking';
import { played, Tally, total } from '../tally';
import { nameOf, type Pair, type Tournament } from '../tournament';

/** Points are in hundredths. */
interface Runner {
  readonly participant: number;
  readonly name: string;
  readonly points: number;
  /** The final points after losing, and after winning, every remaining match. */
  readonly least: number;
  readonly most: number;
  /** What the final points are divided by: the matches played by then, or 1 to rank by points. */
  readonly divisor: number;
}

/** All that the title race depends on, as plain data for its worker. */
export interface Race {
  /** In the order of the table. */
  readonly runners: readonly Runner[];
  /** Their sides are positions in `runners`. */
  readonly remaining: readonly (Pair & { readonly round: number })[];
  /** What a win and a draw are worth over a loss. */
  readonly win: number;
  readonly draw: number;
}

/** Takes it that every match still open will be played. */
export function raceOf(tournament: Tournament): Race {
  const { rounds, settings } = tournament;
  const table = rank(tournament, new Tally(tournament).through(rounds.length - 1).accounts);
  const entrants = new Map(
    table.map(({ account }, runner) => [account.participant, { runner, left: 0 }]),
  );
  const enter = (participant: number): number => {
    const entrant = defined(entrants.get(participant));
    entrant.left++;
    return entrant.runner;
  };
  const remaining = rounds.flatMap((matches, round) =>
    matches
      .filter((match) => isOpen(countedResult(tournament, match)))
      .map(({ home, away }) => ({ round, home: enter(home), away: enter(away) })),
  );

  const win = toHundredths(settings.points.win);
  const loss = toHundredths(settings.points.loss);
  const runners = table.map(({ account }): Runner => {
    const { participant } = account;
    const { left } = defined(entrants.get(participant));
    const divisor = settings.rankBy === 'points' ? 1 : played(account) + left;
    // Without a match the average is 0, whatever the adjustments.
    const points = divisor && total(account);
    return {
      participant,
      name: nameOf(tournament, participant),
      points,
      least: points + left * loss,
      most: points + left * win,
      divisor: divisor || 1,
    };
  });
  return { runners, remaining, win: win - loss, draw: toHundredths(settings.points.draw) - loss };
}
