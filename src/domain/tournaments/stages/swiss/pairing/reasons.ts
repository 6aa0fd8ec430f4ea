import { defined } from '../../../../defined';
import type { PairingRule, Colour } from '../constants';
import type { Bracket } from './bracket';
import type { Halves } from './order';
import { banOn, type Ban } from './players';

/** Why the higher-ranked player of a pair did not get their natural opponent. */
export type RejectedOpponent = { readonly opponent: number } & (
  | Ban
  /** `colour` is given when the rule is about colours and both preferred that one. */
  | { readonly rule: PairingRule; readonly colour?: Colour }
);

const COLOUR_CRITERIA: readonly PairingRule[] = [
  'colour-difference',
  'colour-run',
  'preference',
  'strong-preference',
];

export interface BracketPair {
  readonly higher: number;
  readonly lower: number;
  readonly refusal: RejectedOpponent | undefined;
}

/**
 * The pairs of a bracket that has been settled, from the top.
 *
 * The natural opponent is the first who is still free: among the residents for a mover, and in
 * the bottom half for a resident. The rule that turned them down is the first by which the best
 * pairing with that pair, and the pairs above it, is worse than the one made.
 */
export function explainedPairs(bracket: Bracket, { bottom }: Halves): BracketPair[] {
  const settled = new Set<number>();
  const pairs: BracketPair[] = [];
  for (const higher of bracket.paired(bracket.members)) {
    if (settled.has(higher)) continue;
    const lower = bracket.ways.mateOf(higher);
    const pool = higher < bracket.movers.length ? bracket.residents : bottom;
    const natural = defined(pool.find((one) => one > higher && !settled.has(one)));
    const refusal = natural === lower ? undefined : refusalOf(bracket, higher, natural, settled);
    pairs.push({ higher, lower, refusal });
    settled.add(higher).add(lower);
  }
  return pairs;
}

function refusalOf(
  bracket: Bracket,
  higher: number,
  natural: number,
  settled: ReadonlySet<number>,
): RejectedOpponent {
  const [player, other] = [bracket.player(higher), bracket.player(natural)];
  const opponent = other.start;
  const ban = banOn(player, other);
  if (ban) return { opponent, ...ban };
  const rule = bracket.ways.ruledOutBy(higher, natural, settled) ?? 'completion';
  const colour = player.preference;
  const clash = colour && colour === other.preference && COLOUR_CRITERIA.includes(rule);
  return clash ? { opponent, rule, colour } : { opponent, rule };
}
