import { TIMETABLE_LIMITS as LIMITS } from '../../domain/tournaments/timetable/constants';
import type { TimetableNotice, TimetableProblem } from '../../domain/tournaments/timetable/schema';
import { count, number, translated } from '../language';
import type { Wording } from '../wording';

const en: Wording<TimetableProblem | TimetableNotice> = {
  'no-court-open': () =>
    'No court is open long enough for a match, so nothing was changed. Check the hours, the breaks and the closures.',
  'no-timetable': () => 'There is no timetable yet. Press Plan first.',
  'undated-day': () => 'An event of several days needs a date for each.',
  'days-out-of-order': () => 'Each day must start after the one before it has ended.',
  'timetable-limit': ({ what }) =>
    ({
      courts: `A timetable has 1 to ${LIMITS.courts} courts.`,
      days: `A timetable has 1 to ${LIMITS.days} days.`,
      minutes: `A match or a delay lasts 1 to ${LIMITS.minutes} whole minutes, and the time between matches 0 to ${LIMITS.minutes}.`,
      rest: `The least rest is 0 to ${number(LIMITS.rest)} whole minutes.`,
      periods: `A timetable has at most ${number(LIMITS.periods)} breaks, closures and absences.`,
    })[what],
  'backward-hours': ({ from, to }) => `From ${from} to ${to} ends before it starts.`,
  'timetable-line': ({ found }) =>
    `Cannot read “${found}”. Times go as in “break: from 11:00 | to 11:30”, and a court or a day that is named must be listed.`,
  'matches-moved': (report) =>
    report.count > 0
      ? `${count(report.count, 'match has', 'matches have')} moved.`
      : 'No match had to move.',
  'pins-released': (report) =>
    `${count(report.count, 'pinned match', 'pinned matches')} could not stay without a clash.`,
  'matches-left-out': (report) => `${count(report.count, 'match does', 'matches do')} not fit.`,
};

const es: typeof en = {
  'no-court-open': () =>
    'No hay ninguna pista abierta el tiempo que dura un partido, así que no se ha cambiado nada. Revisa las horas, las pausas y los cierres.',
  'no-timetable': () => 'Todavía no hay horario. Pulsa antes Planificar.',
  'undated-day': () => 'Si el torneo dura varios días, cada uno necesita su fecha.',
  'days-out-of-order': () => 'Cada día tiene que empezar cuando ya ha terminado el anterior.',
  'timetable-limit': ({ what }) =>
    ({
      courts: `Un horario tiene entre 1 y ${LIMITS.courts} pistas.`,
      days: `Un horario tiene entre 1 y ${LIMITS.days} días.`,
      minutes: `Un partido o un retraso dura entre 1 y ${LIMITS.minutes} minutos enteros, y entre dos partidos pasan de 0 a ${LIMITS.minutes}.`,
      rest: `El descanso mínimo va de 0 a ${number(LIMITS.rest)} minutos enteros.`,
      periods: `Un horario admite hasta ${number(LIMITS.periods)} pausas, cierres y ausencias.`,
    })[what],
  'backward-hours': ({ from, to }) => `El tramo de ${from} a ${to} termina antes de empezar.`,
  'timetable-line': ({ found }) =>
    `No se entiende «${found}». Las horas se escriben como en «break: from 11:00 | to 11:30», y la pista o el día que se nombre tiene que estar en la lista.`,
  'matches-moved': (report) =>
    report.count > 0
      ? `${count(report.count, 'partido ha', 'partidos han')} cambiado.`
      : 'No ha hecho falta mover ningún partido.',
  'pins-released': (report) =>
    `${count(report.count, 'partido fijado no podía', 'partidos fijados no podían')} quedarse sin causar un conflicto.`,
  'matches-left-out': (report) => `${count(report.count, 'partido no cabe', 'partidos no caben')}.`,
};

export const timetableReports = translated({ en, es });
