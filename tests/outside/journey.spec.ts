import { readFileSync } from 'node:fs';
import * as journey from '../browser/support/journey';
import { expect, exported, goOffline, test } from '../browser/support/test';

const SAMPLES = process.env.RECREO_SAMPLES;
test.skip(!SAMPLES, 'RECREO_SAMPLES is not set');
test.use({ serviceWorkers: 'allow' });

const capitalised = (word) => word[0].toUpperCase() + word.slice(1);

test('files from other programs give their known answers offline', async ({ page, site }) => {
  await goOffline(page, site);
  await journey.expectTournament(page, `${SAMPLES}/tournaments/four-players.txt`, [
    'Julian Andujar Carrasco 4',
    'Juan Martinez Fernandez 3',
    'Pablo Casanova Perez 3',
    'Andres Lopez Cuesta 1',
  ]);

  await journey.expectSameBytes(page, `${SAMPLES}/aliens/fresh/ADN.txt`);
  const lines = readFileSync(`${SAMPLES}/aliens/fresh/guided-orders.txt`, 'utf8')
    .trim()
    .split('\n');
  const orders = lines.map((line) => line.split(/: |, /));
  expect(orders).toHaveLength(3);
  for (const [criterion, ...order] of orders) {
    const attributes = criterion === 'total' ? [] : criterion.split('+').map(capitalised);
    await journey.expectGuidedOrder(page, attributes, order);
  }
  await journey.expectChoiceAtRoot(page, 'Eon', orders[0].slice(1));

  const text = await exported(page);
  await page.reload();
  expect(await exported(page)).toBe(text);
});
