import type { TournamentPhrase } from '../../domain/tournaments/parts/parts-type';
import type { Adjustment } from '../../domain/tournaments/stages/stage';
import { count, list, number, translated } from '../language';
import { partWords, type Wording } from '../wording';
import { shortDate } from './dates';
import { organising } from './organising';
import { stageName } from './stages';

type PhraseOf<Code> = Extract<TournamentPhrase, { code: Code }>;
type Names = Partial<Record<string, string>>;

const en = {
  results: (amount: number): string => count(amount, 'result', 'results'),
  played: (played: number, total: number): string => `${number(played)} of ${number(total)} played`,
  lead: (names: string, many: boolean): string =>
    many ? `${names} share the lead` : `${names} in the lead`,
  won: (names: string): string => `won by ${names}`,
  inRound: (round: number): string => `A match of round ${round}`,
  beats: (winner: string, loser: string): string => `${winner} beat ${loser}`,
  states: { unplayed: 'not played', postponed: 'postponed', cancelled: 'cancelled', draw: 'draw' },
  forfeits: (names: string): string => `forfeited by ${names}`,
  unbooked: 'no date or place',
  minutes: (minutes: number): string => `${minutes} min`,
  joins: (name: string): string => `${name} joins`,
  leaves: (name: string): string => `${name} is taken off the list`,
  stays: (name: string): string => `${name} stays`,
  called: (from: string, to: string): string =>
    from === to ? `The name is ${to}` : `${from} is now called ${to}`,
  stageAdded: (stage: string): string => `A new stage: ${stage}`,
  stageRemoved: (stage: string): string => `${stage} is removed`,
  draw: (stage: string, matches: number, rounds: number): string =>
    `${stage}: who plays whom (${count(matches, 'match', 'matches')} in ${count(rounds, 'round', 'rounds')})`,
  removed: (what: string): string => `Removed: ${what}`,
  ruling: (names: string): string => `The order of ${names} in a tie`,
  absent: (name: string, round: number): string => `${name} is absent in round ${round}`,
  timetable: 'The timetable’s courts, hours and rests',
  none: 'none',
  yes: 'yes',
  no: 'no',
  fields: {
    name: 'name',
    rating: 'rating',
    club: 'club',
    category: 'category',
    withdrawal: 'withdrawal',
    results: 'results',
    sport: 'sport',
    bestOf: 'best of',
    forfeitScore: 'score of a forfeit',
    points: 'points',
    rankBy: 'ranked by',
    tieBreaks: 'tie-breaks',
    showsColours: 'colours shown',
    clubsApart: 'rounds with clubs apart',
    report: 'report details',
  } as Names,
  values: {
    tennis: 'tennis',
    volleyball: 'volleyball',
    'table-tennis': 'table tennis',
    badminton: 'badminton',
  } as Names,
};

const es: typeof en = {
  results: (amount) => count(amount, 'resultado', 'resultados'),
  played: (played, total) => `${number(played)} de ${number(total)} jugados`,
  lead: (names, many) => (many ? `lideran ${names}` : `lidera ${names}`),
  won: (names) => `título para ${names}`,
  inRound: (round) => `Un partido de la ronda ${round}`,
  beats: (winner, loser) => `${winner} gana a ${loser}`,
  states: { unplayed: 'sin jugar', postponed: 'aplazado', cancelled: 'anulado', draw: 'empate' },
  forfeits: (names) => `incomparecencia de ${names}`,
  unbooked: 'sin fecha ni lugar',
  minutes: (minutes) => `${minutes} min`,
  joins: (name) => `Se apunta ${name}`,
  leaves: (name) => `${name} sale de la lista`,
  stays: (name) => `${name} se queda`,
  called: (from, to) => (from === to ? `Se llama ${to}` : `${from} ahora se llama ${to}`),
  stageAdded: (stage) => `Una fase nueva: ${stage}`,
  stageRemoved: (stage) => `Se quita ${stage}`,
  draw: (stage, matches, rounds) =>
    `${stage}: los emparejamientos (${count(matches, 'partido', 'partidos')} en ${count(rounds, 'ronda', 'rondas')})`,
  removed: (what) => `Se quita: ${what}`,
  ruling: (names) => `El orden de ${names} en un empate`,
  absent: (name, round) => `${name} falta en la ronda ${round}`,
  timetable: 'Las pistas, las horas y los descansos del horario',
  none: 'nada',
  yes: 'sí',
  no: 'no',
  fields: {
    name: 'nombre',
    rating: 'Elo',
    club: 'club',
    category: 'categoría',
    withdrawal: 'retirada',
    results: 'resultados',
    sport: 'deporte',
    bestOf: 'al mejor de',
    forfeitScore: 'marcador por incomparecencia',
    points: 'puntos',
    rankBy: 'se ordena por',
    tieBreaks: 'desempates',
    showsColours: 'colores a la vista',
    clubsApart: 'rondas sin cruces del mismo club',
    report: 'datos del informe',
  },
  values: {
    tennis: 'tenis',
    volleyball: 'voleibol',
    'table-tennis': 'tenis de mesa',
    badminton: 'bádminton',
  },
};

const t = translated({ en, es });

const { rules, participants, tieBreaks } = organising;
const VALUES: Names = {
  ...t.values,
  ...tieBreaks,
  scores: rules.scores,
  sets: rules.sets,
  outcomes: rules.outcomes,
  points: rules.points,
  'points-per-match': rules.pointsPerMatch,
  void: participants.void,
  award: participants.award,
};
const TYPED_FIELDS = ['name', 'club', 'category', 'report'];

function valueText(field: string, value: unknown): string {
  if (typeof value === 'string')
    return TYPED_FIELDS.includes(field) ? value : (VALUES[value] ?? value);
  if (typeof value === 'number') return number(value);
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  const values = Object.values(value ?? {}).map((each) => valueText(field, each));
  return values.join(field === 'points' ? ' · ' : ', ') || t.none;
}

const setting = (owner: string, field: string, value: unknown): string =>
  `${owner}, ${t.fields[field] ?? field}: ${valueText(field, value)}`;

function versus({ home, away, round }: PhraseOf<'result' | 'booking'>): string {
  return home === undefined || away === undefined ? t.inRound(round + 1) : `${home} – ${away}`;
}

function resultText(phrase: PhraseOf<'result'>): string {
  const { home = '?', away = '?', result } = phrase;
  switch (result.kind) {
    case 'score':
    case 'sets':
      return `${home} ${translated(phrase.figures).replace(/(\d)-(\d)/g, '$1–$2')} ${away}`;
    case 'outcome':
      if (result.decider) return `${versus(phrase)}: ${translated(phrase.figures)}`;
      if (result.winner === 'draw') return `${versus(phrase)}: ${t.states.draw}`;
      return result.winner === 'home' ? t.beats(home, away) : t.beats(away, home);
    case 'forfeit':
      return `${versus(phrase)}: ${t.forfeits(list(result.by === 'both' ? [home, away] : [{ home, away }[result.by]]))}`;
    default:
      return `${versus(phrase)}: ${t.states[result.kind]}`;
  }
}

function recordText({ list: kind, names, record }: PhraseOf<'record'>): string {
  if (kind === 'rulings') return t.ruling(list(names));
  const { points, reason, round } = record as Adjustment;
  if (kind === 'absences') return t.absent(list(names), round + 1);
  return `${list(names)}: ${points > 0 ? '+' : '−'}${number(Math.abs(points))} (${reason})`;
}

/** More leaders than this say nothing about a tournament. */
const MOST_LEADERS = 2;

const phrases: Wording<TournamentPhrase> = {
  progress({ played, total, leaders, isOver }) {
    const names = list(leaders);
    const standing = isOver ? t.won(names) : t.lead(names, leaders.length > 1);
    return (
      t.played(played, total) + (names && leaders.length <= MOST_LEADERS ? `, ${standing}` : '')
    );
  },
  result: resultText,
  booking(phrase) {
    const { date, time, place, minutes } = phrase.booking ?? {};
    const details = [date && shortDate(date), time, place, minutes && t.minutes(minutes)];
    return `${versus(phrase)}: ${details.filter(Boolean).join(' · ') || t.unbooked}`;
  },
  joins: ({ name }) => t.joins(name),
  leaves: ({ name }) => t.leaves(name),
  stays: ({ name }) => t.stays(name),
  detail: ({ name, field, value }) =>
    field === 'name' ? t.called(name, String(value)) : setting(name, field, value),
  'stage-added': ({ stage }) => t.stageAdded(stageName(stage)),
  'stage-removed': ({ stage }) => t.stageRemoved(stageName(stage)),
  'stage-stays': ({ stage }) => t.stays(stageName(stage)),
  draw: ({ stage, paired, rounds }) => t.draw(stageName(stage), paired, rounds),
  setting: ({ stage, field, value }) => setting(stageName(stage), field, value),
  record: (phrase) => (phrase.isRemoved ? t.removed(recordText(phrase)) : recordText(phrase)),
  timetable: ({ isSet }) => (isSet ? t.timetable : t.removed(t.timetable)),
};

export const words = partWords({ phrases, things: t.results });
