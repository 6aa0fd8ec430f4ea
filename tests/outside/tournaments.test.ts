import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate } from '../../src/domain/tournaments/stages/round-robin/schedule';

const samples = process.env.RECREO_SAMPLES;

test.skipIf(!samples)('leg 1 matches the published Berger tables', () => {
  const published = readFileSync(`${samples}/tournaments/berger-tables.txt`, 'utf8').match(
    /^\d.*\d/gm,
  );
  const ours = [4, 6, 8, 10].flatMap((size) =>
    generate('berger', size, 1).map(
      (round, index) =>
        `${size} ${index + 1}: ${round.map(({ home, away }) => `${home + 1}-${away + 1}`).join(' ')}`,
    ),
  );
  expect(ours).toEqual(published);
});
