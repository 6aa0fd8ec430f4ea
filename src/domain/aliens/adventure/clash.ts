import { defined } from '../../defined';
import type { Attributes } from '../alien';
import { ATTRIBUTES, type Attribute } from '../constants';
import { scoreBy } from '../ranking';
import type { Fighter } from '../stored/schema';
import { MEDAL } from './constants';

/** Each this many points of margin are one more of damage. */
const MARGIN_STEP = 3;
const MOST_DAMAGE = { villain: 3, player: 2 };

/** What a threat puts to the test. */
export interface Trial {
  /** One attribute, or two that are added up. */
  readonly attributes: readonly Attribute[];
  /** Won by a figure at or below the level, instead of at or above it. */
  readonly isLow: boolean;
}

export interface Threat extends Trial {
  readonly level: number;
  /** Doubles the damage, whoever takes it. */
  readonly isFury: boolean;
}

export interface Clash {
  /** The alien's figure for this threat. */
  readonly power: number;
  readonly hurts: 'villain' | 'player';
  readonly damage: number;
}

/** A fighter whose figures include its medals. */
export interface SquadMember extends Fighter {
  readonly medals: Attribute[];
}

/**
 * Gives each attribute's medal to the best in it or, on a tie, to whoever has fewest. So even
 * aliens with equal figures differ, and it always matters who is sent.
 */
export function awardMedals(fighters: readonly Fighter[]): SquadMember[] {
  const squad = fighters.map((fighter): SquadMember => ({ ...fighter, medals: [] }));
  for (const attribute of ATTRIBUTES) {
    const [best] = squad.toSorted(
      (a, b) => b[attribute] - a[attribute] || a.medals.length - b.medals.length,
    );
    defined(best)[attribute] += MEDAL;
    defined(best).medals.push(attribute);
  }
  return squad;
}

/** Higher is better, for a low trial too. */
export function fitness(alien: Attributes, trial: Trial): number {
  return (trial.isLow ? -1 : 1) * scoreBy(trial.attributes)(alien);
}

export function clash(alien: Attributes, threat: Threat): Clash {
  const power = scoreBy(threat.attributes)(alien);
  const margin = threat.isLow ? threat.level - power : power - threat.level;
  const hurts = margin >= 0 ? 'villain' : 'player';
  const damage = Math.min(1 + Math.floor(Math.abs(margin) / MARGIN_STEP), MOST_DAMAGE[hurts]);
  return { power, hurts, damage: threat.isFury ? 2 * damage : damage };
}
