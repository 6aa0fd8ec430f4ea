import { describe, expect, test } from 'vitest';
import { STRUCTURE_NAMES, STRUCTURES } from '../../../../src/domain/structures/registry';
import { defaultSetup } from '../../../../src/domain/workbench/conventions';
import { documentType } from '../../../../src/domain/workbench/document-type';
import { measureGrowth } from '../../../../src/domain/workbench/growth';
import { fillNumbers } from '../../../../src/domain/workbench/operations';
import { render } from '../../../../src/worker/inside/render';
import { BenchRunner } from '../../../../src/worker/workbench/runner';
import { createService } from '../../../../src/worker/workbench/service';
import { allViews, benchOf, runnerOf } from '../../domain/workbench/support';

function open(...lines: string[]) {
  const inverses = [];
  const document = {
    state: benchOf(...lines),
    commit: (change) => inverses.push(documentType.apply(document.state, change)),
  };
  const service = createService(document);
  const runner = new BenchRunner();
  const loaded = (language = 'en') => (
    runner.load(structuredClone(service.bench()), language),
    runner
  );
  return {
    service,
    inverses,
    loaded,
    texts: (request = {}) => loaded().texts(request),
    undo: () => documentType.apply(document.state, inverses.pop()),
  };
}

describe('the list', () => {
  test('takes keys, or an operation by name in either language', () => {
    const { service, texts } = open('structure: avl');
    for (const typed of ['10, 20 30; 25', 'delete 10', 'Insertar 5'])
      expect(service.append(typed).ok).toBe(true);
    expect(texts()).toEqual(['25(20(5 -) 30)']);
    expect(service.labels(0, 'es').map(({ label }) => label)).toEqual([
      'Insertar 10 20 30 25',
      'Eliminar 10',
      'Insertar 5',
    ]);
    expect([service.line(1, 'es'), service.line(1, 'en')]).toEqual(['eliminar 10', 'delete 10']);
  });

  test('takes everything as keys when a button names the operation', () => {
    const { service, texts } = open('structure: bst');
    service.append('find delete', 'insert');
    expect(texts()).toEqual(['find(delete -)']);
  });

  test('is run again when an operation or a convention changes, and undo gives the exact shape', () => {
    const { service, texts, undo, inverses } = open(
      'structure: splay',
      'insert 1 2 3 4 5',
      'find 1',
      'delete 4',
    );
    const shapes = [texts()];
    for (const edit of [
      () => service.setConvention(0, 'join', 'right-minimum'),
      () => service.replace(0, 'insert 5 1 4 2 3 6'),
      () => service.remove(1),
      () => service.chooseStructure('avl'),
      () => service.chooseBeside('b-tree'),
      () => service.clear(),
    ]) {
      edit();
      expect(texts()).not.toEqual(shapes.at(-1));
      shapes.push(texts());
    }
    for (shapes.pop(); inverses.length > 0; expect(texts()).toEqual(shapes.pop())) undo();
  });

  test('as text gives the latest state while an earlier one is shown', () => {
    const runner = runnerOf('structure: bst', 'insert 2', 'insert 1');
    expect(runner.view({ operation: 0 }).heading).toBe('Insert 2');
    expect(runner.texts({ operation: 0 })).toEqual(['2(1 -)']);
  });

  test('is left as it was by a refusal, or by a choice that changes nothing', () => {
    const { service, inverses } = open('structure: b-tree', 'order: 5', 'insert 1');
    expect(service.append('2 x').problem).toMatchObject({ code: 'mixed-keys', found: 'x' });
    expect(service.setConvention(0, 'split', 'pre-emptive').problem.code).toBe('conflict');
    expect(service.fill('random', 100_000).problem.code).toBe('too-many-keys');
    expect(service.remove(1).problem.code).toBe('operation-gone');
    expect(service.chooseStructure('graph')).toBe(false);
    expect(service.setConvention(0, 'order', '5').ok).toBe(true);
    expect(inverses).toEqual([]);
  });

  test('goes over to a structure that has the like of each operation', () => {
    const { service, texts } = open('structure: stack', 'push 1 2 3', 'pop');
    expect(service.chooseStructure('queue')).toBe(true);
    expect(texts()).toEqual(['2, 3']);
  });
});

test.each(STRUCTURE_NAMES)(
  'the example, fills and presets of a %s run, and Graphviz draws every box',
  async (structure) => {
    const { service, loaded } = open(`structure: ${structure}`);
    expect(service.addExample().ok).toBe(true);
    for (const { sides } of allViews(loaded('es')))
      expect(sides[0].explanation.narration).not.toMatch(/^$|undefined| the /);
    const { drawing, refused } = loaded().view({}).sides[0];
    expect(refused).toBeUndefined();
    expect((await render(drawing, '')).match(/class="(node|edge)/g)).toHaveLength(
      drawing.boxes.length + drawing.arrows.length,
    );
    for (const book of Object.keys(STRUCTURES[structure].presets)) {
      expect(service.choosePreset(0, book).ok).toBe(true);
      expect(service.overview('en').setups[0].presets).toContainEqual({
        name: book,
        isChosen: true,
      });
    }
    expect(service.fill('reversed', 31).ok).toBe(true);
    expect(loaded().view({}).sides[0].drawing.note).toBeUndefined();
  },
);

test('side by side, the two take each key together', () => {
  const runner = runnerOf(
    'structure: hash',
    'collisions: linear',
    'beside: hash',
    'collisions: quadratic',
    'insert 0 1 2 11 5',
  );
  const told = allViews(runner)
    .filter(({ heading }) => heading === 'Insert 11')
    .map(({ sides }) => sides.map(({ explanation }) => explanation.narration));
  expect(told[0]).toEqual(Array(2).fill('11 mod 11 = 0, so the search starts at slot 0.'));
  expect(told.at(-1)).toEqual(['11 goes into slot 3.', '11 goes into slot 4.']);
  expect(told.at(-2)[1]).toBe('11 goes into slot 4.');
});

test('a structure beside another skips what it cannot do', () => {
  const runner = runnerOf('structure: avl', 'beside: heap', 'insert 1 2 3', 'delete 2');
  expect(runner.texts({})).toEqual(['3(1 -)', '3, 1, 2']);
  expect(
    runner.view({ position: 1 }).sides.map(({ explanation }) => explanation !== undefined),
  ).toEqual([true, false]);
});

test('the sheet has the state after each key, or the last forty', () => {
  const { states } = runnerOf('structure: avl', 'insert 1 2 3', 'delete 2', 'insert 9').sheet(1);
  expect(states.map(({ caption, sides }) => `${caption}: ${sides[0].text}`)).toEqual([
    '1. Insert 1: 1',
    '2. Insert 2: 1(- 2)',
    '3. Insert 3: 2(1 3)',
    '4. Delete 2: 3(1 -)',
  ]);
  const long = runnerOf('structure: stack', `push ${'7 '.repeat(50)}`).sheet(0);
  expect([long.states.length, long.total, long.states[0].caption]).toEqual([40, 50, '11. Push 7']);
});

describe('many keys', () => {
  const keys = (order, count) => fillNumbers(order, count, 1).join(' ');

  test.each(['avl', 'b-tree', 'heap', 'list', 'stack'])(
    'a large %s is drawn through a window that can find a key',
    (structure) => {
      const runner = runnerOf(
        `structure: ${structure}`,
        `insert ${keys('random', 5_000)} -7`,
        `insert ${keys('sorted', 99)}`,
      );
      for (const position of [0, 1, 50, undefined]) {
        const { drawing } = runner.view({
          position,
          anchors: [position && { name: '-7', match: 0 }],
        }).sides[0];
        expect(drawing.boxes.length).toBeLessThan(160);
        expect(drawing.note).toBeDefined();
        if (position)
          expect(drawing.boxes.find(({ emphasis }) => emphasis === 'found').label).toBe('-7');
      }
    },
  );

  test('nothing overflows the stack on a path of 30,000', () => {
    const spine = runnerOf('structure: splay', `insert ${keys('sorted', 30_000)}`, 'post-order');
    expect(spine.texts({})[0]).toMatch(/( -\)){1000}$/);
    expect(spine.view({}).sides[0].drawing.note.numbers[1]).toBe(30_000);
    const path = Array.from({ length: 30_000 }, (_, at) => `${at}-${at + 1}`).join(', ');
    expect(
      runnerOf('structure: graph', `insert ${path}`, 'dfs').view({}).sides[0].explanation
        .counters[1].value,
    ).toBe(30_001);
  });

  test('a table that never grows says what to change, and that cures it', () => {
    const lines = ['structure: hash', `insert ${keys('random', 3_000)}`];
    const viewOf = (...all) => {
      const runner = new BenchRunner(200_000);
      runner.load(benchOf(...all), 'en');
      return { ...runner.view({}), ...open(...all).service.overview('en').setups[0] };
    };
    expect(viewOf(...lines)).toMatchObject({
      tooLong: 0,
      whySlow: expect.stringMatching(/m = 11.*“Growth”/),
    });
    expect(viewOf(...lines.toSpliced(1, 0, 'growth: 0.5'))).toMatchObject({
      operation: 0,
      whySlow: undefined,
    });
  });

  test('work that grows as n² reports its progress, and stops at the limit', () => {
    const runner = new BenchRunner(1_200_000);
    const progress = [];
    runner.load(
      benchOf('structure: bst', 'insert 0', `insert ${keys('sorted', 2_000)}`, 'find 1'),
      'en',
    );
    expect(runner.view({}, (steps) => progress.push(steps))).toEqual({ tooLong: 1 });
    expect(progress).toEqual([500_000, 1_000_000]);
    expect(runner.view({ operation: 0 }).heading).toBe('Insert 0');
    runner.load(benchOf('structure: bst', 'insert 0', 'find 1'), 'en');
    expect(runner.texts({})).toEqual(['0']);
  });
});

test.each([
  ['bst', 'insert', ['log n', 'n', 'n']],
  ['avl', 'find', ['log n', 'log n', 'log n']],
  ['sort', 'insertion', ['n²', 'n', 'n²']],
  ['sort', 'merge', ['n log n', 'n log n', 'n log n']],
  ['heap', 'build', ['n', 'n', 'n']],
  ['circular-queue', 'dequeue', ['1', '1', '1']],
])('the growth of %s %s follows its curves', (structure, name, curves) => {
  const { series } = [...measureGrowth(defaultSetup(structure), name, 1_000, 'en')].at(-1);
  expect(series.map(({ closest }) => closest[0])).toEqual(curves);
});
