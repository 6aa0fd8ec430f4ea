import type { Alien } from '../alien';
import { LOOK_PARTS } from '../constants';
import type { Roster } from '../roster';
import type { Fighter } from '../stored/schema';

const FIRST_UNLOCKED = 5;

/** Keeps the list to pick from short, whatever a file holds. */
const MOST_DESIGNED = 40;

/** The start of the roster: five aliens, and one more for each battle won and each wave of the best run. */
export function unlocked({ vector, progress }: Roster): Alien[] {
  return vector.slice(0, FIRST_UNLOCKED + progress.stars.length + progress.best);
}

/** Who may join the squad: the unlocked aliens, and the latest ones that the player has designed. */
export function available(roster: Roster): Alien[] {
  const prizes = unlocked(roster);
  const designed = roster.vector
    .slice(prizes.length)
    .filter(({ look }) => look && LOOK_PARTS.some((part) => part in look));
  return [...prizes, ...designed.slice(-MOST_DESIGNED)];
}

/** The player's picks that still exist, then the latest aliens unlocked. */
export function squadOf(roster: Roster, size: number): Alien[] {
  const picks = roster.progress.squad.flatMap((order) => roster.withOrder(order) ?? []);
  const others = unlocked(roster).filter((alien) => !picks.includes(alien));
  const vacancies = Math.max(0, size - picks.length);
  return [...picks.slice(0, size), ...others.slice(Math.max(0, others.length - vacancies))];
}

/** A copy, so that editing or deleting the alien leaves a game in progress as it was. */
export function fighterOf(alien: Alien): Fighter {
  const { order, name, intelligence, strength, speed, endurance } = alien;
  return { order, name, intelligence, strength, speed, endurance };
}
