import { withPlainDigits } from '../../tables/sheet';
import { foldName } from '../../text/names';
import { readResult } from '../files/result-words';
import {
  CANCELLED,
  isPlayed,
  leaderOf,
  UNPLAYED,
  type Decider,
  type MatchResult,
  type Score,
} from '../match-result';

/** Results as other people's sheets spell them. Our own spellings are in `files/result-words.ts`. */

/** What a cell says of a match besides its score. `awarded` and `retired` do not say whose. */
export type MatchStatus = 'played' | 'unplayed' | 'postponed' | 'cancelled' | 'awarded' | 'retired';

const STATUSES: readonly (readonly [RegExp, MatchStatus])[] = [
  [/\b(cancel+(ed|ado|ada)|canc|void|anulad[oa]|abandoned)\b/, 'cancelled'],
  [
    /\b(postponed|postp|ppd|suspended|aplazad[oa]|pospuest[oa]|postergad[oa]|suspendid[oa])\b/,
    'postponed',
  ],
  [
    /\b(walk ?over|w[./]?o|forfeit(ed)?|awarded|awd|incomparecencia|no presentad[oa]|n\.?p)\b/,
    'awarded',
  ],
  [/\b(ret|retired|retirad[oa]|abandono)\b/, 'retired'],
  [
    /^(false|falso|no|n|0|ns)$|\b(scheduled|timed|upcoming|pending|fixture|unplayed|not (played|started)|programad[oa]|pendiente|previsto|(sin|por) jugar|no (jugad|disputad)[oa])\b/,
    'unplayed',
  ],
  [
    /^(true|verdadero|yes|y|si|s|1|x|ft|final)$|\b(played|finished|complete(d)?|full.time|finalizad[oa]|terminad[oa]|jugad[oa]|disputad[oa])\b/,
    'played',
  ],
];

/** In a column of comments, a bare "no" or "1" is about something else. */
export function statusIn(cell: string, isYesOrNo = false): MatchStatus | undefined {
  const text = foldName(cell);
  if (!isYesOrNo && /^(no?|yes|y|si?|[01x])$/.test(text)) return undefined;
  return STATUSES.find(([pattern]) => pattern.test(text))?.[1];
}

/** What stands where a score will be. */
export function isNoScore(cell: string): boolean {
  return /^(|[-–—?_:*x ]+|\(\*\)|vs?\.?|tb[acd]|(n\/?a|null|nan)(-(n\/?a|null|nan))?)$/i.test(cell);
}

const PAIR = String.raw`(\d{1,3}) ?[-:] ?(\d{1,3})`;
const EXTRA_TIME = String.raw`(?:a\.? ?e\.? ?t\.?|e\.?t\.?|o\.?t\.?|after extra time|(?:tras (?:la )?)?prorroga|pr\.?|t\.? ?s\.?)`;
const SHOOT_OUT = String.raw`(?:on )?(?:en )?(?:penalties|penalt[ie]s|penales|pens?\.?|p\.?s\.?o?\.?|p\.?)`;

/** Takes the first score that stands beside `word`, before or after it, out of the text. */
function take(text: string, word: string): [Score | undefined, string] {
  const patterns = [
    `${PAIR} ?${word}(?![a-z]| ?:? ?\\d+ ?[-:] ?\\d+\\)?$)`,
    `(?<![a-z])${word}:? ?${PAIR}`,
    `${PAIR} ?${word}(?![a-z])`,
  ];
  const found = patterns.map((pattern) => new RegExp(pattern).exec(text)).find(Boolean);
  if (!found) return [undefined, text];
  return [{ home: Number(found[1]), away: Number(found[2]) }, text.replace(found[0], ' ')];
}

function scoresIn(text: string): Score[] | undefined {
  const pairs = new RegExp(PAIR, 'g');
  if (/[^\s(),;[\]]/.test(text.replace(pairs, ''))) return undefined;
  return [...text.matchAll(pairs)].map(([, home, away]) => ({
    home: Number(home),
    away: Number(away),
  }));
}

function scored(score: Score, { extraTime, shootOut }: Decider): MatchResult {
  // Where only the score after extra time is given, it is the match's.
  const hasOwnScore = extraTime && extraTime.home >= score.home && extraTime.away >= score.away;
  const decider = {
    ...(hasOwnScore && extraTime !== score && { extraTime }),
    ...(shootOut && { shootOut }),
  };
  return { kind: 'score', ...score, ...(Object.keys(decider).length > 0 && { decider }) };
}

/** "1-1 (4-2 pen.)", "2-1 a.e.t.", "4-2 pen. 3-3 a.e.t. (2-2, 2-0)" and "(4) 1-1 (2)". */
function readDecided(text: string): MatchResult | undefined {
  const [, first, home, away, second] = /^\((\d+)\) ?(\d+) ?- ?(\d+) ?\((\d+)\)$/.exec(text) ?? [];
  if (first) {
    const shootOut = { home: Number(first), away: Number(second) };
    return scored({ home: Number(home), away: Number(away) }, { shootOut });
  }
  const [shootOut, rest] = take(text, SHOOT_OUT);
  const [extraTime, left] = take(
    rest.replace(new RegExp(`\\( ?(${EXTRA_TIME}) ?\\)`), '$1'),
    EXTRA_TIME,
  );
  const [fullTime, other] = scoresIn(left) ?? [];
  // After extra time, a lone score in brackets may be that at half time. Full time was level.
  const isFullTime = fullTime && (!extraTime || leaderOf(fullTime) === 'draw');
  const score = isFullTime ? fullTime : extraTime;
  if (!score || !scoresIn(left)) return undefined;
  if (shootOut ?? extraTime) return scored(score, { extraTime, shootOut });
  // What follows a draw in brackets is a shoot-out if it cannot be the score at half time.
  const isShootOut =
    other &&
    left.includes('(') &&
    leaderOf(score) === 'draw' &&
    leaderOf(other) !== 'draw' &&
    Math.max(other.home, other.away) > score.home;
  return isShootOut ? scored(score, { shootOut: other }) : undefined;
}

const CHESS: Readonly<Record<string, MatchResult>> = {
  '0.5-0.5': { kind: 'outcome', winner: 'draw' },
  '0,5-0,5': { kind: 'outcome', winner: 'draw' },
  '½-½': { kind: 'outcome', winner: 'draw' },
  '1/2-1/2': { kind: 'outcome', winner: 'draw' },
  tablas: { kind: 'outcome', winner: 'draw' },
  '+/-': { kind: 'forfeit', by: 'away' },
  '+--': { kind: 'forfeit', by: 'away' },
  '-/+': { kind: 'forfeit', by: 'home' },
  '--+': { kind: 'forfeit', by: 'home' },
  '-/-': { kind: 'forfeit', by: 'both' },
};

const AWARDED_OR_RETIRED =
  /[([]?\b(walk ?over|w[./]?o|awarded|awd|ret|retired|retirad[oa]|abandono)\b\.?[)\]]?/;

/** A cell's result, its first figure for the first side. Undefined if it is no result. */
export function readSheetResult(cell: string): MatchResult | undefined {
  // Spreadsheets turn 2-1 into a date, and people stop them by writing '2-1 or ="2-1".
  const bare = withPlainDigits(cell).replace(/^'|^="(.*)"$/, '$1');
  const text = foldName(bare).replace(/[–—−]/g, '-').replace(/\s+/g, ' ');
  const key = text.replaceAll(' ', '');
  if (Object.hasOwn(CHESS, key)) return CHESS[key];
  if (isNoScore(bare)) return UNPLAYED;
  const figures = text.replace(AWARDED_OR_RETIRED, '').trim();
  const read =
    (text.includes('(') ? readDecided(figures) : undefined) ??
    readResult(text) ??
    readResult(figures) ??
    readDecided(figures);
  if (read && isPlayed(read)) return read;
  const status = statusIn(text);
  if (status === 'cancelled') return CANCELLED;
  if (status === 'postponed' || status === 'unplayed') return { kind: status };
  return read;
}

/** One side's figure: "2", "2.0", or "1 (4)" with its shoot-out. */
export function readFigure(cell: string): { score: number; shootOut?: number } | undefined {
  const [, before, score, after] =
    /^(?:\((\d{1,3})\) ?)?(\d{1,9})(?:[.,]0+)?(?: ?\((\d{1,3})\))?$/.exec(withPlainDigits(cell)) ??
    [];
  if (score === undefined) return undefined;
  const shootOut = before ?? after;
  return { score: Number(score), ...(shootOut && { shootOut: Number(shootOut) }) };
}

export function withDecider(result: MatchResult, more: Decider): MatchResult {
  if (result.kind !== 'score' || !(more.extraTime ?? more.shootOut)) return result;
  return scored(
    { home: result.home, away: result.away },
    {
      extraTime: more.extraTime ?? result.decider?.extraTime,
      shootOut: more.shootOut ?? result.decider?.shootOut,
    },
  );
}
