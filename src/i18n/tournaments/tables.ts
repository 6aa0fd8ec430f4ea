import type { EntryField } from '../../domain/tournaments/entry-list';
import type { ResultDoubt, ResultField } from '../../domain/tournaments/import/fields';
import type { TableWords } from '../columns';
import { count, translated } from '../language';
import { dayAndMonth, longDate } from './dates';

/** For each doubt: its question, then the words for one of its choices. */
type DoubtWords = {
  readonly [Code in ResultDoubt['code']]: (
    doubt: ResultDoubt & { code: Code },
    choice: string,
  ) => readonly [string, string];
};

const MOST_SPELLINGS = 12;

function spellings(names: readonly (readonly string[])[]): string {
  const shown = names.slice(0, MOST_SPELLINGS).map((alike) => alike.join(' / '));
  return [...shown, ...(names.length > shown.length ? ['…'] : [])].join('; ');
}

const pick = (readings: Record<'dayFirst' | 'monthFirst', string>, choice: string): string =>
  choice === 'dayFirst' ? readings.dayFirst : readings.monthFirst;

const en = {
  results: 'Matches',
  resultFields: {
    home: 'Home',
    away: 'Away',
    winner: 'Winner',
    loser: 'Loser',
    homeScore: 'Home score',
    awayScore: 'Away score',
    result: 'Result',
    set: 'One set',
    extraTime: 'After extra time',
    shootOut: 'Shoot-out',
    homeShootOut: 'Home shoot-out',
    awayShootOut: 'Away shoot-out',
    status: 'Status or note',
    played: 'Played: yes or no',
    round: 'Round',
    date: 'Date',
    time: 'Time',
    place: 'Place',
    group: 'Group',
    stage: 'Stage',
    division: 'Division',
    season: 'Season',
    number: 'Match number',
    recreo: 'Recreo’s own',
  } satisfies Record<ResultField, string>,
  resultPreviews: {
    matches: 'The first matches',
    table: 'The table that results',
    name: 'Name',
    played: 'Played',
    points: 'Points',
  },
  which: 'Which columns hold the score?',
  doubts: {
    'date-order': (doubt, choice) => [
      `Which day is ${doubt.found}?`,
      (doubt.hasYear ? longDate : dayAndMonth)(pick(doubt, choice)),
    ],
    'score-as-date': (doubt, choice) => [
      `A spreadsheet turned some scores into dates. Which score was “${doubt.found}”?`,
      pick(doubt, choice),
    ],
    'score-order': ({ found, left, right }, choice) => [
      `In “${found}”, whose is the first figure?`,
      choice === 'left' ? left : right,
    ],
    'nil-rows': (doubt, choice) => [
      `${count(doubt.count, 'match shows', 'matches show')} 0–0, from line ${doubt.from}. Were they played?`,
      choice === 'played' ? 'Yes, they were draws' : 'No, not yet',
    ],
    'repeated-rows': (doubt, choice) => [
      `${count(doubt.count, 'row repeats', 'rows repeat')} an earlier match, from line ${doubt.from}. How should they count?`,
      choice === 'once' ? 'Once: it is the same match' : 'Each as a match',
    ],
    spellings: ({ names }, choice) => [
      `These look like one name spelled in several ways: ${spellings(names)}. Are they?`,
      choice === 'merge' ? 'Yes, merge them' : 'No, keep them apart',
    ],
    year: ({ found }, choice) => [
      `The dates give no year. In which year is ${found}?`,
      choice || 'Leave the dates out',
    ],
    shape: (_, choice) => [
      'Nobody here plays again after losing. What is it?',
      choice === 'knockout' ? 'A knockout' : 'A league so far',
    ],
    season: (_, choice) => ['Which season?', choice || 'All, each with its own table'],
  } as DoubtWords,
  entrants: 'Participants',
  entrantFields: {
    name: 'Name',
    surname: 'Surname',
    rating: 'Rating',
    club: 'Club',
    category: 'Category',
  } satisfies Record<EntryField, string>,
  entrantPreviews: { entrants: 'Who will play' },
};

const es: typeof en = {
  results: 'Partidos',
  resultFields: {
    home: 'Local',
    away: 'Visitante',
    winner: 'Ganador',
    loser: 'Perdedor',
    homeScore: 'Tantos del local',
    awayScore: 'Tantos del visitante',
    result: 'Resultado',
    set: 'Un set',
    extraTime: 'Tras la prórroga',
    shootOut: 'Penaltis',
    homeShootOut: 'Penaltis del local',
    awayShootOut: 'Penaltis del visitante',
    status: 'Estado o nota',
    played: 'Jugado: sí o no',
    round: 'Jornada',
    date: 'Fecha',
    time: 'Hora',
    place: 'Lugar',
    group: 'Grupo',
    stage: 'Fase',
    division: 'Categoría',
    season: 'Temporada',
    number: 'Número de partido',
    recreo: 'Propia de Recreo',
  },
  resultPreviews: {
    matches: 'Los primeros partidos',
    table: 'La clasificación que sale',
    name: 'Nombre',
    played: 'Jugados',
    points: 'Puntos',
  },
  which: '¿En qué columnas está el resultado?',
  doubts: {
    'date-order': (doubt, choice) => [
      `¿Qué día es ${doubt.found}?`,
      (doubt.hasYear ? longDate : dayAndMonth)(pick(doubt, choice)),
    ],
    'score-as-date': (doubt, choice) => [
      `La hoja de cálculo ha convertido algunos resultados en fechas. ¿Qué resultado era «${doubt.found}»?`,
      pick(doubt, choice),
    ],
    'score-order': ({ found, left, right }, choice) => [
      `En «${found}», ¿de quién es la primera cifra?`,
      choice === 'left' ? left : right,
    ],
    'nil-rows': (doubt, choice) => [
      `Hay ${count(doubt.count, 'partido', 'partidos')} con 0–0, desde la línea ${doubt.from}. ¿Se han jugado?`,
      choice === 'played' ? 'Sí, fueron empates' : 'No, todavía no',
    ],
    'repeated-rows': (doubt, choice) => [
      `${count(doubt.count, 'fila repite', 'filas repiten')} un partido anterior, desde la línea ${doubt.from}. ¿Cómo cuentan?`,
      choice === 'once' ? 'Una vez: es el mismo partido' : 'Cada una como un partido',
    ],
    spellings: ({ names }, choice) => [
      `Parecen un mismo nombre escrito de varias formas: ${spellings(names)}. ¿Lo son?`,
      choice === 'merge' ? 'Sí, unirlos' : 'No, son distintos',
    ],
    shape: (_, choice) => [
      'Aquí nadie vuelve a jugar después de perder. ¿Qué es?',
      choice === 'knockout' ? 'Una eliminatoria' : 'Una liga a medias',
    ],
    year: ({ found }, choice) => [
      `Las fechas no dicen el año. ¿De qué año es ${found}?`,
      choice || 'No usar las fechas',
    ],
    season: (_, choice) => ['¿Qué temporada?', choice || 'Todas, cada una con su clasificación'],
  },
  entrants: 'Participantes',
  entrantFields: {
    name: 'Nombre',
    surname: 'Apellidos',
    rating: 'Elo',
    club: 'Club',
    category: 'Categoría',
  },
  entrantPreviews: { entrants: 'Quiénes juegan' },
};

const t = translated({ en, es });

function wordDoubt(doubt: ResultDoubt, choice: string): readonly [string, string] {
  // The code picks the wording that takes this very kind of doubt.
  const word = t.doubts[doubt.code] as (
    doubt: ResultDoubt,
    choice: string,
  ) => readonly [string, string];
  return word(doubt, choice);
}

export const resultsWords: TableWords = {
  name: t.results,
  fields: t.resultFields,
  repeatable: ['set', 'status'],
  hidden: ['number', 'recreo'],
  previews: t.resultPreviews,
  which: t.which,
  doubt: wordDoubt,
};

export const entrantsWords: TableWords = {
  name: t.entrants,
  fields: t.entrantFields,
  previews: t.entrantPreviews,
};
