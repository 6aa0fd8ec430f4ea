import { operation } from '../structures/steps';
import { createAlien, type Alien, type AlienData } from './alien';
import { COUNTER_RANGE } from './constants';
import { pack, unpack, type PackedAliens } from './packing';
import type { Roster, Values } from './roster';

/** What a selection does to an alien. */
export type Deed = 'use' | 'choose' | 'win';

export type RosterChange =
  | { readonly type: 'add'; readonly aliens: PackedAliens }
  | { readonly type: 'delete'; readonly names: readonly string[] }
  | { readonly type: 'edit' | Deed; readonly name: string; readonly values: Values }
  | { readonly type: 'splay'; readonly name: string };

function subjectOf(change: RosterChange): string | undefined {
  if ('name' in change) return change.name;
  const { names } = change.type === 'add' ? change.aliens : change;
  return names.length === 1 ? names[0] : undefined;
}

/** Returns the inverse, which restores figures and roster positions but not the tree's shape. */
export function applyChange(roster: Roster, change: RosterChange): RosterChange {
  roster.observer?.(operation(change.type, subjectOf(change)));
  switch (change.type) {
    case 'add':
      for (const alien of unpack(change.aliens)) roster.add(alien);
      // Last in, first out, so that taking back a large batch never shifts the vector.
      return { type: 'delete', names: change.aliens.names.toReversed() };
    case 'delete':
      return {
        type: 'add',
        aliens: pack(change.names.map((name) => roster.remove(name)).reverse()),
      };
    case 'splay':
      roster.splay(change.name);
      return change;
    default: {
      const values = roster.update(change.name, change.values);
      return { type: 'edit', name: change.values.name ?? change.name, values };
    }
  }
}

/** The change that appends aliens whose names are free. */
export function addition(roster: Roster, aliens: readonly AlienData[]): RosterChange {
  const first = roster.nextOrder;
  return {
    type: 'add',
    aliens: pack(aliens.map((data, index) => createAlien(data, first + index))),
  };
}

function oneMore(count: number): number {
  return Math.min(count + 1, COUNTER_RANGE.most);
}

/** The change that credits an alien with a deed. A choice is also a use. */
export function credit(roster: Roster, alien: Alien, deed: Deed): RosterChange {
  const use = { used: oneMore(alien.used), lastUse: roster.clock + 1 };
  const values = {
    use,
    choose: { ...use, chosen: oneMore(alien.chosen) },
    win: { won: oneMore(alien.won) },
  };
  return { type: deed, name: alien.name, values: values[deed] };
}
