import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LinkedList } from '../../../../src/domain/structures/list/linked-list';
import { Queue } from '../../../../src/domain/structures/queue/queue';
import { Vector } from '../../../../src/domain/structures/vector/vector';
import { observed, SEEDED } from './replay';

function commands<const Name extends string>(...names: Name[]) {
  return fc.array(fc.tuple(fc.constantFrom(...names), fc.nat()), { maxLength: 60, size: 'max' });
}

describe('vector', () => {
  test('behaves as an array, and its steps replay', async () => {
    await fc.assert(
      fc.property(commands('push', 'insert', 'remove'), (script) => {
        const vector = new Vector<number>();
        const model: number[] = [];
        for (const [item, [name, pick]] of script.entries()) {
          observed(vector, () => {
            const at = name === 'push' ? model.length : pick % (model.length + 1);
            if (name === 'remove') {
              if (at < model.length) expect(vector.removeAt(at)).toBe(model.splice(at, 1)[0]);
              return;
            }
            if (name === 'push') vector.push(item);
            else vector.insert(at, item);
            model.splice(at, 0, item);
            expect(vector.indexOf(item)).toBe(at);
          });
          expect([...vector]).toEqual(model);
          expect(vector.slice(1, 5)).toEqual(model.slice(1, 5));
        }
      }),
      SEEDED,
    );
  });

  test('refuses a position that it does not have', () => {
    const vector = new Vector<number>();
    expect(() => vector.at(0)).toThrow();
    expect(() => vector.insert(1, 7)).toThrow(RangeError);
  });
});

describe('queue', () => {
  test('gives items back in order of arrival, and its steps replay', async () => {
    await fc.assert(
      fc.property(commands('enqueue', 'dequeue'), (script) => {
        const queue = new Queue<number>();
        const model: number[] = [];
        for (const [name, item] of script) {
          observed(queue, () => {
            if (name === 'dequeue') return expect(queue.dequeue()).toBe(model.shift());
            queue.enqueue(item);
            model.push(item);
          });
          expect([...queue]).toEqual(model);
          expect(queue.peek()).toBe(model[0]);
        }
      }),
      SEEDED,
    );
  });
});

describe('linked list', () => {
  test('behaves as an array, and its steps replay', async () => {
    await fc.assert(
      fc.property(commands('push', 'push', 'insert', 'pop', 'shift', 'unlink'), (script) => {
        const list = new LinkedList<number>();
        const model: number[] = [];
        for (const [item, [name, pick]] of script.entries()) {
          const at = pick % (model.length + 1);
          const node = list.nodeAt(at);
          expect(node?.item).toBe(model[at]);
          observed(list, () => {
            if (name === 'push') model.push(list.push(item).item);
            else if (name === 'insert') model.splice(at, 0, list.insertBefore(item, node).item);
            else if (name === 'pop') expect(list.pop()).toBe(model.pop());
            else if (name === 'shift') expect(list.shift()).toBe(model.shift());
            else if (node) expect(list.unlink(node)).toBe(model.splice(at, 1)[0]);
          });
          expect([...list]).toEqual(model);
          expect(list.window(at, 3)).toEqual(model.slice(at, at + 3));
        }
      }),
      SEEDED,
    );
  });

  test('its check notices a link that is not mirrored', () => {
    const list = new LinkedList<number>();
    list.push(1);
    list.push(2).previous = null;
    expect(() => list.check()).toThrow('previous mirrors next');
  });
});
