import type { DocumentType, Resemblance } from '../document-type';
import { firstLines } from '../text/lines';
import type { Change } from './changes';
import { create, type TournamentSeed } from './create';
import { readClassic, recogniseClassic } from './files/classic';
import type { Reading } from './files/reading';
import { readText } from './files/text-reader';
import type { TournamentNotice, TournamentProblem } from './reports';
import { isTrf } from './stages/swiss/trf/read-trf';
import { openTrf } from './stages/swiss/trf/trf-tournament';
import type { TournamentChunk } from './stored/schema';
import { storedType } from './stored-type';
import type { Tournament } from './tournament';

/** A level's header or an alien's figures. The names in those files may read like our headings. */
const OPENS_ANOTHER_KIND = /^recreo\s+level\b|^[^;]*(;\s*\d+\s*){7}(;|$)/i;

function resemblesText(text: string): boolean {
  return /^recreo\s+tournament\b/i.test(firstLines(text, 1)[0]?.text ?? '');
}

function recognise(text: string): Resemblance {
  if (OPENS_ANOTHER_KIND.test(firstLines(text, 1)[0]?.text ?? '')) return 'no';
  return resemblesText(text) || isTrf(text) ? 'certain' : recogniseClassic(text);
}

function read(text: string): Reading {
  if (resemblesText(text)) return readText(text);
  return isTrf(text) ? openTrf(text) : readClassic(text);
}

export const documentType: DocumentType<
  Tournament,
  Change,
  TournamentChunk,
  TournamentSeed,
  TournamentProblem,
  TournamentNotice
> = { ...storedType, create, recognise, read };
