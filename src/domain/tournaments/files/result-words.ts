import { defined } from '../../defined';
import { foldName } from '../../text/names';
import { UNPLAYED, type MatchResult } from '../match-result';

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
const LONGEST_RESULT = 40;

function identity(result: MatchResult): string {
  if (result.kind === 'outcome') return result.winner;
  return result.kind === 'forfeit' ? `forfeit ${result.by}` : result.kind;
}

const BY_IDENTITY = new Map(WORDS.map((wording) => [identity(wording.result), wording]));

export function writeResult(result: MatchResult, language: FileLanguage): string {
  if (result.kind === 'score') return `${result.home}-${result.away}`;
  return defined(BY_IDENTITY.get(identity(result)))[language];
}

/** A score such as `2-1`, or a result in words. */
export function readResult(text: string): MatchResult | undefined {
  if (text.length > LONGEST_RESULT) return undefined;
  const [, home, away] = SCORE.exec(text) ?? [];
  if (home && away) return { kind: 'score', home: Number(home), away: Number(away) };
  return BY_SPELLING.get(foldName(text).replace(/\s+/g, ' ').replace(/[–—]/g, '-'));
}
