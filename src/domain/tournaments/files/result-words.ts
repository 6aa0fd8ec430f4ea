import { defined } from '../../defined';
import { foldName } from '../../text/names';
import { SIDES, type ResultKind } from '../constants';
import {
  isPlayed,
  UNPLAYED,
  type Decider,
  type MatchResult,
  type Score,
  type Side,
} from '../match-result';
import type { TournamentNotice } from '../reports';
import { findMatch, nameOf, type Tournament } from '../tournament';

/** The languages in which files name their columns and results. */
export type FileLanguage = 'en' | 'es';

interface Wording extends Record<FileLanguage, string> {
  readonly result: MatchResult;
  /** Other spellings that are read. */
  readonly also: readonly string[];
}

const WORDS: readonly Wording[] = [
  {
    result: UNPLAYED,
    en: 'v',
    es: 'v',
    also: [
      '',
      '-',
      'vs',
      'vs.',
      'tbd',
      'n/a',
      'pendiente',
      '-:-',
      '- : -',
      'unplayed',
      'not played',
      'sin jugar',
      'por jugar',
      'no jugado',
    ],
  },
  {
    result: { kind: 'postponed' },
    en: 'postponed',
    es: 'aplazado',
    also: [
      'p',
      'p-p',
      'p - p',
      'ppd',
      'postp.',
      'suspended',
      'pospuesto',
      'postergado',
      'suspendido',
    ],
  },
  {
    result: { kind: 'cancelled' },
    en: 'cancelled',
    es: 'cancelado',
    also: ['canceled', 'void', 'anulado'],
  },
  { result: { kind: 'outcome', winner: 'home' }, en: 'home win', es: 'gana local', also: ['h'] },
  {
    result: { kind: 'outcome', winner: 'draw' },
    en: 'draw',
    es: 'empate',
    also: ['d', '½-½', '1/2-1/2'],
  },
  {
    result: { kind: 'outcome', winner: 'away' },
    en: 'away win',
    es: 'gana visitante',
    also: ['a'],
  },
  {
    result: { kind: 'forfeit', by: 'home' },
    en: 'home forfeits',
    es: 'no se presenta local',
    also: [],
  },
  {
    result: { kind: 'forfeit', by: 'away' },
    en: 'away forfeits',
    es: 'no se presenta visitante',
    also: [],
  },
  {
    result: { kind: 'forfeit', by: 'both' },
    en: 'both forfeit',
    es: 'no se presenta nadie',
    also: [],
  },
];

const BY_SPELLING = new Map(
  WORDS.flatMap(({ result, en, es, also }) =>
    [en, es, ...also].map((word) => [word, result] as const),
  ),
);

/** A half-time score may follow in brackets. */
const SCORE = /^(\d{1,9})\s*[-–—−:xa]\s*(\d{1,9})(?:\s*\([^()]*\))?$/;
/** A tie-break's points may follow a set in brackets, and a match tie-break may stand in them. */
const SET =
  /[[(]?(\d{1,9}) ?[-−:/] ?(\d{1,9})[\])]?(?: ?\(\d{1,2}\)|(?<=[67].[67]) ?\(\d+-\d+\))?[ ,;]*/g;

const SIDE_WORDS = { en: { home: 'home', away: 'away' }, es: { home: 'local', away: 'visitante' } };
const ENDINGS = {
  en: {
    extraTime: 'aet',
    shootOut: 'pens',
    winner: (side: string) => `${side} through`,
    retired: (side: string) => `${side} retires`,
  },
  es: {
    extraTime: 'prórroga',
    shootOut: 'penaltis',
    winner: (side: string) => `pasa ${side}`,
    retired: (side: string) => `se retira ${side}`,
  },
};
const LANGUAGES = ['en', 'es'] as const;

function identity(result: MatchResult): string {
  if (result.kind === 'outcome') return result.winner;
  return result.kind === 'forfeit' ? `forfeit ${result.by}` : result.kind;
}

const BY_IDENTITY = new Map(WORDS.map((wording) => [identity(wording.result), wording]));

const scoreText = ({ home, away }: Score): string => `${home}-${away}`;

/** "6-4" is a set where sets are kept and a score elsewhere, so the other one says what it is. */
function playText(result: MatchResult, language: FileLanguage, kept: ResultKind): string {
  if (result.kind === 'score') return `${kept === 'sets' ? 'score ' : ''}${scoreText(result)}`;
  if (result.kind !== 'sets') return defined(BY_IDENTITY.get(identity(result)))[language];
  const isAmbiguous = kept !== 'sets' && result.sets.length === 1;
  return `${isAmbiguous ? 'sets ' : ''}${result.sets.map(scoreText).join(' ')}`;
}

export function writeResult(
  result: MatchResult,
  language: FileLanguage,
  kept: ResultKind = 'scores',
): string {
  const [endings, sides] = [ENDINGS[language], SIDE_WORDS[language]];
  const { extraTime, shootOut, winner } = (isPlayed(result) ? result.decider : undefined) ?? {};
  return [
    playText(result, language, kept),
    result.kind === 'sets' && result.retired && endings.retired(sides[result.retired]),
    extraTime && `${endings.extraTime} ${scoreText(extraTime)}`,
    shootOut && `${endings.shootOut} ${scoreText(shootOut)}`,
    winner && endings.winner(sides[winner]),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Takes the endings off a folded text, from the last. */
function splitEndings(whole: string): {
  text: string;
  retired: Side | undefined;
  decider: Decider | undefined;
} {
  let text = whole;
  function take(pattern: string): string[] | undefined {
    const found = new RegExp(`(?:^|,? )${pattern}$`).exec(text);
    if (found) text = text.slice(0, found.index);
    return found?.slice(1);
  }
  const takeSide = (key: 'winner' | 'retired'): Side | undefined =>
    SIDES.find((side) =>
      LANGUAGES.some((language) => take(ENDINGS[language][key](SIDE_WORDS[language][side]))),
    );
  function takeScore(key: 'extraTime' | 'shootOut'): Score | undefined {
    const words = LANGUAGES.map((language) => foldName(ENDINGS[language][key])).join('|');
    const [home, away] = take(`(?:${words}) (\\d{1,9})-(\\d{1,9})`) ?? [];
    return home && away ? { home: Number(home), away: Number(away) } : undefined;
  }
  const [winner, shootOut, extraTime] = [
    takeSide('winner'),
    takeScore('shootOut'),
    takeScore('extraTime'),
  ];
  const retired = takeSide('retired');
  return {
    text,
    retired,
    decider: (winner ?? shootOut ?? extraTime) && { extraTime, shootOut, winner },
  };
}

function readSets(text: string): Score[] | undefined {
  if (text.replace(SET, '')) return undefined;
  return [...text.matchAll(SET)].map(([, home, away]) => ({
    home: Number(home),
    away: Number(away),
  }));
}

function readPlay(text: string, kept: ResultKind): MatchResult | undefined {
  const [, said, rest = text] = /^(score|sets) (.*)$/.exec(text) ?? [];
  const isSets = said ? said === 'sets' : kept === 'sets';
  const [, home, away] = SCORE.exec(rest) ?? [];
  if (home && away && !isSets) return { kind: 'score', home: Number(home), away: Number(away) };
  const known = BY_SPELLING.get(text);
  if (known) return known;
  const sets = readSets(rest) ?? [];
  return sets.length > (isSets ? 0 : 1) ? { kind: 'sets', sets } : undefined;
}

/** A score such as `2-1`, sets such as `6-4 3-6 10-8`, or a result in words, with any decider. */
export function readResult(written: string, kept: ResultKind = 'scores'): MatchResult | undefined {
  const folded = foldName(written).replace(/\s+/g, ' ').replace(/[–—]/g, '-');
  const plain = readPlay(folded, kept);
  if (plain) return plain;
  const { text, retired, decider } = splitEndings(folded);
  const sets = retired && readSets(text.replace(/^sets /, ''));
  const result: MatchResult | undefined = retired
    ? sets && { kind: 'sets', sets, retired }
    : readPlay(text, kept);
  return result && isPlayed(result) ? { ...result, decider } : undefined;
}

/** Names the results of these matches, which no longer stand, as they were entered. */
export function setAsideNotices(
  tournament: Tournament,
  ids: readonly number[],
): TournamentNotice[] {
  const results = ids.map((id) => {
    const { result, playedBy } = defined(findMatch(tournament, id)).match;
    const { home, away } = defined(playedBy);
    const score =
      result.kind === 'score' || result.kind === 'sets'
        ? playText(result, 'en', result.kind === 'sets' ? 'sets' : 'scores')
        : '–';
    return `${nameOf(tournament, home)} ${score} ${nameOf(tournament, away)}`;
  });
  return results.length > 0 ? [{ code: 'set-aside', results }] : [];
}
