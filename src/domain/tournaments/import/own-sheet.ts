import { defined } from '../../defined';
import { fail, ok, type Result } from '../../result';
import type { Line } from '../../text/lines';
import { apply } from '../changes';
import { editMatch } from '../commands/matches';
import { SIDES } from '../constants';
import { readClassic } from '../files/classic';
import { readResult, writeResult } from '../files/result-words';
import { listedMatches } from '../files/tables-csv';
import { readParticipant, readStageLine } from '../files/text-lines';
import { readText } from '../files/text-reader';
import { isPlayed, type MatchResult } from '../match-result';
import { progressOf } from '../progress';
import type { TournamentProblem } from '../reports';
import type { LiveMatch } from '../stages/module';
import { groupsProblem } from '../stages/round-robin/groups';
import { isClassic, nameOf, namesIn, type Tournament } from '../tournament';
import { countProblem } from '../validation';
import type { Fixture } from './fields';

/** Sheets that we wrote carry, beside their cells, what the cells have no room for. */

/** A league's CSV carries the lines of the text file that its table depends on. */
export function withRules(
  tournament: Tournament,
  lines: readonly Line[],
): Result<Tournament, TournamentProblem> {
  let { participants } = tournament;
  let stage = defined(tournament.stages[0]);
  const given = new Set<string>();
  for (const { number, text } of lines) {
    const read = text.startsWith('participant:')
      ? readParticipant(text)
      : readStageLine(stage, text, namesIn(tournament), given);
    if ('code' in read) return fail({ ...read, line: number });
    if ('kind' in read) stage = read;
    else
      participants = participants.map((each) =>
        each.name === read.name ? { ...each, ...read } : each,
      );
  }
  // Rounds at the end that had no match have no row.
  const rounds =
    stage.kind === 'round-robin' ? stage.adjustments.map(({ round }) => round + 1) : [];
  const roundCount = Math.max(stage.roundCount, ...rounds);
  const problem =
    countProblem('rounds', roundCount) ??
    (stage.kind === 'round-robin' ? groupsProblem(stage) : undefined);
  if (problem) return fail({ ...problem, line: lines[0]?.number ?? 1 });
  return ok({ participants, stages: [{ ...stage, roundCount }, ...tournament.stages.slice(1)] });
}

/** In a stage of sets, a lone score is a set. */
function asKept(result: MatchResult, { stage }: LiveMatch): MatchResult {
  const isLoneSet = result.kind === 'score' && stage.rules.results === 'sets';
  return (isLoneSet && readResult(writeResult(result, 'en'), 'sets')) || result;
}

/** The event as it was exported, unless its text is damaged. */
export function readOwnText(
  lines: readonly string[],
): { state: Tournament; title?: string } | undefined {
  const text = lines.join('\n');
  const read = text.startsWith('recreo') ? readText(text) : readClassic(text);
  return read.ok ? read.value : undefined;
}

/**
 * The event in a sheet's own text, with whatever results and bookings were since typed into its
 * cells. Undefined if matches were added, removed or given other sides.
 */
export function fromOwnText(
  lines: readonly string[],
  fixtures: readonly Fixture[],
): { state: Tournament; title?: string } | undefined {
  const read = readOwnText(lines);
  if (!read) return undefined;
  const { state } = read;
  const before = progressOf({
    ...state,
    stages: state.stages.map((stage) => ({ ...stage, matches: [...stage.matches] })),
  });
  const matches = before.tournament.stages.flatMap((stage) => listedMatches(before, stage));
  const byNumber = new Map(fixtures.map((fixture) => [Number(fixture.number), fixture]));
  if (fixtures.length !== matches.length) return undefined;

  for (const [at, live] of matches.entries()) {
    const fixture = byNumber.get(at + 1);
    const isSameMatch = SIDES.every(
      (side) => typeof live[side] !== 'number' || nameOf(state, live[side]) === fixture?.[side],
    );
    if (!fixture || !isSameMatch) return undefined;
    const told = (result: MatchResult): string => writeResult(result, 'en');
    const booking = { date: '', time: '', place: '' };
    for (const part of ['date', 'time', 'place'] as const)
      booking[part] = fixture.booking[part] ?? '';
    const isMoved = Object.entries(booking).some(
      ([part, value]) => value !== (Reflect.get(live.match.booking ?? {}, part) ?? ''),
    );
    const isRescored = told(fixture.result) !== told(live.result);
    if (!isMoved && !isRescored) continue;
    const isPlainOutcome = !isPlayed(fixture.result) || fixture.result.kind === 'outcome';
    if (isClassic(state) && (isMoved || !isPlainOutcome)) return undefined;
    const edit = {
      ...(isRescored && { result: asKept(fixture.result, live) }),
      ...(isMoved && { booking }),
    };
    const edited = editMatch(progressOf(state), live.match.id, edit);
    if (!edited.ok) return undefined;
    if (edited.value.change) apply(state, edited.value.change);
  }
  return read;
}
