import { inChunks } from '../chunks';
import type { DocumentType, Resemblance } from '../document-type';
import { firstLines } from '../text/lines';
import { apply, copy, type Change } from './changes';
import { readClassic, recogniseClassic, writeClassic } from './files/classic';
import { readLeague } from './files/league-reader';
import { writeLeague } from './files/league-writer';
import type { Reading } from './files/reading';
import { findResultsHeader, readResultsCsv } from './files/results-csv';
import { readResultsJson, resemblesResultsJson } from './files/results-json';
import { create, type Seed } from './lineup';
import type { Notice, Problem } from './reports';
import type { Match, Tournament } from './tournament';

const ROUNDS_IN_A_CHUNK = 16;

/** A level's header or an alien's figures. The names in those files may read like our headings. */
const OPENS_ANOTHER_KIND = /^recreo\s+level\b|^[^;]*(;\s*\d+\s*){7}(;|$)/i;

/** The first chunk holds all but the rounds, and their number, to tell when some are lost. */
export type Chunk =
  | { readonly head: Omit<Tournament, 'rounds'>; readonly roundCount: number }
  | { readonly rounds: Match[][] };

function resemblesLeague(text: string): boolean {
  return /^recreo\s+tournament\b/i.test(firstLines(text, 1)[0]?.text ?? '');
}

function recognise(text: string): Resemblance {
  if (OPENS_ANOTHER_KIND.test(firstLines(text, 1)[0]?.text ?? '')) return 'no';
  if (resemblesLeague(text) || resemblesResultsJson(text) || findResultsHeader(text))
    return 'certain';
  return recogniseClassic(text);
}

function read(text: string): Reading {
  if (resemblesLeague(text)) return readLeague(text);
  if (resemblesResultsJson(text)) return readResultsJson(text);
  const header = findResultsHeader(text);
  if (!header) return readClassic(text);
  // A classic participant may be called "Home, Away", and a table may have a year for its title.
  const classic = readClassic(text);
  return classic.ok || recogniseClassic(text) === 'certain'
    ? classic
    : readResultsCsv(text, header);
}

function snapshot(tournament: Tournament): Chunk[] {
  const { rounds, ...head } = copy(tournament);
  return [
    { head, roundCount: rounds.length },
    ...inChunks(rounds, ROUNDS_IN_A_CHUNK).map((some) => ({ rounds: some })),
  ];
}

function restore([first, ...rest]: Chunk[]): Tournament {
  if (!first || !('head' in first)) throw new Error('The tournament has lost its first chunk');
  const rounds = rest.flatMap((chunk) => ('rounds' in chunk ? chunk.rounds : []));
  const { participants } = first.head;
  const isSound = ({ home, away, result }: Match): boolean =>
    home in participants && away in participants && 'kind' in result;
  if (rounds.length !== first.roundCount || !rounds.every((round) => round.every(isSound))) {
    throw new Error('The rounds of the tournament are damaged');
  }
  return copy({ ...first.head, rounds });
}

export const documentType: DocumentType<Tournament, Change, Chunk, Seed, Problem, Notice> = {
  storageVersion: 1,
  create,
  recognise,
  read,
  write: (tournament, title) =>
    tournament.rules === 'classic' ? writeClassic(tournament) : writeLeague(tournament, title),
  snapshot,
  restore,
  apply,
};
