import type { Loaded } from '../../document-type';
import type { Result } from '../../result';
import { contentLines, excerpt, type Line } from '../../text/lines';
import { foldName } from '../../text/names';
import type { Expectation, Notice, Problem } from '../reports';
import type { Tournament } from '../tournament';

export type Reading = Result<Loaded<Tournament, Notice>, Problem>;

export function unexpected(line: Line, expected: Expectation): Problem {
  return { code: 'unexpected', line: line.number, found: excerpt(line.text), expected };
}

export function onLine(line: number, problem: Problem | undefined): Problem | undefined {
  return problem && { ...problem, line };
}

/** Gives the lines that hold something, and then an empty one just past the last, for ever. */
export function lineReader(text: string): () => Line {
  const lines = contentLines(text);
  let last = 0;
  return () => {
    const line = lines.next().value;
    if (line) last = line.number;
    return line ?? { number: last + 1, text: '' };
  };
}

/** In a results file, a lost accent or a stray full stop would split a team in two unnoticed. */
export function similarNameNotices({ participants }: Tournament): Notice[] {
  const seen = new Map<string, string>();
  for (const { name } of participants) {
    const key = foldName(name.normalize('NFKC')).replace(/[\p{P}\s]/gu, '');
    const other = seen.get(key);
    if (other !== undefined) return [{ code: 'similar-names', name, other }];
    seen.set(key, name);
  }
  return [];
}

/** A league keeps a double fixture as given, but it is more often a slip, so it is pointed out. */
export function doubleFixtureNotices({ participants, rounds }: Tournament): Notice[] {
  for (const [index, round] of rounds.entries()) {
    const sides = round.flatMap(({ home, away }) => [home, away]).sort((a, b) => a - b);
    const name = participants[sides.find((side, at) => side === sides[at + 1]) ?? -1]?.name;
    if (name !== undefined) return [{ code: 'plays-twice', name, round: index + 1 }];
  }
  return [];
}
