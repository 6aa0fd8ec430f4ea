import type { AlienData, Profile } from '../../domain/aliens/alien';
import { checkCapacity, reservedBytes } from '../../domain/aliens/capacity';
import { addition, type RosterChange } from '../../domain/aliens/change';
import { ATTRIBUTES } from '../../domain/aliens/constants';
import { defaultAliens } from '../../domain/aliens/defaults';
import { generateAliens } from '../../domain/aliens/generator';
import type { Problem } from '../../domain/aliens/reports';
import type { RosterKeeper } from '../../domain/aliens/selection';
import { checkProfile } from '../../domain/aliens/validation';
import { fail, ok, type Result } from '../../domain/result';

/** The roster position of the alien concerned, or of the first of several. */
type Outcome = Result<number, Problem>;

export interface Editing {
  register(profile: Profile): Outcome;
  edit(name: string, profile: Profile): Outcome;
  remove(name: string): Outcome;
  generate(amount: number): Outcome;
  /** Gives an empty roster the defaults, and says whether it did. */
  fillIfEmpty(): boolean;
}

export function createEditing(keeper: RosterKeeper): Editing {
  function append(aliens: readonly AlienData[]): Outcome {
    const { size, bytes } = keeper.state;
    const grown = aliens.reduce((sum, alien) => sum + reservedBytes(alien.name), bytes);
    const excess = checkCapacity(size + aliens.length, grown);
    return excess ? fail(excess) : commit(addition(keeper.state, aliens), size);
  }

  function commit(change: RosterChange, position: number): Outcome {
    keeper.commit(change);
    return ok(position);
  }

  return {
    register(profile) {
      const alien = checkProfile(profile);
      if (!alien.ok) return alien;
      const { name } = alien.value;
      return keeper.state.get(name) ? fail({ code: 'name-repeated', name }) : append([alien.value]);
    },

    edit(oldName, profile) {
      const roster = keeper.state;
      const alien = roster.get(oldName);
      if (!alien) return fail({ code: 'no-such-alien', name: oldName });
      const checked = checkProfile(profile);
      if (!checked.ok) return checked;
      const { name, intelligence, strength, speed, endurance } = checked.value;
      if (name !== oldName && roster.get(name)) return fail({ code: 'name-repeated', name });
      const bytes = roster.bytes - reservedBytes(oldName) + reservedBytes(name);
      const excess = checkCapacity(roster.size, bytes);
      if (excess) return fail(excess);

      const values = { name, intelligence, strength, speed, endurance };
      const position = roster.positionOf(alien);
      const isSame = name === oldName && ATTRIBUTES.every((key) => values[key] === alien[key]);
      return isSame ? ok(position) : commit({ type: 'edit', name: oldName, values }, position);
    },

    remove(name) {
      const alien = keeper.state.get(name);
      if (!alien) return fail({ code: 'no-such-alien', name });
      return commit({ type: 'delete', names: [name] }, keeper.state.positionOf(alien));
    },

    generate(amount) {
      const roster = keeper.state;
      if (!Number.isInteger(amount) || amount < 1) return fail({ code: 'bad-amount' });
      const excess = checkCapacity(roster.size + amount, roster.bytes);
      if (excess) return fail(excess);
      return append(generateAliens(amount, (name) => roster.get(name) !== undefined, Math.random));
    },

    fillIfEmpty: () => keeper.state.size === 0 && append(defaultAliens()).ok,
  };
}
