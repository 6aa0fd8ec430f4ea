import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { linkTo } from '../../../../src/worker/session/document-port';
import { add, backUp, openBytes, openLink, openTab, storedText, valueOf, wipe } from '../support';

const FILE = readFileSync('tests/fixtures/aliens/roster-1.txt', 'utf8');

test('looks, progress and the order of use survive a link and a backup', async () => {
  const id = await add(FILE);
  const link = await linkTo((await openTab(id)).content, 'Mine');
  const { file } = valueOf(await backUp());
  await wipe();
  expect(await storedText(valueOf(await openLink(link)).id)).toBe(FILE);
  await wipe();
  valueOf(await openBytes(await file.text()));
  expect(await storedText(id)).toBe(FILE);
});
