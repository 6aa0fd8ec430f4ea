import { defined } from '../../defined';
import type { Resemblance } from '../../document-type';
import { fail, ok, type Result } from '../../result';
import { excerpt, firstLines, type Line } from '../../text/lines';
import { tidyName } from '../../text/names';
import { CLASSIC_MAX, OUTCOMES } from '../constants';
import type { Slot } from '../match';
import { isDecided, UNPLAYED, type MatchResult, type Outcome } from '../match-result';
import type { LeagueReason, TournamentNotice, TournamentProblem } from '../reports';
import { CLASSIC, OUTCOMES_LEAGUE } from '../stages/round-robin/round-robin';
import { pairKey } from '../stages/round-robin/schedule';
import { positionOf, type Tournament } from '../tournament';
import { countProblem, nameProblem } from '../validation';
import { leagueOf, lineReader, unexpected, type ListedMatch, type Reading } from './reading';

const POINTS: Record<Outcome, string> = { home: '3 0', draw: '1 1', away: '0 3' };
const OPENING_LINES = 2;
const WHOLE_NUMBER = /^\d{1,9}$/;
const MATCH_LINE = /^(\d{1,9})\s+(\d{1,9})(?:\s+(.+))?$/;

const hasResult = (round: readonly ListedMatch[]): boolean =>
  round.some(({ result }) => isDecided(result));
const isComplete = (round: readonly ListedMatch[]): boolean =>
  round.every(({ result }) => isDecided(result));

export function writeClassic({ participants, stages }: Tournament): string {
  const { matches, roundCount } = defined(stages[0]);
  const numberOf = (slot: Slot): number =>
    positionOf(participants, 'id' in slot ? slot.id : -1) + 1;
  const unfinished = new Set(
    matches.filter(({ result }) => !isDecided(result)).map(({ round }) => round),
  );
  return [
    participants.length,
    roundCount - unfinished.size,
    ...participants.map(({ name }) => name),
    ...matches.map(
      ({ home, away, result }) =>
        `${numberOf(home)} ${numberOf(away)}${result.kind === 'outcome' ? ` ${POINTS[result.winner]}` : ''}`,
    ),
    '',
  ].join('\n');
}

/** The two opening numbers settle it, whatever the names look like. A damaged file has one left. */
export function recogniseClassic(text: string): Resemblance {
  const numbers = firstLines(text, OPENING_LINES).filter((line) => /^-?\d{1,9}$/.test(line.text));
  if (numbers.filter((line) => line.text.length <= 3).length === OPENING_LINES) return 'certain';
  return numbers.length > 0 ? 'likely' : 'no';
}

function readNames(next: () => Line, count: number): Result<Line[], TournamentProblem> {
  const names: Line[] = [];
  const taken = new Set<string>();
  while (names.length < count) {
    const line = next();
    if (!line.text) return fail(unexpected(line, 'name'));
    const name = tidyName(line.text);
    const problem = nameProblem(name, taken);
    if (problem) return fail({ ...problem, line: line.number });
    names.push({ number: line.number, text: name });
    taken.add(name);
  }
  return ok(names);
}

function readMatch(line: Line, count: number): Result<ListedMatch, TournamentProblem> {
  const [, home, away, points] = MATCH_LINE.exec(line.text) ?? [];
  if (home === undefined || away === undefined) return fail(unexpected(line, 'classic-match'));
  const found = [home, away].find((number) => Number(number) < 1 || Number(number) > count);
  if (found !== undefined) return fail({ code: 'out-of-range', line: line.number, found, count });
  let result: MatchResult = UNPLAYED;
  if (points !== undefined) {
    const written = excerpt(points).replace(/\s+/g, ' ');
    const winner = OUTCOMES.find((outcome) => POINTS[outcome] === written);
    if (!winner) return fail(unexpected({ ...line, text: points }, 'classic-result'));
    result = { kind: 'outcome', winner };
  }
  return ok({ home: Number(home) - 1, away: Number(away) - 1, result });
}

/** Nobody twice in a round and no pair twice, over the right number of lines, is a round robin. */
function readRounds(
  next: () => Line,
  names: readonly Line[],
): Result<ListedMatch[][], TournamentProblem> {
  const count = names.length;
  const nameAt = (participant: number): string => defined(names[participant]).text;
  const lineOfPair = new Map<number, number>();
  const rounds: ListedMatch[][] = [];
  for (let round = 1; round < count; round++) {
    const matches: ListedMatch[] = [];
    const playing = new Set<number>();
    while (matches.length < count / 2) {
      const source = next();
      const line = source.number;
      if (!source.text) {
        const expected = (count * (count - 1)) / 2;
        return fail({ code: 'missing-matches', line, found: lineOfPair.size, expected });
      }
      const match = readMatch(source, count);
      if (!match.ok) return match;
      const { home, away } = match.value;
      if (home === away) return fail({ code: 'plays-itself', line, name: nameAt(home) });
      const firstLine = lineOfPair.get(pairKey(match.value, count));
      if (firstLine !== undefined) {
        return fail({
          code: 'repeated-pair',
          line,
          home: nameAt(home),
          away: nameAt(away),
          firstLine,
        });
      }
      const busy = [home, away].find((side) => playing.has(side));
      if (busy !== undefined)
        return fail({ code: 'twice-in-round', line, name: nameAt(busy), round });
      lineOfPair.set(pairKey(match.value, count), line);
      playing.add(home).add(away);
      matches.push(match.value);
    }
    rounds.push(matches);
  }
  const extra = next();
  return extra.text ? fail(unexpected(extra, 'file-end')) : ok(rounds);
}

/**
 * With names missing, the first matches are taken for them. A name may look like a match, though,
 * so it is blamed only if the whole schedule can be read from its line on.
 */
function matchTakenForName(text: string, names: readonly Line[]): Line | undefined {
  const index = names.findLastIndex((name) => !MATCH_LINE.test(name.text)) + 1;
  const next = lineReader(text);
  for (let passed = 0; passed < OPENING_LINES + index; passed++) next();
  return readRounds(next, names).ok ? names[index] : undefined;
}

function reasonForLeague(
  count: number,
  rounds: readonly ListedMatch[][],
): LeagueReason | undefined {
  if (count > CLASSIC_MAX) return 'many';
  const unfinished = rounds.findIndex((round) => !isComplete(round));
  return unfinished >= 0 && rounds.slice(unfinished + 1).some(hasResult)
    ? 'out-of-order'
    : undefined;
}

function participantCountProblem(count: number): TournamentProblem | undefined {
  if (count < 2) return { code: 'too-few', count };
  return countProblem('group', count) ?? (count % 2 ? { code: 'odd-count', count } : undefined);
}

export function readClassic(text: string): Reading {
  const next = lineReader(text);
  const first = next();
  if (!WHOLE_NUMBER.test(first.text)) return fail(unexpected(first, 'participant-count'));
  const count = Number(first.text);
  const problem = participantCountProblem(count);
  if (problem) return fail({ ...problem, line: first.number });
  const second = next();
  if (!WHOLE_NUMBER.test(second.text)) return fail(unexpected(second, 'complete-rounds'));

  const names = readNames(next, count);
  if (!names.ok) return names;
  const rounds = readRounds(next, names.value);
  if (!rounds.ok) {
    const impostor = matchTakenForName(text, names.value);
    return impostor ? fail(unexpected(impostor, 'name')) : rounds;
  }

  const notices: TournamentNotice[] = [];
  const reason = reasonForLeague(count, rounds.value);
  if (reason) notices.push({ code: 'league', reason });
  const stated = Number(second.text);
  const actual = rounds.value.filter(isComplete).length;
  if (stated !== actual) notices.push({ code: 'round-count', line: second.number, stated, actual });
  const state = leagueOf(
    reason ? OUTCOMES_LEAGUE : CLASSIC,
    names.value.map(({ text: name }) => name),
    rounds.value,
  );
  return ok({ state, notices });
}
