import type { CodeLine, Lesson, Sentences } from '../playback/lesson';
import type { ColourMarks } from './coloured-tree';
import type { LeftLeaningMarks } from './left-leaning-tree';
import type { BottomUpMarks } from './red-black-tree';

type Marks = ColourMarks & BottomUpMarks & LeftLeaningMarks;

const en: Sentences<Marks> = {
  'root-black': (root) => `The root is always black, so ${root} turns black.`,
  'parent-black': (node, parent) =>
    `${node} is red and its parent ${parent} is black, so no rule is broken.`,
  'uncle-red': (node, parent, uncle, grandparent) =>
    `${node}, its parent and its uncle were all red: ${parent} and ${uncle} turn black, and ${grandparent} red.`,
  'inner-child': (node, parent) =>
    `${node} and ${parent} are both red, the uncle is black, and they make a bend: first straighten it.`,
  'outer-child': (node, parent, grandparent) =>
    `${node} and ${parent} were red and in line, with a black uncle: ${parent} turns black, ${grandparent} red, and ${parent} will rise.`,
  'red-removed': (node) => `${node} was red, so every path keeps its black nodes.`,
  'black-removed': (node) =>
    `${node} was black, so the paths through its place are one black node short.`,
  'sibling-red': (sibling, parent) =>
    `The sibling ${sibling} was red: it swaps colours with ${parent} and will rise, to leave a black sibling.`,
  'nephews-black': (sibling, parent) =>
    `The sibling ${sibling} has no red child, so it turns red. Now all the paths through ${parent} are short.`,
  'near-nephew-red': (nephew, sibling) =>
    `Only the near nephew ${nephew} was red: it swaps colours with ${sibling} and will rise.`,
  'far-nephew-red': (nephew, sibling, parent) =>
    `The far nephew ${nephew} was red: ${sibling} takes the colour of ${parent} and will rise, with two black children.`,
  absorb: (node) => `${node} was red, so turning it black makes up for the missing one.`,
  'leans-right': (child, node) =>
    `${child} is a red right child of ${node}, and reds must lean left.`,
  'two-reds': (child, node) => `${child} and its left child are two reds in a row under ${node}.`,
  'both-red': (node) => `Both children of ${node} were red, so the three flip their colours.`,
  'root-red': (root) => `The root ${root} turns red, so that there is a red to carry down.`,
  'red-to-left': (node) =>
    `The path goes left of ${node} and had no red there: flip the colours, and borrow from the sibling if it can lend.`,
  'red-to-right': (node) =>
    `The path goes right of ${node} and had no red there: flip the colours, and borrow from the sibling if it can lend.`,
  'lean-to-right': (child, node) =>
    `The red ${child} is on the left of ${node}, and is needed on the right.`,
};

const es: typeof en = {
  'root-black': (root) => `La raíz siempre es negra, así que ${root} pasa a negro.`,
  'parent-black': (node, parent) =>
    `${node} es rojo y su padre, ${parent}, es negro: no se rompe ninguna regla.`,
  'uncle-red': (node, parent, uncle, grandparent) =>
    `${node}, su padre y su tío eran rojos: ${parent} y ${uncle} pasan a negro, y ${grandparent} a rojo.`,
  'inner-child': (node, parent) =>
    `${node} y ${parent} son rojos, el tío es negro y forman un codo: primero se endereza.`,
  'outer-child': (node, parent, grandparent) =>
    `${node} y ${parent} eran rojos, en línea y con tío negro: ${parent} pasa a negro, ${grandparent} a rojo, y ${parent} subirá.`,
  'red-removed': (node) => `${node} era rojo, así que ningún camino pierde nodos negros.`,
  'black-removed': (node) =>
    `${node} era negro, así que a los caminos que pasaban por él les falta un negro.`,
  'sibling-red': (sibling, parent) =>
    `El hermano ${sibling} era rojo: cambia de color con ${parent} y subirá, para dejar un hermano negro.`,
  'nephews-black': (sibling, parent) =>
    `El hermano ${sibling} no tiene hijos rojos, así que pasa a rojo. Ahora falta un negro en todo ${parent}.`,
  'near-nephew-red': (nephew, sibling) =>
    `Solo era rojo el sobrino cercano, ${nephew}: cambia de color con ${sibling} y subirá.`,
  'far-nephew-red': (nephew, sibling, parent) =>
    `El sobrino lejano, ${nephew}, era rojo: ${sibling} toma el color de ${parent} y subirá, con dos hijos negros.`,
  absorb: (node) => `${node} era rojo, así que al pasar a negro repone el que faltaba.`,
  'leans-right': (child, node) =>
    `${child} es un hijo derecho rojo de ${node}, y los rojos deben ir a la izquierda.`,
  'two-reds': (child, node) => `${child} y su hijo izquierdo son dos rojos seguidos bajo ${node}.`,
  'both-red': (node) => `Los dos hijos de ${node} eran rojos, así que los tres invierten su color.`,
  'root-red': (root) => `La raíz, ${root}, pasa a rojo para tener un rojo que bajar.`,
  'red-to-left': (node) =>
    `El camino sigue a la izquierda de ${node} y ahí no había rojo: se invierten los colores y, si el hermano puede, presta.`,
  'red-to-right': (node) =>
    `El camino sigue a la derecha de ${node} y ahí no había rojo: se invierten los colores y, si el hermano puede, presta.`,
  'lean-to-right': (child, node) =>
    `El rojo ${child} está a la izquierda de ${node}, y hace falta a la derecha.`,
};

const ROOT: CodeLine<Marks> = ['colour the root black', 'pintar la raíz de negro', 'root-black'];

const LISTINGS: Record<'bottom-up' | 'left-leaning', CodeLine<Marks>[][]> = {
  'bottom-up': [
    [
      ['while x’s parent p is red:', 'mientras p, padre de x, sea rojo:', 'parent-black'],
      ['  red uncle: recolour; go up 2', '  tío rojo: recolorear; subir 2', 'uncle-red'],
      ['  a bend: rotate x over p', '  en codo: rotar x sobre p', 'inner-child'],
      ['  in line: recolour; rotate; stop', '  en línea: recolorear, rotar y fin', 'outer-child'],
      ROOT,
    ],
    [
      ['if a red was removed: stop', 'si se quitó un rojo: parar', 'red-removed'],
      ['x ← what took its place', 'x ← lo que ocupa su lugar', 'black-removed'],
      ['while x is black, with sibling s:', 'mientras x, negro, tenga hermano h:'],
      ['  s red: recolour; lift s', '  h rojo: recolorear; subir h', 'sibling-red'],
      ['  far nephew red: lift s; stop', '  sobrino lejano rojo: subir h; fin', 'far-nephew-red'],
      ['  near nephew red: lift it', '  sobrino cercano rojo: subirlo', 'near-nephew-red'],
      ['  else: s ← red; x ← its parent', '  si no: h ← rojo; x ← su padre', 'nephews-black'],
      ['colour x black', 'pintar x de negro', 'absorb'],
    ],
  ],
  'left-leaning': [
    [
      ['for each n, up to the root:', 'para cada n, hasta la raíz:'],
      ['  only right red: rotate left', '  rojo solo a der.: rotar a izq.', 'leans-right'],
      ['  two left reds: rotate right', '  dos rojos a izq.: rotar a der.', 'two-reds'],
      ['  both red: flip the colours', '  ambos rojos: invertir colores', 'both-red'],
      ROOT,
    ],
    [
      ['no red child: root ← red', 'sin hijo rojo: raíz ← roja', 'root-red'],
      ['on the path to the node to cut:', 'de camino al nodo que se corta:'],
      ['  going left: move a red left', '  a la izq.: llevar allí un rojo', 'red-to-left'],
      ['  else, left red: rotate right', '  si no, rojo a izq.: rotar a der.', 'lean-to-right'],
      ['  going right: move a red right', '  a la der.: llevar allí un rojo', 'red-to-right'],
    ],
  ],
};

export function redBlackLesson(variant: keyof typeof LISTINGS): Lesson<Marks> {
  const listings = LISTINGS[variant].map((lines) => ({ cost: 'O(log n)', lines }));
  return { sentences: { en, es }, counters: [], listings };
}
