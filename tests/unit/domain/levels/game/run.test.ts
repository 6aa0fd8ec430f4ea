import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { read } from '../../../../../src/domain/levels/files/read';
import {
  beats,
  inputsOf,
  MOST_RUN_STEPS,
  readRun,
  toRun,
  wins,
  writeRun,
} from '../../../../../src/domain/levels/game/run';
import { randomInputs, stageOf } from './boards';

const BOARD = 'M---F\nXXXXX';
const stage = stageOf(BOARD);
const run = { physics: 1, steps: 33, keys: 'R33' };

test('inputs survive being written as keys', async () => {
  expect(toRun([2, 2, 6, 0, 0, 0, 1, 7]).keys).toBe('R2 RJ1 -3 L1 LRJ1');
  await fc.assert(
    fc.property(randomInputs, (inputs) => {
      expect([...inputsOf(toRun(inputs))]).toEqual(inputs);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a run survives its text form, over several lines', () => {
  const long = { physics: 1, steps: 113, keys: `${'LR1 -3 '.repeat(20)}R33` };
  expect(writeRun(long)).toHaveLength(4);
  expect(readRun(writeRun(long), stage)).toEqual(long);
});

test.each([
  ['stops short', ['physics: 1', 'R32']],
  ['goes on after the castle', ['physics: 1', 'R34']],
  ['is for other physics', ['physics: 2', 'R33']],
  ['names no physics', ['R33']],
  ['has no keys', ['physics: 1']],
  ['has an unknown key', ['physics: 1', 'X1 R33']],
  ['is longer than the limit', ['physics: 1', `-${MOST_RUN_STEPS - 32} R33`]],
  ['is far longer', ['physics: 1', '-999999 '.repeat(100_000)]],
])('a run that %s is not read', (_, lines) => {
  expect(readRun(lines, stage)).toBeUndefined();
});

test('a run as long as the limit is read', () => {
  expect(readRun(['physics: 1', `-${MOST_RUN_STEPS - 33} R33`], stage)?.steps).toBe(MOST_RUN_STEPS);
});

test('a run whose replay would move too many enemies is not read', () => {
  const crowded = stageOf(`M---F ${'X'.repeat(25)} ${`${'g'.repeat(25)} `.repeat(40)}`);
  expect(readRun(['physics: 1', 'R33'], crowded)).toEqual(run);
  expect(readRun(['physics: 1', '-50000 R33'], crowded)).toBeUndefined();
});

test('a run does not win another board, one with no hero, or with a false time', () => {
  expect(wins(run, stage)).toBe(true);
  expect(wins(run, stageOf('M-#-F XXXXX'))).toBe(false);
  expect(wins(run, stageOf('----F XXXXX'))).toBe(false);
  expect(wins({ ...run, steps: 1 }, stage)).toBe(false);
});

test('a damaged run is dropped or still wins, and never throws', async () => {
  const text = writeRun(run).join('\n');
  await fc.assert(
    fc.property(fc.nat(text.length), fc.nat(3), fc.string(), (at, cut, added) => {
      const found = readRun((text.slice(0, at) + added + text.slice(at + cut)).split('\n'), stage);
      return !found || wins(found, stage);
    }),
    { seed: 2, numRuns: 300 },
  );
});

test('a file keeps a run that wins, and drops with a notice one that does not', () => {
  const open = (keys: string) =>
    read(`recreo level 1\n[board]\n${BOARD}\n[run]\nphysics: 1\n${keys}`);
  expect(open('R33')).toMatchObject({ value: { state: { run }, notices: [] } });
  expect(open('L33')).toMatchObject({
    value: { state: { run: undefined }, notices: [{ code: 'run-dropped', line: 5 }] },
  });
});

test('only a faster run takes the place of the best, unless that is for other physics', () => {
  expect(beats(run, undefined)).toBe(true);
  expect(beats(run, { ...run, steps: 34 })).toBe(true);
  expect(beats(run, run)).toBe(false);
  expect(beats(run, { ...run, steps: 1, physics: 0 })).toBe(true);
});

test.each(['classic', 'high'])('a frozen run under the %s jump still wins', (jump) => {
  const text = readFileSync(`tests/fixtures/levels/physics-1-${jump}.txt`, 'utf8');
  expect(read(text)).toMatchObject({ value: { state: { run: { physics: 1 } }, notices: [] } });
});
