import { defined } from '../../../defined';
import { fail, ok, type Result } from '../../../result';
import { SIDES } from '../../constants';
import {
  BYE,
  inRoundOrder,
  isSameSlot,
  isTouched,
  slotKey,
  type Match,
  type Slot,
  type Stake,
} from '../../match';
import { isDecided, UNPLAYED } from '../../match-result';
import type { TournamentProblem } from '../../reports';
import { countProblem } from '../../validation';
import type { DrawContext, StageModule } from '../module';
import type { Elimination, PlanOf } from '../stage';
import { firstLine, seat, seeded } from './seats';
import { goesOn, holder, tiers } from './ties';

/** What a knockout and a double elimination have in common. */

export interface Outlets {
  readonly winners: Slot[];
  readonly losers: Slot[];
}

export class BracketBuilder {
  readonly matches: Match[] = [];

  constructor(private readonly newId: () => number) {}

  /** Pairs off neighbours. A tie against a bye is never made: the other side just goes on. */
  round(slots: readonly Slot[], round: number, stake: Stake, length = 1): Outlets {
    const outlets: Outlets = { winners: [], losers: [] };
    for (let at = 0; at < slots.length; at += 2) {
      const [home, away] = [defined(slots[at]), defined(slots[at + 1])];
      if (home.kind === 'bye' || away.kind === 'bye') {
        outlets.winners.push(home.kind === 'bye' ? away : home);
        outlets.losers.push(BYE);
        continue;
      }
      const tie = this.newId();
      this.matches.push({ id: tie, round, home, away, result: UNPLAYED, stake });
      if (length === 2) {
        const sides = stake.bracket === 'grand' ? { home, away } : { home: away, away: home };
        this.matches.push({
          id: this.newId(),
          round: round + 1,
          ...sides,
          result: UNPLAYED,
          follows: tie,
        });
      }
      outlets.winners.push({ kind: 'winner', tie });
      outlets.losers.push({ kind: 'loser', tie });
    }
    return outlets;
  }
}

/** Numbers the rounds from 0, leaving out those that byes have emptied. */
function inRounds(matches: readonly Match[]): Pick<Elimination, 'matches' | 'roundCount'> {
  const sorted = inRoundOrder(matches);
  const rounds = [...new Set(sorted.map(({ round }) => round))];
  return {
    matches: sorted.map((match) => ({ ...match, round: rounds.indexOf(match.round) })),
    roundCount: rounds.length,
  };
}

export function substituted(matches: readonly Match[], change: (slot: Slot) => Slot): Match[] {
  return matches.map((match) => ({ ...match, home: change(match.home), away: change(match.away) }));
}

/** A new draw's matches, each with the id, result and booking of any old one between the same slots. */
export function carriedOver(drawn: readonly Match[], old: readonly Match[]): Match[] {
  const keyOf = ({ home, away, follows }: Match): string =>
    [slotKey(home), slotKey(away), follows].join();
  const known = new Map(old.map((match) => [keyOf(match), match]));
  const ids = new Map<number, number>();
  const renumbered = (slot: Slot): Slot =>
    'tie' in slot ? { ...slot, tie: defined(ids.get(slot.tie)) } : slot;
  return drawn.map((each) => {
    const match = {
      ...each,
      home: renumbered(each.home),
      away: renumbered(each.away),
      follows: ids.get(each.follows ?? -1),
    };
    const { id, result, playedBy, booking } = known.get(keyOf(match)) ?? match;
    ids.set(each.id, id);
    return { ...match, id, result, playedBy, booking };
  });
}

/** Has a newcomer play one of these slots for its place, and returns who loses that tie. */
function playIn(
  builder: BracketBuilder,
  newcomer: Slot,
  candidates: readonly Slot[],
  isLate: (match: Match) => boolean,
): { readonly loser: Slot; readonly round: number } | undefined {
  const { matches } = builder;
  const takes = (match: Match, slot: Slot): boolean =>
    SIDES.some((side) => isSameSlot(match[side], slot));
  const [choice] = candidates
    .map((slot) => ({ slot, own: matches.filter((match) => takes(match, slot)) }))
    .filter(({ own }) => own[0] && isLate(own[0]) && !own.some(({ result }) => isDecided(result)))
    .sort((one, other) => defined(other.own[0]).round - defined(one.own[0]).round);
  if (!choice) return undefined;
  const { round: next, stake } = defined(choice.own[0]);
  const { bracket, best, worst } = defined(stake);
  const length = bracket === 'grand' ? 1 : choice.own.length;
  const round = next - (bracket === 'main' || bracket === 'winners' ? length : 0.5);
  const added = matches.length;
  const earlier: Stake =
    bracket === 'grand'
      ? { bracket: 'losers', best, worst: worst + 1 }
      : { bracket, best, worst: bracket === 'losers' ? worst + 1 : 2 * worst };
  const { winners, losers } = builder.round([choice.slot, newcomer], round, earlier, length);
  const change = (slot: Slot): Slot => (isSameSlot(slot, choice.slot) ? defined(winners[0]) : slot);
  matches.splice(0, added, ...substituted(matches.slice(0, added), change));
  return { loser: defined(losers[0]), round };
}

/**
 * Once anything is entered the bracket stays. Whoever leaves becomes a bye, and a newcomer plays
 * for the place of the lowest seed who has not played, one with a bye if there is any.
 */
function amended<Some extends Elimination>(
  stage: Some,
  slots: readonly Slot[],
  newId: () => number,
): Result<Some, TournamentProblem> {
  const wanted = new Set(slots.map(slotKey));
  const entrants = stage.entrants.filter(({ slot }) => wanted.has(slotKey(slot)));
  const isNew = (slot: Slot): boolean =>
    !stage.entrants.some((entrant) => isSameSlot(entrant.slot, slot));
  const builder = new BracketBuilder(newId);
  builder.matches.push(
    ...substituted(stage.matches, (slot) =>
      'tie' in slot || wanted.has(slotKey(slot)) ? slot : BYE,
    ),
  );
  for (const newcomer of slots.filter(isNew)) {
    const first = playIn(builder, newcomer, entrants.map(({ slot }) => slot).reverse(), () => true);
    if (!first) return fail({ code: 'too-late' });
    if (stage.kind === 'double-elimination') {
      const drops = builder.matches
        .flatMap(({ home, away }) => [home, away])
        .filter(({ kind }) => kind === 'loser');
      const roundOf = (slot: Slot): number =>
        builder.matches.find(({ id }) => 'tie' in slot && id === slot.tie)?.round ?? 0;
      const soonest = drops.sort((one, other) => roundOf(one) - roundOf(other));
      const isSeated = soonest.some((drop) =>
        playIn(builder, first.loser, [drop], ({ round }) => round > first.round),
      );
      if (!isSeated) return fail({ code: 'too-late' });
    }
    entrants.push({ slot: newcomer, group: 0 });
    builder.matches.splice(0, Infinity, ...inRounds(builder.matches).matches);
  }
  return ok({ ...stage, entrants, ...inRounds(builder.matches) });
}

type Shared = 'problem' | 'draw' | 'relist' | 'tiers' | 'holder' | 'seat' | 'goesOn';

/** `build` makes the ties of a full bracket from its first line of entrants and byes. */
export function bracketModule<Some extends Elimination>(
  build: (plan: PlanOf<Some> | Some, line: Slot[], builder: BracketBuilder) => void,
): Required<Pick<StageModule<Some>, Shared>> {
  function draw(
    plan: PlanOf<Some> | Some,
    id: number,
    slots: readonly Slot[],
    context: DrawContext,
  ): Result<Some, TournamentProblem> {
    const problem = countProblem('bracket', slots.length);
    if (problem) return fail(problem);
    const order = seeded(slots, context.tournament);
    const builder = new BracketBuilder(context.newMatchId);
    build(plan, firstLine(order), builder);
    const entrants = order.map((slot) => ({ slot, group: 0 }));
    return ok({ ...(plan as Some), id, entrants, ...inRounds(builder.matches) });
  }
  return {
    problem: () => undefined,
    draw,
    relist(stage, slots, context) {
      if (!stage.matches.some(isTouched)) return draw(stage, stage.id, slots, context);
      const problem = countProblem('bracket', slots.length);
      return problem ? fail(problem) : amended(stage, slots, context.newMatchId);
    },
    tiers,
    holder,
    seat,
    goesOn,
  };
}
