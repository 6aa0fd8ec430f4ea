import { INSERTION_MISTAKES, TRAVERSAL_MISTAKES, type TreeCase } from '../binary-tree/mistakes';
import { askOfTree } from '../binary-tree/questions';
import { lifted, pathFor, type TreeShape } from '../binary-tree/shape';
import type { Practice } from '../practice/practice';
import type { Mistakes } from '../practice/question';
import { countMarks, hasMark, insertions, onPresentKeys } from '../practice/topic';

const SPLAY_MISTAKES: Mistakes<TreeCase, TreeShape> = {
  'no-splay': {
    name: ['Did not splay', 'No subir el nodo a la raíz'],
    *make({ name, plain, frames: [first] }) {
      const node = first?.about[0];
      if (node === undefined) return;
      yield [
        plain,
        name === 'delete'
          ? [
              `That is a plain search tree’s deletion. Here ${node} is first splayed to the root.`,
              `Así se elimina en un árbol de búsqueda corriente. Aquí ${node} sube primero a la raíz.`,
            ]
          : [
              `A splay tree does not stop there: ${node} must be rotated up to the root.`,
              `Un árbol splay no se queda ahí: ${node} debe subir a la raíz con rotaciones.`,
            ],
      ];
    },
  },
  'stopped-short': {
    name: ['Stopped below the root', 'Parar antes de la raíz'],
    *make({ name, frames }) {
      if (name === 'delete') return;
      for (const {
        tree,
        about: [node = '', parent = ''],
      } of frames.slice(1)) {
        yield [
          tree,
          [
            `Right so far, but ${node} is still under ${parent}. Go on until it is the root.`,
            `Va bien, pero ${node} sigue debajo de ${parent}. Continúa hasta que sea la raíz.`,
          ],
        ];
      }
    },
  },
  'one-rotation-at-a-time': {
    name: ['Lifted the node first in a zig-zig', 'Subir primero el nodo en un zig-zig'],
    *make({ name, frames }) {
      const frame = frames.find((each) => each.name === 'zig-zig');
      if (!frame || name === 'delete') return;
      const [node = '', parent = '', grandparent = ''] = frame.about;
      let tree: TreeShape | undefined = frame.tree;
      for (let path = pathFor(frame.tree, node); path; path = path.slice(0, -1))
        tree = lifted(tree, path);
      yield [
        tree,
        [
          `You lifted ${node} one level at a time. In a zig-zig the parent goes first: ${parent} over ${grandparent}, then ${node} over ${parent}.`,
          `Has subido ${node} de nivel en nivel. En un zig-zig sube antes el padre: ${parent} sobre ${grandparent}, y luego ${node} sobre ${parent}.`,
        ],
      ];
    },
  },
  'not-removed': {
    name: ['Splayed the key and did not remove it', 'Subir la clave y no quitarla'],
    *make({ key, frames }) {
      for (const { name, tree } of frames) {
        if (!name.startsWith('cut-root')) continue;
        yield [
          tree,
          [
            `${key} is at the root. Now remove it, and join its subtrees.`,
            `${key} ya está en la raíz. Ahora quítalo y une sus subárboles.`,
          ],
        ];
      }
    },
  },
};

const mistakes = { ...SPLAY_MISTAKES, ...INSERTION_MISTAKES };
const size = (level: number): number => 3 + level;

export const practice: Practice = {
  topics: {
    'zig-zig': {
      draft: onPresentKeys((level) => size(level) + 1, 'find'),
      teaches: hasMark('zig-zig'),
    },
    'zig-zag': { draft: insertions(size), teaches: hasMark('zig-zag') },
    delete: {
      draft: onPresentKeys((level) => size(level) + 2),
      teaches: (marks) =>
        countMarks(marks, 'join') > 0 && countMarks(marks, 'zig-zig', 'zig-zag') > 0,
    },
  },
  conventionsFor: (name) => ({ insert: ['duplicates'], delete: ['join'] })[name] ?? [],
  mistakes: { ...mistakes, ...TRAVERSAL_MISTAKES },
  ask: (turn) =>
    askOfTree(turn, {
      mistakes,
      rotates: true,
      splays: true,
      watched: ['zig', 'zig-zig', 'zig-zag', 'cut-root', 'cut-root-no-join'],
    }),
};
