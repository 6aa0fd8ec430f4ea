import { list, number, translated } from '../language';

/** The views beside the table, and the printed sheets. They load on demand. */
const en = {
  cross: {
    lead: 'Each row shows how that participant did against each column.',
    rows: 'Rows',
    columns: 'Columns',
  },
  chart: {
    name: 'Positions by round',
    empty: 'The chart starts with the first result.',
    follow: 'Follow',
    everyone: 'Everyone',
    ranks: (name: string, ranks: string): string => `${name}, round by round: ${ranks}`,
  },
  race: {
    lead: {
      points:
        'Who can still finish first on points, if every remaining match is played. Tie-breaks are left out.',
      'points-per-match':
        'Who can still finish first on points per match, if every remaining match is played. Tie-breaks are left out.',
    },
    status: {
      clinched: 'Clinched',
      'clinched-level': 'At least joint first',
      alive: 'Can win',
      'alive-level': 'Can be joint first',
      out: 'Out of the race',
      undecided: 'Undecided',
    },
    points: (now: string, most: string): string =>
      `${now} ${now === '1' ? 'pt' : 'pts'}, ${most} at most`,
    over: 'Every match is played, so the tie-breaks count.',
    ended: { clinched: 'First', 'clinched-level': 'Joint first' },
    searching: 'Working it out…',
    stop: 'Stop',
    longer: 'Search for longer',
    undecided: 'The search stopped before it could be sure.',
    how: 'See how',
    howFor: (name: string): string => `See how: ${name}`,
    scenario: (name: string): string => `One way for ${name}`,
    alone: 'These results end with first place alone.',
    atBest: 'These results end level at the top. No results do better.',
    level: 'These results end level at the top. The search could not tell whether any do better.',
    beats: (winner: string, loser: string): string => `${winner} beats ${loser}`,
    draws: (home: string, away: string): string => `${home} draws with ${away}`,
    more: (matches: number): string => `Show more (${number(matches)} left)`,
  },
  needs: {
    places: (places: number): string =>
      places === 1 ? 'To finish first' : `To finish in the first ${places}`,
    lead: 'On points, if every remaining match is played.',
    qualifying: { through: 'Through', out: 'Out' },
    status: {
      through: 'Certain',
      out: 'Out of reach',
      open: 'Can do it',
      'tie-break': 'Only on a tie-break',

      undecided: 'Undecided',
    },
    through: 'To go through',
    pooled: (best: number): string =>
      `On points, if every remaining match is played. The best ${best > 1 ? `${best} ` : ''}of the next place ${best > 1 ? 'go' : 'goes'} through too, on points per match.`,
    levelAtEnd: 'Nothing separates them from another across the line.',
    levelAtBest: 'At best level on points, whatever happens.',
    toBeLevel: (what: string): string => `To be level on points: ${what}`,
    drawIsEnough: 'A draw is enough.',
    winIsEnough: 'A win is enough.',
    win: 'win',
    avoidDefeat: 'draw or win',
    beat: (rival: string): string => `beat ${rival}`,
    holdOff: (rival: string): string => `draw with or beat ${rival}`,
    mustBeat: (winner: string, loser: string): string => `${winner} must beat ${loser}`,
    mustNotBeat: (one: string, other: string): string => `${one} must not beat ${other}`,
    mustDraw: (one: string, other: string): string => `${one} must draw with ${other}`,
    all: (own: readonly string[], others: readonly string[]): string =>
      `${[list(own), list(others)].filter(Boolean).join(', and ')}.`,
  },
  print: {
    back: 'Back',
    sheet: 'What to print',
    schedule: 'Schedule',
    part: 'Part',
    courts: 'Courts',
    teams: 'Teams',
    slips: 'Score slips',
    nothing: {
      courts: 'No match has a court or a place yet.',
      teams: '',
      slips: 'No match is left to play.',
    },
    signed: 'Signed',
    blank: 'Leave results blank',
  },
};

const es: typeof en = {
  cross: {
    lead: 'Cada fila muestra cómo le fue a ese participante contra cada columna.',
    rows: 'Filas',
    columns: 'Columnas',
  },
  chart: {
    name: 'Puestos por jornada',
    empty: 'La gráfica empieza con el primer resultado.',
    follow: 'Seguir a',
    everyone: 'Todos',
    ranks: (name, ranks) => `${name}, jornada a jornada: ${ranks}`,
  },
  race: {
    lead: {
      points:
        'Quién puede acabar en cabeza por puntos si se juegan todos los partidos pendientes, sin contar desempates.',
      'points-per-match':
        'Quién puede acabar en cabeza por puntos por partido si se juegan todos los pendientes, sin contar desempates.',
    },
    status: {
      clinched: 'Título asegurado',
      'clinched-level': 'Como mínimo, empata',
      alive: 'Puede ganar',
      'alive-level': 'Puede empatar arriba',
      out: 'Sin opciones',
      undecided: 'Sin decidir',
    },
    points: (now, most) => `${now} ${now === '1' ? 'pto' : 'ptos'}, máximo ${most}`,
    over: 'Ya se ha jugado todo, así que cuentan los desempates.',
    ended: { clinched: 'Primer puesto', 'clinched-level': 'Primer puesto compartido' },
    searching: 'Calculando…',
    stop: 'Parar',
    longer: 'Buscar más tiempo',
    undecided: 'La búsqueda se detuvo antes de tener una respuesta segura.',
    how: 'Ver cómo',
    howFor: (name) => `Ver cómo: ${name}`,
    scenario: (name) => `Un camino para ${name}`,
    alone: 'Con estos resultados acaba en cabeza en solitario.',
    atBest: 'Con estos resultados empata en cabeza. No hay otros mejores.',
    level: 'Con estos resultados empata en cabeza. La búsqueda no pudo saber si hay otros mejores.',
    beats: (winner, loser) => `${winner} gana a ${loser}`,
    draws: (home, away) => `${home} empata con ${away}`,
    more: (matches) => `Ver más (quedan ${number(matches)})`,
  },
  needs: {
    places: (places) => (places === 1 ? 'Acabar en cabeza' : `Acabar entre los ${places} primeros`),
    lead: 'Por puntos, si se juegan todos los partidos pendientes.',
    qualifying: { through: 'Pasa', out: 'No pasa' },
    status: {
      through: 'Asegurado',
      out: 'Sin opciones',
      open: 'Puede lograrlo',
      'tie-break': 'Solo por desempate',

      undecided: 'Sin decidir',
    },
    through: 'Pasar de fase',
    pooled: (best) =>
      `Por puntos, si se juegan todos los partidos pendientes. También ${best > 1 ? `pasan los ${best} mejores` : 'pasa el mejor'} del puesto siguiente, por puntos por partido.`,
    levelAtEnd: 'Nada deshace su empate justo en el corte.',
    levelAtBest: 'Como mucho empata a puntos, pase lo que pase.',
    toBeLevel: (what) => `Para empatar a puntos: ${what}`,
    drawIsEnough: 'Le basta el empate.',
    winIsEnough: 'Le basta con ganar.',
    win: 'ganar',
    avoidDefeat: 'no perder',
    beat: (rival) => `ganar a ${rival}`,
    holdOff: (rival) => `no perder con ${rival}`,
    mustBeat: (winner, loser) => `que ${winner} gane a ${loser}`,
    mustNotBeat: (one, other) => `que ${one} no gane a ${other}`,
    mustDraw: (one, other) => `que ${one} empate con ${other}`,
    all: (own, others) => `${[list(own), list(others)].filter(Boolean).join(', y ')}.`,
  },
  print: {
    back: 'Volver',
    sheet: 'Qué imprimir',
    schedule: 'Calendario',
    part: 'Parte',
    courts: 'Pistas',
    teams: 'Equipos',
    slips: 'Actas',
    nothing: {
      courts: 'Ningún partido tiene todavía pista o lugar.',
      teams: '',
      slips: 'No queda ningún partido por jugar.',
    },
    signed: 'Firma',
    blank: 'Dejar los resultados en blanco',
  },
};

export const analysis = translated({ en, es });
