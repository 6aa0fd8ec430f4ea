import type { StoredType } from '../document-type';
import { apply, type Change } from './changes';
import { writeClassic } from './files/classic';
import { writeText } from './files/text-writer';
import type { TournamentNotice } from './reports';
import { restore, schema, snapshot, type TournamentChunk } from './stored/schema';
import { version1 } from './stored/version-1';
import { isClassic, type Tournament } from './tournament';

export const storedType: StoredType<Tournament, Change, TournamentChunk, TournamentNotice> = {
  schema,
  migrations: [version1],
  write: (tournament, title) =>
    isClassic(tournament) ? writeClassic(tournament) : writeText(tournament, title),
  snapshot,
  restore: (chunks) => ({ state: restore(chunks), notices: [] }),
  apply,
};
