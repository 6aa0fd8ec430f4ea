import type { Lesson, Sentences } from '../playback/lesson';
import type { AvlMarks } from './avl-tree';

const en: Sentences<AvlMarks> = {
  measure(node, lean) {
    if (lean === 0) return `The two sides of ${node} are equally tall.`;
    const verdict = Math.abs(lean) > 1 ? 'That is too much' : 'That is allowed';
    return `The ${lean > 0 ? 'left' : 'right'} side of ${node} is taller by ${Math.abs(lean)}. ${verdict}.`;
  },
  'left-left': (node, child) => `Left-left case: one rotation will lift ${child} over ${node}.`,
  'right-right': (node, child) => `Right-right case: one rotation will lift ${child} over ${node}.`,
  'left-right': (node, _, inner) =>
    `Left-right case: ${inner} is an inner grandchild of ${node}, so it must rise twice.`,
  'right-left': (node, _, inner) =>
    `Right-left case: ${inner} is an inner grandchild of ${node}, so it must rise twice.`,
  'same-height': (node) =>
    `The subtree of ${node} is as tall as before, so nothing above it changes.`,
};

const es: typeof en = {
  measure(node, lean) {
    if (lean === 0) return `Los dos lados de ${node} son igual de altos.`;
    const verdict = Math.abs(lean) > 1 ? 'Es demasiado' : 'Está permitido';
    return `El lado ${lean > 0 ? 'izquierdo' : 'derecho'} de ${node} es más alto por ${Math.abs(lean)}. ${verdict}.`;
  },
  'left-left': (node, child) =>
    `Caso izquierda-izquierda: una rotación simple subirá ${child} sobre ${node}.`,
  'right-right': (node, child) =>
    `Caso derecha-derecha: una rotación simple subirá ${child} sobre ${node}.`,
  'left-right': (node, _, inner) =>
    `Caso izquierda-derecha: ${inner} es nieto interior de ${node}, así que debe subir dos veces.`,
  'right-left': (node, _, inner) =>
    `Caso derecha-izquierda: ${inner} es nieto interior de ${node}, así que debe subir dos veces.`,
  'same-height': (node) =>
    `El subárbol de ${node} mide lo mismo que antes, así que más arriba nada cambia.`,
};

export const AVL_LESSON: Lesson<AvlMarks> = {
  sentences: { en, es },
  counters: [],
  listings: [
    {
      cost: 'O(log n)',
      lines: [
        ['for each n, up to the root:', 'para cada n, hasta la raíz:'],
        ['  update its height and balance', '  actualizar altura y equilibrio', 'measure'],
        ['  if its sides differ by 2:', '  si sus lados difieren en 2:'],
        ['    LL: rotate right', '    II: rotar a la derecha', 'left-left'],
        ['    LR: rotate left, then right', '    ID: rotar a izq., luego a der.', 'left-right'],
        ['    RR: rotate left', '    DD: rotar a la izquierda', 'right-right'],
        ['    RL: rotate right, then left', '    DI: rotar a der., luego a izq.', 'right-left'],
        ['  same height as before: stop', '  misma altura que antes: parar', 'same-height'],
      ],
    },
  ],
};
