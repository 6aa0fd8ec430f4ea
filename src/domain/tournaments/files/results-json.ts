import { defined } from '../../defined';
import { fail } from '../../result';
import { tidyName } from '../../text/names';
import { TOURNAMENT_LIMITS } from '../constants';
import { UNPLAYED, type MatchResult } from '../match-result';
import { lineAt, lineInJson, type JsonPath } from './json-lines';
import { unexpected, type Reading } from './reading';
import { readResult } from './result-words';
import { Season } from './season';

/** The openfootball layout: one list of matches or, in older files, a list of rounds of them. */

interface Listed {
  readonly path: JsonPath;
  readonly match: unknown;
  readonly round?: unknown;
}

function field(value: unknown, key: string): unknown {
  return typeof value === 'object' && value ? (value as Record<string, unknown>)[key] : undefined;
}

function items(value: unknown): unknown[] | undefined {
  return Array.isArray(value) ? value : undefined;
}

/** Older files give a team or a stadium as an object with a name. */
function textOf(value: unknown): string {
  const text = field(value, 'name') ?? value;
  return typeof text === 'string' || typeof text === 'number' ? String(text).trim() : '';
}

function* listMatches(root: unknown): Generator<Listed> {
  for (const [index, match] of items(field(root, 'matches'))?.entries() ?? []) {
    yield { path: ['matches', index], match };
  }
  for (const [at, round] of items(field(root, 'rounds'))?.entries() ?? []) {
    for (const [index, match] of items(field(round, 'matches'))?.entries() ?? []) {
      yield { path: ['rounds', at, 'matches', index], match, round };
    }
  }
}

function resultOf(match: unknown): MatchResult | undefined {
  const status = readResult(textOf(field(match, 'status')));
  if (status?.kind === 'cancelled') return status;
  const score = field(match, 'score');
  if (typeof score === 'string') return readResult(score.trim());
  const fullTime = field(score, 'ft') ??
    items(score) ?? [field(match, 'score1'), field(match, 'score2')];
  const goals = items(fullTime)?.filter((each) => each !== null && each !== undefined);
  if (goals?.length === 0) return status?.kind === 'postponed' ? status : UNPLAYED;
  const [home, away, extra] = (goals ?? []).map((each) => Number(textOf(each) || NaN));
  if (home === undefined || away === undefined || extra !== undefined) return undefined;
  return { kind: 'score', home, away };
}

/** Enough for the teams, the score and the scorers of a match. */
const CONTAINERS_A_MATCH = 30;
const COMMAS_A_MATCH = 60;

/** Where the text passes the limit of matches, found before parsing spends memory on it. */
function excessMatch(text: string): number | undefined {
  let matches = 0;
  let containers = 0;
  let commas = 0;
  for (const { 0: token, index } of text.matchAll(/"team1"\s*:|[{[,]/g)) {
    if (token.length > 1) matches++;
    else if (token === ',') commas++;
    else containers++;
    const size = Math.max(matches, containers / CONTAINERS_A_MATCH, commas / COMMAS_A_MATCH);
    if (size > TOURNAMENT_LIMITS.matches) return index;
  }
  return undefined;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The caller finds the place, which the error does not give in every browser.
    return undefined;
  }
}

export function resemblesResultsJson(text: string): boolean {
  return /^\s*\{/.test(text) && /"(team1|matches)"\s*:/.test(text.slice(0, 10_000));
}

export function readResultsJson(source: string): Reading {
  const excess = excessMatch(source);
  if (excess !== undefined) {
    const line = lineAt(source, excess).number;
    return fail({ code: 'too-many', what: 'matches', limit: TOURNAMENT_LIMITS.matches, line });
  }
  // JSON has no place for the non-breaking spaces that editors leave at the ends of lines.
  const text = source.replace(/\u00A0(?=[ \t\u00A0]{0,80}(\n|$))/g, ' ');
  const root = parse(text);
  if (root === undefined) return fail(unexpected(lineInJson(text), 'json'));

  const paths: JsonPath[] = [];
  const season = new Season((at) => lineInJson(text, defined(paths[at])).number);
  for (const { path, match, round } of listMatches(root)) {
    const result = resultOf(match);
    if (!result) {
      const score = field(match, 'score') === undefined ? path : [...path, 'score'];
      return fail({ code: 'bad-number', what: 'score', line: lineInJson(text, score).number });
    }
    const cell = (key: string): string => textOf(field(match, key));
    const problem = season.add({
      at: paths.push(path) - 1,
      home: cell('team1'),
      away: cell('team2'),
      result,
      round: textOf(round) || cell('round'),
      date: cell('date'),
      time: cell('time'),
      place: cell('ground') || cell('stadium'),
    });
    if (problem) return fail(problem);
  }
  return season.finish(1, tidyName(textOf(root)));
}
