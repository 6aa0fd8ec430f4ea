import type { AssignmentProblem } from '../../domain/workbench/assignment/file';
import type { AssignmentPhrase } from '../../domain/workbench/assignment/parts';
import { PRACTICE_LIMITS } from '../../domain/workbench/practice/constants';
import { count, number, translated } from '../language';
import { partWords, type Wording } from '../wording';
import { phrases as benchPhrases } from './parts';
import { oneOf, reports as benchReports } from './reports';
import { say } from './verdicts';

const { exercises: EXERCISES, handIns: HAND_INS } = PRACTICE_LIMITS;
const SAMPLE = 'exercises: 3 delete, level 2';

const en: Wording<AssignmentProblem> = {
  ...benchReports,
  'bad-assignment-header': ({ found }) =>
    `Expected “recreo assignment 1” as the first line, but found “${found}”.`,
  'not-a-setting': ({ found }) => `Expected a line such as “structure: avl”, but found “${found}”.`,
  'bad-exercises': ({ found }) =>
    `Expected a count, a topic and a level from 1 to 3, as in “${SAMPLE}”, but found “${found}”.`,
  'unknown-topic': ({ found, expected }) =>
    `This structure has no topic “${found}”. Expected ${oneOf(expected)}.`,
  'bad-hand-in': () => 'This student’s answer is damaged. Delete the line to open the rest.',
  'cut-off': () =>
    'The assignment stops here, with no “end” line. It may have been cut short: ask for it again.',
  'too-many-exercises': () => `That is over the limit of ${EXERCISES} exercises in one assignment.`,
  'too-many-hand-ins': () =>
    `That is over the limit of ${number(HAND_INS)} answers in one assignment.`,
  'already-shared': () => 'Students may already be answering it. Use “Change a copy”.',
  'students-copy': () =>
    'This is the students’ copy, which takes no answers. Open them on the teacher’s device, or choose “Use as the teacher” under “More”.',
};

const es: typeof en = {
  ...benchReports,
  'bad-assignment-header': ({ found }) =>
    `Se esperaba «recreo assignment 1» como primera línea, pero dice «${found}».`,
  'not-a-setting': ({ found }) =>
    `Se esperaba una línea como «structure: avl», pero dice «${found}».`,
  'bad-exercises': ({ found }) =>
    `Se esperaba una cantidad, un tema y un nivel de 1 a 3, como en «${SAMPLE}», pero dice «${found}».`,
  'unknown-topic': ({ found, expected }) =>
    `Esta estructura no tiene el tema «${found}». Se esperaba ${oneOf(expected)}.`,
  'bad-hand-in': () => 'Esta entrega está dañada. Borra la línea para abrir el resto.',
  'cut-off': () =>
    'La tarea termina aquí, sin la línea «end». Puede que esté cortada: pídela de nuevo.',
  'too-many-exercises': () => `Eso pasa del límite de ${EXERCISES} ejercicios por tarea.`,
  'too-many-hand-ins': () => `Eso pasa del límite de ${number(HAND_INS)} entregas por tarea.`,
  'already-shared': () => 'Puede que ya la estén respondiendo. Usa «Cambiar una copia».',
  'students-copy': () =>
    'Esta es la copia de los estudiantes, que no admite entregas. Ábrelas en el dispositivo del docente, o elige «Usar como docente» en «Más».',
};

export const reports = translated({ en, es });

const t = translated({
  en: {
    exercises: (amount: number) => count(amount, 'exercise', 'exercises'),
    handIns: (amount: number) => count(amount, 'answer', 'answers'),
    level: 'level',
    handIn: (name: string, isRemoved: boolean) =>
      `${isRemoved ? 'Removed: the' : 'The'} answer of ${name}`,
    seed: 'Other keys in every exercise',
    nothing: 'Without it',
  },
  es: {
    exercises: (amount: number) => count(amount, 'ejercicio', 'ejercicios'),
    handIns: (amount: number) => count(amount, 'entrega', 'entregas'),
    level: 'nivel',
    handIn: (name: string, isRemoved: boolean) =>
      `${isRemoved ? 'Se quita la' : 'La'} entrega de ${name}`,
    seed: 'Otras claves en todos los ejercicios',
    nothing: 'Sin esto',
  },
});

const phrases: Wording<AssignmentPhrase> = {
  setups: benchPhrases.setups,
  assignment: ({ exercises, handIns }) =>
    t.exercises(exercises) + (handIns === undefined ? '' : `, ${t.handIns(handIns)}`),
  topic: ({ names, level, count: amount }) =>
    `${names.map(say).join(' · ')}, ${t.level} ${level}: ${t.exercises(amount)}`,
  'hand-in': ({ name, isRemoved }) => t.handIn(name, isRemoved),
  seed: () => t.seed,
  nothing: () => t.nothing,
};

export const words = partWords({ phrases, things: t.handIns });
