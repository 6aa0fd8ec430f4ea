import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { documentType } from '../../src/domain/levels/document-type';
import { decode } from '../../src/worker/documents/decode';

const samples = process.env.RECREO_SAMPLES;

test.skipIf(!samples)('every sample grid opens ready to play, and survives export', () => {
  const folder = path.join(samples, 'levels');
  const files = readdirSync(folder).filter((file) => file.endsWith('.txt'));
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    const text = decode(readFileSync(path.join(folder, file)));
    expect(documentType.recognise(text), file).toBe('certain');
    const { state } = documentType.read(text).value;
    expect(state.find('hero'), file).toBeDefined();
    expect(state.find('castle'), file).toBeDefined();
    expect(state.stage(), file).toMatchObject({ jump: 'high', enemies: 'left' });
    const again = documentType.read(documentType.write(state, file)).value;
    expect(again.state.stage(), file).toEqual(state.stage());
  }
});
