import { defined } from '../../../defined';
import { fromHundredths, toHundredths } from '../../constants';
import { fromHighest } from '../../table/ranking';
import { isWin, pointsFor, scoreOf, type Card, type CardEntry, type Points } from './card';
import type { SwissTieBreak } from './constants';

/** What the standings are worked out from. Players are positions in the start order. */
export interface Crosstable {
  readonly cards: readonly Card[];
  readonly ratings: readonly (number | undefined)[];
  readonly points: Points;
}

export interface SwissStanding {
  readonly player: number;
  /** Shared by those whom nothing separates. */
  readonly rank: number;
  readonly points: number;
  /** One for each tie-break. Direct encounter is a place among those tied, or 0 if it did not apply. */
  readonly values: readonly number[];
}

/** The standings by FIDE's tie-break rules (C.07, March 2026), best first. */
export function swissStandings(
  table: Crosstable,
  order: readonly SwissTieBreak[],
): SwissStanding[] {
  const scores = table.cards.map((card) => scoreOf(card, table.points));
  const measures = tieBreakMeasures(table);
  const values = table.cards.map((): number[] => []);
  let levels = splitBy([...table.cards.keys()], (player) => defined(scores[player]));
  for (const tieBreak of order) {
    levels = levels.flatMap((tied) => {
      const isDirect = tieBreak === 'direct-encounter';
      const split = isDirect ? byDirectEncounter(table, tied) : splitBy(tied, measures[tieBreak]);
      let place = 1;
      for (const level of split) {
        for (const player of level) {
          const shownPlace = split.length > 1 ? place : 0;
          values[player]?.push(isDirect ? shownPlace : measures[tieBreak](player));
        }
        place += level.length;
      }
      return split;
    });
  }
  const rows: SwissStanding[] = [];
  for (const level of levels) {
    const rank = rows.length + 1;
    for (const player of level) {
      const points = fromHundredths(defined(scores[player]));
      rows.push({ player, rank, points, values: defined(values[player]) });
    }
  }
  return rows;
}

type Measure = (player: number) => number;

/** Those with equal values, from the highest. */
function splitBy(players: readonly number[], measure: Measure): number[][] {
  return fromHighest(players, measure).map(([, level]) => level);
}

/** An absence for a full point is the arbiter's gift, like the bye, and not asked for. */
function isAskedAbsence(entry: CardEntry): boolean {
  return entry.kind === 'absent' && entry.worth !== 'full';
}

function isGivenUp(entry: CardEntry): boolean {
  return isAskedAbsence(entry) || (entry.kind === 'forfeit' && entry.result === 'loss');
}

/** Absences after a player's last round of taking part count as draws. */
function adjustedScore(card: Card, points: Points): number {
  const last = card.findLastIndex((entry) => !isGivenUp(entry));
  return sum(
    card.map((entry, round) =>
      round > last && isAskedAbsence(entry) ? toHundredths(points.draw) : pointsFor(entry, points),
    ),
  );
}

function tieBreakMeasures({
  cards,
  ratings,
  points,
}: Crosstable): Record<Exclude<SwissTieBreak, 'direct-encounter'>, Measure> {
  const adjusted = cards.map((card) => adjustedScore(card, points));
  const cardOf = (player: number): Card => defined(cards[player]);

  /** A game still being played counts for nothing yet. */
  const roundsOf = (player: number): { entry: CardEntry; value: number }[] => {
    const card = cardOf(player);
    const score = scoreOf(card, points);
    const valueOf = (entry: CardEntry): number => {
      if (!('opponent' in entry)) return Math.min(score, toHundredths(points.draw) * card.length);
      const opponent = defined(adjusted[entry.opponent]);
      return entry.kind === 'game' ? opponent : Math.min(score, opponent);
    };
    return card
      .filter((entry) => entry.kind !== 'game' || entry.result)
      .map((entry) => ({ entry, value: valueOf(entry) }));
  };

  return {
    buchholz: (player) => fromHundredths(sum(roundsOf(player).map(({ value }) => value))),
    'buchholz-cut-1': (player) => {
      const rounds = roundsOf(player);
      const givenUp = rounds.filter(({ entry }) => isGivenUp(entry));
      const cuttable = (givenUp.length > 0 ? givenUp : rounds).map(({ value }) => value);
      const cut = cuttable.length > 0 ? Math.min(...cuttable) : 0;
      return fromHundredths(sum(rounds.map(({ value }) => value)) - cut);
    },
    'sonneborn-berger': (player) =>
      sum(roundsOf(player).map(({ entry, value }) => value * pointsFor(entry, points))) /
      toHundredths(1) ** 2,
    wins: (player) => cardOf(player).filter(isWin).length,
    progressive: (player) => {
      const card = cardOf(player);
      return fromHundredths(sum(card.map((_, round) => scoreOf(card.slice(0, round + 1), points))));
    },
    'opponents-rating': (player) => {
      const rated = cardOf(player).flatMap((entry) =>
        entry.kind === 'game' && entry.result ? (ratings[entry.opponent] ?? []) : [],
      );
      return rated.length > 0 ? Math.round(sum(rated) / rated.length) : 0;
    },
  };
}

/**
 * A table of the games played among those tied. If they have not all met, it only places someone
 * who would lead it alone however the missing games went. Those still level are tried again.
 */
function byDirectEncounter(table: Crosstable, tied: readonly number[]): number[][] {
  const members = new Set(tied);
  const records = new Map(
    tied.map((player) => {
      const games = defined(table.cards[player]).filter(
        (entry) => entry.kind === 'game' && entry.result && members.has(entry.opponent),
      );
      const missing = Math.max(0, tied.length - 1 - games.length);
      const score = scoreOf(games, table.points);
      return [player, { score, atMost: score + missing * toHundredths(table.points.win) }];
    }),
  );
  const recordOf = (player: number): { score: number; atMost: number } =>
    defined(records.get(player));

  let split = splitBy(tied, (player) => recordOf(player).score);
  if ([...records.values()].some(({ score, atMost }) => atMost > score)) {
    const ranked = split.flat();
    const placed = ranked.findIndex((player, at) =>
      ranked.slice(at + 1).some((other) => recordOf(other).atMost >= recordOf(player).score),
    );
    const leaders = placed === -1 ? ranked : ranked.slice(0, placed);
    const rest = tied.filter((player) => !leaders.includes(player));
    split = [...leaders.map((player) => [player]), ...(rest.length > 0 ? [rest] : [])];
  }
  return split.length > 1 ? split.flatMap((level) => byDirectEncounter(table, level)) : split;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
