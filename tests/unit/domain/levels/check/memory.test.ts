import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { MOST_STATES } from '../../../../../src/domain/levels/check/check';

const CAP_MEGABYTES = 256;

test('the fullest search of the largest board stays within the memory cap', () => {
  // In a process of its own, which dies if it goes past the cap at any time.
  const output = execFileSync(process.execPath, [
    '--expose-gc',
    `--max-old-space-size=${CAP_MEGABYTES}`,
    '--import=tsx',
    `${import.meta.dirname}/fullest-search.ts`,
  ]);
  const { megabytes, states, enemies } = JSON.parse(String(output));
  expect(states).toBeGreaterThanOrEqual(MOST_STATES);
  expect(enemies).toBeGreaterThan(250_000);
  expect(megabytes).toBeLessThan(CAP_MEGABYTES);
});
