import { number, translated } from '../language';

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
    points: (now: string, most: string): string => `${now} pts, ${most} at most`,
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
  print: {
    back: 'Back',
    sheet: 'What to print',
    schedule: 'Schedule',
    rounds: 'Rounds',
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
    points: (now, most) => `${now} pts, máximo ${most}`,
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
  print: {
    back: 'Volver',
    sheet: 'Qué imprimir',
    schedule: 'Calendario',
    rounds: 'Jornadas',
    blank: 'Dejar los resultados en blanco',
  },
};

export const analysis = translated({ en, es });
