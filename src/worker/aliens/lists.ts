import { total, type Alien } from '../../domain/aliens/alien';
import type { AlienColumn } from '../../domain/aliens/constants';
import { SortedList } from '../../domain/aliens/sorted-list';
import { latestFirst, wasUsed } from '../../domain/aliens/recent';
import type { Roster } from '../../domain/aliens/roster';
import { inOrder } from '../../domain/structures/binary-tree/tree-node';
import { foldName, tidyName } from '../../domain/text/names';
import { alienView, firstOf, type AlienView } from './views';

const FAVOURITES = 8;

export interface Sorting {
  readonly column: AlienColumn;
  readonly direction: 'ascending' | 'descending';
}

export interface TableQuery {
  /** Keeps the names that contain this, ignoring case and accents. */
  readonly filter: string;
  /** Roster order when missing. */
  readonly sorting?: Sorting | undefined;
  /** Whose alphabet orders the names. */
  readonly language: string;
}

export interface TablePage {
  /** How many aliens pass the filter. */
  readonly count: number;
  readonly start: number;
  readonly rows: readonly AlienView[];
}

export interface Favourites {
  readonly mostChosen: readonly AlienView[];
  readonly recent: readonly AlienView[];
}

type Compare = (a: Alien, b: Alien) => number;

function ascending(column: AlienColumn, language: string): Compare {
  if (column === 'total') return (a, b) => total(a) - total(b);
  if (column !== 'name') return (a, b) => a[column] - b[column];
  const collator = new Intl.Collator(language, { numeric: true });
  return (a, b) => collator.compare(a.name, b.name);
}

function comparison({ sorting, language }: TableQuery): Compare {
  if (!sorting) return () => 0;
  const compare = ascending(sorting.column, language);
  return sorting.direction === 'ascending' ? compare : (a, b) => compare(b, a);
}

/** The lists that the page shows, each kept up to date between requests. */
export class Lists {
  private table: { key: string; list: SortedList } | undefined;
  private recent: SortedList | undefined;

  page(roster: Roster, query: TableQuery, from: number, length: number): TablePage {
    const sorted = query.filter || query.sorting ? this.list(roster, query).aliens : undefined;
    const count = sorted?.length ?? roster.size;
    const start = Math.max(0, Math.min(from, count - length));
    const aliens = (sorted ?? roster.vector).slice(start, start + length);
    return { count, start, rows: aliens.map((alien) => alienView(roster, alien)) };
  }

  /** The most chosen are the right-hand end of the splay tree. */
  favourites(roster: Roster): Favourites {
    if (this.recent?.roster !== roster) this.recent = new SortedList(roster, wasUsed, latestFirst);
    const view = (alien: Alien): AlienView => alienView(roster, alien);
    const top = firstOf(inOrder(roster.tree.root, 'descending'), FAVOURITES);
    return {
      mostChosen: top.map((node) => view(node.item)).filter((alien) => alien.chosen > 0),
      recent: this.recent.aliens.slice(0, FAVOURITES).map(view),
    };
  }

  private list(roster: Roster, query: TableQuery): SortedList {
    const key = JSON.stringify(query);
    if (this.table?.key !== key || this.table.list.roster !== roster) {
      this.table?.list.close();
      const filter = foldName(tidyName(query.filter));
      const keep = (alien: Alien): boolean => !filter || foldName(alien.name).includes(filter);
      this.table = { key, list: new SortedList(roster, keep, comparison(query)) };
    }
    return this.table.list;
  }
}
