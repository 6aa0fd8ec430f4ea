import type { Practice } from '../practice/practice';
import { countMarks, hasMark, type Dice, type Topic } from '../practice/topic';
import type { Mark } from '../steps';
import { GRAPH_MISTAKES } from './mistakes';
import { askOfGraph } from './questions';

/** A strip of triangles, less a few edges, so that it has a drawing with no crossing. */
function stripOf(dice: Dice, size: number, isWeighted: boolean, isDirected: boolean): string[] {
  const names = dice.shuffled(Array.from('ABCDEFGH').slice(0, size));
  const ranks = dice.shuffled(names);
  const weights = dice.shuffled(Array.from({ length: 2 * size }, (_, at) => at + 1));
  const pairs = names.flatMap((name, at) =>
    names.slice(at + 1, at + 3).flatMap((other, ahead) => {
      const isDiagonal = ahead === 0 && at % 2 === 1;
      return isDiagonal && dice.between(0, 2) === 0
        ? []
        : [[name, other].sort((a, b) => ranks.indexOf(a) - ranks.indexOf(b))];
    }),
  );
  return pairs.map(
    (ends, at) => ends.join(isDirected ? '>' : '-') + (isWeighted ? ` ${weights[at] ?? 1}` : ''),
  );
}

function running(name: string, teaches: Topic['teaches']): Topic {
  const isWeighted = ['dijkstra', 'prim', 'kruskal'].includes(name);
  const mayDirect = name !== 'prim' && name !== 'kruskal';
  return {
    adapt: ({ directed }) => ({
      directed: name === 'topological' || (directed === 'yes' && mayDirect) ? 'yes' : 'no',
    }),
    draft: (dice, level, { directed }) => ({
      given: [
        {
          name: 'insert',
          keys: stripOf(dice, [5, 6, 8][level - 1] ?? 0, isWeighted, directed === 'yes'),
        },
      ],
      asked: [{ name, keys: name === 'kruskal' || name === 'topological' ? [] : ['A'] }],
    }),
    teaches,
  };
}

const reachesAll = (marks: readonly Mark[]): boolean =>
  marks.some(({ name, about }) => name === 'searched' && about[1] === 0);

const findsBetter = (marks: readonly Mark[]): boolean =>
  marks.some(({ name, about }) => name === 'improve' && about[3] !== '∞');

/** Whether the search has to go back before it can go on. */
function backtracks(marks: readonly Mark[]): boolean {
  const names = marks.map(({ name }) => name);
  return names.indexOf('go-back') < names.lastIndexOf('go-deeper');
}

export const practice: Practice = {
  topics: {
    'breadth-first': running(
      'breadth-first',
      (marks) => reachesAll(marks) && countMarks(marks, 'seen-before') > 0,
    ),
    'depth-first': running('depth-first', (marks) => reachesAll(marks) && backtracks(marks)),
    dijkstra: running(
      'dijkstra',
      (marks) => findsBetter(marks) && countMarks(marks, 'settle') >= 5,
    ),
    prim: running('prim', findsBetter),
    kruskal: running('kruskal', hasMark('reject')),
    topological: running('topological', (marks) =>
      marks.some(({ name, about }) => name === 'drop-edge' && about[2] !== 0),
    ),
  },
  conventionsFor: () => [],
  mistakes: GRAPH_MISTAKES,
  ask: askOfGraph,
};
