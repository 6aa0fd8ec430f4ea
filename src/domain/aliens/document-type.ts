import type { DocumentType } from '../document-type';
import { ok } from '../result';
import { readAdn, recogniseAdn, writeAdn } from './files/adn';
import { addition, applyChange } from './change';
import { schema, type RosterChange, type RosterChunk } from './stored/schema';
import type { RosterLanguage } from './constants';
import { defaultAliens, teachingAliens } from './defaults';
import { RosterBuilder } from './files/builder';
import { hasLooksOrProgress, readWhole, wholeVersion, writeWhole } from './files/whole';
import { markUsed, wasUsed } from './recent';
import type { RosterNotice, RosterProblem } from './reports';
import { Roster } from './roster';
import { restore, snapshot } from './stored/snapshot';

/** With no example named, a new roster has the twenty defaults. */
export type RosterSeed =
  { readonly example?: 'teaching'; readonly language?: RosterLanguage } | undefined;

function defaultRoster(language: RosterLanguage): Roster {
  const roster = new Roster();
  applyChange(roster, addition(roster, defaultAliens(language)));
  return roster;
}

function teachingRoster(language: RosterLanguage): Roster {
  const builder = new RosterBuilder();
  for (const alien of teachingAliens(language)) builder.add(alien);
  return builder.withBalancedTree();
}

export const documentType: DocumentType<
  Roster,
  RosterChange,
  RosterChunk,
  RosterSeed,
  RosterProblem,
  RosterNotice
> = {
  schema,
  migrations: [],
  create(seed) {
    const create = seed?.example ? teachingRoster : defaultRoster;
    return ok({ state: create(seed?.language ?? 'en'), notices: [] });
  },
  recognise: (text) => (wholeVersion(text) === undefined ? recogniseAdn(text) : 'certain'),
  read: (text) => (wholeVersion(text) === undefined ? readAdn(text) : readWhole(text)),
  write: (roster) => (hasLooksOrProgress(roster) ? writeWhole(roster) : writeAdn(roster)),
  writeWhole: (roster) =>
    hasLooksOrProgress(roster) || roster.progress.duel || roster.vector.slice().some(wasUsed)
      ? writeWhole(roster)
      : writeAdn(roster),
  snapshot,
  restore: (chunks) => ({ state: restore(chunks), notices: [] }),
  apply: applyChange,
  readBackupAnnex(roster, text) {
    for (const name of text.split('\n')) markUsed(roster, name);
  },
};
