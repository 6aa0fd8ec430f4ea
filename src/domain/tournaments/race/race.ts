import { defined } from '../../defined';
import { isOpen } from '../match-result';
import { toHundredths } from '../points';
import { countedResult } from '../progress';
import { played, Tally, total } from '../tally';
import type { Pair, Settings, Tournament } from '../tournament';

export interface Runner {
  readonly participant: number;
  readonly name: string;
  /** In hundredths. */
  readonly points: number;
  /** What the final points are divided by: the matches played by then, or 1 to rank by points. */
  readonly divisor: number;
}

/** All that the title race depends on, as plain data for its worker. Pairs index `runners`. */
export interface Race {
  readonly runners: readonly Runner[];
  readonly remaining: readonly (Pair & { readonly round: number })[];
  /** In hundredths. */
  readonly worth: Settings['points'];
}

/** Takes it that every match still open will be played. Void participants are out of the table. */
export function raceOf(tournament: Tournament): Race {
  const { participants, rounds, settings } = tournament;
  const entrants = [...participants.entries()].filter(
    ([, { withdrawal }]) => withdrawal !== 'void',
  );
  const runnerOf = new Map(entrants.map(([participant], runner) => [participant, runner]));
  const { accounts } = new Tally(tournament).through(rounds.length - 1);
  const matches = accounts.map(played);
  const remaining = rounds.flatMap((each, round) =>
    each
      .filter((match) => isOpen(countedResult(tournament, match)))
      .map(({ home, away }) => {
        for (const side of [home, away]) matches[side] = defined(matches[side]) + 1;
        return { round, home: defined(runnerOf.get(home)), away: defined(runnerOf.get(away)) };
      }),
  );
  const { win, draw, loss } = settings.points;
  return {
    runners: entrants.map(([participant, { name }]) => {
      const points = total(defined(accounts[participant]));
      const divisor = settings.rankBy === 'points' ? 1 : defined(matches[participant]);
      // Without a match the average is 0, whatever the adjustments.
      return { participant, name, points: divisor && points, divisor: divisor || 1 };
    }),
    remaining,
    worth: { win: toHundredths(win), draw: toHundredths(draw), loss: toHundredths(loss) },
  };
}
