import { distance } from 'fastest-levenshtein';
import TinyQueue from 'tinyqueue';
import { describe, expect, test } from 'vitest';
import {
  PRACTICE,
  STRUCTURE_NAMES,
  STRUCTURES,
} from '../../../../../src/domain/structures/registry';
import { checkSetup } from '../../../../../src/domain/workbench/conventions';
import {
  drawExercise,
  exerciseOf,
  narrate,
} from '../../../../../src/domain/workbench/practice/exercise';
import {
  judge,
  otherConventions,
  reading,
} from '../../../../../src/domain/workbench/practice/verdict';
import { StructureRun } from '../../../../../src/domain/workbench/run';
import { scriptsFor } from '../scripts';
import { allSetups, benchOf } from '../support';
import { exercisesOf } from './support';

/** What the asked keys must make the real structure report, written apart from the topics' own rules. */
const CASES = {
  stack: { order: /stack-pop/, overflow: /\bfull/ },
  queue: { order: /dequeue/, overflow: /\bfull/ },
  'circular-queue': { 'wrap-around': /store-at-rear:\S*,0 /, overflow: /\bfull/ },
  list: { insert: /seek-place.* walk-past.* walk-stops/, delete: /seek-key.* walk-stops/ },
  bst: {
    insert: /go-left.* go-right|go-right.* go-left/,
    delete: /two-children/,
    traversals: /traversed/,
  },
  avl: {
    'single-rotation': /left-left|right-right/,
    'double-rotation': /left-right|right-left/,
    delete: /tree-delete.* rotate-/,
  },
  'red-black': {
    recolouring: /uncle-red|both-red/,
    rotation: /rotate-/,
    delete: /black-removed|red-to-/,
  },
  splay: { 'zig-zig': /zig-zig/, 'zig-zag': /zig-zag/, delete: /zig-z.* join/ },
  'b-tree': { split: / split/, borrow: /borrow/, merge: /merge-nodes/ },
  heap: {
    insert: /rise\S* rise/,
    extract: /fall\S* (pick-child\S* )?fall/,
    build: /((fall|rise).*){4}/,
  },
  hash: {
    chaining: /chain-step.* chain-add/,
    probing: /probe-taken.* store/,
    'wrap-around': {
      test: (trace) =>
        [...trace.matchAll(/probe-insert:\d+,(\d+)(?:(?!probe-insert).)* store:,(\d+)/g)].some(
          ([, home, slot]) => +slot < +home,
        ),
    },
    delete: /bury|vacate.* reinsert/,
    growth: /-grow/,
  },
  sort: {
    insertion: /sink/,
    selection: /new-least/,
    bubble: /bubble-up/,
    merge: /take-right/,
    quick: /partition.* partition/,
    heap: /retire.* fall/,
  },
  graph: {
    'breadth-first': /discover.* seen-before/,
    'depth-first': /go-back.* go-deeper/,
    dijkstra: /improve:,,[\d+=_]+,\d/,
    prim: /improve:,,\d+,\d/,
    kruskal: /reject/,
    topological: /drop-edge:,,[1-9].* ordered/,
  },
};

const TRAVERSING = ['other-traversal', 'right-first'];

/** Mistakes that no topic gives the chance to make. `verdicts.test.ts` has them. */
const ONLY_IN_LISTS = {
  list: ['ignored-capacity'],
  avl: [...TRAVERSING, 'stopped-rebalancing'],
  'red-black': TRAVERSING,
  splay: TRAVERSING,
};

function traceOf({ setup, turns, steps }) {
  const run = new StructureRun(setup);
  const words = [];
  for (const [turn, operation] of turns.entries()) {
    run.perform(operation, ({ kind, name, about }) => {
      const plain = about?.map((thing) => (typeof thing === 'object' ? '' : thing));
      if (kind === 'mark' && turn >= steps[0].turn)
        words.push(`${name}:${plain}`.replaceAll(' ', '_'));
    });
  }
  return { trace: `${words.join(' ')} `, text: run.text() };
}

/** Every answer that one tap, or a tap and then another or a button, leads to. */
function movesFrom(question, answer) {
  const { spots } = question.board(answer);
  const selections = spots.filter(({ isSelectable, id }) => isSelectable && !id.includes('tree'));
  return [undefined, ...selections.map(({ id }) => id)]
    .map((selected) => question.board(answer, selected))
    .flatMap((board) => [...board.spots, ...(board.actions ?? [])])
    .flatMap(({ to }) => to ?? []);
}

/** Whether moves alone lead to the right answer, by a search that goes by how alike the texts are. */
function canBeTapped(question) {
  const { start, right, fingerprint } = question;
  const seen = new Set([start]);
  const open = new TinyQueue([{ answer: start, rank: 0 }], (a, b) => a.rank - b.rank);
  while (open.length > 0 && seen.size < 40_000) {
    const { answer } = open.pop();
    if (fingerprint(answer) === fingerprint(right)) return true;
    for (const next of movesFrom(question, answer)) {
      if (!seen.has(next)) open.push({ answer: next, rank: distance(next, right) });
      seen.add(next);
    }
  }
  return false;
}

test.each([
  ['stack', 'capacity: 1'],
  ['circular-queue', 'capacity: 100000'],
  ['circular-queue', 'capacity: 12'],
  ['list', 'capacity: 1'],
  ['b-tree', 'order: 7'],
  ['b-tree', 'order: 64', 'split: pre-emptive'],
  ['hash', 'size: 2', 'collisions: quadratic', 'growth: 0.3'],
  ['hash', 'size: 16', 'collisions: double', 'second-hash: 8', 'growth: 0.8'],
  ['hash', 'size: 1000000', 'collisions: double', 'second-hash: 999', 'growth: 0.1'],
])('a %s with %s still has small exercises', async (structure, ...settings) => {
  const [setup] = benchOf(`structure: ${structure}`, ...settings).setups;
  const { practice } = await PRACTICE[structure]();
  for (const topic of Object.keys(practice.topics)) {
    for (const level of [1, 2, 3]) {
      const exercise = drawExercise(practice, setup, topic, level, 'seed');
      const { trace, text } = traceOf(exercise);
      expect([checkSetup(exercise.setup).ok, CASES[structure][topic].test(trace)]).toEqual([
        true,
        true,
      ]);
      expect(text.length).toBeLessThan(150);
    }
  }
});

describe.each(STRUCTURE_NAMES)('%s', async (structure) => {
  const { practice } = await PRACTICE[structure]();
  const drawn = await exercisesOf(structure, 12);
  const steps = drawn.flatMap(({ exercise }) =>
    exercise.steps.map((step) => ({ exercise, step, ...step })),
  );

  test('each exercise holds its case, ends as the structure does, and comes again from its seed', () => {
    expect(Object.keys(practice.topics)).toEqual(Object.keys(STRUCTURES[structure].topics));
    for (const { topic, exercise, draw } of drawn) {
      const { trace, text } = traceOf(exercise);
      const { question } = exercise.steps.at(-1);
      expect(checkSetup(exercise.setup).ok).toBe(true);
      expect(CASES[structure][topic].test(trace), `${topic}: ${trace}`).toBe(true);
      if (question.start !== '') expect(question.right).toBe(text);
      expect(draw().turns).toEqual(exercise.turns);
    }
    expect(new Set(drawn.map(({ exercise }) => JSON.stringify(exercise.turns))).size).toBe(
      drawn.length,
    );
  });

  test('a student who makes each known mistake is told of it', () => {
    const told = new Set();
    for (const { exercise, step, question } of steps) {
      const { fingerprint, right } = question;
      const slips = question
        .slips()
        .filter(({ answer }) => answer !== '' && fingerprint(answer) !== fingerprint(right));
      for (const slip of new Map(slips.map((each) => [each.mistake, each])).values()) {
        const verdict = judge(exercise, step, slip.answer);
        // Two mistakes, or a mistake and another convention, may lead to one answer.
        const alike = slips.filter(
          ({ answer }) => fingerprint(answer) === fingerprint(slip.answer),
        );
        if (verdict.code !== 'convention')
          expect(verdict).toMatchObject({ mistake: alike[0].mistake });
        expect(slip.why.join()).not.toMatch(/undefined|null|NaN|object| {2}| [,.]/);
        told.add(verdict.mistake);
      }
    }
    const expected = Object.keys(practice.mistakes).filter(
      (name) => !ONLY_IN_LISTS[structure]?.includes(name),
    );
    expect(expected.filter((name) => !told.has(name))).toEqual([]);
    expect(expected.length).toBeGreaterThanOrEqual(3);
  });

  test('a student who follows another convention is told so', () => {
    for (const { exercise, step, question } of steps.filter((_, at) => at % 3 === 0)) {
      for (const [conventions] of otherConventions(exercise.setup)) {
        const answer = question.under?.(conventions);
        const isSameAs = (text) =>
          reading(answer, question.fingerprint) === question.fingerprint(text);
        if (answer === undefined || isSameAs(question.right) || isSameAs(question.start)) continue;
        expect(judge(exercise, step, answer).code).toBe('convention');
      }
    }
  });

  test('the right answer is right however it is spaced, and no move away from it is', () => {
    for (const [at, { exercise, step, question }] of steps.entries()) {
      const { right } = question;
      for (const answer of [
        right,
        ` ${right.replaceAll(' ', '  ').toLowerCase()}\n`,
        right.replaceAll('\n', '; '),
      ])
        expect(judge(exercise, step, answer).code, answer).toBe('right');
      if (at % 100 !== 0) continue;
      for (const answer of new Set(movesFrom(question, right).filter((each) => each !== right)))
        expect(judge(exercise, step, answer).code, answer).not.toBe('right');
    }
  });

  test('taps alone lead to the right answer', () => {
    const easiest = drawn.filter(({ level }) => level === 1).filter((_, at) => at % 6 === 0);
    for (const { question } of easiest.flatMap(({ exercise }) => exercise.steps))
      expect(canBeTapped(question), `${question.start} to ${question.right}`).toBe(true);
  });

  test('any list of operations can be practised, with repeated and missing keys', async () => {
    const setups = allSetups(structure);
    for (const [at, turns] of (await scriptsFor(structure, 24, 6)).entries()) {
      const exercise = exerciseOf(practice, setups[(at * 7) % setups.length], turns);
      for (const step of exercise.steps.filter((_, index) => index % 2 === 0)) {
        const { start, right, board, slips } = step.question;
        expect(judge(exercise, step, right).code).toBe('right');
        for (const answer of [
          start,
          ...slips()
            .slice(0, 2)
            .map((slip) => slip.answer),
        ]) {
          if (judge(exercise, step, answer).code === 'unreadable') continue;
          const { spots } = board(answer);
          expect(new Set(spots.map(({ id }) => id)).size).toBe(spots.length);
          expect(spots.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
        }
        expect(narrate(exercise, step, 'es').join('')).toMatch(/\p{L}/u);
      }
    }
  });
});
