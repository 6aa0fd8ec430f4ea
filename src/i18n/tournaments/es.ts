import { count, list, number } from '../language';
import type { en } from './en';

export const es: typeof en = {
  start: {
    heading: '¿Quién juega?',
    lead: 'Escribe los nombres y tendrás todas las jornadas al momento. Todos contra todos.',
    title: 'Nombre del torneo',
    defaultTitle: 'Mi torneo',
    scores: 'Anotar marcadores, como 2–1',
    create: 'Crear torneo',
    example: 'Probar un ejemplo',
    exampleTitle: 'Copa del Patio',
    exampleNames: ['Búhos', 'Zorros', 'Nutrias', 'Tejones', 'Garzas', 'Linces'],
  },
  names: {
    label: 'Nombres, uno en cada línea',
    count: (names) => (names === 1 ? 'participante' : 'participantes'),
    size: (rounds, matches) =>
      `${count(rounds, 'jornada', 'jornadas')} · ${count(matches, 'partido', 'partidos')}`,
    tooFew: 'Escribe al menos dos nombres.',
    tooMany: (limit) => `El límite es ${limit}.`,
    classic: 'Clásico: 3 puntos por ganar y 1 por empatar.',
    league: {
      odd: 'Liga: al ser impares, uno descansa en cada jornada.',
      many: 'Liga: son más de 10.',
      scores: 'Liga: con marcadores y desempates.',
    },
  },
  rules: { classic: 'Clásico', league: 'Liga' },
  round: {
    word: 'Jornada',
    numbered: (round) => `Jornada ${number(round + 1)}`,
    of: (rounds) => `de ${number(rounds)}`,
    leg: (leg) => `${leg}.ª vuelta`,
    previous: 'Jornada anterior',
    next: 'Jornada siguiente',
    goTo: (round) => `Ir a la jornada ${number(round + 1)}`,
    progress: (done, all) => `${number(done)} de ${number(all)} jugados`,
    tapWinner: 'Toca a quien ganó, o Empate.',
    typeScores: 'Escribe los marcadores.',
    waiting: (round, match) =>
      `Termina antes la jornada ${round + 1}: falta el resultado de ${match}.`,
    rests: (name) => `Descansa: ${name}`,
    empty: 'Esta jornada no tiene partidos.',
    champions: (names) =>
      names.length === 1
        ? `El título es para ${list(names)}`
        : `Comparten el título ${list(names)}`,
  },
  match: {
    wins: (name) => `Gana ${name}`,
    draw: 'Empate',
    scoreOf: (name) => `Tantos de ${name}`,
    options: (match) => `Opciones de ${match}`,
    postponed: 'Aplazado',
    cancelled: 'Cancelado',
    forfeits: (name) => `No se presenta ${name}`,
    bothForfeit: 'No se presenta nadie',
    byWithdrawal: 'Por retirada',
  },
  actions: {
    participants: 'Participantes',
    rules: 'Reglas',
    dates: 'Fechas',
    print: 'Imprimir',
    turnIntoLeague: 'Convertir en liga',
    nowLeague:
      'Ahora es una liga, con los mismos partidos y resultados. Sus opciones están en Reglas.',
    resultsCsv: 'Resultados en CSV',
    standingsCsv: 'Clasificación en CSV',
    calendar: 'Partidos con fecha en iCalendar',
    resultsFile: 'resultados',
    standingsFile: 'clasificación',
  },
  views: { label: 'Vista', table: 'Tabla', cross: 'Cruces', chart: 'Evolución', race: 'Título' },
  table: {
    name: 'Clasificación',
    asOf: 'Momento de la clasificación',
    latest: 'Todo lo jugado',
    after: (round) => `Tras la jornada ${number(round + 1)}`,
    share: 'Compartir tabla',
    explain: 'Explicar desempates',
    participant: 'Nombre',
    columns: {
      rank: ['#', 'Puesto'],
      played: ['PJ', 'Partidos jugados'],
      won: ['G', 'Ganados'],
      drawn: ['E', 'Empatados'],
      lost: ['P', 'Perdidos'],
      scored: ['GF', 'A favor'],
      conceded: ['GC', 'En contra'],
      difference: ['+/−', 'Diferencia'],
      points: ['Pts', 'Puntos'],
      pointsPerMatch: ['Media', 'Puntos por partido'],
    },
    form: 'Racha',
    verdicts: { won: 'Ganado', drawn: 'Empatado', lost: 'Perdido' },
    withdrawn: {
      void: 'se retiró y sus resultados se anulan',
      award: 'se retiró y pierde los partidos pendientes',
    },
  },
  help: {
    tips: [
      'Toca a quien ganó el partido, o Empate. Toca otra opción para corregirlo, o la misma para borrarlo.',
      'Una jornada clásica admite resultados cuando la anterior está completa. A igualdad de puntos se comparte el puesto.',
      'Una liga añade marcadores, ida y vuelta, desempates, fechas, aplazamientos y retiradas. «Convertir en liga» está en el menú Más y conserva los resultados.',
      '«Abrir archivo» también lee resultados reales, en CSV o en el JSON de openfootball.',
    ],
    shortcuts: [
      ['← →', 'Jornada anterior y siguiente'],
      ['Intro', 'Siguiente casilla del marcador'],
    ],
  },
};
