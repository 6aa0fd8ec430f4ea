import { defined } from '../../../defined';
import { scoringOf } from '../../constants';
import type { Slot } from '../../match';
import { CANCELLED, UNPLAYED } from '../../match-result';
import { choiceLine, type StageModule } from '../module';
import type { PlanOf, StageOf } from '../stage';
import { bracketModule, type BracketBuilder } from './bracket';
import { firstOf, winnerOver } from './ties';
import { doubleEliminationHead } from './schema';

type DoubleElimination = StageOf<'double-elimination'>;

/**
 * Where the losers of each round drop in. Position i goes to i XOR a mask, and the masks of
 * successive rounds are 0, ½, ¼, ¾, ⅛… of the width: each as far as it can be from all before it,
 * which is where the people that those losers have beaten are.
 */
function crossed(losers: readonly Slot[], round: number): Slot[] {
  let mask = 0;
  for (let bit = losers.length >> 1, rest = round; bit > 0; bit >>= 1, rest >>= 1) {
    if (rest & 1) mask |= bit;
  }
  return losers.map((_, at) => defined(losers[at ^ mask]));
}

function build(
  { secondFinal }: PlanOf<DoubleElimination>,
  line: Slot[],
  builder: BracketBuilder,
): void {
  let { winners: unbeaten, losers: beaten } = builder.round(line, 0, {
    bracket: 'winners',
    best: 1,
    worst: line.length,
  });
  let round = 1;
  for (let step = 1; unbeaten.length > 1; step++, round += 2) {
    const alive = 2 * unbeaten.length;
    const upper = builder.round(unbeaten, round, {
      bracket: 'winners',
      best: 1,
      worst: unbeaten.length,
    });
    const { winners: survivors } = builder.round(beaten, round, {
      bracket: 'losers',
      best: 1,
      worst: alive,
    });
    const joined = crossed(upper.losers, step).flatMap((slot, at) => [
      slot,
      defined(survivors[at]),
    ]);
    beaten = builder.round(joined, round + 1, {
      bracket: 'losers',
      best: 1,
      worst: (3 * alive) / 4,
    }).winners;
    unbeaten = upper.winners;
  }
  builder.round(
    [...unbeaten, ...beaten],
    round,
    { bracket: 'grand', best: 1, worst: 2 },
    secondFinal ? 2 : 1,
  );
}

export const doubleElimination: StageModule<DoubleElimination> = {
  schema: doubleEliminationHead,
  ...bracketModule<DoubleElimination>(build),
  defaults: { kind: 'double-elimination', rules: scoringOf('scores'), secondFinal: true },
  lines: { 'second final': choiceLine('secondFinal', { yes: true, no: false }) },

  /** The second final is played only when the side from the losers' bracket wins the first. */
  count(live, progress) {
    const { stage, match } = live;
    if (match.follows === undefined) return live;
    const first = progress.live(stage, firstOf(stage, match));
    const winner = first.state === 'waiting' ? undefined : winnerOver(stage, [first.result]);
    if (winner === 'away') return live;
    const isSetAside = match.playedBy !== undefined;
    return winner === undefined || winner === 'level'
      ? { ...live, isSetAside, state: 'waiting', result: UNPLAYED }
      : { ...live, isSetAside, state: 'unneeded', result: CANCELLED };
  },
};
