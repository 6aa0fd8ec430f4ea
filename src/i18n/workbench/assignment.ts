import type { HandInNote } from '../../domain/workbench/assignment/marking';
import { count, number, translated } from '../language';
import type { Wording } from '../wording';

const enNotes: Wording<HandInNote> = {
  damaged: () => 'It is cut off or has no name, so it is not marked. Ask for it again.',
  'other-assignment': () =>
    'It answers another assignment, or this one before it was changed, so it is not marked.',
  repeated: ({ total, counted }) =>
    `It is a second from this name, and would get ${points(total)}. The one that counts is ${counted.fileName ? `“${counted.fileName}”` : 'the first'}.`,
  earlier: ({ total }) =>
    `It would get ${points(total)}, but another from this name has these tries and more, so that one counts.`,
  'lines-ignored': ({ lines, first }) =>
    `It has been edited or damaged: ${count(lines, 'line is', 'lines are')} no answer to this student’s exercises, such as “${first}”. The rest is marked.`,
};

const esNotes: typeof enNotes = {
  damaged: () => 'Está cortada o no tiene nombre, así que no se califica. Pídela de nuevo.',
  'other-assignment': () =>
    'Responde a otra tarea, o a esta antes de un cambio, así que no se califica.',
  repeated: ({ total, counted }) =>
    `Es la segunda con este nombre, y sacaría ${points(total)}. La que cuenta es ${counted.fileName ? `«${counted.fileName}»` : 'la primera'}.`,
  earlier: ({ total }) =>
    `Sacaría ${points(total)}, pero otra con este nombre tiene estos intentos y más, así que cuenta esa.`,
  'lines-ignored': ({ lines, first }) =>
    `Está editada o dañada: ${count(lines, 'línea no responde', 'líneas no responden')} a los ejercicios de este estudiante, como «${first}». El resto se califica.`,
};

export const rounded = (score: number): number => Math.round(100 * score) / 100;

export function points(score: number): string {
  return number(rounded(score));
}

const en = {
  view: 'View',
  views: { plan: 'Exercises', marks: 'Marks', sheets: 'Worksheets', student: 'As a student' },
  share: 'Share with the class',
  shareEffect:
    'Each student types a name and gets their own exercises. Nobody’s answers travel with it.',
  studentsFile: (title: string) => `${title} (students)`,
  forPractice:
    'This is for practice, not an exam: a student has the workbench too, which gives every answer.',
  asTeacher: 'Use as the teacher',

  howMany: (topic: string) => `How many: ${topic}`,
  levelOf: (topic: string) => `Level: ${topic}`,
  columns: { topic: 'Topic', level: 'Level', count: 'How many' },
  instead: (rules: string) => `This topic uses ${rules}`,
  total: (exercises: number) => `${count(exercises, 'exercise', 'exercises')} for each student`,
  givenOut: 'It has been shared, so it stays as the students have it.',
  changeCopy: 'Change a copy',
  copyOf: (title: string): string => `${title} (copy)`,

  dropHere: 'Drop the students’ files on this page, all at once, or paste their links.',
  addFiles: 'Add answers',
  collected: (added: number, known: number) =>
    `${count(added, 'answer', 'answers')} added.${known > 0 ? ` ${count(known, 'file was', 'files were')} already here.` : ''}`,
  marking: 'Marking…',
  name: 'Name',
  outOf: (most: number) => `Mark, out of ${most}`,
  summary: (students: number, mean: number) =>
    `${count(students, 'student', 'students')}, with a mean of ${points(mean)}`,
  scoring:
    'Each exercise is worth 1, shared among its steps. A step earns its share at the first try, half at a later one, and nothing if it was shown.',
  saveCsv: 'Save as CSV',
  removeOf: (name: string) => `Remove the answer of ${name}`,
  countInstead: 'Count this one',
  markApart: 'It is another student’s',
  commonest: 'Commonest mistakes',
  noMistakes: 'Nobody made a known mistake.',
  otherConvention: (choice: string) => `Followed another convention (${choice})`,
  madeBy: (students: number, times: number) =>
    `${count(students, 'student', 'students')}, ${count(times, 'time', 'times')}`,
  toLookAt: 'Answers to look at',
  notes: enNotes,

  versions: 'Versions',
  printing: 'What to print',
  prints: { both: 'Both', sheets: 'Worksheets', key: 'Answer key' },
  version: (letter: string) => `Version ${letter}`,
  goOn: 'Each step starts from the result of the one before.',

  yourName: 'Your name',
  nameHint: 'Your exercises come from your name, so type it in full, and the same way each time.',
  badName: 'Type a name, of up to 80 characters.',
  notYou: 'Change the name',
  allExercises: 'All the exercises',
  begun: 'Begun',
  toDo: 'To do',
  finished: (done: number, all: number) => `${done} of ${all} finished`,
  handIn: 'Hand in',
  handInEffect: (name: string, left: number) =>
    `Send this to your teacher. It holds every try of ${name}.${left > 0 ? ` ${count(left, 'exercise is', 'exercises are')} not finished.` : ''}`,
  tips: [
    'A student’s name decides their exercises. Their tries stay on their device until they hand in.',
    'Marks come from replaying each try, never from a score in the file.',
    '“Export” holds the class’s answers. “Share with the class” holds only the exercises.',
  ],
};

const es: typeof en = {
  view: 'Vista',
  views: { plan: 'Ejercicios', marks: 'Notas', sheets: 'Fichas', student: 'Como estudiante' },
  share: 'Compartir con la clase',
  shareEffect:
    'Cada estudiante escribe su nombre y recibe sus propios ejercicios. No lleva las respuestas de nadie.',
  studentsFile: (title) => `${title} (estudiantes)`,
  forPractice:
    'Esto es para practicar, no un examen: cada estudiante tiene también Estructuras, que da todas las respuestas.',
  asTeacher: 'Usar como docente',

  howMany: (topic) => `Cuántos: ${topic}`,
  levelOf: (topic) => `Nivel: ${topic}`,
  columns: { topic: 'Tema', level: 'Nivel', count: 'Cuántos' },
  instead: (rules) => `Este tema usa ${rules}`,
  total: (exercises) => `${count(exercises, 'ejercicio', 'ejercicios')} por estudiante`,
  givenOut: 'Ya está compartida, así que se queda como la tiene la clase.',
  changeCopy: 'Cambiar una copia',
  copyOf: (title) => `${title} (copia)`,

  dropHere: 'Suelta en esta página los archivos de la clase, todos a la vez, o pega sus enlaces.',
  addFiles: 'Añadir entregas',
  collected: (added, known) =>
    `${count(added, 'entrega añadida', 'entregas añadidas')}.${known > 0 ? ` ${count(known, 'archivo ya estaba', 'archivos ya estaban')} aquí.` : ''}`,
  marking: 'Calificando…',
  name: 'Nombre',
  outOf: (most) => `Nota, sobre ${most}`,
  summary: (students, mean) =>
    `${count(students, 'estudiante', 'estudiantes')}, con una media de ${points(mean)}`,
  scoring:
    'Cada ejercicio vale 1, repartido entre sus pasos. Un paso gana su parte al primer intento, la mitad en otro posterior, y nada si se pidió verlo.',
  saveCsv: 'Guardar como CSV',
  removeOf: (name) => `Quitar la entrega de ${name}`,
  countInstead: 'Que cuente esta',
  markApart: 'Es de otra persona',
  commonest: 'Errores más comunes',
  noMistakes: 'Nadie cometió un error conocido.',
  otherConvention: (choice) => `Seguir otra convención (${choice})`,
  madeBy: (students, times) =>
    `${count(students, 'estudiante', 'estudiantes')}, ${count(times, 'vez', 'veces')}`,
  toLookAt: 'Entregas por revisar',
  notes: esNotes,

  versions: 'Versiones',
  printing: 'Qué imprimir',
  prints: { both: 'Todo', sheets: 'Fichas', key: 'Soluciones' },
  version: (letter) => `Versión ${letter}`,
  goOn: 'Cada paso parte del resultado del anterior.',

  yourName: 'Tu nombre',
  nameHint: 'Tus ejercicios salen de tu nombre: escríbelo completo y siempre igual.',
  badName: 'Escribe un nombre, de hasta 80 caracteres.',
  notYou: 'Cambiar el nombre',
  allExercises: 'Todos los ejercicios',
  begun: 'Empezado',
  toDo: 'Pendiente',
  finished: (done, all) => `Terminados: ${done} de ${all}`,
  handIn: 'Entregar',
  handInEffect: (name, left) =>
    `Envía esto a tu docente. Lleva todos los intentos de ${name}.${left > 0 ? ` Hay ${count(left, 'ejercicio', 'ejercicios')} sin terminar.` : ''}`,
  tips: [
    'El nombre de cada estudiante decide sus ejercicios. Sus intentos quedan en su dispositivo hasta que entrega.',
    'Las notas salen de repetir cada intento, nunca de una puntuación escrita en el archivo.',
    '«Exportar» lleva las entregas de la clase. «Compartir con la clase» lleva solo los ejercicios.',
  ],
};

export const t = translated({ en, es });
