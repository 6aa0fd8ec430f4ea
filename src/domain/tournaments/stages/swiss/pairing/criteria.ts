import { toHundredths } from '../../../constants';
import type { PairingRule, Colour } from '../constants';
import type { Bracket } from './bracket';
import { colourFor } from './colours';
import { STRENGTH, type PresentPlayer } from './players';

const LAST_ROUND = 0;
const ROUND_BEFORE = 1;

/**
 * The quality criteria of the Dutch system, from the weightiest. Each keeps the best of the ways
 * that the ones above it leave. Every way pairs the whole round, so completion needs no step.
 */
export function applyCriteria(bracket: Bracket): void {
  keepClubsApart(bracket);
  lowestByeScore(bracket);
  mostPairsThenLowestScores(bracket, bracket.members, 'pairs', 'down-scores');
  mostPairsThenLowestScores(bracket, bracket.withNextGroup, 'next-bracket', 'next-bracket');
  fewestUnplayedForBye(bracket);

  fewestAroundTopscorers(bracket, 'colour-difference', ({ difference }, colour) => {
    return Math.abs(difference + (colour === 'white' ? 1 : -1)) > 2;
  });
  fewestAroundTopscorers(bracket, 'colour-run', ({ colours }, colour) => {
    return colours.at(-1) === colour && colours.at(-2) === colour;
  });
  fewestDenied(bracket, 'preference', STRENGTH.mild);
  fewestDenied(bracket, 'strong-preference', STRENGTH.strong);

  fewestDownAgain(bracket, 'down-again', LAST_ROUND);
  fewestUpAgain(bracket, 'up-again', LAST_ROUND);
  fewestDownAgain(bracket, 'down-again-earlier', ROUND_BEFORE);
  fewestUpAgain(bracket, 'up-again-earlier', ROUND_BEFORE);

  smallestDownGaps(bracket, 'down-gap', LAST_ROUND);
  smallestUpGaps(bracket, 'up-gap', LAST_ROUND);
  smallestDownGaps(bracket, 'down-gap-earlier', ROUND_BEFORE);
  smallestUpGaps(bracket, 'up-gap-earlier', ROUND_BEFORE);
}

/** Not a FIDE rule: players have clubs here only when the organiser asks for it. */
function keepClubsApart(bracket: Bracket): void {
  const inClubs = bracket.everyone.filter((one) => bracket.player(one).club !== undefined);
  bracket.fewest('clubs', inClubs, (one, mate) => {
    return mate !== bracket.bye && bracket.player(one).club === bracket.player(mate).club;
  });
}

function lowestByeScore(bracket: Bracket): void {
  if (bracket.bye === undefined) return;
  const lowest = bracket.player(bracket.bye - 1).score;
  bracket.ways.minimise('bye-score', [bracket.bye], (_, one) => bracket.player(one).score - lowest);
}

/** As few as possible go down from `players`, and their scores are as low as possible. */
function mostPairsThenLowestScores(
  bracket: Bracket,
  players: readonly number[],
  pairsRule: PairingRule,
  scoresRule: PairingRule,
): void {
  const goesDown = (_: number, mate: number): boolean => mate >= players.length;
  bracket.fewest(pairsRule, players, goesDown);
  const scoreOf = (one: number): number => bracket.player(one).score;
  // The count for the lowest score follows from the others.
  for (const score of fromLargest(players.map(scoreOf)).slice(0, -1)) {
    const level = players.filter((one) => scoreOf(one) === score);
    bracket.fewest(scoresRule, level, goesDown);
  }
}

/** The bye's score is settled, so if a member has it, the only one who goes down will end with it. */
function fewestUnplayedForBye(bracket: Bracket): void {
  const { bye, members, ways } = bracket;
  if (bye === undefined || !bracket.has(ways.mateOf(bye))) return;
  if (members.length - bracket.paired(members).length > 1) return;
  ways.minimise('bye-unplayed', [bye], (_, one) => bracket.player(one).unplayed);
}

function fewestAroundTopscorers(
  bracket: Bracket,
  rule: PairingRule,
  suffers: (player: PresentPlayer, colour: Colour) => boolean,
): void {
  if (!bracket.player(0).isTopscorer) return;
  bracket.fewest(rule, bracket.members, (one, mate) => {
    if (!bracket.has(mate)) return false;
    const [player, opponent] = [bracket.player(one), bracket.player(mate)];
    if (!player.isTopscorer && !opponent.isTopscorer) return false;
    return suffers(player, colourFor(player, opponent)[0]);
  });
}

/** Of two who prefer one colour, one is denied it, and never the one with the stronger preference. */
function fewestDenied(bracket: Bracket, rule: PairingRule, strength: number): void {
  const caring = bracket.members.filter((one) => bracket.player(one).strength >= strength);
  bracket.fewest(rule, caring, (one, mate) => {
    if (!bracket.has(mate)) return false;
    const opponent = bracket.player(mate);
    return opponent.strength >= strength && opponent.preference === bracket.player(one).preference;
  });
}

function fewestDownAgain(bracket: Bracket, rule: PairingRule, round: number): void {
  const floated = bracket.residents.filter((one) => bracket.player(one).floats[round] === 'down');
  bracket.fewest(rule, floated, (_, mate) => !bracket.has(mate));
}

function fewestUpAgain(bracket: Bracket, rule: PairingRule, round: number): void {
  bracket.fewest(rule, bracket.movers, (_, mate) => floatsUpAgain(bracket, mate, round));
}

function floatsUpAgain(bracket: Bracket, opponent: number, round: number): boolean {
  return bracket.has(opponent) && bracket.player(opponent).floats[round] === 'up';
}

function smallestDownGaps(bracket: Bracket, rule: PairingRule, round: number): void {
  const floated = bracket.movers.filter((one) => bracket.player(one).floats[round] === 'down');
  smallestGaps(bracket, rule, floated, () => true);
}

function smallestUpGaps(bracket: Bracket, rule: PairingRule, round: number): void {
  smallestGaps(bracket, rule, bracket.movers, (mate) => floatsUpAgain(bracket, mate, round));
}

/** Gaps are compared from the largest: the fewest of each size in turn. */
function smallestGaps(
  bracket: Bracket,
  rule: PairingRule,
  movers: readonly number[],
  counts: (mate: number) => boolean,
): void {
  const gapOf = (mover: number, goesDown: boolean): number =>
    bracket.player(mover).score - bracket.score + (goesDown ? toHundredths(1) : 0);
  for (const gap of fromLargest(movers.flatMap((one) => [gapOf(one, false), gapOf(one, true)]))) {
    bracket.fewest(rule, movers, (one, mate) => {
      return counts(mate) && gapOf(one, !bracket.has(mate)) === gap;
    });
  }
}

function fromLargest(values: readonly number[]): number[] {
  return [...new Set(values)].sort((a, b) => b - a);
}
