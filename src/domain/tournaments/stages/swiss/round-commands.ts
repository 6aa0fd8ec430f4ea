import { defined } from '../../../defined';
import { fail, ok, type Result } from '../../../result';
import { isSameData } from '../../../same-data';
import { foldName } from '../../../text/names';
import { GONE, replaceStage, type Command } from '../../commands/command';
import { isOpen, UNPLAYED } from '../../match-result';
import { matchIds, type Tournament } from '../../tournament';
import type { Progress } from '../module';
import type { Swiss } from '../stage';
import { emptyBoards, withEmptyBoards, withRound, type Sides } from './boards';
import { playerAt, swissEvent, type SwissEvent } from './event';
import { breachesOf, leastForbidden, seated, type Breach, type Seats } from './pairing/by-hand';
import { inBoardOrder, type Reason, type RoundPairing } from './pairing/pair-round';
import type { PairingRequest } from './pairing/players';
import type { SwissProblem } from './reports';

/** Pairing a round, undoing that, and changing it by hand. */

function requestFor({ stage, players, cards }: SwissEvent, round: number): PairingRequest {
  const announced = new Set(
    stage.absences.filter((each) => each.round === round).map(({ participant }) => participant),
  );
  return {
    cards: cards.map((card) => card.slice(0, round)),
    absent: players.flatMap(({ id, withdrawal }, start) =>
      withdrawal || announced.has(id) ? start : [],
    ),
    points: stage.points,
    firstColour: stage.firstColour,
    isLastRound: round === stage.roundCount - 1,
    ...(round < stage.clubsApart && { clubs: players.map(({ club }) => club && foldName(club)) }),
  };
}

/** Why the next round cannot be paired, if it cannot. */
export function nextProblem({ stage, rounds, isWaiting }: SwissEvent): SwissProblem | undefined {
  if (isWaiting) return { code: 'swiss-entrants-unknown' };
  for (const [round, boards] of rounds.entries()) {
    const count = boards.filter(({ result }) => isOpen(result)).length;
    if (count > 0) return { code: 'swiss-results-missing', round: round + 1, count };
  }
  return rounds.length < stage.roundCount ? undefined : { code: 'swiss-all-paired' };
}

export function nextRequest(
  progress: Progress,
  stage: Swiss,
): Result<PairingRequest, SwissProblem> {
  const event = swissEvent(progress, stage);
  const problem = nextProblem(event);
  return problem ? fail(problem) : ok(requestFor(event, event.rounds.length));
}

/** Spare boards go with their bookings, which is no loss to ask about. */
function put(tournament: Tournament, stage: Swiss): Command {
  return replaceStage(tournament, stage, true);
}

function sidesOf(event: SwissEvent, { white, black }: Required<Seats>): Sides {
  return { home: playerAt(event, white).slot, away: playerAt(event, black).slot };
}

function addRound(
  { tournament }: Progress,
  event: SwissEvent,
  boards: readonly (Required<Seats> & { readonly reason?: Reason })[],
  bye: { readonly start: number | undefined; readonly by: 'rules' | 'hand' },
): Command {
  const { stage } = event;
  const round = event.rounds.length;
  const idOf = (start: number): number => playerAt(event, start).id;
  const pairings = boards.map(({ white, black, reason }) => ({
    round,
    white: idOf(white),
    black: idOf(black),
    reason: reason?.refusal
      ? { ...reason, refusal: { ...reason.refusal, opponent: idOf(reason.refusal.opponent) } }
      : reason,
  }));
  return put(tournament, {
    ...withRound(
      stage,
      round,
      boards.map((board) => sidesOf(event, board)),
      matchIds(tournament.stages),
    ),
    // Fix the number of rounds and the start order, which until now followed the list of players.
    rounds: stage.roundCount,
    entrants: round === 0 ? event.players.map(({ slot }) => ({ slot, group: 0 })) : stage.entrants,
    pairings: [...stage.pairings, ...pairings],
    byes:
      bye.start === undefined
        ? stage.byes
        : [...stage.byes, { round, participant: idOf(bye.start), by: bye.by }],
  });
}

/** A pairing is worked out elsewhere, so it is taken only if nothing that it depends on has changed. */
export function acceptPairing(
  progress: Progress,
  stage: Swiss,
  request: PairingRequest,
  { boards, bye }: RoundPairing,
): Command {
  const current = nextRequest(progress, stage);
  if (!current.ok || !isSameData(current.value, request)) return fail({ code: 'swiss-changed' });
  return addRound(progress, swissEvent(progress, stage), boards, { start: bye, by: 'rules' });
}

function hasBlack(seats: Seats): seats is Required<Seats> {
  return seats.black !== undefined;
}

/** For when no pairing exists: a first try, for the organiser to change by swapping. */
export function pairByHand(progress: Progress, stage: Swiss): Command {
  const request = nextRequest(progress, stage);
  if (!request.ok) return request;
  const seats = leastForbidden(request.value);
  const boards = inBoardOrder(seats.filter(hasBlack), request.value);
  if (boards.length === 0) return fail({ code: 'too-few', count: seats.length });
  const start = seats.find((each) => !hasBlack(each))?.white;
  return addRound(progress, swissEvent(progress, stage), boards, { start, by: 'hand' });
}

/** Takes back the last round. Its absences stay, as announcements. */
export function unpair(progress: Progress, stage: Swiss): Command {
  const { rounds } = swissEvent(progress, stage);
  const last = rounds.length - 1;
  const boards = rounds[last];
  if (!boards) return GONE;
  if (boards.some(({ result }) => !isOpen(result))) return fail({ code: 'swiss-has-result' });
  const newMatchId = matchIds(progress.tournament.stages);
  const isEarlier = ({ round }: { readonly round: number }): boolean => round < last;
  const emptied = {
    ...withRound(stage, last, emptyBoards(boards.length), newMatchId),
    byes: stage.byes.filter(isEarlier),
    pairings: stage.pairings.filter(isEarlier),
    trf: { ...stage.trf, unrated: stage.trf.unrated.filter(isEarlier) },
  };
  return put(progress.tournament, withEmptyBoards(emptied, newMatchId));
}

/** A change by hand to the last round: these seats take the place of those that `players` have. */
interface Reseating {
  readonly event: SwissEvent;
  readonly players: readonly number[];
  readonly seats: readonly (Seats & { readonly board?: number })[];
}

/**
 * Two participants change places: on two boards, on one, with the bye, or with someone absent.
 * Given only one, who is absent, they join the round: against whoever has the bye, or with it.
 */
function reseating(
  progress: Progress,
  stage: Swiss,
  ids: readonly number[],
): Result<Reseating, SwissProblem | { code: 'gone' }> {
  const event = swissEvent(progress, stage);
  const round = event.rounds.length - 1;
  const players = ids.flatMap((id) => event.startOf.get(id) ?? []);
  const [one, other] = players;
  const boards = event.rounds[round];
  if (!boards || one === undefined || one === other || players.length !== ids.length)
    return fail({ code: 'gone' });
  const byes = event.cards.flatMap((card, start) => (card[round]?.kind === 'bye' ? start : []));

  if (other === undefined) {
    if (event.cards[one]?.[round]?.kind !== 'absent') return fail({ code: 'gone' });
    const [waiting] = byes;
    if (waiting === undefined) return ok({ event, players, seats: [{ white: one }] });
    return ok({
      event,
      players: [one, waiting],
      seats: [seated(requestFor(event, round), one, waiting)],
    });
  }
  const swapped = (start: number): number =>
    start === one ? other : start === other ? one : start;
  const touched = [...boards.entries()].filter(
    ([, { white, black }]) => players.includes(white) || players.includes(black),
  );
  if (touched.some(([, { result }]) => !isOpen(result))) return fail({ code: 'swiss-has-result' });
  const seats = [
    ...touched.map(([board, { white, black }]) => ({
      board,
      white: swapped(white),
      black: swapped(black),
    })),
    ...byes.filter((start) => players.includes(start)).map((start) => ({ white: swapped(start) })),
  ];
  return ok({ event, players, seats });
}

/** The rules that `reseat` would break. */
export function reseatBreaches(
  progress: Progress,
  stage: Swiss,
  ids: readonly number[],
): Result<Breach[], SwissProblem | { code: 'gone' }> {
  const found = reseating(progress, stage, ids);
  if (!found.ok) return found;
  const { event, seats } = found.value;
  return ok(breachesOf(requestFor(event, event.rounds.length - 1), seats));
}

export function reseat(progress: Progress, stage: Swiss, ids: readonly number[]): Command {
  const found = reseating(progress, stage, ids);
  if (!found.ok) return found;
  const { event, players, seats } = found.value;
  const round = event.rounds.length - 1;
  const idOf = (start: number): number => playerAt(event, start).id;
  const seatedIds = new Set(seats.flatMap(({ white, black }) => [white, black ?? white]).map(idOf));
  const moved = new Set([...players.map(idOf), ...seatedIds]);

  const boards = defined(event.rounds[round]).map(({ match }) => match);
  const pairings = stage.pairings.filter((each) => each.round !== round || !moved.has(each.white));
  const byes = stage.byes.filter((each) => each.round !== round || !moved.has(each.participant));
  for (const { board, ...each } of seats) {
    if (!hasBlack(each)) {
      byes.push({ round, participant: idOf(each.white), by: 'hand' });
      continue;
    }
    const before = boards[board ?? -1] ?? { id: matchIds(progress.tournament.stages)(), round };
    boards[board ?? boards.length] = {
      ...before,
      ...sidesOf(event, each),
      result: UNPLAYED,
      playedBy: undefined,
    };
    pairings.push({ round, white: idOf(each.white), black: idOf(each.black) });
  }
  return put(progress.tournament, {
    ...stage,
    matches: [
      ...stage.matches.filter((match) => match.round < round),
      ...boards,
      ...stage.matches.filter((match) => match.round > round),
    ],
    absences: stage.absences.filter(
      (each) => each.round !== round || !seatedIds.has(each.participant),
    ),
    byes,
    pairings,
  });
}
