import { defined } from '../../defined';
import { compareKeys } from '../keys';
import type { Conventions } from '../module';
import { performWatching, type Practice, type Turn } from '../practice/practice';
import { pose, slipsOf, type Question } from '../practice/question';
import { askSequence, sequenceNotation } from '../practice/sequence';
import { hasMark, insertions, onPresentKeys, within, type Topic } from '../practice/topic';
import { bTreeBoard } from './board';
import { B_TREE_MISTAKES, fault } from './mistakes';
import type { BTreeNode } from './nodes';
import { levelsNotation, link, searchPath, type LinkedNode } from './shape';

function nodeOf({ keys, children }: LinkedNode): BTreeNode {
  return { keys: keys.map((key) => ({ key })), children: children.map(nodeOf) };
}

function ask(turn: Turn): Question[] {
  const { name, known } = turn;
  const [key, order] = [defined(turn.keys[0]), Number(turn.conventions.order)];
  const notation = levelsNotation(known);
  const { frames, ...texts } = performWatching(turn, ['overflow', 'underflow', 'borrow']);
  const before = notation.read(texts.before);
  const size = before.flat(2).length;
  if (name === 'find') {
    return askSequence({
      task: [
        'Give the keys that it is compared with, going through each node from the left.',
        'Da las claves con las que se compara, recorriendo cada nodo desde la izquierda.',
      ],
      notation: sequenceNotation(known),
      right: searchPath(before, key).flatMap(({ keys }) =>
        keys.slice(0, keys.filter((each) => compareKeys(each, key) < 0).length + 1),
      ),
      figure: () => bTreeBoard(before),
    });
  }
  const question = pose(notation, {
    task: ['Give the tree afterwards.', 'Da el árbol que queda.'],
    how:
      name === 'insert'
        ? [
            'Tap + under a leaf. To split a node, tap the key that goes up.',
            'Toca el + bajo una hoja. Para dividir un nodo, toca la clave que sube.',
          ]
        : ['Tap a key, then choose what it does.', 'Toca una clave y elige qué hace.'],
    start: texts.before,
    right: texts.after,
    board: (levels, selected, isStill) =>
      bTreeBoard(levels, {
        selected,
        adding: !isStill && name === 'insert' && levels.flat(2).length <= size ? key : undefined,
        deleting: name === 'delete' ? key : undefined,
      }),
    slips: () =>
      slipsOf(B_TREE_MISTAKES, {
        name,
        key,
        order,
        before,
        right: notation.read(texts.after),
        frames: frames
          .filter((frame) => frame.name !== 'borrow')
          .map(({ text }) => notation.read(text)),
        hasBorrowed: frames[1]?.name === 'borrow',
      }),
    fault: (levels) => fault(levels, order),
    under: (others) =>
      turn.rerun(others, (fresh) => {
        if (size > 0) Object.assign(fresh, { root: nodeOf(defined(link(before)?.[0]?.[0])), size });
      }),
  });
  return [question];
}

const adapt: Topic['adapt'] = ({ order }) => ({ order: within(order, 3, 7, 6) });
const size = (level: number, { order }: Conventions): number => Number(order) + 2 * level + 1;

export const practice: Practice = {
  topics: {
    split: { adapt, draft: insertions(size), teaches: hasMark('split') },
    borrow: { adapt, draft: onPresentKeys(size), teaches: hasMark('borrow') },
    merge: { adapt, draft: onPresentKeys(size), teaches: hasMark('merge-nodes') },
  },
  conventionsFor: (name) => [
    'order',
    'split',
    ...(name === 'delete' ? ['sibling', 'delete'] : ['median']),
  ],
  mistakes: B_TREE_MISTAKES,
  ask,
};
