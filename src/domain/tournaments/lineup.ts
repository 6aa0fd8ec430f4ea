import type { Loaded } from '../document-type';
import { fail, ok, type Result } from '../result';
import { contentLines } from '../text/lines';
import { tidyName } from '../text/names';
import { leagueReason } from './constants';
import type { Outcome } from './match-result';
import type { Notice, Problem } from './reports';
import { generate } from './schedule';
import { CLASSIC_SETTINGS, leagueSettings, type Match, type Tournament } from './tournament';
import { countProblem, nameProblem, similarNameNotices } from './validation';

export interface Seed {
  /** One name a line, as typed or pasted. */
  readonly names: string;
  readonly scores: boolean;
  /** For an example that is already under way: how its first rounds went. */
  readonly played?: readonly (readonly Outcome[])[];
}

/** The names in a box of names. A problem carries the line of the box. */
export function readNames(text: string): Result<string[], Problem> {
  const names: string[] = [];
  const taken = new Set<string>();
  for (const line of contentLines(text)) {
    const name = tidyName(line.text);
    const problem = countProblem('participants', names.length + 1) ?? nameProblem(name, taken);
    if (problem) return fail({ ...problem, line: line.number });
    names.push(name);
    taken.add(name);
  }
  return names.length < 2 ? fail({ code: 'too-few', count: names.length }) : ok(names);
}

/** A new tournament: classic, unless the names or the wish for scores call for a league. */
export function create(seed: Seed): Result<Loaded<Tournament, Notice>, Problem> {
  const names = readNames(seed.names);
  if (!names.ok) return names;
  const count = names.value.length;
  const reason = leagueReason(count, seed.scores);
  const pairing = reason ? 'berger' : 'classic';
  const rounds = generate(pairing, count, 1).map((round, index) =>
    round.map((match, at): Match => {
      const winner = seed.played?.[index]?.[at];
      return winner ? { ...match, result: { kind: 'outcome', winner } } : match;
    }),
  );
  const participants = names.value.map((name) => ({ name }));
  const notices: Notice[] = reason ? [{ code: 'league', reason }] : [];
  return ok({
    state: {
      rules: reason ? 'league' : 'classic',
      pairing,
      legs: 1,
      participants,
      settings: reason ? leagueSettings(seed.scores) : CLASSIC_SETTINGS,
      adjustments: [],
      rounds,
    },
    notices: [...notices, ...similarNameNotices(participants)],
  });
}
