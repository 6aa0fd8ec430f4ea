// Stored version 1: the snapshot was the level's file, in pieces. These rules are frozen.
import * as v from 'valibot';
import { inChunks } from '../../chunks';
import { defined } from '../../defined';
import type { Migration } from '../../stored-version';

const LETTERS = 'X#gko+MF';
const KINDS = ['ground', 'wall', 'goomba', 'koopa', 'coin', 'mushroom', 'hero', 'castle'] as const;

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const object = v.object({ kind: v.picklist(KINDS), name: v.string() });
const run = v.object({ physics: index, steps: index, keys: v.string() });
const settings = v.object({
  jump: v.picklist(['classic', 'high']),
  enemies: v.picklist(['right', 'left']),
  take: v.picklist(['queue', 'stack']),
});
const span = { index, count: index };
const move = v.variant('type', [
  v.object({ type: v.literal('enlist'), batches: v.array(v.object({ ...span, object })) }),
  v.object({ type: v.literal('delist'), spans: v.array(v.object(span)) }),
  v.object({ type: v.literal('rename'), index, name: v.string() }),
  v.object({
    type: v.literal('cells'),
    stretches: v.array(
      v.object({ row: index, column: index, count: index, object: v.nullish(object) }),
    ),
  }),
  v.object({
    type: v.picklist(['insert-lines', 'remove-lines']),
    axis: v.picklist(['row', 'column']),
    ...span,
  }),
  v.object({ type: v.literal('settings'), settings }),
]);
const change = v.variant('type', [
  v.object({ type: v.literal('run'), run: v.nullish(run) }),
  v.object({ type: v.literal('edit'), moves: v.array(move), run: v.nullish(run) }),
]);

type Item = v.InferOutput<typeof object>;
type Change = v.InferOutput<typeof change>;

interface State {
  readonly grid: (Item | undefined)[][];
  list: Item[];
  settings: v.InferOutput<typeof settings>;
  run: v.InferOutput<typeof run> | undefined;
}

function itemOf(letter: string, name = ''): Item {
  return { kind: defined(KINDS[LETTERS.indexOf(letter)]), name };
}

function repeat<Value>(count: number, make: () => Value): Value[] {
  return Array.from({ length: count }, make);
}

/** The app wrote this text itself, so a blank line comes before each heading and nowhere else. */
function restore(chunks: string[]): { state: State } {
  const [head = [], ...sections] = chunks
    .join('\n')
    .split('\n\n')
    .map((part) => part.split('\n'));
  const section = (name: string): string[] =>
    sections.find(([heading]) => heading === `[${name}]`)?.slice(1) ?? [];

  const grid = section('board').map((line) =>
    Array.from(line, (letter) => (letter === '-' ? undefined : itemOf(letter))),
  );
  const { length } = defined(grid[0]);
  if (grid.some((row) => row.length !== length)) throw new Error('The rows are uneven');
  for (const line of section('names')) {
    const [row, column, ...words] = line.split(' ');
    defined(grid[Number(row) - 1]?.[Number(column) - 1]).name = words.join(' ');
  }

  const [physics, ...keyLines] = section('run');
  const keys = keyLines.join(' ');
  const steps = (keys.match(/\d+/g) ?? []).map(Number).reduce((sum, held) => sum + held, 0);
  const state = {
    grid,
    list: section('list').map((line) => itemOf(line.charAt(0), line.slice(2))),
    settings: v.parse(settings, Object.fromEntries(head.map((line) => line.split(': ')))),
    run: physics
      ? v.parse(run, { physics: Number(physics.split(': ')[1]), steps, keys })
      : undefined,
  };
  return { state };
}

function checkFits(end: number, length: number): void {
  if (end > length) throw new Error('A change does not fit the level');
}

function applyMove(state: State, step: v.InferOutput<typeof move>): void {
  const { grid } = state;
  switch (step.type) {
    case 'enlist':
      for (const { index: at, count, object: item } of step.batches) {
        checkFits(at, state.list.length);
        const after = state.list.splice(at);
        for (const each of [...repeat(count, () => item), ...after]) state.list.push(each);
      }
      return;
    case 'delist':
      for (const { index: at, count } of [...step.spans].reverse()) {
        checkFits(at + count, state.list.length);
        state.list.splice(at, count);
      }
      return;
    case 'rename':
      state.list[step.index] = { ...defined(state.list[step.index]), name: step.name };
      return;
    case 'cells':
      for (const { row, column, count, object: item } of step.stretches) {
        const cells = defined(grid[row]);
        checkFits(column + count, cells.length);
        cells.fill(item ?? undefined, column, column + count);
      }
      return;
    case 'settings':
      state.settings = step.settings;
      return;
    default: {
      const [removed, added] = step.type === 'insert-lines' ? [0, step.count] : [step.count, 0];
      const columns = defined(grid[0]).length;
      const emptyCells = (count: number): undefined[] => repeat(count, () => undefined);
      checkFits(step.index + removed, step.axis === 'row' ? grid.length : columns);
      if (step.axis === 'row')
        grid.splice(step.index, removed, ...repeat(added, () => emptyCells(columns)));
      else for (const row of grid) row.splice(step.index, removed, ...emptyCells(added));
    }
  }
}

/** An edit that could change a game replaced the run with its own, which was usually none. */
function apply(state: State, logged: Change): void {
  if (logged.type === 'edit') {
    const { jump, enemies } = state.settings;
    for (const step of logged.moves) applyMove(state, step);
    const touchesBoard = logged.moves.some(
      ({ type }) => type === 'cells' || type.endsWith('lines'),
    );
    if (!touchesBoard && jump === state.settings.jump && enemies === state.settings.enemies) return;
  }
  state.run = logged.run ?? undefined;
}

function migrate(state: State): unknown[] {
  const { grid, list } = state;
  const head = {
    settings: { ...state.settings, coins: 'optional', look: 'meadow' },
    // Version 1 did not record who made its run. It stays the record that it was shown as.
    runs: state.run ? [{ ...state.run, by: 'player' }] : [],
  };
  const placed = grid.flatMap((cells, row) =>
    cells.flatMap((item, column) => (item ? [{ row, column, count: 1, object: item }] : [])),
  );
  const listed = list.map((item, at) => ({ index: at, count: 1, object: item }));
  return [
    { type: 'head', rows: grid.length, columns: grid[0]?.length, ...head },
    ...inChunks(placed).map((stretches) => ({ type: 'board', stretches })),
    ...inChunks(listed).map((batches) => ({ type: 'list', batches })),
  ];
}

export const version1: Migration<State, string, Change> = {
  schema: { chunk: v.string(), change },
  restore,
  apply,
  migrate,
};
