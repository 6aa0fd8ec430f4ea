import type { Narration } from './narration-en';

export const narrationEs: Narration = {
  before: () => 'Así estaba justo antes.',
  after: () => 'Así está ahora. Reproduce los pasos para ver cómo llegó hasta aquí.',
  rewrite: (node) => `El nodo guarda ahora ${node}; no cambia ningún puntero.`,
  pointer: (field, to, node) => `El puntero «${field}» de ${node} apunta ahora a ${to}.`,
  'own-pointer': (field, to) => `El ${field} apunta ahora a ${to}.`,

  'vector-grow': (from, to) =>
    `Las ${from} casillas están llenas, así que todo se copia a un bloque de ${to}.`,
  'vector-shift': (item, to, from) => `${item} pasa de la casilla ${from} a la ${to}.`,
  'vector-store': (item, at) => `${item} entra en la casilla ${at}.`,
  'vector-clear': (item, at) => `${item} sale de la casilla ${at}.`,

  hash: (key, bucket, hash, buckets) =>
    `El hash de «${key}» es ${hash}, que módulo ${buckets} da la cubeta ${bucket}.`,
  'chain-step': (entry, _, key) => `${entry} no es «${key}»: se sigue por la cadena.`,
  'chain-match': (entry, bucket) => `${entry} está en la cubeta ${bucket}.`,
  'chain-end': (key, bucket) =>
    `Se acaba la cadena de la cubeta ${bucket}: «${key}» no está en la tabla.`,
  'chain-add': (entry, bucket) => `${entry} entra al principio de la cubeta ${bucket}.`,
  'chain-remove': (entry, bucket) => `La cadena de la cubeta ${bucket} se salta ahora a ${entry}.`,
  'table-grow': (size, from, to) =>
    `${size} nombres en ${from} cubetas superan los ¾ de carga, así que la tabla se duplica a ${to}.`,
  rehash: (entry, to, from) => `${entry} pasa de la cubeta vieja ${from} a la nueva ${to}.`,
  'table-grown': (size, buckets) =>
    `Se descartan las cubetas viejas: ${size} nombres se reparten entre las ${buckets} nuevas.`,

  'tree-remove': (node) => `Para sacar a ${node}, primero se sube a la raíz.`,
  'cut-root': (node) => `${node} es la raíz, así que suelta sus dos subárboles. Falta unirlos.`,
  'cut-root-no-join': (node) =>
    `${node} es la raíz, así que se separa. Con un subárbol como mucho, no hay nada que unir.`,
  'find-largest': (node) => `${node} es el mayor de la izquierda y será la nueva raíz.`,
  join: (root, right) =>
    `${root} no tiene hijo derecho, así que ahí se cuelga el subárbol de ${right}.`,
  'change-key': (node) => `Fuera del árbol, las cifras de ${node} pueden cambiar sin desordenarlo.`,
  'tree-insert': (node) => `Se busca el sitio de ${node}, empezando por la raíz.`,
  'go-left': (node, at) => `${node} va antes que ${at}: a la izquierda.`,
  'go-right': (node, at) => `${node} va después de ${at}: a la derecha.`,
  plant: (node) => `El árbol está vacío, así que ${node} es su raíz.`,
  attach: (node, parent) => `Ese lado de ${parent} está libre, así que ahí se cuelga ${node}.`,
  zig: (node, parent) =>
    `Zig: el padre de ${node} es la raíz, ${parent}, y basta con una rotación.`,
  'zig-zig': (node, parent, grandparent) =>
    `Zig-zig: ${node}, ${parent} y ${grandparent} están en línea, así que primero sube ${parent}.`,
  'zig-zag': (node, parent, grandparent) =>
    `Zig-zag: ${node}, ${parent} y ${grandparent} forman un codo, así que ${node} sube dos veces.`,
  'rotate-left': (node, parent) => `Rotación a la izquierda: ${node} sube por encima de ${parent}.`,
  'rotate-right': (node, parent) => `Rotación a la derecha: ${node} sube por encima de ${parent}.`,

  enqueue: (node) => `${node} llega al final de la cola.`,
  dequeue: (node) => `${node} es el primero, así que sale de la cola.`,

  'insertion-sort': () => 'La inserción los toma de uno en uno y sube cada uno hasta su sitio.',
  'out-of-order': (item, _, before) => `${item} supera a ${before}, que está justo encima.`,
  'in-order': (item, _, before) => `${item} no supera a ${before}, así que se queda donde está.`,
  swap: (item, _, before) => `${item} y ${before} intercambian sus sitios.`,
  'merge-sort': (size) =>
    `La mezcla parte los ${size} por la mitad hasta dejarlos sueltos, y luego los va juntando.`,
  merge: (start, middle) =>
    `Se mezclan los dos tramos ordenados que empiezan en las casillas ${start} y ${middle}.`,
  'take-left': (item, _, other) => `${other} no supera a ${item}, así que sigue ${item}.`,
  'take-right': (item, _, other) => `${item} supera a ${other}, así que es el siguiente.`,
  'move-to-spare': (item, at) => `${item} pasa a la casilla ${at} del arreglo auxiliar.`,
  'move-to-array': (item, at) => `${item} pasa a la casilla ${at} del arreglo.`,
  'move-rest': (item, at) =>
    `El otro tramo se agotó, así que ${item} va detrás, a la casilla ${at}.`,
  'move-single': (item) =>
    `${item}, a solas, ya es un tramo ordenado. Cambia de arreglo y espera su mezcla.`,
  sorted: () => 'Todos en orden, de mejor a peor, y los empates siguen como estaban.',

  push: (node) => `Se crea un nodo para ${node}, que irá al final.`,
  'insert-before': (node, next) => `Se crea un nodo para ${node}, que irá antes de ${next}.`,
  pop: (node) => `${node} está al final, así que sale como de una pila.`,
  shift: (node) => `${node} está al inicio, así que sale como de una cola.`,
  'take-only': (node) => `${node} es el único nodo, inicio y final a la vez, así que sale.`,
  unlink: (node, next, previous) =>
    `Se desenlaza ${node}: ${previous} y ${next} se apuntarán entre sí.`,

  'new-row': (header) => `Se crea la cabecera que tendrá ${header}.`,
  'new-column': (header) => `Se crea la cabecera que tendrá ${header}.`,
  'new-cell': (cell) => `Se crea el nodo de la casilla ${cell}.`,
  'delete-row': (header) => `Para eliminar ${header}, se saltan sus nodos uno a uno.`,
  'delete-column': (header) => `Para eliminar ${header}, se saltan sus nodos uno a uno.`,
  'bypass-cell': (node) => `Le toca a ${node}: cada vecino que se queda se saltará ese nodo.`,
  'line-gone': (header) => `Ya nada lleva a lo que era ${header}, así que desaparece.`,
  'fill-cell': (cell, item) => `La casilla ${cell} guarda ahora ${item}; no cambia ningún puntero.`,
  'empty-cell': (cell, item) => `${item} sale de la casilla ${cell}, pero el nodo se queda.`,

  'race-ready': () => 'Los mismos aliens y una comparación por paso. ¿Cuál termina antes?',
  'race-both': (a, b, c, d) => `La inserción compara ${a} con ${b}; la mezcla, ${c} con ${d}.`,
  'race-insertion-left': (a, b) => `La mezcla ya terminó; la inserción aún compara ${a} con ${b}.`,
  'race-merge-left': (a, b) => `La inserción ya terminó; la mezcla aún compara ${a} con ${b}.`,
  'race-over': (insertion, merge) =>
    `Comparaciones necesarias: ${insertion} por inserción y ${merge} por mezcla.`,
  'race-sample': (runners, size) => `Corren los ${runners} primeros de ${size}.`,

  'classic-pair': (a, i, b, j, sum, round, modulus) =>
    `${a} (${i}) juega con ${b} (${j}) porque ${i} + ${j} = ${sum}, y ${sum} ≡ ${round} (mód ${modulus}).`,
  'classic-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) se queda sin pareja, pues ${i} + ${i} = ${sum} ≡ ${round} (mód ${modulus}), y juega con el último número, ${b} (${n}).`,
  'berger-pair': (a, i, b, j, pivot, step, modulus) =>
    `${a} (${i}) juega con ${b} (${j}) porque, desde el pivote, ${pivot} + ${step} ≡ ${i} y ${pivot} − ${step} ≡ ${j} (mód ${modulus}).`,
  'berger-last': (a, i, b, n, sum, round, modulus) =>
    `${a} (${i}) es el pivote, pues 2 × ${i} = ${sum} ≡ ${round} + 1 (mód ${modulus}), y juega con el último número, ${b} (${n}).`,
  'given-pair': (a, b, round) =>
    `${a} juega con ${b} en la jornada ${round} porque así lo dice el archivo.`,
  'repeated-leg': (leg, round) => `La vuelta ${leg} repite aquí la jornada ${round}.`,
  'swapped-leg': (leg, round) =>
    `La vuelta ${leg} repite aquí la jornada ${round}, cambiando de campo.`,

  'showing-range': (from, to, total, hidden) =>
    `Se ve ${from}–${to} de ${total}; ${hidden} sin mostrar.`,
  'showing-nodes': (shown, total) => `Se ven ${shown} de ${total} nodos; ⋯ lleva a los demás.`,
  'showing-area': (top, bottom, rows, left, right, columns) =>
    `Se ven las filas ${top}–${bottom} de ${rows} y las columnas ${left}–${right} de ${columns}.`,
};
