import { defined } from '../defined';
import { UNPLAYED } from './match-result';
import { bergerRound, classicRound, firstLegRound, type NumberedPair } from './pairing';
import type { Match, Pair, Pairing, Tournament } from './tournament';

/** One leg by a formula. With an odd count, whoever would meet the missing last number rests. */
function firstLeg(
  count: number,
  formula: (size: number, round: number) => NumberedPair[],
): Match[][] {
  const size = count + (count % 2);
  return Array.from({ length: size - 1 }, (_, round) =>
    formula(size, round + 1)
      .filter(([home, away]) => home <= count && away <= count)
      .map(([home, away]) => ({ home: home - 1, away: away - 1, result: UNPLAYED })),
  );
}

/** Keeps the legs that there are, up to `legs`, and derives any others from the first. */
export function withLegs(
  rounds: readonly Match[][],
  roundsPerLeg: number,
  legs: number,
): Match[][] {
  return Array.from({ length: roundsPerLeg * legs }, (_, index) => {
    const kept = rounds[index];
    if (kept) return kept;
    const { round, swapped } = firstLegRound(roundsPerLeg, index + 1);
    return defined(rounds[round - 1]).map(({ home, away }) =>
      swapped ? { home: away, away: home, result: UNPLAYED } : { home, away, result: UNPLAYED },
    );
  });
}

export function generate(pairing: 'classic' | 'berger', count: number, legs: number): Match[][] {
  const leg = firstLeg(count, pairing === 'classic' ? classicRound : bergerRound);
  return withLegs(leg, leg.length, legs);
}

/** The same number for a pair whichever side is at home. */
export function pairKey({ home, away }: Pair, count: number): number {
  return Math.min(home, away) * count + Math.max(home, away);
}

/** Whether the first leg is a compact, full round robin, from which others can be derived. */
export function hasRegularLegs({ participants, rounds, legs }: Tournament): boolean {
  const count = participants.length;
  const matches = rounds.slice(0, rounds.length / legs).flat();
  const pairs = (count * (count - 1)) / 2;
  return (
    rounds.length === legs * (count - 1 + (count % 2)) &&
    rounds.every((round) => round.length === Math.floor(count / 2)) &&
    new Set(matches.map((match) => pairKey(match, count))).size === pairs
  );
}

function samePairs(left: readonly Pair[][], right: readonly Pair[][]): boolean {
  const sameRound = (round: readonly Pair[], other: readonly Pair[] = []): boolean =>
    round.length === other.length &&
    round.every(({ home, away }, at) => home === other[at]?.home && away === other[at].away);
  return left.length === right.length && left.every((round, at) => sameRound(round, right[at]));
}

/** Completes a tournament with the formula that its schedule turns out to follow, if any. */
export function withPairing(parts: Omit<Tournament, 'pairing'>): Tournament {
  const count = parts.participants.length;
  const formulas: Exclude<Pairing, 'file'>[] = parts.rules === 'classic' ? [] : ['berger'];
  if (count % 2 === 0) formulas.push('classic');
  const formula = formulas.find((each) =>
    samePairs(parts.rounds, generate(each, count, parts.legs)),
  );
  return { ...parts, pairing: formula ?? 'file' };
}

/** Those without a match in the round. */
export function resting({ participants, rounds }: Tournament, round: number): number[] {
  const playing = new Set(defined(rounds[round]).flatMap(({ home, away }) => [home, away]));
  return [...participants.keys()].filter((participant) => !playing.has(participant));
}
