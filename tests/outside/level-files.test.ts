import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { documentType } from '../../src/domain/levels/document-type';
import { decodeFile } from '../../src/worker/transfer/decode';

const samples = process.env.RECREO_SAMPLES;

test.skipIf(!samples)('every sample grid opens ready to play, and survives export', async () => {
  const folder = path.join(samples, 'levels');
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const { text } = await decodeFile(new Blob([readFileSync(path.join(folder, file))]));
    expect(documentType.recognise(text), file).toBe('certain');
    const { state } = documentType.read(text).value;
    expect(state.find('hero'), file).toBeDefined();
    expect(state.find('castle'), file).toBeDefined();
    expect(state.layout(), file).toMatchObject({ jump: 'high', enemies: 'left' });
    const again = documentType.read(documentType.write(state, file)).value;
    expect(again.state.layout(), file).toEqual(state.layout());
  }
});

test.skipIf(!samples).each([
  ['start-in-pocket.txt', { row: 4, column: 2 }, { row: 4, column: 11 }],
  ['start-on-roof.txt', { row: 4, column: 1 }, { row: 4, column: 12 }],
])('%s gets its start and castle where the hero can walk', (file, hero, castle) => {
  const { state } = documentType.read(
    readFileSync(path.join(samples, 'levels', file), 'utf8'),
  ).value;
  expect([state.find('hero'), state.find('castle')]).toEqual([hero, castle]);
});
