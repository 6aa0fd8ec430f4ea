import { SWISS_LIMITS } from '../../../domain/tournaments/stages/swiss/constants';
import type {
  SwissNotice,
  SwissProblem,
  TrfField,
} from '../../../domain/tournaments/stages/swiss/reports';
import { count, list, number, translated } from '../../language';
import type { Wording } from '../../wording';

const FIELDS_EN: Record<TrfField, string> = {
  start: 'a start number',
  name: 'a name of up to 33 characters',
  rating: 'a rating',
  points: 'the points',
  round: 'an opponent, a colour and a result, such as “12 w 1”,',
};

const FIELDS_ES: Record<TrfField, string> = {
  start: 'un número inicial',
  name: 'un nombre de hasta 33 caracteres',
  rating: 'un Elo',
  points: 'los puntos',
  round: 'un rival, un color y un resultado, como «12 w 1»,',
};

const en: Wording<SwissProblem | SwissNotice> = {
  'swiss-rounds': ({ least }) =>
    `The number of rounds must be from ${least} to ${SWISS_LIMITS.rounds}.`,
  'swiss-results-missing': ({ round, count: missing }) =>
    `Round ${round} still needs ${count(missing, 'result', 'results')}.`,
  'swiss-entrants-unknown': () => 'The stage before this one has to say who plays first.',
  'swiss-all-paired': () => 'Every round has been paired. More can be added under Rules.',
  'swiss-changed': () => 'The event changed while the round was being paired. Pair it again.',
  'swiss-has-result': () => 'A board with a result cannot be changed. Clear the result first.',
  'swiss-has-board': () =>
    'Someone who has been paired cannot be struck off. Mark them as having left, under Participants.',
  'swiss-started': () => 'The start order is fixed once round 1 is paired.',
  'swiss-round-order': () =>
    'In a Swiss stage, every board up to the last round paired must name both players.',
  'swiss-is-paired': ({ name }) =>
    `${name} has already been paired in that round. Enter a forfeit, or unpair the round.`,
  'trf-field': ({ what, found, column }) =>
    `Expected ${FIELDS_EN[what]} from column ${column}, and found ${found ? `“${found}”` : 'nothing'}. The columns of a TRF file are fixed, and filled with spaces.`,
  'trf-setting': ({ found }) => `“${found}” should give a number of rounds, or a first colour.`,
  'trf-too-many-lines': () =>
    `A TRF file can have ${number(SWISS_LIMITS.keptLines)} lines besides its players.`,
  'trf-same-start': ({ start, otherLine }) => `Start number ${start} is also on line ${otherLine}.`,
  'trf-no-opponent': ({ round, start }) =>
    `In round ${round} the opponent is number ${start}, and no other player has that number.`,
  'trf-disagree': ({ round, name, other, line, otherLine }) =>
    `“${name}” (line ${line ?? ''}) and “${other}” (line ${otherLine}) disagree about their game in round ${round}.`,
  'trf-points': ({ name, written, earned, others }) =>
    `The file gives “${name}” ${number(written)} points, but the results make ${number(earned)}.${others > 0 ? ` The same goes for ${count(others, 'other player', 'other players')}.` : ''} The results stand.`,
  'trf-rounds-assumed': ({ rounds }) =>
    `The file does not give a possible number of rounds, so it is taken as ${rounds}. It can be changed under Rules.`,
  'trf-not-applied': ({ codes }) =>
    `The ${list(codes)} lines are kept for export, but they have no effect on pairings or points here.`,
  'trf-namesakes': ({ name }) =>
    `Players with the same name now carry their start number, as in “${name}”.`,
};

const es: typeof en = {
  'swiss-rounds': ({ least }) =>
    `El número de rondas debe ir de ${least} a ${SWISS_LIMITS.rounds}.`,
  'swiss-results-missing': ({ round, count: missing }) =>
    `En la ronda ${round} ${missing === 1 ? 'falta' : 'faltan'} ${count(missing, 'resultado', 'resultados')}.`,
  'swiss-entrants-unknown': () => 'Antes, la fase anterior tiene que decidir quién juega.',
  'swiss-all-paired': () => 'Ya están emparejadas todas las rondas. Puedes añadir más en Reglas.',
  'swiss-changed': () => 'El torneo cambió mientras se emparejaba la ronda. Vuelve a emparejarla.',
  'swiss-has-result': () => 'No se puede cambiar una mesa que tiene resultado. Bórralo primero.',
  'swiss-has-board': () =>
    'No se puede borrar a quien ya ha sido emparejado. Marca en Participantes que se ha retirado.',
  'swiss-started': () => 'El orden inicial queda fijo al emparejar la ronda 1.',
  'swiss-round-order': () =>
    'En un suizo, todas las mesas hasta la última ronda emparejada deben nombrar a sus dos jugadores.',
  'swiss-is-paired': ({ name }) =>
    `${name} ya tiene sitio en esa ronda. Anota una incomparecencia o anula el emparejamiento.`,
  'trf-field': ({ what, found, column }) =>
    `Se esperaba ${FIELDS_ES[what]} desde la columna ${column}, y ${found ? `hay «${found}»` : 'no hay nada'}. Las columnas de un TRF son fijas y se rellenan con espacios.`,
  'trf-setting': ({ found }) => `«${found}» debería dar un número de rondas o un color inicial.`,
  'trf-too-many-lines': () =>
    `Un TRF puede tener ${number(SWISS_LIMITS.keptLines)} líneas además de sus jugadores.`,
  'trf-same-start': ({ start, otherLine }) =>
    `El número inicial ${start} también está en la línea ${otherLine}.`,
  'trf-no-opponent': ({ round, start }) =>
    `En la ronda ${round} el rival es el número ${start}, y ningún otro jugador lo tiene.`,
  'trf-disagree': ({ round, name, other, line, otherLine }) =>
    `«${name}» (línea ${line ?? ''}) y «${other}» (línea ${otherLine}) no dicen lo mismo de su partida de la ronda ${round}.`,
  'trf-points': ({ name, written, earned, others }) =>
    `El archivo da ${number(written)} puntos a «${name}», pero sus resultados suman ${number(earned)}.${others > 0 ? ` Pasa lo mismo con ${count(others, 'jugador más', 'jugadores más')}.` : ''} Valen los resultados.`,
  'trf-rounds-assumed': ({ rounds }) =>
    `El archivo no da un número de rondas posible, así que se toma ${rounds}. Puedes cambiarlo en Reglas.`,
  'trf-not-applied': ({ codes }) =>
    `Las líneas ${list(codes)} se guardan para exportarlas, pero aquí no afectan a los emparejamientos ni a los puntos.`,
  'trf-namesakes': ({ name }) =>
    `Quienes se llaman igual llevan ahora su número inicial, como «${name}».`,
};

export const swissReports = translated({ en, es });
