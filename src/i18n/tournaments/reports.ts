import { LIMITS } from '../../domain/constants';
import { CLASSIC_MAX, MAX_LEGS, TOURNAMENT_LIMITS } from '../../domain/tournaments/constants';
import type {
  Countable,
  Expectation,
  TournamentNotice,
  TournamentProblem,
} from '../../domain/tournaments/reports';
import type { SwissNotice, SwissProblem } from '../../domain/tournaments/stages/swiss/reports';
import type { TimetableNotice, TimetableProblem } from '../../domain/tournaments/timetable/schema';
import { count, list, number, translated } from '../language';
import type { Wording } from '../wording';
import { timetableReports } from './timetable-reports';
import { shapeWords } from './shapes';
import { stageWords } from './stages';
import { swissReports } from './swiss/reports';

const EXPECTED_EN: Record<Expectation, string> = {
  'participant-count': 'the number of participants',
  'complete-rounds': 'the number of complete rounds',
  name: 'a participant’s name',
  'classic-match': 'a match: two participant numbers, and the result if it was played',
  'classic-result': 'the result 3 0, 0 3 or 1 1',
  'file-end': 'the end of the file',
  'league-header': '“recreo tournament 2”',
  setting: 'a participant, an adjustment, a setting not given before, or “round 1”',
  'setting-value': 'one of the values that this setting takes',
  withdrawal:
    'a name, followed by any of “| void”, “| award”, “| rating 1500”, “| club North” and “| category U9”',
  adjustment: 'an adjustment such as “Ana | -3 | round 1 | the reason”, in a round that exists',
  stage: 'a stage such as “stage: knockout” or “stage: round-robin | Its name”',
  entrant: 'an entrant who is not listed already, in one of the stage’s groups',
  'match-details':
    'a line before the match that fits its stage, such as “match: tie 3 | main 1-2 | home winner of 1 | away winner of 2”',
  'earlier-slot':
    'places in an earlier stage, such as “fed by: stage 1 | ranks 1-8” or “qualifier: rank 1 of stage 1”',
  'round-heading': 'the next round in order',
  'league-match': 'a match such as “Ana | 2-1 | Bruno”',
  'league-result': 'a score such as 2-1, “v”, or a result such as “draw” or “postponed”',
  'end-line': 'the closing line “end”. The file seems to be cut short',
  score: 'a result such as 2-1, or one that says who won',
  'football-line': 'a round, a date, or a match such as “Owls 2-1 Foxes”',
  date: 'a date such as 2026-03-14',
  time: 'a time such as 16:30',
  json: 'valid JSON',
};

const LEAGUE_REASONS_EN = {
  odd: 'With an odd number this is a league: one participant rests each round.',
  many: `With more than ${CLASSIC_MAX} participants this is a league.`,
  scores: 'With scores this is a league.',
  'out-of-order': 'The results are not in round order, so this is a league.',
};

const NUMBERS_EN = {
  score: `A score is a whole number from 0 to ${TOURNAMENT_LIMITS.score}.`,
  points: `Points go from 0 to ${TOURNAMENT_LIMITS.points}, with up to two decimals. A win is worth more than a loss, and a draw no more than a win and no less than a loss.`,
  adjustmentPoints: `An adjustment is a number other than 0, with up to two decimals and at most ${number(TOURNAMENT_LIMITS.adjustmentPoints)} either way.`,
  legs: `A league has 1 to ${MAX_LEGS} legs.`,
  groups: `A stage has 1 to ${TOURNAMENT_LIMITS.groups} groups.`,
  rating: `A rating is a whole number from 0 to ${number(TOURNAMENT_LIMITS.rating)}.`,
};

const TOO_MANY_EN: Partial<Record<Countable, string>> = {
  group: 'participants for one round robin',
  bracket: 'participants for one bracket',
};

const en: Wording<
  Exclude<
    TournamentProblem | TournamentNotice,
    SwissProblem | SwissNotice | TimetableProblem | TimetableNotice
  >
> = {
  'blank-name': () => 'A name cannot be blank.',
  'blank-reason': () => 'Give a reason.',
  'too-long': ({ found }) =>
    `“${found}” is too long: the limit is ${LIMITS.nameLength} characters.`,
  'repeated-name': ({ found }) => `“${found}” is there twice. Every name must be different.`,
  'too-few': (report) =>
    `A tournament needs at least 2 participants, and this has ${report.count}.`,
  'odd-count': (report) =>
    `Found ${report.count} participants, but a classic file has an even number.`,
  'too-many': ({ what, limit }) =>
    `Too many ${TOO_MANY_EN[what] ?? what}: the limit is ${number(limit)}.`,
  'bad-number': ({ what }) => NUMBERS_EN[what],
  'round-locked': ({ round, home, away }) =>
    `Finish round ${round} first: ${home} – ${away} has no result.`,
  'later-results': () =>
    'This result can be corrected but not cleared, because a later round has results.',
  'leg-has-results': () => 'A leg that has results cannot be removed. Clear them first.',
  'already-started': () =>
    'A classic tournament takes or loses participants only until the first result. Turn it into a league first.',
  'small-groups': (report) =>
    `${count(report.groups, 'group', 'groups')} cannot be made of these ${number(report.count)}: each group needs at least 2.`,
  'too-many-qualifiers': (report) =>
    `${number(report.wanted)} cannot go through: the stage before has only ${number(report.count)}.`,
  'has-results': ({ name }) =>
    `${name} has results, and so cannot be removed. Under Names, withdraw them or correct the name.`,
  'not-in-group': ({ name }) => `${name} is not an entrant of this stage.`,
  'not-rivals': () =>
    'A match needs two different sides from one group or, in a knockout, from one round.',
  'too-late': () => 'Everyone in the bracket has played, so there is no place left to play for.',
  'not-ready': () => 'This match cannot take a result: a side is not known yet, or has withdrawn.',
  'bad-extra-time': () =>
    'Give the whole score after extra time. Neither side can have less than at full time.',
  'stage-needed': () =>
    'A later stage depends on this one, or it is the only one. Remove the later stage first.',
  'bad-score': ({ found, sets }) =>
    `“${found}” is not a result. Write it like ${sets ? '6-4 3-6 10-8' : '2-1'}.`,
  'would-lose': ({ results, bookings }) => stageWords.lose.what(results, bookings),
  'league-only': () => 'That needs a league. Turn this tournament into one first.',
  'irregular-legs': () => 'Not every pair meets equally often here, so the legs cannot be changed.',
  'bad-date': () => 'Check the date, the time and the interval: one of them is not possible.',
  gone: () => 'The tournament has just changed. Please try again.',
  unexpected: ({ found, expected }) =>
    `${found ? `Found “${found}”` : 'The file ends here'}, but expected ${EXPECTED_EN[expected]}.`,
  'missing-matches': ({ found, expected }) =>
    `Lines are missing: the file ends after ${count(found, 'match', 'matches')}, but expected ${number(expected)}.`,
  'out-of-range': (report) =>
    `Found participant ${report.found}, but expected a number from 1 to ${report.count}.`,
  'plays-itself': ({ name }) =>
    `${name} is on both sides. A match needs two different participants.`,
  'unknown-name': ({ name }) => `“${name}” is not one of the participants listed above.`,
  'twice-in-round': ({ name, round }) =>
    `${name} plays twice in round ${round}. Everyone plays once in a round.`,
  'repeated-pair': ({ home, away, firstLine }) =>
    `${home} and ${away} meet twice: they already met on line ${firstLine}. Each pair meets once.`,
  'uneven-legs': ({ rounds, legs }) =>
    `Found ${count(rounds, 'round', 'rounds')}, which cannot make ${legs} equal legs.`,
  'mixed-dates': ({ found, other }) =>
    `“${found}” and the earlier “${other}” put day and month in opposite orders. Use one order throughout.`,
  'newer-version': ({ version }) =>
    `This file is from a newer version of Recreo (format ${version}). Update the app to open it.`,
  'needs-sides': () => 'Two columns must hold the sides: home and away, or winner and loser.',
  'needs-both-scores': () => 'One side’s score has a column, but the other’s has none.',
  'needs-names': () => 'One column must hold the names.',
  'bracket-completed': (report) =>
    `The file stops before the final, so ${count(report.count, 'match was', 'matches were')} added to the bracket. Check who meets whom.`,
  'read-from-cells': () =>
    'Matches were added, removed or renamed after this sheet was exported, so its stages were rebuilt from its cells. Check them.',
  'result-without-sides': ({ others }) =>
    `This match has a result, but the file does not say who played it${others > 0 ? `, nor who played ${number(others)} more` : ''}. Enter it here, or name the sides in the file.`,
  'no-matches': () => 'The file has no matches.',
  'missing-side': () => 'This match lacks a name. Expected both the home and the away side.',

  league: ({ reason }) => LEAGUE_REASONS_EN[reason],
  'round-count': ({ stated, actual }) =>
    `The file says ${count(stated, 'complete round', 'complete rounds')}, but its results make ${actual}. The results stand.`,
  'rounds-inferred': ({ rounds }) =>
    `The file gives no rounds, so a new one starts whenever someone would play twice: ${number(rounds)} in all.`,
  'score-may-be-cut': ({ found }) =>
    `The file ends at “${found}”, with no line break. If it was cut short, that score is incomplete and matches may be missing.`,
  'plays-twice': ({ name, round }) =>
    `${name} plays twice in round ${round}. The matches are kept as given.`,
  'similar-names': ({ name, other }) =>
    `“${other}” and “${name}” look alike, but count as two participants. If they are one, correct the spelling and start again.`,
  'points-assumed': () =>
    'The file gives no rules, so a win counts 3 points, a draw 1 and a loss 0. Change them under Rules.',
  'unbooked-matches': () => 'The new matches have no time yet. All the others keep theirs.',
  'set-aside': ({ results }) =>
    `Others now go through, so ${results.length === 1 ? 'a later result is' : `${results.length} later results are`} set aside: ${list(results)}. Undo brings everything back.`,
  'impossible-set': ({ set, sport }) =>
    `Kept, but check it: a set cannot end ${set.home}-${set.away} (${shapeWords.sports[sport]}).`,
  'impossible-sets': ({ bestOf }) =>
    `Kept, but check it: these sets do not make a best of ${bestOf}.`,
};

const EXPECTED_ES: Record<Expectation, string> = {
  'participant-count': 'el número de participantes',
  'complete-rounds': 'el número de jornadas completas',
  name: 'el nombre de un participante',
  'classic-match': 'un partido: dos números de participante y, si se jugó, el resultado',
  'classic-result': 'el resultado 3 0, 0 3 o 1 1',
  'file-end': 'el final del archivo',
  'league-header': '«recreo tournament 2»',
  setting: 'un participante, un ajuste, una opción que no se haya dado ya o «round 1»',
  'setting-value': 'uno de los valores que admite esta opción',
  withdrawal:
    'un nombre, seguido si acaso de «| void», «| award», «| rating 1500», «| club Norte» o «| category Sub-9»',
  adjustment: 'un ajuste como «Ana | -3 | round 1 | el motivo», en una jornada que exista',
  stage: 'una fase como «stage: knockout» o «stage: round-robin | Su nombre»',
  entrant: 'un participante que no esté ya en la lista, en uno de los grupos de la fase',
  'match-details':
    'una línea antes del partido acorde con su fase, como «match: tie 3 | main 1-2 | home winner of 1 | away winner of 2»',
  'earlier-slot':
    'puestos de una fase anterior, como «fed by: stage 1 | ranks 1-8» o «qualifier: rank 1 of stage 1»',
  'round-heading': 'la jornada siguiente',
  'league-match': 'un partido como «Ana | 2-1 | Bruno»',
  'league-result': 'un marcador como 2-1, «v» o un resultado como «empate» o «aplazado»',
  'end-line': 'la línea final «end». Parece que el archivo está cortado',
  score: 'un resultado como 2-1, o uno que diga quién ganó',
  'football-line': 'una jornada, una fecha o un partido como «Búhos 2-1 Zorros»',
  date: 'una fecha como 2026-03-14',
  time: 'una hora como 16:30',
  json: 'JSON válido',
};

const LEAGUE_REASONS_ES = {
  odd: 'Al ser impares, es una liga: en cada jornada descansa un participante.',
  many: `Con más de ${CLASSIC_MAX} participantes, es una liga.`,
  scores: 'Con marcadores, es una liga.',
  'out-of-order': 'Los resultados no siguen el orden de las jornadas, así que es una liga.',
};

const NUMBERS_ES = {
  score: `Un marcador es un número entero de 0 a ${TOURNAMENT_LIMITS.score}.`,
  points: `Los puntos van de 0 a ${TOURNAMENT_LIMITS.points}, con dos decimales como mucho. Ganar vale más que perder, y empatar, ni más que ganar ni menos que perder.`,
  adjustmentPoints: `Un ajuste es un número distinto de 0, con dos decimales como mucho y de hasta ${number(TOURNAMENT_LIMITS.adjustmentPoints)} a favor o en contra.`,
  legs: `Una liga tiene de 1 a ${MAX_LEGS} vueltas.`,
  groups: `Una fase tiene de 1 a ${TOURNAMENT_LIMITS.groups} grupos.`,
  rating: `Una puntuación es un número entero de 0 a ${number(TOURNAMENT_LIMITS.rating)}.`,
};

const TOO_MANY_ES = {
  participants: 'Demasiados participantes',
  matches: 'Demasiados partidos',
  rounds: 'Demasiadas jornadas',
  adjustments: 'Demasiados ajustes',
  group: 'Demasiados participantes para una sola liga o grupo',
  bracket: 'Demasiados participantes para un cuadro',
  stages: 'Demasiadas fases',
  sets: 'Demasiados sets',
};

const es: typeof en = {
  'blank-name': () => 'El nombre no puede quedar en blanco.',
  'blank-reason': () => 'Indica el motivo.',
  'too-long': ({ found }) =>
    `«${found}» es demasiado largo: el límite es de ${LIMITS.nameLength} caracteres.`,
  'repeated-name': ({ found }) => `«${found}» aparece dos veces. Los nombres no pueden repetirse.`,
  'too-few': (report) =>
    `Un torneo necesita al menos 2 participantes, y este tiene ${report.count}.`,
  'odd-count': (report) =>
    `Hay ${report.count} participantes, pero en un archivo clásico el número es par.`,
  'too-many': ({ what, limit }) => `${TOO_MANY_ES[what]}: el límite es ${number(limit)}.`,
  'bad-number': ({ what }) => NUMBERS_ES[what],
  'round-locked': ({ round, home, away }) =>
    `Termina antes la jornada ${round}: falta el resultado de ${home} – ${away}.`,
  'later-results': () =>
    'Este resultado se puede corregir, pero no borrar, porque una jornada posterior ya tiene resultados.',
  'leg-has-results': () => 'No se puede quitar una vuelta que tiene resultados. Bórralos antes.',
  'already-started': () =>
    'En un torneo clásico solo se añaden o quitan participantes hasta el primer resultado. Conviértelo antes en liga.',
  'small-groups': (report) =>
    `Con ${number(report.count)} no ${report.groups === 1 ? 'sale' : 'salen'} ${count(report.groups, 'grupo', 'grupos')}: cada grupo necesita al menos 2.`,
  'too-many-qualifiers': (report) =>
    `No pueden pasar ${number(report.wanted)}: la fase anterior solo tiene ${number(report.count)}.`,
  'has-results': ({ name }) =>
    `No se puede quitar a ${name}, porque tiene resultados. En Nombres puedes indicar que se retira o corregir el nombre.`,
  'not-in-group': ({ name }) => `${name} no juega esta fase.`,
  'not-rivals': () =>
    'Un partido necesita dos lados distintos del mismo grupo o, en una eliminatoria, de una misma ronda.',
  'too-late': () =>
    'En el cuadro ya han jugado todos, así que no queda ningún puesto que disputar.',
  'not-ready': () => 'Este partido no admite resultado: falta por saber un lado, o se ha retirado.',
  'bad-extra-time': () =>
    'Escribe el marcador completo tras la prórroga. Nadie puede tener menos que al final del tiempo reglamentario.',
  'stage-needed': () =>
    'De esta fase depende otra posterior, o es la única. Quita antes la posterior.',
  'bad-score': ({ found, sets }) =>
    `«${found}» no es un resultado. Escríbelo como ${sets ? '6-4 3-6 10-8' : '2-1'}.`,
  'would-lose': ({ results, bookings }) => stageWords.lose.what(results, bookings),
  'league-only': () => 'Para eso hace falta una liga. Convierte antes el torneo.',
  'irregular-legs': () =>
    'Aquí no todos se enfrentan las mismas veces, así que no se pueden cambiar las vueltas.',
  'bad-date': () => 'Revisa la fecha, la hora y el intervalo: alguno no es posible.',
  gone: () => 'El torneo acaba de cambiar. Inténtalo de nuevo.',
  unexpected: ({ found, expected }) =>
    `${found ? `Dice «${found}»` : 'El archivo termina aquí'}, pero se esperaba ${EXPECTED_ES[expected]}.`,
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
  'needs-sides': () =>
    'Hacen falta dos columnas con los rivales: local y visitante, o ganador y perdedor.',
  'needs-both-scores': () => 'Los tantos de un lado tienen columna, pero los del otro no.',
  'needs-names': () => 'Hace falta una columna con los nombres.',
  'bracket-completed': (report) =>
    `El archivo no llega a la final, así que el cuadro tiene ${count(report.count, 'partido', 'partidos')} más. Revisa los cruces.`,
  'read-from-cells': () =>
    'Tras exportar esta hoja se han añadido, quitado o renombrado partidos, así que sus fases se han rehecho a partir de las celdas. Revísalas.',
  'result-without-sides': ({ others }) =>
    `Este partido tiene resultado, pero el archivo no dice quién lo jugó${others > 0 ? `, ni quién jugó ${number(others)} más` : ''}. Anótalo aquí, o escribe los rivales en el archivo.`,
  'no-matches': () => 'El archivo no tiene partidos.',
  'missing-side': () => 'A este partido le falta un nombre. Se esperaban el local y el visitante.',

  league: ({ reason }) => LEAGUE_REASONS_ES[reason],
  'round-count': ({ stated, actual }) =>
    `El archivo indica ${count(stated, 'jornada completa', 'jornadas completas')}, pero sus resultados dan ${actual}. Valen los resultados.`,
  'rounds-inferred': ({ rounds }) =>
    `El archivo no indica jornadas, así que empieza una nueva cada vez que alguien jugaría dos veces: ${number(rounds)} en total.`,
  'score-may-be-cut': ({ found }) =>
    `El archivo acaba en «${found}», sin salto de línea. Si se cortó, ese marcador está incompleto y pueden faltar partidos.`,
  'plays-twice': ({ name, round }) =>
    `${name} juega dos veces en la jornada ${round}. Los partidos se conservan tal como vienen.`,
  'similar-names': ({ name, other }) =>
    `«${other}» y «${name}» se parecen, pero cuentan como dos participantes. Si son el mismo, corrige el nombre y empieza de nuevo.`,
  'points-assumed': () =>
    'El archivo no trae reglas, así que ganar vale 3 puntos, empatar 1 y perder 0. Se cambian en Reglas.',
  'unbooked-matches': () => 'Los partidos nuevos aún no tienen hora. Los demás conservan la suya.',
  'set-aside': ({ results }) =>
    `Ahora pasan otros, así que ${results.length === 1 ? 'deja de valer un resultado posterior' : `dejan de valer ${results.length} resultados posteriores`}: ${list(results)}. Con Deshacer vuelve todo.`,
  'impossible-set': ({ set, sport }) =>
    `Anotado, pero revísalo: un set no puede acabar ${set.home}-${set.away} (${shapeWords.sports[sport]}).`,
  'impossible-sets': ({ bestOf }) =>
    `Anotado, pero revísalo: estos sets no dan un partido al mejor de ${bestOf}.`,
};

export const reports: Wording<TournamentProblem | TournamentNotice> = {
  ...swissReports,
  ...timetableReports,
  ...translated({ en, es }),
};
