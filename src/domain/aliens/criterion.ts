import type { Alien } from './alien';
import { ATTRIBUTES, isAttribute, type Attribute } from './constants';

/** What the user asked to rank by. An attribute may be missing, or may not be one. */
export interface CriterionRequest {
  readonly by: 'one' | 'two' | 'total';
  readonly first?: string | undefined;
  readonly second?: string | undefined;
}

export interface Criterion {
  /** Aliens are ranked by the sum of these. */
  readonly attributes: readonly Attribute[];
  /** Those among them that stand in for a missing, invalid or repeated choice. */
  readonly fallbacks: readonly Attribute[];
}

function partnerFor(attribute: Attribute): Attribute {
  return attribute === 'endurance' ? 'speed' : 'endurance';
}

export function resolveCriterion(request: CriterionRequest): Criterion {
  if (request.by === 'total') return { attributes: ATTRIBUTES, fallbacks: [] };
  const given = [request.first, request.by === 'two' ? request.second : undefined];
  const valid = given.filter(isAttribute);
  const first = valid[0] ?? 'speed';
  const second = valid.find((attribute) => attribute !== first) ?? partnerFor(first);
  const attributes = request.by === 'one' ? [first] : [first, second];
  return { attributes, fallbacks: attributes.filter((attribute) => !valid.includes(attribute)) };
}

/** The sum of some attributes, as weights: a sort calls it millions of times. */
export function scoreBy(attributes: readonly Attribute[]): (alien: Alien) => number {
  const weight = (attribute: Attribute): number => Number(attributes.includes(attribute));
  const intelligence = weight('intelligence');
  const strength = weight('strength');
  const speed = weight('speed');
  const endurance = weight('endurance');
  return (alien) =>
    intelligence * alien.intelligence +
    strength * alien.strength +
    speed * alien.speed +
    endurance * alien.endurance;
}
