import { PRACTICE_LIMITS, STREAK } from '../../domain/workbench/practice/constants';
import { count, number, translated } from '../language';

const { keys: KEYS, characters: CHARACTERS } = PRACTICE_LIMITS;

const en = {
  yourAnswer: 'Your answer',
  check: 'Check',
  showStep: 'Show the step',
  shown: 'This is the right result. It comes about like this:',
  undoMove: 'Take back',
  reset: 'Start again',
  next: 'Next step',
  finish: 'Finish',
  ownList: 'Do it yourself',
  stepOf: (step: number, steps: number) => `Step ${step} of ${steps}`,
  fromStart: 'From the first step',
  drawing: 'Drawing',
  empty: 'Empty',
  inHand: (key: string) => `Now place ${key}.`,
  notStored: 'This device cannot store your work. It is kept only until you leave this page.',
  backToBench: 'Back to the bench',
  problems: {
    'too-large': `That is too large to practise. The limits are ${KEYS} keys in the list, and ${number(CHARACTERS)} characters as text.`,
    'nothing-to-ask': 'These operations leave nothing to ask.',
  },

  topics: 'Topics',
  nextExercise: 'Next exercise',
  suggested: 'Up next',
  start: 'Start',
  level: (level: number) => `Level ${level}`,
  atLevel: (topic: string, level: number) => `${topic}, level ${level}`,
  lastTime: (mistake: string) => `Last time: “${mistake}”.`,
  toLearn: (left: number) =>
    `${count(left, 'exercise', 'exercises')} with no slip, and this level is learnt.`,
  allLearnt: 'You have learnt every level of this structure. Choose another one above.',
  learnt: 'Learnt',
  notTried: 'Not tried',
  streak: (streak: number) => `${streak} of ${STREAK} in a row`,
  forTeachers:
    'Teaching a class? Each student gets their own exercises, and hands back a small file.',
  setAssignment: 'Set an assignment',
  assignmentTitle: 'Assignment',
};

const es: typeof en = {
  yourAnswer: 'Tu respuesta',
  check: 'Comprobar',
  showStep: 'Ver el paso',
  shown: 'Este es el resultado correcto. Se llega así:',
  undoMove: 'Retroceder',
  reset: 'Volver a empezar',
  next: 'Paso siguiente',
  finish: 'Terminar',
  ownList: 'Hazlo tú',
  stepOf: (step, steps) => `Paso ${step} de ${steps}`,
  fromStart: 'Desde el primer paso',
  drawing: 'Dibujo',
  empty: 'No hay nada',
  inHand: (key) => `Ahora coloca ${key}.`,
  notStored:
    'Este dispositivo no puede guardar tu trabajo. Solo se conserva hasta que salgas de esta página.',
  backToBench: 'Volver a la estructura',
  problems: {
    'too-large': `Es demasiado grande para practicar. Los límites son ${KEYS} claves en la lista y ${number(CHARACTERS)} caracteres como texto.`,
    'nothing-to-ask': 'Con estas operaciones no hay nada que preguntar.',
  },

  topics: 'Temas',
  nextExercise: 'Siguiente ejercicio',
  suggested: 'Lo siguiente',
  start: 'Empezar',
  level: (level) => `Nivel ${level}`,
  atLevel: (topic, level) => `${topic}, nivel ${level}`,
  lastTime: (mistake) => `La última vez: «${mistake}».`,
  toLearn: (left) =>
    `Con ${count(left, 'ejercicio', 'ejercicios')} sin fallos, este nivel queda aprendido.`,
  allLearnt: 'Has aprendido todos los niveles de esta estructura. Elige otra arriba.',
  learnt: 'Aprendido',
  notTried: 'Sin empezar',
  streak: (streak) => `${streak} de ${STREAK} seguidos`,
  forTeachers:
    '¿Das clase? Cada estudiante recibe sus propios ejercicios y entrega un archivo pequeño.',
  setAssignment: 'Crear una tarea',
  assignmentTitle: 'Tarea',
};

export const t = translated({ en, es });
