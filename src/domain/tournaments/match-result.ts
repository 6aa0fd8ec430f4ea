export type Side = 'home' | 'away';
export type Outcome = Side | 'draw';

/** Closed, so that "not played" can never be taken for a goalless draw. */
export type MatchResult =
  | { readonly kind: 'unplayed' | 'postponed' | 'cancelled' }
  | { readonly kind: 'outcome'; readonly winner: Outcome }
  | { readonly kind: 'score'; readonly home: number; readonly away: number }
  | { readonly kind: 'forfeit'; readonly by: Side | 'both' };

export type Verdict = 'won' | 'drawn' | 'lost';

export const UNPLAYED: MatchResult = { kind: 'unplayed' };

/** Whether the result counts in the table. */
export function isDecided({ kind }: MatchResult): boolean {
  return kind === 'outcome' || kind === 'score' || kind === 'forfeit';
}

/** Whether the match is still to be played. */
export function isOpen({ kind }: MatchResult): boolean {
  return kind === 'unplayed' || kind === 'postponed';
}

export function opposite(side: Side): Side {
  return side === 'home' ? 'away' : 'home';
}

export function forfeits(result: MatchResult, side: Side): boolean {
  return result.kind === 'forfeit' && result.by !== opposite(side);
}

/** How the match went for one side, if it is decided. Both lose a double forfeit. */
export function verdictFor(result: MatchResult, side: Side): Verdict | undefined {
  switch (result.kind) {
    case 'outcome':
      if (result.winner === 'draw') return 'drawn';
      return result.winner === side ? 'won' : 'lost';
    case 'score':
      if (result.home === result.away) return 'drawn';
      return (result.home > result.away ? 'home' : 'away') === side ? 'won' : 'lost';
    case 'forfeit':
      return forfeits(result, side) ? 'lost' : 'won';
    default:
      return undefined;
  }
}

export function scoredBy(result: MatchResult, side: Side, forfeitScore: number): number {
  if (result.kind === 'score') return side === 'home' ? result.home : result.away;
  return result.kind === 'forfeit' && !forfeits(result, side) ? forfeitScore : 0;
}
