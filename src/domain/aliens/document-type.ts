import type { DocumentType } from '../document-type';
import { ok } from '../result';
import { readAdn, recogniseAdn, writeAdn } from './adn';
import { addition, applyChange, type RosterChange } from './change';
import { findAlienHeader, readAlienCsv } from './csv';
import { defaultAliens, teachingAliens } from './defaults';
import { Loader } from './loader';
import { readRecent, writeRecent } from './recent';
import type { Notice, Problem } from './reports';
import { Roster } from './roster';
import { restore, snapshot, type RosterChunk } from './snapshot';

/** With no example named, a new roster has the twenty defaults. */
export type RosterSeed = { readonly example?: 'teaching' } | undefined;

function defaultRoster(): Roster {
  const roster = new Roster();
  applyChange(roster, addition(roster, defaultAliens()));
  return roster;
}

function teachingRoster(): Roster {
  const loader = new Loader();
  for (const alien of teachingAliens()) loader.add(alien);
  return loader.balanced();
}

export const documentType: DocumentType<
  Roster,
  RosterChange,
  RosterChunk,
  RosterSeed,
  Problem,
  Notice
> = {
  storageVersion: 1,
  create: (seed) => ok({ state: seed?.example ? teachingRoster() : defaultRoster(), notices: [] }),
  recognise: (text) => (findAlienHeader(text) ? 'certain' : recogniseAdn(text)),
  read(text) {
    const header = recogniseAdn(text) === 'certain' ? undefined : findAlienHeader(text);
    return header ? readAlienCsv(text, header) : readAdn(text);
  },
  write: writeAdn,
  snapshot,
  restore,
  apply: applyChange,
  annex: { write: writeRecent, read: readRecent },
};
