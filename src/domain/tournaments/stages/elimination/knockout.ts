import { scoringOf } from '../../constants';
import type { Slot } from '../../match';
import { choiceLine, type StageModule } from '../module';
import type { PlanOf, StageOf } from '../stage';
import { sidesToAdd, withMatch } from './added-ties';
import { bracketModule, type BracketBuilder } from './bracket';
import { knockoutHead } from './schema';

type Knockout = StageOf<'knockout'>;

/** These slots play for the places from `best` down: winners for the upper half, losers the lower. */
function playOff(
  plan: PlanOf<Knockout>,
  builder: BracketBuilder,
  slots: Slot[],
  best: number,
  round: number,
): void {
  if (slots.length < 2) return;
  const legs = slots.length === 2 && plan.singleFinal ? 1 : plan.legs;
  const stake = { bracket: 'main', best, worst: best + slots.length - 1 } as const;
  const { winners, losers } = builder.round(slots, round, stake, legs);
  // The losers come first, so that the final is the last match.
  if (plan.playOffs === 'all' || (plan.playOffs === 'third' && slots.length === 4)) {
    playOff(plan, builder, losers, best + losers.length, round + legs);
  }
  playOff(plan, builder, winners, best, round + legs);
}

export const knockout: StageModule<Knockout> = {
  schema: knockoutHead,
  ...bracketModule<Knockout>((plan, line, builder) => playOff(plan, builder, line, 1, 0)),
  sidesToAdd,
  withMatch,
  defaults: {
    kind: 'knockout',
    rules: scoringOf('scores'),
    legs: 1,
    singleFinal: true,
    playOffs: 'none',
  },
  lines: {
    legs: choiceLine('legs', { 1: 1, 2: 2 }),
    'single final': choiceLine('singleFinal', { yes: true, no: false }),
    'play-offs': choiceLine('playOffs', { none: 'none', third: 'third', all: 'all' }),
  },
};
