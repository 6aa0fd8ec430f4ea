import { cellsOf, levelBody, load } from './levels/maker';
import * as journey from './support/journey';
import {
  button,
  chooseFromMore,
  expect,
  expectSaved,
  exported,
  goOffline,
  openFile,
  test,
} from './support/test';
import { create, expectStandings } from './tournaments/support';
import { writeFileSync } from 'node:fs';

test.use({ serviceWorkers: 'allow' });

const CUP = '4\n1\nOwls\nFoxes\nÑandúes\nBees\n2 1 0 3\n4 3 1 1\n1 3\n2 4\n1 4\n3 2\n';
const ROSTER = [
  'Ash;9;2;5;5;0;0;0',
  'Bolt;1;9;9;9;0;0;0',
  'Crag;7;9;1;1;0;0;0',
  '----------',
  'Ash; ;Crag;Bolt;',
  'Crag;Ash; ; ;',
  'Bolt;Ash; ; ;\n',
].join('\n');
const BROKEN = [
  [CUP.replace('4 3 1 1', '4 3 2 1'), /Line 8: .*2 1/],
  [ROSTER.replace('1;9;9;9', '1;9;21;9'), /Line 2: .*21/],
  ['recreo level 1\n[board]\nM-F\nX$X\n', /Line 4: .*\$/],
];

test('after one visit, all four tools do their job with the server gone', async ({
  page,
  site,
}, info) => {
  const onDisk = (name, text) => {
    writeFileSync(info.outputPath(name), text);
    return info.outputPath(name);
  };
  const kept = new Map();
  const keep = async () => {
    await expectSaved(page);
    kept.set(page.url(), await exported(page));
  };
  await goOffline(page, site);

  await test.step('tournaments', async () => {
    await create(page, ['A', 'B', 'C', 'D', 'E', 'F']);
    for (const winner of ['A', 'B', 'F']) await button(page, `${winner} wins`).click();
    await expectStandings(page, ['1 A 3', '1 B 3', '1 F 3', '4 C 0', '4 D 0', '4 E 0']);
    expect(await exported(page)).toContain('6\n1\nA\nB\nC\nD\nE\nF\n1 5 3 0\n2 4 3 0\n3 6 0 3\n');
    await keep();
    const rows = ['Owls 3', 'Ñandúes 1', 'Bees 1', 'Foxes 0'];
    await journey.expectTournament(page, onDisk('cup.txt', CUP), rows);
  });

  await test.step('aliens', async () => {
    await journey.expectSameBytes(page, onDisk('ADN.txt', ROSTER));
    await journey.expectGuidedOrder(page, ['Strength'], ['Bolt', 'Crag', 'Ash']);
    await journey.expectGuidedOrder(page, [], ['Bolt', 'Ash', 'Crag']);
    await journey.expectChoiceAtRoot(page, 'Ash', ['Ash', 'Bolt', 'Crag']);
    await keep();
  });

  await test.step('levels', async () => {
    await page.getByRole('link', { name: 'Levels' }).click();
    await cellsOf(page, 2, 4);
    await load(page, 'Ground', 5);
    await load(page, 'Mario', 1, 'Peña');
    await load(page, 'Castle');
    await button(page, 'Add row').click();
    await cellsOf(page, 3, 4);
    await button(page, 'Add column').click();
    const at = await cellsOf(page, 3, 5);
    for (const column of [1, 2, 3, 4, 5]) await page.mouse.click(...at(3, column));
    for (const column of [1, 5]) await page.mouse.click(...at(2, column));
    expect(await levelBody(page)).toBe('-----/M---F/XXXXX/[names]/2 1 Peña');

    await button(page, 'Play').click();
    await page.keyboard.down('ArrowRight');
    await expect(page.getByText('You won')).toBeVisible();
    await page.keyboard.up('ArrowRight');
    await button(page, 'Edit').first().click();
    await expect(button(page, 'Play')).toBeFocused();
    expect(await exported(page), 'the win is kept').toContain('[run]\nphysics');
    await button(page, 'See the matrix').click();
    await expect.poll(async () => (await journey.drawnLabels(page)).join()).toContain('Peña');
    await keep();
  });

  await test.step('a game', async () => {
    await chooseFromMore(page, 'Make a game');
    await button(page, 'Add levels').click();
    await page.getByRole('checkbox', { name: 'My level' }).check();
    await button(page, 'Add 1 level').click();
    await button(page, 'Play').click();
    await expect(page.getByRole('heading', { name: 'My game' })).toBeVisible();
    await page.keyboard.press('Enter');
    await expect(button(page, 'Pause')).toBeVisible();
    await page.keyboard.down('ArrowRight');
    await button(page, 'See the ending').click();
    await page.keyboard.up('ArrowRight');
    await expect(page.getByText('You won every level')).toBeVisible();
    await keep();
  });

  await test.step('structures', async () => {
    await page.getByRole('link', { name: 'Structures' }).click();
    await page.getByRole('textbox', { name: 'Keys' }).fill('20 10');
    await button(page, 'Insert').click();
    await expect.poll(async () => (await journey.drawnLabels(page)).join()).toMatch(/20.*10/);
    await keep();
  });

  await test.step('broken files change nothing', async () => {
    const url = page.url();
    for (const [content, refusal] of BROKEN) {
      await openFile(page, { name: 'broken.txt', content });
      await expect(page.getByRole('alert')).toContainText(refusal);
    }
    expect(page.url()).toBe(url);
    await page.goto('./');
    await expect(page.locator('a[href*="?id="]')).toHaveCount(6);
    for (const [address, text] of kept) {
      await page.goto(address);
      expect(await exported(page)).toBe(text);
    }
  });
});
