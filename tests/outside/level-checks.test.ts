import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wins } from '../../src/domain/levels/game/run';
import { check, layoutOfFile } from '../unit/domain/levels/game/boards';

const samples = process.env.RECREO_SAMPLES;

test.skipIf(!samples)('every sample grid is clearable, with a run that wins', () => {
  const files = readdirSync(`${samples}/levels`).filter((file) => file.endsWith('.txt'));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const layout = layoutOfFile(readFileSync(`${samples}/levels/${file}`, 'utf8'));
    const verdict = check(layout, () => true);
    expect(verdict.type === 'clearable' && wins(verdict.run, layout), file).toBe(true);
  }
});
