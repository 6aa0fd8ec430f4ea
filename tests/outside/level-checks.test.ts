import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkLevel } from '../../src/domain/levels/check/check';
import { wins } from '../../src/domain/levels/game/run';
import { stageOfFile } from '../unit/domain/levels/game/boards';

const samples = process.env.RECREO_SAMPLES;

test.skipIf(!samples)('every sample grid is clearable, with a run that wins', () => {
  const files = readdirSync(`${samples}/levels`).filter((file) => file.endsWith('.txt'));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const stage = stageOfFile(readFileSync(`${samples}/levels/${file}`, 'utf8'));
    const verdict = checkLevel(stage, () => true);
    expect(verdict.type === 'clearable' && wins(verdict.run, stage), file).toBe(true);
  }
});
