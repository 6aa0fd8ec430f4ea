import { defined } from '../defined';
import { HashTable } from '../structures/hash-table';
import { foldName } from '../text/names';
import type { Alien } from './alien';
import type { Roster, Watcher } from './roster';

/**
 * The aliens by their names without case or accents. Building this would add a third to the time
 * that a roster takes to open, so it is filled afterwards, a stretch at a time.
 */
export class Namesakes implements Watcher {
  private readonly table = new HashTable<Alien[]>();
  /** The aliens whose `order` is below this are in the table. */
  private filledBelow = 0;

  constructor(private readonly roster: Roster) {
    roster.watchers.add(this);
  }

  of(name: string): readonly Alien[] {
    this.fill(Infinity);
    return this.table.get(foldName(name)) ?? [];
  }

  /** Takes in up to `count` more aliens, and says whether any are left. */
  fill(count: number): boolean {
    const start = this.roster.positionOf({ order: this.filledBelow });
    const end = start + count;
    const aliens = this.roster.vector.slice(start, end);
    this.filledBelow = end < this.roster.size ? this.roster.vector.at(end).order : Infinity;
    for (const alien of aliens) this.enter(alien);
    return this.filledBelow < Infinity;
  }

  enter(alien: Alien): void {
    if (alien.order >= this.filledBelow) return;
    const key = foldName(alien.name);
    const alike = this.table.get(key);
    if (alike) alike.push(alien);
    else this.table.set(key, [alien]);
  }

  leave(alien: Alien): void {
    if (alien.order >= this.filledBelow) return;
    const key = foldName(alien.name);
    const alike = defined(this.table.get(key));
    alike.splice(alike.lastIndexOf(alien), 1);
    if (alike.length === 0) this.table.delete(key);
  }
}
