import type { Loaded } from '../../document-type';
import type { Result } from '../../result';
import { contentLines, excerpt, type Line } from '../../text/lines';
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

/** A league keeps a double fixture as given, but it is more often a slip, so it is pointed out. */
export function doubleFixtureNotices({ participants, rounds }: Tournament): Notice[] {
  for (const [index, round] of rounds.entries()) {
    const sides = round.flatMap(({ home, away }) => [home, away]).sort((a, b) => a - b);
    const name = participants[sides.find((side, at) => side === sides[at + 1]) ?? -1]?.name;
    if (name !== undefined) return [{ code: 'plays-twice', name, round: index + 1 }];
  }
  return [];
}
