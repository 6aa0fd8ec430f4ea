import { count, translated } from '../../language';

const en = {
  players: {
    find: 'Find a player',
    nobody: 'Nobody has that name.',
    inRound: (name: string, round: number): string => `${name} in round ${round + 1}`,
    statuses: {
      here: 'Here',
      zero: 'Absent, no points',
      half: 'Absent, as a draw',
      full: 'Absent, as a win',
      left: 'Has left',
    },
    plays: 'Has a board',
    hasBye: 'Has the bye',
    add: 'Add a player',
    addAction: 'Add',
    added: (name: string): string => `${name} will be paired from the next round.`,
    startOf: (name: string): string => `Start number of ${name}`,
    name: 'Name',
    rating: 'Rating',
    club: 'Club',
    category: 'Category',
    byRating: 'Order by rating',
  },
  swap: {
    one: 'This player',
    other: 'Changes places with',
    choose: 'Choose…',
    chooseBoth: 'Choose who changes places with whom.',
    join: 'Nobody: joins the round',
    breaks: 'This goes against the rules:',
    breaksNone: 'This breaks none of the limits on opponents, colours and byes.',
    byHand: 'The boards that change will say that they were paired by hand.',
    action: 'Swap',
  },
  rules: {
    rounds: 'Rounds',
    suggested: (rounds: number, players: number): string =>
      `${count(rounds, 'round suits', 'rounds suit')} ${count(players, 'player', 'players')}.`,
    showsColours: 'Show colours',
    firstColour: 'Number 1 starts with',
    clubsApart: 'Rounds with clubs kept apart',
    clubsHint:
      'Not a FIDE rule. With 0, the pairings are those of the FIDE Dutch system. Recreo is not endorsed by FIDE.',
    report: 'For the federation’s report (TRF)',
    city: 'City',
    firstDay: 'First day',
    lastDay: 'Last day',
    arbiter: 'Chief arbiter',
    dateExample: '2027/03/14',
  },
};

const es: typeof en = {
  players: {
    find: 'Buscar a alguien',
    nobody: 'Nadie se llama así.',
    inRound: (name, round) => `${name} en la ronda ${round + 1}`,
    statuses: {
      here: 'Presente',
      zero: 'Ausente, sin puntos',
      half: 'Ausente, como tablas',
      full: 'Ausente, como victoria',
      left: 'Se ha retirado',
    },
    plays: 'Tiene mesa',
    hasBye: 'Descansa',
    add: 'Inscribir a alguien',
    addAction: 'Inscribir',
    added: (name) => `${name} entra en el próximo emparejamiento.`,
    startOf: (name) => `Número inicial de ${name}`,
    name: 'Nombre',
    rating: 'Elo',
    club: 'Club',
    category: 'Categoría',
    byRating: 'Ordenar por Elo',
  },
  swap: {
    one: 'Este jugador',
    other: 'Cambia su sitio con',
    choose: 'Elige…',
    chooseBoth: 'Elige quién cambia su sitio con quién.',
    join: 'Nadie: se suma a la ronda',
    breaks: 'Esto va contra las reglas:',
    breaksNone: 'No incumple ningún límite de rivales, colores ni descansos.',
    byHand: 'Las mesas que cambien dirán que se emparejaron a mano.',
    action: 'Intercambiar',
  },
  rules: {
    rounds: 'Rondas',
    suggested: (rounds, players) =>
      `Para ${count(players, 'jugador', 'jugadores')} ${rounds === 1 ? 'va' : 'van'} bien ${count(rounds, 'ronda', 'rondas')}.`,
    showsColours: 'Mostrar los colores',
    firstColour: 'El número 1 empieza con',
    clubsApart: 'Rondas con los clubes separados',
    clubsHint:
      'No es una regla de la FIDE. Con 0, los emparejamientos son los del sistema holandés de la FIDE. Recreo no está homologado por la FIDE.',
    report: 'Para el informe federativo (TRF)',
    city: 'Ciudad',
    firstDay: 'Primer día',
    lastDay: 'Último día',
    arbiter: 'Árbitro principal',
    dateExample: '2027/03/14',
  },
};

export const organising = translated({ en, es });
