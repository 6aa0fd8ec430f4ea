import { fail, ok, type Result } from '../../../result';
import { SIDES } from '../../constants';
import { participantSlot, slotKey, type Match, type Slot } from '../../match';
import { UNPLAYED } from '../../match-result';
import type { TournamentProblem } from '../../reports';
import { findParticipant, type Participant, type Tournament } from '../../tournament';
import { isWhole, pointsProblem } from '../../validation';
import {
  holderAt,
  perProgress,
  type DrawContext,
  type Progress,
  type StageModule,
  type Tiers,
} from '../module';
import type { Swiss } from '../stage';
import { boardNumber, withEmptyBoards } from './boards';
import { SWISS, SWISS_LIMITS } from './constants';
import { byRating, isPaired, pairedRounds, playerAt, standingsOf, swissEvent } from './event';
import { lines } from './lines';
import { swissHead } from './schema';
import { standingsRows } from './standings-csv';

const tiersOf = perProgress((progress: Progress, stage: Swiss): Tiers => {
  const event = swissEvent(progress, stage);
  const tiers = new Map<number, number[]>();
  for (const { rank, player } of standingsOf(event)) {
    tiers.set(rank, [...(tiers.get(rank) ?? []), playerAt(event, player).id]);
  }
  return [...tiers.values()];
});

function participantIn(tournament: Tournament, slot: Slot): Participant | undefined {
  return 'id' in slot ? findParticipant(tournament, slot.id) : undefined;
}

/** Those who stay keep their order, and each newcomer goes where their rating puts them. */
function relist(
  stage: Swiss,
  slots: readonly Slot[],
  { tournament, newMatchId }: DrawContext,
): Result<Swiss, TournamentProblem> {
  const listed = new Set(slots.map(slotKey));
  if (
    stage.matches.some(
      (match) => isPaired(match) && SIDES.some((side) => !listed.has(slotKey(match[side]))),
    )
  ) {
    return fail({ code: 'swiss-has-board' });
  }
  const entrants = stage.entrants.filter(({ slot }) => listed.has(slotKey(slot)));
  const staying = new Set(entrants.map(({ slot }) => slotKey(slot)));
  for (const slot of slots.filter((each) => !staying.has(slotKey(each)))) {
    const newcomer = participantIn(tournament, slot);
    const above = entrants.findLastIndex((entrant) => {
      const other = participantIn(tournament, entrant.slot);
      return !newcomer || !other || byRating(other, newcomer) < 0;
    });
    entrants.splice(above + 1, 0, { slot, group: 0 });
  }
  return ok(withEmptyBoards({ ...stage, entrants }, newMatchId));
}

/** What a file's rounds can get wrong that no single line shows. Its empty boards are left out, and put back here. */
function afterReading(
  stage: Swiss,
  { tournament, newMatchId }: DrawContext,
): Result<Swiss, TournamentProblem> {
  const paired = pairedRounds(stage);
  const seen = Array.from({ length: paired }, () => new Set<number | string>());
  const seats = [
    ...stage.matches
      .filter(isPaired)
      .flatMap((match) => SIDES.map((side) => ({ round: match.round, slot: match[side] }))),
    ...[...stage.byes, ...stage.absences].map(({ round, participant }) => ({
      round,
      slot: participantSlot(participant),
    })),
  ];
  for (const { round, slot } of seats) {
    const name = participantIn(tournament, slot)?.name ?? '?';
    if (seen[round]?.has(slotKey(slot)))
      return fail({ code: 'twice-in-round', name, round: round + 1 });
    seen[round]?.add(slotKey(slot));
  }
  const isHalfKnown = (match: Match): boolean =>
    !isPaired(match) && (match.round < paired || match.home.kind !== match.away.kind);
  if (paired > stage.roundCount || stage.matches.some(isHalfKnown))
    return fail({ code: 'swiss-round-order' });
  const rounds = paired > 0 ? Math.max(stage.rounds ?? stage.roundCount, paired) : stage.rounds;
  const problem = swiss.problem({ ...stage, rounds });
  return problem ? fail(problem) : ok(withEmptyBoards({ ...stage, rounds }, newMatchId));
}

/** Forgets those who have left the tournament. A board that named one counts as made by hand. */
function withoutPlayers(
  stage: Swiss,
  gone: ReadonlySet<number>,
  standIns: ReadonlyMap<number, number>,
): Swiss {
  const stays = ({ participant }: { readonly participant: number }): boolean =>
    !gone.has(participant);
  const heir = (id: number): number => standIns.get(id) ?? id;
  return {
    ...stage,
    rulings: stage.rulings.filter(({ order }) => !order.some((id) => gone.has(id))),
    absences: stage.absences.filter(stays),
    byes: stage.byes
      .map((bye) =>
        stays(bye) ? bye : { ...bye, participant: heir(bye.participant), by: 'hand' as const },
      )
      .filter(stays),
    pairings: stage.pairings.map((pairing) => {
      const { round, white, black, reason } = pairing;
      const namesOne = [white, black, reason?.refusal?.opponent ?? white].some((id) =>
        gone.has(id),
      );
      return namesOne ? { round, white: heir(white), black: heir(black) } : pairing;
    }),
    trf: {
      ...stage.trf,
      ...(stage.trf.starts && { starts: stage.trf.starts.filter(stays) }),
      players: stage.trf.players.filter(stays),
      unrated: stage.trf.unrated.filter(stays),
    },
  };
}

export const swiss: StageModule<Swiss> = {
  schema: swissHead,
  standingsRows: (stage, progress, language, lastRound) =>
    standingsRows(swissEvent(progress, stage), language, lastRound),
  defaults: SWISS,
  lines,
  pairsByRound: true,
  hasArbiter: true,
  problem({ rounds = 1, clubsApart, points }) {
    const isPossible =
      isWhole(rounds, 1, SWISS_LIMITS.rounds) && isWhole(clubsApart, 0, SWISS_LIMITS.rounds);
    return isPossible ? pointsProblem(points) : { code: 'swiss-rounds', least: 1 };
  },
  draw(plan, id, slots, { newMatchId }) {
    const entrants = slots.map((slot) => ({ slot, group: 0 }));
    const blank = {
      id,
      entrants,
      roundCount: 0,
      matches: [],
      rulings: [],
      absences: [],
      byes: [],
      pairings: [],
    };
    // The places of an earlier stage are its seeding.
    const startOrder = plan.feed ? 'listed' : plan.startOrder;
    const trf = { ...plan.trf, unrated: [] };
    return ok(
      withEmptyBoards({ ...plan, ...blank, rules: SWISS.rules, startOrder, trf }, newMatchId),
    );
  },
  relist,
  withoutPlayers,
  afterReading,
  boardNumber,
  tiers: (stage, progress) => tiersOf(progress, stage),
  holder(stage, slot, progress) {
    if (!progress.isOver(stage)) return undefined;
    return holderAt(
      tiersOf(progress, stage),
      'rank' in slot ? slot.rank : 'place' in slot ? slot.place : Infinity,
    );
  },
  // Leaving only ends a player's pairings. A game that is under way may well have been finished.
  count: (live) =>
    live.state === 'withdrawal' ? { ...live, state: 'ready', result: UNPLAYED } : live,
};
