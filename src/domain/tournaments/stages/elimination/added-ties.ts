import { defined } from '../../../defined';
import { fail, ok, type Result } from '../../../result';
import { inRoundOrder, isSameSlot, slotKey, type Slot, type Stake } from '../../match';
import { UNPLAYED } from '../../match-result';
import type { TournamentProblem } from '../../reports';
import type { NewMatch } from '../module';
import type { Entrant, StageOf } from '../stage';
import { secondOf } from './ties';

/** A match can be added to a knockout between two who would otherwise share a place. */

type Knockout = StageOf<'knockout'>;

interface Outlet {
  readonly slot: Slot;
  /** The places that its holder is left with, and the first round in which they are free. */
  readonly stake: Stake;
  readonly round: number;
}

const arePeers = (one: Outlet, other: Outlet): boolean =>
  one !== other && one.stake.best === other.stake.best && one.stake.worst === other.stake.worst;

/** The winners and losers who have no match to go on to, and someone to play. The best come first. */
function looseEnds(stage: Knockout): Outlet[] {
  const taken = new Set(stage.matches.flatMap(({ home, away }) => [slotKey(home), slotKey(away)]));
  const outlets = stage.matches
    .flatMap((match): Outlet[] => {
      const { id: tie, stake } = match;
      if (!stake) return [];
      const round = (secondOf(stage, match) ?? match).round + 1;
      const middle = Math.floor((stake.best + stake.worst) / 2);
      return [
        { slot: { kind: 'winner', tie }, round, stake: { ...stake, worst: middle } },
        { slot: { kind: 'loser', tie }, round, stake: { ...stake, best: middle + 1 } },
      ];
    })
    .filter(({ slot, stake }) => stake.worst > stake.best && !taken.has(slotKey(slot)));
  return outlets
    .filter((one) => outlets.some((other) => arePeers(one, other)))
    .sort((one, other) => one.stake.best - other.stake.best);
}

export function sidesToAdd(stage: Knockout): Entrant[] {
  return looseEnds(stage).map(({ slot }) => ({ slot, group: 0 }));
}

export function withMatch(
  stage: Knockout,
  { id, home, away }: NewMatch,
): Result<Knockout, TournamentProblem> {
  const ends = looseEnds(stage);
  const [one, other] = [home, away].map((side) => ends.find(({ slot }) => isSameSlot(slot, side)));
  if (!one || !other) return fail({ code: 'gone' });
  if (!arePeers(one, other)) return fail({ code: 'not-rivals' });
  const { stake } = one;
  const round = Math.max(one.round, other.round);
  // It goes first in its round, so that the final stays the last match.
  const matches = inRoundOrder([
    { id, round, home, away, result: UNPLAYED, stake },
    ...stage.matches,
  ]);
  return ok({
    ...stage,
    matches,
    roundCount: defined(matches.at(-1)).round + 1,
    playOffs: stage.playOffs === 'none' && stake.best === 3 ? 'third' : stage.playOffs,
  });
}
