import { defined } from '../defined';
import { mergeSort } from '../structures/sort/merge-sort';
import type { Alien, RosterListener } from './alien';
import { firstNotBefore, type Roster } from './roster';

/** After this many changes with nobody reading, sorting again is the cheaper way to catch up. */
const MOST_PATCHES = 200;

/**
 * A filtered, sorted copy of the roster that follows its changes one alien at a time, so an edit
 * never sorts or scans it again. Ties keep roster order.
 */
export class SortedList implements RosterListener {
  private items: Alien[] | undefined;
  private patches = 0;

  constructor(
    readonly roster: Roster,
    private readonly keep: (alien: Alien) => boolean,
    private readonly compare: (a: Alien, b: Alien) => number,
  ) {
    roster.listeners.add(this);
  }

  get aliens(): readonly Alien[] {
    this.patches = 0;
    if (!this.items) {
      this.items = this.roster.vector.slice().filter(this.keep);
      mergeSort(this.items, this.compare);
    }
    return this.items;
  }

  close(): void {
    this.roster.listeners.delete(this);
  }

  added(alien: Alien): void {
    this.patch(alien, (items, index) => items.splice(index, 0, alien));
  }

  removed(alien: Alien): void {
    this.patch(alien, (items, index) => items.splice(index, 1));
  }

  private patch(alien: Alien, change: (items: Alien[], index: number) => void): void {
    if (++this.patches > MOST_PATCHES) this.items = undefined;
    const { items } = this;
    if (!items || !this.keep(alien)) return;
    const index = firstNotBefore(items.length, (at) => {
      const other = defined(items[at]);
      return (this.compare(other, alien) || other.order - alien.order) < 0;
    });
    change(items, index);
  }
}
