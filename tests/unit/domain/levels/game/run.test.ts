import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeRun } from '../../../../../src/domain/levels/files/runs';
import { read } from '../../../../../src/domain/levels/files/read';
import { MOST_RUN_STEPS } from '../../../../../src/domain/levels/game/constants';
import { inputsOf, replay, toRun, wins } from '../../../../../src/domain/levels/game/run';
import { bestRun, withRun } from '../../../../../src/domain/levels/records';
import { randomInputs, layoutOf } from './boards';

const BOARD = 'M---F\nXXXXX';
const layout = layoutOf(BOARD);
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

function open(...lines: string[]) {
  const { state, notices } = read(
    `recreo level 2\n[board]\n${BOARD}\n[run]\n${lines.join('\n')}\nend`,
  ).value;
  return {
    runs: state.runs,
    best: bestRun(state.runs, 'player', layout),
    codes: notices.map(({ code }) => code),
  };
}

test('a run survives its text form, over several lines', () => {
  const long = {
    by: 'computer',
    physics: 1,
    steps: 113,
    keys: `${'LR1 -3 '.repeat(20)}R33`,
  } as const;
  expect(writeRun(long)).toHaveLength(5);
  expect(open(...writeRun(long))).toEqual({ runs: [long], best: undefined, codes: [] });
});

test.each([
  ['stops short', ['physics: 1', 'R32'], 'run-set-aside'],
  ['is for other physics', ['physics: 2', 'R33 Z9'], 'run-other-physics'],
  ['is longer than the limit', ['physics: 1', `-${MOST_RUN_STEPS - 32} R33`], 'run-too-long'],
  ['is far longer', ['physics: 1', '-999999 '.repeat(100_000)], 'run-too-long'],
])('a run that %s is kept, and does not count', (_, lines, code) => {
  expect(open(...lines)).toMatchObject({
    runs: [{ by: 'player' }],
    best: undefined,
    codes: [code],
  });
});

test.each([
  ['names no physics', ['R33']],
  ['has no keys', ['physics: 1']],
  ['has an unknown key', ['physics: 1', 'X1 R33']],
])('a run that %s is left out, with a notice', (_, lines) => {
  expect(open(...lines)).toMatchObject({ runs: [], codes: ['run-damaged'] });
});

test('a run as long as the limit counts', () => {
  expect(open('physics: 1', `-${MOST_RUN_STEPS - 33} R33`).best.steps).toBe(MOST_RUN_STEPS);
});

test('a run that now wins sooner counts as far as the castle', () => {
  expect(replay({ ...run, steps: 50, keys: 'R40 L10' }, layout)).toEqual(run);
});

test('a run does not win another board, one with no hero, or with a false time', () => {
  expect(wins(run, layout)).toBe(true);
  expect(wins(run, layoutOf('M-#-F XXXXX'))).toBe(false);
  expect(wins(run, layoutOf('----F XXXXX'))).toBe(false);
  expect(wins({ ...run, steps: 1 }, layout)).toBe(false);
});

test('a damaged run never throws, and counts only if it still wins', async () => {
  const text = writeRun({ ...run, by: 'player' }).join('\n');
  await fc.assert(
    fc.property(
      fc.nat(text.length),
      fc.nat(3),
      fc.stringMatching(/^[-LRJ\d :]*$/),
      (at, cut, added) => {
        const { best } = open(text.slice(0, at) + added + text.slice(at + cut));
        return !best || wins(best, layout);
      },
    ),
    { seed: 2, numRuns: 300 },
  );
});

test('a win replaces only its author’s slower wins', () => {
  const by = (author, keys, physics = 1) => ({
    by: author,
    physics,
    steps: inputsOf({ keys }).length,
    keys,
  });
  const [computer, setAside, old] = [
    by('computer', 'R33'),
    by('player', 'L9'),
    by('player', 'R1', 0),
  ];
  const [slow, fast] = [by('player', '-9 R33'), by('player', '-1 R33')];
  expect(withRun([computer, setAside, old], slow, layout)).toEqual([computer, old, setAside, slow]);
  expect(withRun([computer, slow], fast, layout)).toEqual([computer, fast]);
  expect(withRun([fast], slow, layout)).toBeUndefined();
  expect(withRun([fast], fast, layout)).toBeUndefined();
  expect(withRun([], setAside, layout)).toBeUndefined();
});

test.each(['classic', 'high'])('a frozen run under the %s jump still wins', (jump) => {
  const text = readFileSync(`tests/fixtures/levels/physics-1-${jump}.txt`, 'utf8');
  expect(read(text)).toMatchObject({ value: { state: { runs: [{ physics: 1 }] }, notices: [] } });
});
