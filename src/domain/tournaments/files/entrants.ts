import type { Notice } from '../reports';
import type { Participant } from '../tournament';
import { similarNameNotices } from '../validation';

export type Sides = Readonly<Record<'home' | 'away', string>>;

const looseKey = (name: string): string => name.toLowerCase().replace(/\s+/g, ' ');

/**
 * The participants of a results file, where a name is typed anew for every match. Spellings that
 * differ only in case or spacing are one participant, unless they play each other.
 */
export class Entrants {
  readonly participants: Participant[] = [];
  readonly #numbers = new Map<string, number>();
  readonly #namesakes: ReadonlySet<string>;
  #merged: Notice | undefined;

  constructor(matches: readonly Sides[]) {
    const between = matches.filter(({ home, away }) => looseKey(home) === looseKey(away));
    this.#namesakes = new Set(between.map(({ home }) => looseKey(home)));
  }

  /** Enters the name if it is new. */
  numberOf(name: string): number {
    const key = this.#namesakes.has(looseKey(name)) ? name : looseKey(name);
    const number = this.#numbers.get(key) ?? this.participants.push({ name }) - 1;
    this.#numbers.set(key, number);
    const other = this.participants[number]?.name ?? name;
    if (other !== name) this.#merged ??= { code: 'merged-names', name, other };
    return number;
  }

  notices(): Notice[] {
    return [...(this.#merged ? [this.#merged] : []), ...similarNameNotices(this.participants)];
  }
}
