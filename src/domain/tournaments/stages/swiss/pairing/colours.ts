import { otherColour } from '../card';
import type { ColourRule, Colour } from '../constants';
import { byRank, STRENGTH, type PresentPlayer } from './players';

/** The colour that `player` gets against `opponent`, and the first rule that decides it. */
export function colourFor(player: PresentPlayer, opponent: PresentPlayer): [Colour, ColourRule] {
  if (byRank(player, opponent) > 0) {
    const [colour, rule] = colourFor(opponent, player);
    return [otherColour(colour), rule];
  }
  const wanted = player.preference;
  if (!wanted) {
    const theirs = opponent.preference;
    return theirs ? [otherColour(theirs), 'preferences'] : [player.lotColour, 'start-number'];
  }
  if (wanted !== opponent.preference) return [wanted, 'preferences'];

  const lead = claim(player) - claim(opponent);
  if (lead !== 0) return [lead > 0 ? wanted : otherColour(wanted), 'stronger'];

  for (let back = 1; ; back++) {
    const [mine, theirs] = [player.colours.at(-back), opponent.colours.at(-back)];
    if (!mine || !theirs) return [wanted, 'rank'];
    if (mine !== theirs) return [theirs, 'alternation'];
  }
}

/** Between two absolute preferences, the larger difference is the stronger. */
function claim({ strength, difference }: PresentPlayer): number {
  return strength === STRENGTH.absolute ? strength + Math.abs(difference) : strength;
}
