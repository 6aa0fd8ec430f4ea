import { groupLists } from '../../grouped-by';
import { SIDES } from '../constants';
import { isPlayed, type Side } from '../match-result';
import type { Fixture } from './fields';
import { knockoutRound, unknownSide, type UnknownSide } from './labels';

/** Tells a side that is not known yet from a team whose name only looks like one. */

export function placeholderAt(fixture: Fixture, side: Side): UnknownSide | undefined {
  return fixture.literal.includes(side) ? undefined : unknownSide(fixture[side]);
}

export const isNil = ({ result }: Fixture): boolean =>
  result.kind === 'score' && result.home + result.away === 0 && !result.decider;

/** Many sheets start with 0 in every cell, so 0–0 alone does not show it. */
export const wasPlayed = (fixture: Fixture): boolean =>
  isPlayed(fixture.result) && (fixture.isConfirmed || !isNil(fixture));

/** Rounds before the final, or undefined outside a knockout. */
function depthOf({ round }: Fixture): number | undefined {
  const depth = knockoutRound(round);
  return depth === 'third' ? 0 : depth === 'early' ? Infinity : depth;
}

/** "TBC" or "Winner" is a team if it has played where no earlier match could say who that is. */
export function withTeamsThatPlayed(fixtures: readonly Fixture[]): readonly Fixture[] {
  const doubtful = fixtures
    .filter(wasPlayed)
    .flatMap((fixture) => SIDES.map((side) => ({ fixture, side, name: fixture[side] })))
    .filter(({ fixture, side }) => placeholderAt(fixture, side));
  if (doubtful.length === 0) return fixtures;
  const firstDepth = fixtures.reduce((most, each) => Math.max(most, depthOf(each) ?? 0), 0);
  const teams = new Set(
    doubtful.flatMap(({ fixture, name }) => {
      const depth = depthOf(fixture);
      const enters = depth === firstDepth && unknownSide(name)?.kind !== 'place';
      return depth === undefined || enters ? [name] : [];
    }),
  );
  // One that stands twice in a round stands for several.
  const sameRound = groupLists(doubtful, ({ fixture: { round, line }, name }) =>
    [name, round || line].join('\n'),
  );
  for (const [first, second] of sameRound) if (first && second) teams.delete(first.name);
  return fixtures.map((fixture) => {
    const isTeam = (side: Side): boolean =>
      teams.has(fixture[side]) && fixture.home !== fixture.away;
    return SIDES.some(isTeam) && fixture.literal.length === 0
      ? { ...fixture, literal: SIDES.filter(isTeam) }
      : fixture;
  });
}
