import type { AlienData, Profile } from '../../domain/aliens/alien';
import { checkCapacity, reservedBytes } from '../../domain/aliens/capacity';
import { addition, type RosterDocument } from '../../domain/aliens/change';
import {
  ATTRIBUTES,
  LOOK_PARTS,
  type LookPart,
  type RosterLanguage,
} from '../../domain/aliens/constants';
import { defaultAliens } from '../../domain/aliens/defaults';
import { generateAliens } from '../../domain/aliens/generator';
import type { RosterProblem } from '../../domain/aliens/reports';
import type { AlienLook, AlienValues, RosterChange } from '../../domain/aliens/stored/schema';
import { checkProfile } from '../../domain/aliens/validation';
import { fail, ok, type Result } from '../../domain/result';

/** The roster position of the alien concerned, or of the first of several. */
type EditResult = Result<number, RosterProblem>;

/** The fields of the form. A part is null when it comes from the name. */
export type AlienFields = Profile & Record<LookPart, number | null>;

export interface RosterEditing {
  register(fields: Profile & Partial<AlienFields>): EditResult;
  edit(name: string, changes: Partial<AlienFields>): EditResult;
  remove(name: string): EditResult;
  generate(amount: number): EditResult;
  /** Gives an empty roster the defaults, and says whether it did. */
  fillIfEmpty(language: RosterLanguage): boolean;
}

/** Nothing when it is just what the alien's name gives. */
function changedLook(
  before: AlienLook,
  changes: Partial<AlienFields>,
  name: string,
): AlienLook | undefined {
  const look: AlienLook = { name: before.name };
  for (const part of LOOK_PARTS) {
    const choice = part in changes ? changes[part] : before[part];
    if (typeof choice === 'number') look[part] = choice;
  }
  return look.name === name && Object.keys(look).length === 1 ? undefined : look;
}

export function createEditing(document: RosterDocument): RosterEditing {
  function append(aliens: readonly AlienData[]): EditResult {
    const { size, bytes } = document.state;
    const grown = aliens.reduce((sum, alien) => sum + reservedBytes(alien), bytes);
    const excess = checkCapacity(size + aliens.length, grown);
    return excess ? fail(excess) : commit(addition(document.state, aliens), size);
  }

  function commit(change: RosterChange, position: number): EditResult {
    document.commit(change);
    return ok(position);
  }

  return {
    register(fields) {
      const alien = checkProfile(fields);
      if (!alien.ok) return alien;
      const { name } = alien.value;
      if (document.state.get(name)) return fail({ code: 'name-repeated', name });
      return append([{ ...alien.value, look: changedLook({ name }, fields, name) }]);
    },

    edit(oldName, changes) {
      const roster = document.state;
      const alien = roster.get(oldName);
      if (!alien) return fail({ code: 'no-such-alien', name: oldName });
      const checked = checkProfile({ ...alien, ...changes });
      if (!checked.ok) return checked;
      const { name } = checked.value;
      if (name !== oldName && roster.get(name)) return fail({ code: 'name-repeated', name });
      // A renamed alien keeps the look of its first name.
      const look = changedLook(alien.look ?? { name: oldName }, changes, name);
      const bytes = roster.bytes - reservedBytes(alien) + reservedBytes({ name, look });
      const excess = checkCapacity(roster.size, bytes);
      if (excess) return fail(excess);

      const values: AlienValues = name === oldName ? {} : { name };
      for (const key of ATTRIBUTES) {
        if (checked.value[key] !== alien[key]) values[key] = checked.value[key];
      }
      if (JSON.stringify(look) !== JSON.stringify(alien.look)) values.look = look ?? null;
      const position = roster.positionOf(alien);
      if (Object.keys(values).length === 0) return ok(position);
      return commit({ type: 'edit', name: oldName, values }, position);
    },

    remove(name) {
      const alien = document.state.get(name);
      if (!alien) return fail({ code: 'no-such-alien', name });
      return commit({ type: 'delete', names: [name] }, document.state.positionOf(alien));
    },

    generate(amount) {
      const roster = document.state;
      if (!Number.isInteger(amount) || amount < 1) return fail({ code: 'bad-amount' });
      const excess = checkCapacity(roster.size + amount, roster.bytes);
      if (excess) return fail(excess);
      return append(generateAliens(amount, (name) => roster.get(name) !== undefined, Math.random));
    },

    fillIfEmpty: (language) => document.state.size === 0 && append(defaultAliens(language)).ok,
  };
}
