import { LIMITS } from '../../domain/constants';
import { MOST_RUN_MINUTES } from '../../domain/levels/game/constants';
import { count, list, translated } from '../language';

const MEGABYTES = LIMITS.fileBytes / 1_000_000;

const en = {
  paused: 'Paused',
  showMatrix: 'See this instant’s matrix',
  won: 'You won',
  shown: 'That is how it is done',
  result: (points: number, time: string) => `${count(points, 'point', 'points')} in ${time}.`,
  records: {
    set: 'A new best run!',
    own: 'Your best so far!',
    practice: 'Only a run from the start, in one piece, can set a record.',
    'too-long': `A run of over ${MOST_RUN_MINUTES} minutes is not kept.`,
    'no-room': `The file has reached its ${MEGABYTES} MB, so it cannot keep this run. You can still hand it in.`,
  },
  bestIs: (time: string) => `The best run takes ${time}.`,
  lost: 'You lost',
  fell: 'You fell off the board.',
  beaten: 'You have no lives left.',
  spiked: 'You touched the spikes.',
  keepGoing: 'Keep going',
  continue: 'Continue',
  again: 'Go again',
  yourTurn: 'Your turn',
  race: 'Race the ghost',
  raceComputer: 'Race the computer',
  alone: 'Go without the ghost',
  raceOver: 'The race is over',
  winners: (names: string[], time: string) =>
    `${list(names)} ${names.length > 1 ? 'win' : 'wins'} in ${time}.`,
  watchAgain: 'Watch again',
  arrivals: 'At the castle',
};

const es: typeof en = {
  paused: 'En pausa',
  showMatrix: 'Ver la matriz de este instante',
  won: '¡Ganaste!',
  shown: 'Así se hace',
  result: (points, time) => `${count(points, 'punto', 'puntos')} en ${time}.`,
  records: {
    set: '¡Nuevo récord!',
    own: '¡Tu mejor tiempo!',
    practice: 'Solo cuenta como récord una partida entera y desde el principio.',
    'too-long': `Las partidas de más de ${MOST_RUN_MINUTES} minutos no se guardan.`,
    'no-room': `El archivo ha llegado a sus ${MEGABYTES} MB, así que no puede guardar esta partida. Aún puedes entregarla.`,
  },
  bestIs: (time) => `El récord es ${time}.`,
  lost: 'Perdiste',
  fell: 'Te caíste del tablero.',
  beaten: 'Te quedaste sin vidas.',
  spiked: 'Tocaste los pinchos.',
  keepGoing: 'Seguir jugando',
  continue: 'Continuar',
  again: 'Otra vez',
  yourTurn: 'Te toca',
  race: 'Retar al fantasma',
  raceComputer: 'Retar a la máquina',
  alone: 'Jugar sin el fantasma',
  raceOver: 'Fin de la carrera',
  winners: (names, time) => `${names.length > 1 ? 'Ganan' : 'Gana'} ${list(names)}, en ${time}.`,
  watchAgain: 'Verla otra vez',
  arrivals: 'En el castillo',
};

export const t = translated({ en, es });
