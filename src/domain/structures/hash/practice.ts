import type { Conventions } from '../module';
import type { Practice } from '../practice/practice';
import {
  countMarks,
  hasAllMarks,
  hasMark,
  insertions,
  within,
  type Topic,
} from '../practice/topic';
import type { Mark } from '../steps';
import { CHAIN_MISTAKES } from './chain-mistakes';
import { askOfChained } from './chain-questions';
import { PROBING_MISTAKES, PROBING_SEARCH_MISTAKES } from './probing-mistakes';
import { askOfProbed } from './probing-questions';

const isChained = ({ collisions }: Conventions): boolean => String(collisions).startsWith('chain');

/** The class's own kind of table if it suits the topic, at a size that fits on a page. */
function small(conventions: Conventions, kind?: 'chained' | 'probed'): Conventions {
  const size = within(conventions.size, 7, 17, 11);
  const { collisions = '', 'second-hash': r = '' } = conventions;
  const suits = !kind || isChained(conventions) === (kind === 'chained');
  return {
    size,
    growth: 'never',
    collisions: suits ? collisions : kind === 'chained' ? 'chain-head' : 'linear',
    'second-hash': typeof r === 'number' && r >= size ? 'one-plus' : r,
  };
}

const halfFull = (level: number, { size }: Conventions): number =>
  Math.floor(Number(size) / 2) - 2 + Math.min(level, 2);

function wraps(marks: readonly Mark[]): boolean {
  const [home, slot] = ['probe-insert', 'store'].map(
    (name) => marks.find((mark) => mark.name === name)?.about[1],
  );
  return Number(slot) < Number(home);
}

const topics: Record<string, Topic> = {
  chaining: {
    adapt: (conventions) => small(conventions, 'chained'),
    draft(dice, level, conventions) {
      const { given, asked } = insertions(halfFull)(dice, level, conventions);
      const keys = dice
        .shuffled([...given, ...asked].flatMap((each) => each.keys))
        .slice(0, level - 1);
      return { given, asked: [...asked, { name: 'delete', keys }] };
    },
    teaches: hasAllMarks('chain-step', 'chain-add'),
  },
  probing: {
    adapt: (conventions) => small(conventions, 'probed'),
    draft: insertions(halfFull),
    teaches: (marks, level) =>
      countMarks(marks, 'store') > 0 && countMarks(marks, 'probe-taken') >= Math.min(level, 2),
  },
  'wrap-around': {
    adapt: (conventions) => small(conventions, 'probed'),
    draft: insertions(halfFull),
    teaches: wraps,
  },
  delete: {
    adapt: (conventions) => small(conventions, 'probed'),
    // The three keys share a slot, so the later ones lie beyond the one that is deleted.
    draft(dice, level, conventions) {
      const size = Number(conventions.size);
      const home = dice.between(10, 9 + size);
      const [first = 0, second = 0, third = 0] = dice
        .shuffled([0, 1, 2, 3])
        .map((turn) => home + turn * size);
      const others = dice.keys(halfFull(level, conventions) - 1).filter((key) => key !== third);
      return {
        given: [{ name: 'insert', keys: [first, second, ...others] }],
        asked: [
          { name: 'delete', keys: [first] },
          { name: 'find', keys: [second] },
          { name: 'insert', keys: [third] },
        ].slice(0, level),
      };
    },
    teaches: hasMark('bury', 'reinsert'),
  },
  growth: {
    adapt: (conventions) => ({
      ...small({ ...conventions, size: 7 }),
      growth: within(conventions.growth, 0.3, 0.8, 0.5),
    }),
    draft(dice, level, { size, growth }) {
      const room = Math.floor(Number(size) * Number(growth));
      const keys = dice.keys(room + Math.ceil(level / 2));
      const given = room - Math.floor(level / 2);
      return {
        given: [{ name: 'insert', keys: keys.slice(0, given) }],
        asked: [{ name: 'insert', keys: keys.slice(given) }],
      };
    },
    teaches: hasMark('table-grow', 'slots-grow'),
  },
};

export const practice: Practice = {
  topics,
  conventionsFor: (name, { growth }) => [
    'collisions',
    'second-hash',
    ...(name === 'delete' ? ['tombstones'] : growth === 'never' ? [] : ['growth']),
  ],
  mistakes: { ...CHAIN_MISTAKES, ...PROBING_MISTAKES, ...PROBING_SEARCH_MISTAKES },
  ask: (turn) => (isChained(turn.conventions) ? askOfChained(turn) : askOfProbed(turn)),
};
