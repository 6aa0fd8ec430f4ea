// Pairs every round of nine-round Swiss events, reasons included, and reports the slowest round.
// The events of 100 and 500 players are RECREO_SAMPLES' where it is set; the rest are played here
// with seeded results. The peer is swiss-tournament-calculator, which is bbpPairings compiled to
// WebAssembly, on the last round of each. Memory is the peak of this process, before the peer loads.
import { readFileSync } from 'node:fs';
import type { TournamentState } from 'swiss-tournament-calculator';
import type { CardEntry } from '../src/domain/tournaments/stages/swiss/card';
import { CHESS_POINTS } from '../src/domain/tournaments/stages/swiss/constants';
import {
  pairRound,
  type RoundPairing,
} from '../src/domain/tournaments/stages/swiss/pairing/pair-round';
import type { PairingRequest } from '../src/domain/tournaments/stages/swiss/pairing/players';
import { readTrf } from '../src/domain/tournaments/stages/swiss/trf/read-trf';
import { dice, requestsOf } from '../tests/unit/domain/tournaments/swiss/random-events';
import { IS_SMOKE, median, milliseconds, race, report, scaled } from './measure';

const ROUNDS = scaled(9, 3);
const OUTCOMES = ['win', 'draw', 'loss'] as const;

function pair(request: PairingRequest): RoundPairing {
  const paired = pairRound(request);
  if (!paired.ok) throw new Error(paired.problem.code);
  return paired.value;
}

function played(size: number): PairingRequest[] {
  const roll = dice(size);
  const cards = Array.from({ length: size }, (): CardEntry[] => []);
  return Array.from({ length: ROUNDS }, (_, round) => {
    const request: PairingRequest = {
      cards: cards.map((card) => [...card]),
      absent: [],
      points: CHESS_POINTS,
      firstColour: 'white',
      isLastRound: round === ROUNDS - 1,
    };
    for (const { white, black } of pair(request).boards) {
      const outcome = [0, 0, 1, 2, 2][roll(5)];
      cards[white].push({
        kind: 'game',
        opponent: black,
        colour: 'white',
        result: OUTCOMES[outcome],
      });
      cards[black].push({
        kind: 'game',
        opponent: white,
        colour: 'black',
        result: OUTCOMES[2 - outcome],
      });
    }
    return request;
  });
}

function eventOf(size: number): PairingRequest[] {
  const samples = process.env.RECREO_SAMPLES;
  if (!samples || IS_SMOKE || size > 500) return played(scaled(size, 20));
  const read = readTrf(readFileSync(`${samples}/swiss/large-${size}.trf`, 'utf8'));
  if (!read.ok) throw new Error(read.problem.code);
  return requestsOf(read.value.event);
}

/** The median of three runs of each round. */
async function slowestRound(requests: readonly PairingRequest[]): Promise<number> {
  const times: number[] = [];
  for (const request of requests) {
    const runs: number[] = [];
    while (runs.length < scaled(3)) runs.push(await milliseconds(() => pair(request)));
    times.push(median(runs));
  }
  return Math.max(...times);
}

/** The numbers are those of the peer's enums. It has no double forfeit, so that is two absences. */
function forPeer({ cards, absent }: PairingRequest): TournamentState {
  const state: TournamentState = {
    totalNumberOfRounds: ROUNDS,
    players: [],
    matches: [],
    byes: [],
  };
  for (const [start, card] of cards.entries()) {
    const player = start + 1;
    state.players.push({ id: player });
    if (absent.includes(start)) state.byes.push({ player, round: card.length + 1, result: 3 });
    for (const [index, entry] of card.entries()) {
      const round = index + 1;
      const theirs = 'opponent' in entry ? cards[entry.opponent][index] : undefined;
      if (!('opponent' in entry)) {
        const result = entry.kind === 'bye' ? 2 : { half: 0, full: 1, zero: 3 }[entry.worth];
        state.byes.push({ player, round, result });
      } else if (theirs?.kind === 'forfeit' && theirs.result === entry.result) {
        state.byes.push({ player, round, result: 3 });
      } else if (entry.colour === 'white') {
        const results =
          entry.kind === 'game' ? { win: 0, loss: 1, draw: 2 } : { win: 3, loss: 4, draw: 2 };
        state.matches.push({
          white: player,
          black: entry.opponent + 1,
          round,
          result: results[entry.result ?? 'draw'],
        });
      }
    }
  }
  return state;
}

const events = [100, 500, 1_000].map((size) => ({ size, requests: eventOf(size) }));

for (const [at, limit] of [100, 3_000].entries()) {
  const time = await slowestRound(events[at].requests);
  report(
    `Swiss, slowest round of ${events[at].size} players`,
    `${time.toFixed(0)} ms`,
    `${limit} ms`,
    time <= limit,
  );
}
const time = await slowestRound(events[2].requests);
const megabytes = process.resourceUsage().maxRSS / 1_024;
const figure = `${megabytes.toFixed(0)} MB; the slowest round takes ${time.toFixed(0)} ms`;
report('Swiss, 1,000 players', figure, '500 MB', megabytes <= 500);

const { calculateSwissPairings } = await import('swiss-tournament-calculator');
for (const { size, requests } of events) {
  const request = requests[ROUNDS - 1];
  const state = forPeer(request);
  const work = `Swiss, last round of ${size} players`;
  const peer = async (): Promise<void> => {
    const { pairings } = await calculateSwissPairings(state);
    if (pairings.length === 0) throw new Error('it gave no pairings');
  };
  try {
    await race({
      work,
      ours: () => pair(request),
      peerName: 'swiss-tournament-calculator',
      peer,
      target: 10,
      runs: size > 100 ? 1 : 5,
    });
  } catch (error) {
    if (size === 100) throw error;
    console.log(`        ${work}: the peer failed (${String(error).slice(0, 80)})`);
    break;
  }
}
