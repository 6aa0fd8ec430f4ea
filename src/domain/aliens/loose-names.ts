import { defined } from '../defined';
import { HashTable } from '../structures/hash/hash-table';
import { foldName } from '../text/names';
import type { Alien, RosterListener } from './alien';

/** The aliens by their names without case or accents. */
export class LooseNames implements RosterListener {
  private readonly table = new HashTable<Alien[]>();

  constructor(aliens: Iterable<Alien>) {
    for (const alien of aliens) this.added(alien);
  }

  get(name: string): readonly Alien[] {
    return this.table.get(foldName(name)) ?? [];
  }

  added(alien: Alien): void {
    const key = foldName(alien.name);
    const alike = this.table.get(key);
    if (alike) alike.push(alien);
    else this.table.set(key, [alien]);
  }

  removed(alien: Alien): void {
    const key = foldName(alien.name);
    const alike = defined(this.table.get(key));
    alike.splice(alike.lastIndexOf(alien), 1);
    if (alike.length === 0) this.table.delete(key);
  }
}
