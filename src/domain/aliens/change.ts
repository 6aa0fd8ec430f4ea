import { operation } from '../structures/steps';
import { createAlien, type Alien, type AlienData } from './alien';
import { COUNTER_RANGE } from './constants';
import { pack, unpack } from './stored/packing';
import type { Roster } from './roster';
import type { AlienValues, RosterChange } from './stored/schema';

/** The open document, as far as the rules need it. */
export interface RosterDocument {
  readonly state: Roster;
  commit(change: RosterChange, options?: { group: symbol }): void;
}

function subjectOf(change: Exclude<RosterChange, { type: 'adventure' }>): string | undefined {
  if ('name' in change) return change.name;
  const { names } = change.type === 'add' ? change.aliens : change;
  return names.length === 1 ? names[0] : undefined;
}

/** Returns the inverse, which restores figures and roster positions but not the tree's shape. */
export function applyChange(roster: Roster, change: RosterChange): RosterChange {
  if (change.type === 'adventure') {
    const { progress } = roster;
    const { credit } = change;
    roster.progress = change.progress;
    const undone = credit && { ...credit, values: roster.update(credit.name, credit.values) };
    return { type: 'adventure', progress, credit: undone };
  }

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

/** The part of a change that adds one to some of an alien's counters. */
export function credited(
  roster: Roster,
  alien: Alien,
  gains: Partial<Record<'use' | 'choose' | 'win', boolean>>,
): { name: string; values: AlienValues } {
  const values = {
    ...(gains.use && { used: oneMore(alien.used), lastUse: roster.clock + 1 }),
    ...(gains.choose && { chosen: oneMore(alien.chosen) }),
    ...(gains.win && { won: oneMore(alien.won) }),
  };
  return { name: alien.name, values };
}
