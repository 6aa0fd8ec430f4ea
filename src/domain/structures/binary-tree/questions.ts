/** The practice questions that all the binary search trees share. */
import { compareKeys } from '../keys';
import type { Conventions } from '../module';
import type { Phrase } from '../playback/lesson';
import { performWatching, type Turn } from '../practice/practice';
import { pose, slipsOf, type Mistakes, type Question } from '../practice/question';
import { askSequence, COMPARED, sequenceNotation } from '../practice/sequence';
import { treeBoard, type TreeLook } from './board';
import { heirOf, TRAVERSAL_MISTAKES, type TreeCase } from './mistakes';
import {
  leaf,
  linked,
  nodeAt,
  nodesOf,
  pathFor,
  replacedBy,
  traverse,
  treeNotation,
  withNode,
  without,
  type TreeShape,
} from './shape';
import type { Traversal } from './tree-node';

interface TreeKind extends TreeLook {
  readonly mistakes: Mistakes<TreeCase, TreeShape>;
  readonly watched?: readonly string[];
  readonly fault?: (tree: TreeShape) => Phrase | undefined;
  /** Whether a search changes the tree. */
  readonly splays?: boolean;
  /** False for conventions under which this tree could not have come about. */
  readonly fits?: (tree: TreeShape, conventions: Conventions) => boolean;
}

function outOfOrder(tree: TreeShape): Phrase | undefined {
  for (const [, { key, left, right }] of nodesOf(tree)) {
    const large = nodesOf(left).find(([, node]) => compareKeys(node.key, key) > 0)?.[1].key;
    if (large !== undefined)
      return [
        `${large} is greater than ${key}, so it cannot be on its left.`,
        `${large} es mayor que ${key}, así que no puede estar a su izquierda.`,
      ];
    const small = nodesOf(right).find(([, node]) => compareKeys(node.key, key) < 0)?.[1].key;
    if (small !== undefined)
      return [
        `${small} is less than ${key}, so it cannot be on its right.`,
        `${small} es menor que ${key}, así que no puede estar a su derecha.`,
      ];
  }
  return undefined;
}

function withoutRepair(given: Omit<TreeCase, 'plain' | 'frames'>): TreeShape {
  const { name, key, before, conventions, hasColours } = given;
  if (name === 'insert') {
    const path = pathFor(before, key, conventions.duplicates);
    return nodeAt(before, path) ? before : withNode(before, path, leaf(key, hasColours));
  }
  if (name !== 'delete') return before;
  const places = heirOf(given);
  const after = places
    ? replacedBy(before, places.doomed, places.heir)
    : without(before, pathFor(before, key));
  return after === undefined ? before : after;
}

function howTo(name: string, { rotates, hasColours }: TreeLook): Phrase {
  const [en, es] = hasColours
    ? ['rotate it or change its colour', 'rotarlo o cambiarle el color']
    : ['rotate it', 'rotarlo'];
  if (name === 'find') return [`Tap a node to ${en}.`, `Toca un nodo para ${es}.`];
  const first: Phrase =
    name === 'insert'
      ? ['Tap where the key goes.', 'Toca donde va la clave.']
      : ['Tap a node, then remove it or move it up.', 'Toca un nodo, y quítalo o súbelo.'];
  return rotates
    ? [
        `${first[0]} If need be, tap a node to ${en}.`,
        `${first[1]} Si hace falta, toca un nodo para ${es}.`,
      ]
    : first;
}

export function askOfTree(turn: Turn, kind: TreeKind): Question[] {
  const { name, known, conventions } = turn;
  const { hasColours = false } = kind;
  const notation = treeNotation(known, hasColours);
  const performed = performWatching(turn, kind.watched);
  const before = notation.read(performed.before);
  const [key] = turn.keys;
  const visiting = { notation: sequenceNotation(known), figure: () => treeBoard(before, kind) };

  if (key === undefined) {
    const order = name as Traversal;
    return askSequence({
      ...visiting,
      task: ['Give the keys in that order.', 'Da las claves en ese orden.'],
      right: traverse(before, order),
      slips: () => slipsOf(TRAVERSAL_MISTAKES, { tree: before, order }),
    });
  }
  if (name === 'find' && !kind.splays) {
    const path = pathFor(before, key);
    const right = Array.from(`${path}.`).flatMap(
      (_, at) => nodeAt(before, path.slice(0, at))?.key ?? [],
    );
    return askSequence({ ...visiting, task: COMPARED, right });
  }

  const size = nodesOf(before).length;
  const question = pose(notation, {
    task: ['Give the tree afterwards.', 'Da el árbol que queda.'],
    how: howTo(name, kind),
    start: performed.before,
    right: performed.after,
    board: (tree, selected, isStill) =>
      treeBoard(tree, kind, {
        selected,
        placing: !isStill && name === 'insert' && nodesOf(tree).length <= size ? key : undefined,
        deleting: name === 'delete' ? key : undefined,
      }),
    slips() {
      const given = {
        name,
        key,
        conventions,
        before,
        hasColours,
        right: notation.read(performed.after),
      };
      const frames = performed.frames.map((frame) => ({
        ...frame,
        tree: notation.read(frame.text),
      }));
      return slipsOf(kind.mistakes, { ...given, frames, plain: withoutRepair(given) });
    },
    fault: (tree) => outOfOrder(tree) ?? kind.fault?.(tree),
    under: (others) =>
      kind.fits?.(before, others) === false
        ? undefined
        : turn.rerun(others, (fresh) => Object.assign(fresh, { root: linked(before), size })),
  });
  return [question];
}
