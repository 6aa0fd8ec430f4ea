import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { AXES, CODE, OBJECT_KINDS } from '../../../../src/domain/levels/constants';
import { documentType } from '../../../../src/domain/levels/document-type';
import { overview } from '../../../../src/worker/levels/views';
import { NaiveLevel } from './naive-level';
import { openLevel } from './open-level';

const index = fc.nat(6);
const position = fc.record({ row: fc.nat(3), column: fc.nat(5) });
const area = fc.record({ from: position, to: position });
const offset = fc.record({
  row: fc.integer({ min: -2, max: 2 }),
  column: fc.integer({ min: -2, max: 2 }),
});
// Few enough to meet each other. A copied sign keeps its name, which the model leaves out.
const kind = fc.constantFrom(...OBJECT_KINDS.slice(0, 11));
const name = fc.constantFrom('', 'Ñu', 'a<b>{"}\\N&', '[board]', '2 2 x', '🍄');
const axis = fc.constantFrom(...AXES);
const count = fc.integer({ min: 1, max: 3 });
const shape = fc.oneof(
  position.map((to) => ({ type: 'line', from: to, to })),
  area.map((corners) => ({ type: 'rectangle', ...corners })),
  position.map((to) => ({ type: 'fill', to })),
);
const call = (method, ...parameters) => fc.tuple(fc.constant(method), ...parameters);

const command = fc.oneof(
  call('load', kind, name, count),
  call('load', kind, name, fc.constant(1)),
  call('rename', index, name),
  call('discard', index),
  call('configure', fc.record({ take: fc.constantFrom('queue', 'stack') })),
  call('draw', shape, kind),
  call('draw', shape, fc.constant('list')),
  call('draw', shape, fc.constant('eraser')),
  call('copy', area),
  call('clear', area),
  call('paste', position),
  call('slide', area, offset),
  call('grow', axis),
  call('insertLines', fc.record({ axis, index, count })),
  call('deleteLines', fc.record({ axis, index, count })),
  call('undo'),
  call('redo'),
);

const contentOf = ({ grid, list, take }) => structuredClone({ grid, list, take });

/** Reads the level by its pointers alone. */
function walk({ board, list, settings }) {
  const grid = [];
  for (let header = board.corner.down; header; header = header.down) {
    const line = [];
    for (let node = header.right; node; node = node.right) line.push(node.item ?? null);
    grid.push(line);
  }
  return { grid, list: [...list], take: settings.take };
}

const census = (objects) => objects.map((object) => `${object.kind} ${object.name}`).sort();

/** Only these make or delete objects; with a kind as its ink, so does `draw`. */
const MAKERS = ['load', 'rename', 'discard', 'paste', 'undo', 'redo'];

test('random edits, undos and redos agree with a naive model and lose no object', async () => {
  const property = fc.property(fc.array(command, { minLength: 20, maxLength: 60 }), (commands) => {
    const { level, edit, history, log, text } = openLevel();
    const model = new NaiveLevel();
    const [past, future] = [[], []];
    const travel = (from, to) => {
      if (from.length === 0) return;
      to.push(contentOf(model));
      Object.assign(model, from.pop());
    };

    for (const [method, ...parameters] of commands) {
      const before = { content: contentOf(model), census: census(model.objects) };
      if (method === 'undo' || method === 'redo') {
        history[method]();
        travel(...(method === 'undo' ? [past, future] : [future, past]));
      } else {
        model[method](...parameters);
        model.settle();
        if (edit[method](...parameters).value === true) {
          past.push(before.content);
          future.length = 0;
        }
      }

      level.list.check();
      level.board.check();
      expect(JSON.stringify(walk(level))).toBe(JSON.stringify(contentOf(model)));
      const mayMake = MAKERS.includes(method) || OBJECT_KINDS.includes(parameters[1]);
      if (!mayMake) expect(census(model.objects)).toEqual(before.census);
      const codes = model.grid.flat().map((object) => CODE[object?.kind ?? 'empty']);
      expect(level.layout().cells.join()).toBe(codes.join());
    }

    const { left, placed } = overview(level);
    expect(placed).toBe(model.objects.length - model.list.length);
    for (const each of OBJECT_KINDS) {
      expect(left[each]).toBe(model.list.filter((object) => object.kind === each).length);
    }

    // Another tab replays the log; a later visit restores a snapshot or opens the export.
    const follower = openLevel().level;
    for (const change of log) documentType.apply(follower, JSON.parse(change));
    const restored = documentType.restore(documentType.snapshot(level)).state;
    for (const copy of [follower, restored, openLevel(text()).level]) {
      expect(walk(copy)).toEqual(contentOf(model));
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});
