import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { documentType } from '../../src/domain/aliens/document-type';
import { expectSound, open, read, write } from '../unit/domain/aliens/support';

const SAMPLES = process.env.RECREO_SAMPLES;
const sample = (name: string) => readFileSync(`${SAMPLES}/aliens/${name}`, 'utf8');

describe.skipIf(!SAMPLES)('files written by the C++ program', () => {
  test.each([
    ['fresh', 20],
    ['accents-and-equal-keys', 23],
  ])('%s keeps its tree through storage, and exports to the same bytes', (folder, size) => {
    const text = sample(`${folder}/ADN.txt`);
    const { state, notices } = read(text);
    expect([documentType.recognise(text), state.size, notices]).toEqual(['certain', size, []]);
    expect(write(documentType.restore(documentType.snapshot(state)).state)).toBe(text);
  });

  test('after-free-picks keeps its 20 aliens and gets a new tree', () => {
    const text = sample('after-free-picks/ADN.txt');
    const { state, notices } = read(text);
    expect(notices).toEqual([{ code: 'tree-rebuilt', fault: 'out-of-order', aliens: 20 }]);
    expect(write(state).split('----------')[0]).toBe(text.split('----------')[0]);
    expectSound(state);
  });

  test.each([
    ['strength', { by: 'one', first: 'strength' }],
    ['speed+endurance', { by: 'two', first: 'speed', second: 'endurance' }],
    ['total', { by: 'total' }],
  ] as const)('guided selection by %s gives that program’s order', (label, request) => {
    const { service } = open(read(sample('fresh/ADN.txt')).state);
    const order: string[] = [];
    for (let view = service.startGuided(request); view.mode === 'guided'; view = service.next()) {
      order.push(view.current.name);
    }
    expect(sample('fresh/guided-orders.txt').split('\n')).toContain(
      `${label}: ${order.join(', ')}`,
    );
  });
});
