import { fail, ok } from '../../result';
import { readHeader } from '../../text/header';
import { excerpt, type Line } from '../../text/lines';
import { tidyName } from '../../text/names';
import { isDate, isTime } from '../calendar';
import { TIE_BREAKS } from '../constants';
import type { Problem } from '../reports';
import { withPairing } from '../schedule';
import {
  booked,
  leagueSettings,
  type Adjustment,
  type Match,
  type Participant,
  type Settings,
} from '../tournament';
import {
  adjustmentProblem,
  countProblem,
  legsProblem,
  lengthProblem,
  nameProblem,
  resultProblem,
  settingsProblem,
} from '../validation';
import { LEAGUE_FORMAT, LEAGUE_VERSION } from './league-writer';
import { doubleFixtureNotices, lineReader, onLine, unexpected, type Reading } from './reading';
import { readResult } from './result-words';

/** Far more than three names at their longest, escaped. */
const LONGEST_LINE = 4_000;
const ROUND_HEADING = /^round\s+(\d{1,9})$/i;
const NUMBER = /^[-+]?\d{1,9}(\.\d{1,9})?$/;

/** Splits at the bars that no backslash protects. */
function splitFields(text: string): string[] {
  const fields: string[] = [];
  let field = '';
  for (const [token] of text.matchAll(/\\[\\|]|[\\|]|[^\\|]+/g)) {
    if (token === '|') {
      fields.push(field);
      field = '';
    } else {
      field += /^\\[\\|]$/.test(token) ? token.slice(1) : token;
    }
  }
  return [...fields, field].map(tidyName);
}

function toNumber(text = ''): number {
  return NUMBER.test(text) ? Number(text) : NaN;
}

/** The settings that a line changes: none when its value cannot be read. */
const SETTING_READERS = new Map<string, (words: string[]) => Partial<Settings> | false>([
  [
    'results',
    ([word]) => (word === 'scores' || word === 'outcomes') && { scores: word === 'scores' },
  ],
  [
    'points',
    ([win, draw, loss, extra]) =>
      extra === undefined && {
        points: { win: toNumber(win), draw: toNumber(draw), loss: toNumber(loss) },
      },
  ],
  ['forfeit score', (words) => ({ forfeitScore: toNumber(words.join(' ')) })],
  ['rank by', ([word]) => (word === 'points' || word === 'points-per-match') && { rankBy: word }],
  [
    'tie-breaks',
    (words) => {
      const tieBreaks = [...new Set(words)].flatMap((word) =>
        TIE_BREAKS.filter((each) => each === word),
      );
      return tieBreaks.length === words.length && { tieBreaks };
    },
  ],
]);

/** A league as far as it has been read. Each method takes one line and returns its problem. */
class Draft {
  title = '';
  legs = 1;
  settings = leagueSettings(true);
  readonly participants: Participant[] = [];
  readonly adjustments: { readonly line: Line; readonly adjustment: Adjustment }[] = [];
  readonly rounds: Match[][] = [];
  readonly #numbers = new Map<string, number>();
  readonly #settled = new Set<string>();
  #matches = 0;

  read(line: Line): Problem | undefined {
    const round = this.rounds.at(-1);
    if (line.text.length > LONGEST_LINE)
      return unexpected(line, round ? 'league-match' : 'setting');
    const heading = ROUND_HEADING.exec(line.text);
    if (!heading) return round ? this.#readMatch(line, round) : this.#readSetting(line);
    if (Number(heading[1]) !== this.rounds.length + 1) return unexpected(line, 'round-heading');
    const count = this.participants.length;
    return count < 2 ? { code: 'too-few', count } : countProblem('rounds', this.rounds.push([]));
  }

  #readSetting(line: Line): Problem | undefined {
    const colon = line.text.indexOf(':');
    const key = line.text.slice(0, Math.max(colon, 0)).trim().toLowerCase();
    const value = line.text.slice(colon + 1).trim();
    if (key === 'participant') return this.#readParticipant(line, splitFields(value));
    if (key === 'adjustment') return this.#readAdjustment(line, splitFields(value));
    if (this.#settled.has(key)) return unexpected(line, 'setting');
    this.#settled.add(key);
    if (key === 'title') {
      this.title = tidyName(value);
      return undefined;
    }
    if (key === 'legs') {
      this.legs = toNumber(value);
      return legsProblem(this.legs);
    }
    const reader = SETTING_READERS.get(key);
    if (!reader) return unexpected(line, 'setting');
    const changed = reader(value.toLowerCase().match(/[^\s,]+/g) ?? []);
    if (!changed) return unexpected(line, 'setting-value');
    this.settings = { ...this.settings, ...changed };
    return settingsProblem(this.settings);
  }

  #readParticipant(line: Line, [name = '', withdrawal, extra]: string[]): Problem | undefined {
    const problem = nameProblem(name, this.#numbers);
    if (problem) return problem;
    const withdrawn = withdrawal === 'void' || withdrawal === 'award';
    if (extra || (withdrawal && !withdrawn)) return unexpected(line, 'withdrawal');
    this.#numbers.set(name, this.participants.length);
    return countProblem(
      'participants',
      this.participants.push(withdrawn ? { name, withdrawal } : { name }),
    );
  }

  #readAdjustment(line: Line, fields: string[]): Problem | undefined {
    const [name = '', points, heading = '', reason = '', extra] = fields;
    const round = Number(ROUND_HEADING.exec(heading)?.[1]) - 1;
    if (extra || !(round >= 0)) return unexpected(line, 'adjustment');
    const participant = this.#numbers.get(name);
    if (participant === undefined) return { code: 'unknown-name', name: excerpt(name) };
    const adjustment = { participant, points: toNumber(points), round, reason };
    return (
      adjustmentProblem(adjustment) ??
      countProblem('adjustments', this.adjustments.push({ line, adjustment }))
    );
  }

  #readMatch(line: Line, round: Match[]): Problem | undefined {
    const [homeName, outcome = '', awayName, date, time, place = '', extra] = splitFields(
      line.text,
    );
    if (!homeName || !awayName || extra) return unexpected(line, 'league-match');
    const home = this.#numbers.get(homeName);
    const away = this.#numbers.get(awayName);
    if (home === undefined) return { code: 'unknown-name', name: excerpt(homeName) };
    if (away === undefined) return { code: 'unknown-name', name: excerpt(awayName) };
    if (home === away) return { code: 'plays-itself', name: homeName };
    const result = readResult(outcome);
    if (!result) return unexpected({ ...line, text: outcome }, 'league-result');
    if (date && !isDate(date)) return unexpected({ ...line, text: date }, 'date');
    if (time && !isTime(time)) return unexpected({ ...line, text: time }, 'time');
    round.push(booked({ home, away, result }, { date, time, place }));
    return (
      resultProblem(result) ?? lengthProblem(place) ?? countProblem('matches', ++this.#matches)
    );
  }

  /** What can only be checked at the end. */
  finish(): Problem | undefined {
    const { legs, rounds } = this;
    if (this.#matches === 0) return { code: 'no-matches' };
    if (rounds.length % legs !== 0) return { code: 'uneven-legs', rounds: rounds.length, legs };
    const late = this.adjustments.find(({ adjustment }) => adjustment.round >= rounds.length);
    return late && unexpected(late.line, 'adjustment');
  }
}

export function readLeague(text: string): Reading {
  const next = lineReader(text);
  const header = next();
  const version = readHeader(header.text, LEAGUE_FORMAT);
  if (version === undefined) return fail(unexpected(header, 'league-header'));
  if (version > LEAGUE_VERSION)
    return fail({ code: 'newer-version', line: header.number, version });

  const draft = new Draft();
  let line = next();
  // The last line is what tells a whole file from one that was cut short.
  for (; line.text.toLowerCase() !== 'end'; line = next()) {
    const problem = line.text
      ? onLine(line.number, draft.read(line))
      : unexpected(line, 'end-line');
    if (problem) return fail(problem);
  }
  const problem = draft.finish();
  if (problem) return fail({ line: line.number, ...problem });
  const extra = next();
  if (extra.text) return fail(unexpected(extra, 'file-end'));

  const { title, legs, settings, participants, rounds } = draft;
  const adjustments = draft.adjustments.map(({ adjustment }) => adjustment);
  const state = withPairing({ rules: 'league', legs, participants, settings, adjustments, rounds });
  return ok({ state, notices: doubleFixtureNotices(state), ...(title && { title }) });
}
