import { EDITED, rowsOf, writeDatabase } from '../../unit/worker/storage/first-release';
import { partsOf } from '../aliens/support';
import { load } from '../levels/maker';
import { button, expect, expectSaved, exported, openFile, test } from '../support/test';
import { choose, openLibrary } from './support';

/** One edit for each document that the first release left open, and the text that it adds. */
const EDITS = {
  'Copa familiar': [(page) => renameFirst(page, 'Linces'), 'Linces'],
  'Winter league': [(page) => renameFirst(page, 'Lynxes'), 'Lynxes'],
  'Mi reloj': [(page) => chooseFreely(page, 'Rex'), /^Rex(;\d+){5};2;/m],
  'Colina 🌄': [(page) => load(page, 'Koopa', 1, 'Tortuga'), 'k Tortuga'],
  'From a friend': [(page) => load(page, 'Wall', 1, 'Muro'), '# Muro'],
};

async function renameFirst(page, name) {
  await button(page, 'Participants').click();
  await page.getByLabel('Name of participant 1').fill(name);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}

async function chooseFreely(page, name) {
  await partsOf(page).pick('Free');
  await choose(page, name);
}

/** The lines of `old` that `text` has lost. A format may gain lines and a higher version. */
function lostLines(old, text) {
  const lines = new Set(text.split('\n'));
  return old.split('\n').filter((line) => !/^recreo \w+ 1$/.test(line) && !lines.has(line));
}

test("the first release's database opens, takes edits, and keeps both after a reload", async ({
  page,
}) => {
  await page.goto('licences.txt');
  await page.evaluate(writeDatabase, rowsOf('database-1-edited.json'));
  await page.goto('./');
  await openFile(page, 'tests/fixtures/documents/backup-1-edited.txt');
  await expect(page.getByText(`${EDITED.length} already here`)).toBeVisible();

  for (const { id, kind, title, text } of EDITED.filter(({ binned }) => !binned)) {
    await page.goto(`${kind}/?id=${id}`);
    await expectSaved(page);
    expect(lostLines(text, await exported(page)), title).toEqual([]);
    const [edit, added] = EDITS[title];
    await edit(page);
    await expect(button(page, 'Undo')).toBeEnabled();
    await expectSaved(page);
    const edited = await exported(page);
    expect(edited).toMatch(added);
    await page.reload();
    expect(await exported(page), title).toBe(edited);
    expect(page.url()).toContain(id);
  }

  const library = await openLibrary(page);
  await expect(library.getByRole('link')).toHaveCount(EDITED.length - 1);
  await library.getByRole('radio', { name: 'Bin' }).check();
  await expect(library.getByRole('link')).toContainText(['Old cup']);
});
