import { wordsOf } from '../../tables/sheet';
import type { Side } from '../match-result';
import type { ResultField } from './fields';

/** A heading is read by its words, so that "Goles del equipo local" needs no entry of its own. */

const listOf = (words: string): Set<string> => new Set(words.split(' '));

const SIDE_WORDS = {
  home: listOf('home host local locales casa white blancas h l 1'),
  away: listOf(
    'away visitor visitors visiting guest road visitante visitantes visita fuera black negras v 2',
  ),
  winner: listOf('winner winning ganador ganadora vencedor'),
  loser: listOf('loser losing perdedor perdedora'),
};

const TEAM_WORDS = listOf('team equipo player jugador jugadora pair pareja side club name nombre');
const FILLERS = listOf('of the de del la el neutral match game partido n no num numero');

/** Football's abbreviations, in words. */
const CODES: Readonly<Record<string, string>> = {
  fthg: 'home goals',
  ftag: 'away goals',
  hg: 'home goals',
  ag: 'away goals',
  gl: 'local goles',
  gv: 'visitante goles',
  hthg: 'home ht',
  htag: 'away ht',
  ftr: 'result',
  hometeam: 'home',
  awayteam: 'away',
};

export interface Heading {
  readonly side: Side | 'winner' | 'loser' | undefined;
  /** Its other words, such as `goals`. Empty for a side's name. */
  readonly subject: string;
}

export function readHeading(heading: string): Heading {
  const all = wordsOf(heading).flatMap((word) =>
    Object.hasOwn(CODES, word) ? (CODES[word]?.split(' ') ?? []) : word,
  );
  // "Team A" and "Team B" are sides, but "Goals A" beside "Goals H" is the away side's.
  const isLettered = all.length > 1 && /^[ab]$/.test(all.at(-1) ?? '');
  const words = isLettered ? all.with(-1, all.at(-1) === 'a' ? '1' : '2') : all;
  const sides = Object.keys(SIDE_WORDS) as (keyof typeof SIDE_WORDS)[];
  const named = sides.filter((each) => words.some((word) => SIDE_WORDS[each].has(word)));
  const side = named.length === 1 && !/^set \d$/.test(words.join(' ')) ? named[0] : undefined;
  const isPlain = (word: string): boolean =>
    TEAM_WORDS.has(word) || FILLERS.has(word) || (side !== undefined && SIDE_WORDS[side].has(word));
  return { side, subject: words.filter((word) => !isPlain(word)).join(' ') };
}

/** Figures that are not the result, whatever they look like. */
const NOT_THE_SCORE =
  /\b(ht|htr|half|halftime|descanso|cod|code|codigo|id|odds|cuota|shots?|tiros|corners?|cards?|tarjetas|fouls|faltas|xg|elo|rating|rtg|rank|seed|pos|duration|duracion)\b/;
const SHOOT_OUT = /\b(pens?|penalties|penaltis|penales|shoot ?out|pso)\b/;

/** How surely a pair of columns with this subject holds the score: 3 is sure, and 0 is surely not. */
export function scoreRank(subject: string): 0 | 1 | 2 | 3 {
  if (NOT_THE_SCORE.test(subject) || SHOOT_OUT.test(subject)) return 0;
  if (
    /^$|\b(scores?|goals?|goles|gol|g|ft|result|resultado|res|marcador|tantos|sets|runs|carreras)\b/.test(
      subject,
    )
  )
    return 3;
  return /\b(points?|pts|puntos|total|games|juegos)\b/.test(subject) ? 2 : 1;
}

export const isShootOut = (subject: string): boolean => SHOOT_OUT.test(subject);

/** The first that matches counts. */
const FIELDS: readonly (readonly [RegExp, ResultField | undefined])[] = [
  [/^recreo$/, 'recreo'],
  [/^recreo (number|id)$/, 'number'],
  [NOT_THE_SCORE, undefined],
  [SHOOT_OUT, 'shootOut'],
  [/^(a ?e ?t|et|extra time|prorroga)$/, 'extraTime'],
  [/^set \d$|^\d (er |o |st |nd |rd )?set$/, 'set'],
  [/\b(scores?|ft|full time|results?|resultados?|res|marcador|goles|goals|sets)\b/, 'result'],
  [/\b(played|jugado|disputado|finished|finalizado|completed?)\b/, 'played'],
  [/\b(status|estado|comments?|comentarios?|notes?|notas?|observaciones|remarks)\b/, 'status'],
  [/\b(season|temporada)\b/, 'season'],
  [/\b(round|matchday|matchweek|gameweek|week|wk|jornada|ronda|semana|spieltag)\b/, 'round'],
  [/\b(date|datetime|fecha|day|dia)\b/, 'date'],
  [/\b(time|hora|horario|kick ?off|ko|start|inicio)\b/, 'time'],
  [
    /\b(place|venue|location|stadium|ground|pitch|court|field|arena|lugar|campo|cancha|pista|estadio|sede|instalacion|pabellon)\b/,
    'place',
  ],
  [/\b(group|grupo|pool)\b/, 'group'],
  [/\b(stage|phase|fase|etapa)\b/, 'stage'],
  [
    /\b(div|division|category|categoria|league|liga|competition|competicion|tournament|torneo)\b/,
    'division',
  ],
];

/** What a heading that names no side suggests. `isRuledOut` is for one that is surely none of ours. */
export function fieldOf({ subject }: Heading): { field?: ResultField; isRuledOut?: boolean } {
  const found = FIELDS.find(([pattern]) => pattern.test(subject));
  return found ? (found[1] ? { field: found[1] } : { isRuledOut: true }) : {};
}

export function isKnownHeading(cell: string): boolean {
  if (/\d[-:/]\d|^\d+$/.test(cell) || cell.length > 40) return false;
  const heading = readHeading(cell);
  if (heading.side) return scoreRank(heading.subject) !== 1 && cell.length > 1;
  return fieldOf(heading).field !== undefined && !/\d/.test(heading.subject);
}
