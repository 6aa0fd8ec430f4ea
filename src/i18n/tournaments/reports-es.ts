import { LIMITS } from '../../domain/constants';
import { CLASSIC_MAX, MAX_LEGS, TOURNAMENT_LIMITS } from '../../domain/tournaments/constants';
import type { Expectation } from '../../domain/tournaments/reports';
import { count, number } from '../language';
import { longDate } from './dates';
import type { reportsEn } from './reports-en';

const EXPECTED: Record<Expectation, string> = {
  'participant-count': 'el número de participantes',
  'complete-rounds': 'el número de jornadas completas',
  name: 'el nombre de un participante',
  'classic-match': 'un partido: dos números de participante y, si se jugó, el resultado',
  'classic-result': 'el resultado 3 0, 0 3 o 1 1',
  'file-end': 'el final del archivo',
  'league-header': '«recreo tournament 1»',
  setting: 'un participante, un ajuste, una opción que no se haya dado ya o «round 1»',
  'setting-value': 'uno de los valores que admite esta opción',
  withdrawal: 'un nombre, seguido de «| void» o «| award» si se retiró',
  adjustment: 'un ajuste como «Ana | -3 | round 1 | el motivo», en una jornada que exista',
  'round-heading': 'la jornada siguiente',
  'league-match': 'un partido como «Ana | 2-1 | Bruno»',
  'league-result': 'un marcador como 2-1, «v» o un resultado como «empate» o «aplazado»',
  'end-line': 'la línea final «end». Parece que el archivo está cortado',
  'results-header':
    'una cabecera con «Local» y «Visitante», más «Resultado» o bien «Goles local» y «Goles visitante»',
  score:
    'un marcador como 2-1. Quizá la hoja de cálculo lo convirtió en fecha: es más seguro usar dos columnas',
  date: 'una fecha como 2026-03-14',
  time: 'una hora como 16:30',
  json: 'JSON válido',
};

const LEAGUE_REASONS = {
  odd: 'Al ser impares, es una liga: en cada jornada descansa un participante.',
  many: `Con más de ${CLASSIC_MAX} participantes, es una liga.`,
  scores: 'Con marcadores, es una liga.',
  'out-of-order': 'Los resultados no siguen el orden de las jornadas, así que es una liga.',
};

const NUMBERS = {
  score: `Un marcador es un número entero de 0 a ${TOURNAMENT_LIMITS.score}.`,
  points: `Los puntos van de 0 a ${TOURNAMENT_LIMITS.points}, con dos decimales como mucho. Ganar vale más que perder, y empatar, ni más que ganar ni menos que perder.`,
  adjustmentPoints: `Un ajuste es un número distinto de 0, con dos decimales como mucho y de hasta ${number(TOURNAMENT_LIMITS.adjustmentPoints)} a favor o en contra.`,
  legs: `Una liga tiene de 1 a ${MAX_LEGS} vueltas.`,
};

const TOO_MANY = {
  participants: 'Demasiados participantes',
  matches: 'Demasiados partidos',
  rounds: 'Demasiadas jornadas',
  adjustments: 'Demasiados ajustes',
};

export const reportsEs: typeof reportsEn = {
  'blank-name': () => 'El nombre no puede quedar en blanco.',
  'blank-reason': () => 'Indica el motivo del ajuste.',
  'too-long': ({ found }) =>
    `«${found}» es demasiado largo: el límite es de ${LIMITS.nameLength} caracteres.`,
  'repeated-name': ({ found }) => `«${found}» aparece dos veces. Los nombres no pueden repetirse.`,
  'too-few': (report) =>
    `Un torneo necesita al menos 2 participantes, y este tiene ${report.count}.`,
  'odd-count': (report) =>
    `Hay ${report.count} participantes, pero en un archivo clásico el número es par.`,
  'too-many': ({ what, limit }) => `${TOO_MANY[what]}: el límite es ${number(limit)}.`,
  'bad-number': ({ what }) => NUMBERS[what],
  'round-locked': ({ round, home, away }) =>
    `Termina antes la jornada ${round}: falta el resultado de ${home} – ${away}.`,
  'later-results': () =>
    'Este resultado se puede corregir, pero no borrar, porque una jornada posterior ya tiene resultados.',
  'leg-has-results': () => 'No se puede quitar una vuelta que tiene resultados. Bórralos antes.',
  'already-started': () =>
    'Solo se pueden añadir o quitar participantes hasta el primer resultado.',
  'league-only': () => 'Para eso hace falta una liga. Convierte antes el torneo.',
  'irregular-legs': () =>
    'Este calendario no es una sola vuelta de todos contra todos, así que no admite más.',
  'bad-date': () => 'Revisa la fecha, la hora y el intervalo: alguno no es posible.',
  gone: () => 'El torneo acaba de cambiar. Inténtalo de nuevo.',
  unexpected: ({ found, expected }) =>
    `${found ? `Dice «${found}»` : 'El archivo termina aquí'}, pero se esperaba ${EXPECTED[expected]}.`,
  'missing-matches': ({ found, expected }) =>
    `Faltan líneas: el archivo termina tras ${count(found, 'partido', 'partidos')} de ${number(expected)}.`,
  'out-of-range': (report) =>
    `Aparece el participante ${report.found}, pero se esperaba un número del 1 al ${report.count}.`,
  'plays-itself': ({ name }) =>
    `${name} está en los dos lados. Un partido necesita dos participantes distintos.`,
  'unknown-name': ({ name }) => `«${name}» no está en la lista de participantes de más arriba.`,
  'twice-in-round': ({ name, round }) =>
    `${name} juega dos veces en la jornada ${round}. Cada participante juega una vez por jornada.`,
  'repeated-pair': ({ home, away, firstLine }) =>
    `El partido ${home} – ${away} se repite: ya está en la línea ${firstLine}. Cada pareja se enfrenta una vez.`,
  'uneven-legs': ({ rounds, legs }) =>
    `Con ${count(rounds, 'jornada', 'jornadas')} no salen ${legs} vueltas iguales.`,
  'mixed-dates': ({ found, other }) =>
    `«${found}» y la anterior «${other}» ponen el día y el mes en orden contrario. Usa siempre el mismo.`,
  'newer-version': ({ version }) =>
    `Este archivo es de una versión más reciente de Recreo (formato ${version}). Actualiza la aplicación para abrirlo.`,
  'no-matches': () => 'El archivo no tiene partidos.',
  'missing-side': () => 'A este partido le falta un nombre. Se esperaban el local y el visitante.',

  league: ({ reason }) => LEAGUE_REASONS[reason],
  'round-count': ({ stated, actual }) =>
    `El archivo indica ${count(stated, 'jornada completa', 'jornadas completas')}, pero sus resultados dan ${actual}. Valen los resultados.`,
  'rounds-inferred': ({ rounds }) =>
    `El archivo no indica jornadas, así que empieza una nueva cada vez que alguien jugaría dos veces: ${number(rounds)} en total.`,
  'rounds-renumbered': ({ rounds }) =>
    `Las jornadas se han numerado según aparecen: ${number(rounds)} en total.`,
  'day-first': ({ found, date }) =>
    `Las fechas podrían empezar por el día o por el mes. Se han leído con el día primero: ${found} es el ${longDate(date)}. Si no es así, escríbelas como año-mes-día y vuelve a abrir el archivo.`,
  'plays-twice': ({ name, round }) =>
    `${name} juega dos veces en la jornada ${round}. Los partidos se conservan tal como vienen.`,
  'similar-names': ({ name, other }) =>
    `«${other}» y «${name}» se parecen, pero cuentan como dos participantes. Si son el mismo, corrige el nombre y empieza de nuevo.`,
  'merged-names': ({ name, other }) =>
    `«${other}» y «${name}» se han leído como un solo participante.`,
  'no-year': ({ found }) =>
    `Se han omitido las fechas sin año, como «${found}». Los partidos están todos.`,
  'bookings-cleared': () =>
    'El calendario es nuevo, así que se han perdido las fechas, los lugares y los aplazamientos del anterior. Puedes deshacerlo.',
};
