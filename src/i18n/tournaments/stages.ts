import type { StageLabel, TieLabel } from '../../domain/tournaments/labels';
import { count, list, translated } from '../language';

/** What stages, rounds of a bracket and sides not yet known are called. */

const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const nth = (place: number): string =>
  `${place}${SUFFIXES[new Intl.PluralRules('en', { type: 'ordinal' }).select(place)] ?? 'th'}`;

const en = {
  list: 'Stages',
  kinds: {
    'round-robin': 'League',
    knockout: 'Knockout',
    'double-elimination': 'Double elimination',
    swiss: 'Swiss',
  } satisfies Record<StageLabel['kind'], string>,
  board: (round: number, board: number): string => `Round ${round + 1} · Board ${board}`,
  groups: 'Groups',
  group: (letter: string): string => `Group ${letter}`,
  nth,
  /** By how many a round starts with: its name, and that of one of its ties. */
  rounds: {
    2: ['Final', 'Final'],
    4: ['Semi-finals', 'SF'],
    8: ['Quarter-finals', 'QF'],
  } as Partial<Record<number, [string, string]>>,
  roundOf: (size: number): [string, string] => [`Round of ${size}`, `R${size} match`],
  forPlace: (place: number): string => `${nth(place)} place`,
  forPlaces: (best: number, worst: number): string => `Places ${best}–${worst}`,
  sideRound: ({ bracket, step, isLastStep }: TieLabel): string =>
    `${bracket === 'winners' ? 'Winners’' : 'Losers’'} ${isLastStep ? 'final' : `round ${step}`}`,
  sideLetters: { winners: 'W', losers: 'L' },
  secondFinal: 'Second final',
  ifNeeded: 'if needed',
  notNeeded: 'Not needed',
  winner: (tie: string): string => `Winner of ${tie}`,
  loser: (tie: string): string => `Loser of ${tie}`,
  placeIn: (place: number, where: string): string => `${nth(place)} in ${where}`,
  pool: (place: number): string => `One of the best in ${nth(place)} place`,
  bye: 'Bye',
  unknown: 'To be decided',
  goTo: (stage: string): string => `Go to ${stage}`,
  level: (names: readonly string[]): string => `Nothing separates ${list(names)}.`,
  settle: 'Settle the tie',
  finalPlaces: 'Final places',
  bracket: {
    name: 'Bracket',
    rounds: 'Rounds',
    losers: 'Losers’ side',
    towards: (round: string): string => `Up to ${round}`,
    seed: (seed: number): string => `Seed ${seed}`,
    leadsTo: (tie: string): string => `The winner goes on to ${tie}.`,
    save: 'Save bracket',
    saveAs: (format: string): string => `Save as ${format}`,
    share: 'Share bracket',
  },
  lose: {
    title: 'Some of your work would go',
    confirm: 'Go ahead',
    cancel: 'Keep it as it is',
    what: (results: number, bookings: number): string =>
      `This removes ${list([
        ...(results ? [count(results, 'result', 'results')] : []),
        ...(bookings ? [`the date or place of ${count(bookings, 'match', 'matches')}`] : []),
      ])}. Undo brings it all back.`,
  },
};

const es: typeof en = {
  list: 'Fases',
  kinds: {
    'round-robin': 'Liga',
    knockout: 'Eliminatorias',
    'double-elimination': 'Doble eliminación',
    swiss: 'Suizo',
  },
  board: (round, board) => `Ronda ${round + 1} · Mesa ${board}`,
  groups: 'Grupos',
  group: (letter) => `Grupo ${letter}`,
  nth: (place) => `${place}.º`,
  rounds: {
    2: ['Final', 'Final'],
    4: ['Semifinales', 'Semifinal'],
    8: ['Cuartos de final', 'Cuartos'],
    16: ['Octavos de final', 'Octavos'],
    32: ['Dieciseisavos', 'Dieciseisavos'],
  },
  roundOf: (size) => [`Ronda de ${size}`, `R${size}, partido`],
  forPlace: (place) => `${place}.${place === 3 ? 'er' : 'º'} puesto`,
  forPlaces: (best, worst) => `Puestos ${best}–${worst}`,
  sideRound: ({ bracket, step, isLastStep }) =>
    `${isLastStep ? 'Final' : `Ronda ${step}`} de ${bracket === 'winners' ? 'ganadores' : 'perdedores'}`,
  sideLetters: { winners: 'G', losers: 'P' },
  secondFinal: 'Segunda final',
  ifNeeded: 'si hace falta',
  notNeeded: 'No hace falta',
  winner: (tie) => `Ganador de ${tie}`,
  loser: (tie) => `Perdedor de ${tie}`,
  placeIn: (place, where) => `${place}.º de ${where}`,
  pool: (place) => `Uno de los mejores ${place}.os`,
  bye: 'Exento',
  unknown: 'Por decidir',
  goTo: (stage) => `Ir a ${stage}`,
  level: (names) => `Nada deshace el empate entre ${list(names)}.`,
  settle: 'Desempatar',
  finalPlaces: 'Clasificación final',
  bracket: {
    name: 'Cuadro',
    rounds: 'Rondas',
    losers: 'Cuadro de perdedores',
    towards: (round) => `Hasta ${round}`,
    seed: (seed) => `Cabeza de serie ${seed}`,
    leadsTo: (tie) => `Quien gane pasa a ${tie}.`,
    save: 'Guardar el cuadro',
    saveAs: (format) => `Guardar como ${format}`,
    share: 'Compartir el cuadro',
  },
  lose: {
    title: 'Se perdería parte de lo anotado',
    confirm: 'Continuar',
    cancel: 'Dejarlo como está',
    what: (results, bookings) =>
      `Esto borra ${list([
        ...(results ? [count(results, 'resultado', 'resultados')] : []),
        ...(bookings ? [`la fecha o el lugar de ${count(bookings, 'partido', 'partidos')}`] : []),
      ])}. Con Deshacer vuelve todo.`,
  },
};

export const stageWords = translated({ en, es });

export function stageName({ name, kind, isGrouped, number: ordinal }: StageLabel): string {
  const plain = name ?? (isGrouped ? stageWords.groups : stageWords.kinds[kind]);
  return ordinal ? `${plain} ${ordinal}` : plain;
}
