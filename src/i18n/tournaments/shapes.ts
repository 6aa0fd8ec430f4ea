import { count, number, translated } from '../language';

/** Choosing the shape of an event, and the options of each kind of stage. */
const en = {
  label: 'Shape',
  names: {
    league: 'Everyone meets everyone',
    groups: 'Groups, then knockout',
  },
  takes: (matches: number, time: string, courts: number): string =>
    `${count(matches, 'match', 'matches')}, about ${time} on ${count(courts, 'court', 'courts')}`,
  takesOnBoards: (rounds: number, time: string, boards: number): string =>
    `${count(rounds, 'round', 'rounds')}, about ${time} on ${count(boards, 'board', 'boards')}`,
  sizeOnBoards: (rounds: number, games: number): string =>
    `${count(rounds, 'round', 'rounds')} · ${count(games, 'game', 'games')}`,
  minutes: (minutes: number): string => `${minutes} min`,
  hours: (hours: number): string => `${number(hours)} h`,
  supposing: (minutes: number): string => `At ${minutes} minutes a match.`,
  impossible: 'Not with these numbers',
  seeding: 'The list is the seeding, unless it has ratings.',
  swissOrder: 'Equal scores meet, and nobody is knocked out. The order is by rating, then name.',
  scoring: 'Scored in',
  goals: 'Goals or points',
  sports: {
    tennis: 'Tennis and padel',
    volleyball: 'Volleyball',
    'table-tennis': 'Table tennis',
    badminton: 'Badminton',
  },
  sport: 'Sport',
  bestOf: 'Sets: best of',
  rounds: 'Rounds',
  groups: 'Groups',
  fill: 'Fill the groups',
  fills: { snake: 'By seed', draw: 'By a draw' },
  drawSeed: 'Draw number',
  tieLegs: 'Legs in a tie',
  singleFinal: 'The final is one match',
  playOffs: 'Matches for places',
  playOffKinds: { none: 'None', third: 'Third place', all: 'Every place' },
  secondFinal: 'A second final, if the unbeaten side loses the first',
  top: 'Through from each group',
  topOfOne: 'Down to place',
  best: 'Plus the best of the next place',
  skipped: 'Leaving out the first',
  format: {
    add: 'Add a stage',
    change: (stage: string): string => `Draw ${stage} again`,
    remove: (stage: string): string => `Remove ${stage}`,
    redraw: 'Draw again',
    kind: 'Kind of stage',
    name: 'Name (optional)',
    source: 'Who plays',
    everyone: 'Everyone',
    placesIn: (stage: string): string => `Places in ${stage}`,
    summary: (entrants: number, matches: number): string =>
      `${number(entrants)} play ${count(matches, 'match', 'matches')}`,
    fedBy: (first: number, last: number, stage: string): string =>
      `places ${first}–${last} of ${stage}`,
  },
};

const es: typeof en = {
  label: 'Formato',
  names: {
    league: 'Todos contra todos',
    groups: 'Grupos y eliminatorias',
  },
  takes: (matches, time, courts) =>
    `${count(matches, 'partido', 'partidos')}, en torno a ${time} en ${count(courts, 'pista', 'pistas')}`,
  takesOnBoards: (rounds, time, boards) =>
    `${count(rounds, 'ronda', 'rondas')}, en torno a ${time} en ${count(boards, 'mesa', 'mesas')}`,
  sizeOnBoards: (rounds, games) =>
    `${count(rounds, 'ronda', 'rondas')} · ${count(games, 'partida', 'partidas')}`,
  minutes: (minutes) => `${minutes} min`,
  hours: (hours) => `${number(hours)} h`,
  supposing: (minutes) => `A ${minutes} minutos por partido.`,
  impossible: 'No sale con estos números',
  seeding: 'El orden de la lista da los cabezas de serie, salvo que traiga puntuaciones.',
  swissOrder:
    'Se cruzan quienes llevan los mismos puntos y nadie queda eliminado. El orden es por Elo y por nombre.',
  scoring: 'Se cuenta por',
  goals: 'Goles o tantos',
  sports: {
    tennis: 'Tenis y pádel',
    volleyball: 'Voleibol',
    'table-tennis': 'Tenis de mesa',
    badminton: 'Bádminton',
  },
  sport: 'Deporte',
  bestOf: 'Sets: al mejor de',
  rounds: 'Rondas',
  groups: 'Grupos',
  fill: 'Formar los grupos',
  fills: { snake: 'Por nivel', draw: 'Por sorteo' },
  drawSeed: 'Número de sorteo',
  tieLegs: 'Partidos por cruce',
  singleFinal: 'La final es a partido único',
  playOffs: 'Partidos por los puestos',
  playOffKinds: { none: 'Ninguno', third: 'El tercero', all: 'Todos' },
  secondFinal: 'Segunda final si el invicto pierde la primera',
  top: 'Pasan de cada grupo',
  topOfOne: 'Hasta el puesto',
  best: 'Y los mejores del puesto siguiente',
  skipped: 'Sin contar los primeros',
  format: {
    add: 'Añadir una fase',
    change: (stage) => `Rehacer ${stage}`,
    remove: (stage) => `Quitar ${stage}`,
    redraw: 'Rehacer',
    kind: 'Tipo de fase',
    name: 'Nombre (opcional)',
    source: 'Quién juega',
    everyone: 'Todos',
    placesIn: (stage) => `Según los puestos de ${stage}`,
    summary: (entrants, matches) =>
      `${number(entrants)} juegan ${count(matches, 'partido', 'partidos')}`,
    fedBy: (first, last, stage) => `puestos ${first}–${last} de ${stage}`,
  },
};

export const shapeWords = translated({ en, es });
