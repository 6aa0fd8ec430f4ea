import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordNote } from '../../../../src/i18n/inside/panel';
import { arrowsOf, labelsOf, overlapsIn, pointersOf, shapeOf, insideLevel } from './support';

const LEVEL = 'recreo level 1\n[board]\nM-oF\nXXXX\n[list]\no Lucky\nX\ng Gus\n';

function follow(node, field: string): object[] {
  return node ? [node, ...follow(node[field], field)] : [];
}

function randomMove({ list, board }, name: string, a: number, b: number) {
  const axis = a % 2 ? 'row' : 'column';
  const lines = board.length(axis);
  const object = { kind: 'coin', name: `Coin ${b}` };
  const cell = { row: a % board.rows, column: b % board.columns, count: 1 };
  if (name === 'grow') return { type: 'insert-lines', axis, index: b % (lines + 1), count: 1 };
  if (name === 'shrink' && lines > 1)
    return { type: 'remove-lines', axis, index: b % lines, count: 1 };
  if (name === 'place') return { type: 'cells', stretches: [{ ...cell, object }] };
  if (name === 'delist' && list.size > 0)
    return { type: 'delist', spans: [{ index: a % list.size, count: 1 }] };
  if (name === 'rename' && list.size > 0)
    return { type: 'rename', index: a % list.size, name: `N${b}` };
  return { type: 'enlist', batches: [{ index: a % (list.size + 1), count: 1, object }] };
}

test('any edit steps, pointer by pointer, from the drawing as it was to the real links', async () => {
  const name = fc.constantFrom('grow', 'shrink', 'place', 'enlist', 'delist', 'rename');
  const script = fc.array(fc.tuple(name, fc.nat(99), fc.nat(99)), { minLength: 8, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(script, async (script) => {
      const { document, view, allSteps } = await insideLevel(LEVEL);
      const { list, board } = document.state;
      for (const [name, a, b] of script) {
        const move = randomMove(document.state, name, a, b);
        const tab = /lines|cells/.test(move.type) ? 'matrix' : 'list';
        const before = await view(tab);
        document.commit({ type: 'edit', moves: [move] });
        const views = await allSteps(tab);
        expect(shapeOf(views[0]!)).toEqual(shapeOf(before));
        for (const [index, each] of views.entries()) {
          const { narration, pseudocode } = each.explanation!;
          expect(overlapsIn(each)).toBe(0);
          expect(narration).not.toMatch(/^$|undefined|NaN/);
          expect(pseudocode, narration).toBeDefined();
          if (!narration.includes('now points to')) continue;
          const earlier = arrowsOf(views[index - 1]!);
          expect(arrowsOf(each).filter((arrow) => !earlier.includes(arrow)).length).toBeLessThan(2);
        }

        const cells = follow(board.corner, 'down').flatMap((header) => follow(header, 'right'));
        expect(arrowsOf(await view('matrix'))).toEqual(
          pointersOf(cells, ['up', 'down', 'left', 'right']).sort(),
        );
        expect(arrowsOf(await view('list'))).toEqual(
          [
            ...pointersOf(follow(list.head, 'next'), ['next', 'previous']),
            ...['head', 'tail'].flatMap((end) => pointersOf([list], [end], () => end)),
          ].sort(),
        );
      }
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('a matrix is a grid, with its headers and its empty cells', async () => {
  const matrix = await (await insideLevel(LEVEL)).view('matrix');
  const { boxes } = matrix.drawing!;
  expect(boxes).toHaveLength(3 * 5);
  expect(new Set(boxes.map((box) => box.x)).size).toBe(5);
  expect(new Set(boxes.map((box) => box.y)).size).toBe(3);
  expect(labelsOf(matrix, 'empty')).toEqual(['1, 2']);
});

test('taking from the head is narrated with the real names', async () => {
  const { document, allSteps } = await insideLevel(LEVEL);
  document.commit({ type: 'edit', moves: [{ type: 'delist', spans: [{ index: 0, count: 1 }] }] });
  expect(
    (await allSteps('list')).slice(1, -1).map(({ explanation }) => explanation!.narration),
  ).toEqual([
    'Lucky is at the head, so it comes off, as from a queue.',
    'The head now points to Ground.',
    'The “previous” pointer of Ground now points to nothing.',
    'The “next” pointer of Lucky now points to nothing.',
  ]);
});

test('the only object of a list is not said to leave a queue', async () => {
  const { document, allSteps } = await insideLevel(
    'recreo level 1\n[board]\nMF\n[list]\no Lucky\n',
  );
  document.commit({ type: 'edit', moves: [{ type: 'delist', spans: [{ index: 0, count: 1 }] }] });
  expect((await allSteps('list'))[1]!.explanation!.narration).toBe(
    'Lucky is the only node, both head and tail, so it comes off.',
  );
});

test.each(['cancelExport', 'close'])('a long export gives way to %s', async (stop) => {
  const board = `${'X'.repeat(300)}\n`.repeat(10);
  const { inside } = await insideLevel(`recreo level 1\n[board]\n${board}`);
  // A timer stands for the page's message: it runs only if the export lets go of the thread.
  setTimeout(() => inside[stop]());
  expect(await inside.dot({ tab: 'matrix' }, '')).toBeUndefined();
});

const boardOf = (rows: number, columns: number, list = '') =>
  insideLevel(`recreo level 1\n[board]\n${`${'X'.repeat(columns)}\n`.repeat(rows)}${list}`);

test('edits go on while a whole structure is drawn, and do not reach the file', async () => {
  const { document, dot } = await boardOf(40, 400);
  const [before, turns] = [await dot('matrix'), [] as number[]];
  const editing = setInterval(() => {
    turns.push(document.state.board.rows);
    const moves = [{ type: 'remove-lines', axis: 'column', index: 399 - turns.length, count: 1 }];
    document.commit({ type: 'edit', moves });
  });
  const during = await dot('matrix');
  clearInterval(editing);
  expect(turns.length).toBeGreaterThan(1);
  expect(during === before).toBe(true);
});

test('a picture holds the whole matrix and list, up to 10,000 boxes', async () => {
  const { inside } = await boardOf(32, 300, `[list]\n${'o\n'.repeat(45)}`);
  expect((await inside.picture({ tab: 'matrix' }))!.boxes).toHaveLength(33 * 301);
  expect(labelsOf({ drawing: await inside.picture({ tab: 'list' }) })).toHaveLength(45);
  expect(await (await boardOf(32, 310)).inside.picture({ tab: 'matrix' })).toBeUndefined();
});

test('a large board has a movable window that starts on the hero, and exports whole', async () => {
  const blank = '-'.repeat(100);
  const rows = [...Array(19).fill(blank), `${'-'.repeat(50)}M${'-'.repeat(48)}F`];
  const { view, dot } = await insideLevel(`recreo level 1\n[board]\n${rows.join('\n')}\n`);
  const start = await view('matrix');
  expect(wordNote(start.drawing!.note!)).toBe('Showing rows 13–20 of 20 and columns 49–56 of 100.');
  expect(labelsOf(start)).toEqual(['Mario']);
  const moved = await view('matrix', { anchor: start.drawing!.moves!.right });
  expect(wordNote(moved.drawing!.note!)).toContain('columns 53–60');
  expect(labelsOf(await view('matrix', { anchor: { name: 'cast', match: 0 } }))).toEqual([
    'Castle',
  ]);
  expect((await dot('matrix')).match(/ -> /g)).toHaveLength(2 * (21 * 100 + 20 * 101));
});
