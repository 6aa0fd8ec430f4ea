import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { DOCUMENT_KINDS } from '../../../../src/domain/constants';
import { createService as createGame } from '../../../../src/worker/levels/campaign/service';
import { createSharedService } from '../../../../src/worker/levels/shared/service';
import { loadForEditing } from '../../../../src/worker/storage/content';
import { listVersions, loadVersion } from '../../../../src/worker/storage/versions';
import { createPracticeService } from '../../../../src/worker/workbench/practice/service';
import { openSheet } from '../../domain/tournaments/import/support';
import { entries, everything, openTab, valueOf, withDatabase } from '../support';
import { documentsIn, fixture } from './first-release';
import { libraryOf } from './library';

const DOCUMENTS = documentsIn('backup-2-edited.txt');
const idOf = (wanted) => DOCUMENTS.find(({ kind }) => kind === wanted).id;

beforeEach(async () => {
  // Listing makes the empty database.
  await entries();
  await withDatabase(async (database) => {
    for (const [store, key, value] of JSON.parse(fixture('database-2.json')))
      await database.put(store, value, key);
  });
});

test('every kind of document opens whole, with its log of edits', async () => {
  expect(new Set(DOCUMENTS.map(({ kind }) => kind))).toEqual(new Set(DOCUMENT_KINDS));
  for (const { id } of DOCUMENTS) expect((await loadForEditing(id)).isWhole).toBe(true);
  expect(await everything()).toEqual(await libraryOf(DOCUMENTS));
});

test('an earlier version is the document as it was then', async () => {
  const versions = await listVersions(DOCUMENTS.find(({ title }) => title === 'Spring cup').id);
  const thirdName = async (wanted) =>
    (await loadVersion(versions.find(({ reason }) => reason === wanted))).state.participants[2]
      .name;
  expect([await thirdName('sent'), await thirdName('named')]).toEqual(['Moles', 'Topos']);
});

test('a game’s progress, the player’s name and a link’s runs are found', async () => {
  const { playing } = createGame(await openTab(idOf('games')));
  expect((await playing.map()).total).toEqual({ steps: 70, coins: 1 });
  const shared = createSharedService();
  valueOf(await shared.open(readFileSync('tests/fixtures/levels/play-link-1.txt', 'utf8').trim()));
  expect(await shared.level.play.player.view()).toEqual({ name: 'Begoña Peña', steps: 54 });
});

test('a student’s name, answers and progress are found', async () => {
  const practice = createPracticeService();
  const { plan } = (await openTab(idOf('assignments'))).state;
  const { exercises } = await practice.paper({ plan, name: await practice.lastName() });
  expect(exercises.map(({ score }) => score)).toEqual([0.5, 0, undefined, undefined]);
  expect((await practice.topics('stack')).suggestion).toMatchObject({ topic: 'order', streak: 1 });
});

test('a sheet’s layout is remembered', async () => {
  const { question, state } = await openSheet('Heim;Gast;Ergebnis\nC;D;0:0\n');
  expect([question, state.participants[0].name]).toEqual([undefined, 'D']);
});
