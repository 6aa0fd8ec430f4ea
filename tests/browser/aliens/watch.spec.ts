import { expect, expectSaved, exported, idOf, test } from '../support/test';
import { visit } from './support';

test('the dial turns by keys, wheel, drag, tap and table, and compares two aliens', async ({
  page,
}) => {
  const { dial, watch, press } = await visit(page);
  const expectShown = (name: string) => expect(dial).toHaveAttribute('aria-valuetext', name);
  await dial.press('ArrowLeft');
  await expectShown('Spitter');
  await dial.press('Home');
  await dial.hover();
  await page.mouse.wheel(0, 100);
  await expectShown('Wildmutt');

  const { x, y, width } = await dial.evaluate((element) =>
    element.getBoundingClientRect().toJSON(),
  );
  await page.mouse.move(x + 0.9 * width, y + 0.5 * width);
  await page.mouse.down();
  await page.mouse.move(x + 0.5 * width, y + 0.1 * width, { steps: 6 });
  await page.mouse.up();
  await expectShown('Grey Matter');
  await page.mouse.click(x + 0.1 * width, y + 0.5 * width);
  await expectShown('Wildmutt');

  await press('Compare');
  await press('XLR8');
  await page.keyboard.press('ArrowDown');
  await expectShown('Grey Matter');
  await expect(watch.getByRole('definition').first()).toHaveText('20');
  await expect(watch.getByRole('definition').nth(1)).toHaveText('Wildmutt: 5');
  await dial.click();
  await expect(watch).toContainText('You are Grey Matter!');
});

test('free selection counts attempts, and the tree keeps its shape across a reload', async ({
  page,
}) => {
  const { watch, transformInto, cellsOf } = await visit(page);
  await transformInto('wildmut');
  await expect(watch.getByRole('alert')).toHaveText('No alien is called “wildmut”.');
  await expect(watch).toContainText('4 attempts left');
  await watch.getByRole('button', { name: 'Wildmutt' }).click();
  await expect(watch).toContainText('5 attempts left');
  await expect(cellsOf('Wildmutt')).toHaveText(['5', '15', '15', '13', '48', '1', '1', '0']);
  await transformInto('GREY MÁTTER');
  await expect(watch).toContainText('You are Grey Matter!');
  for (const left of ['4 attempts', '3 attempts', '2 attempts', '1 attempt', 'No attempts are']) {
    await transformInto('Grey Matter');
    await expect(watch).toContainText(`${left} left`);
  }
  await expect(watch.getByRole('alert')).toHaveText('You cannot choose Grey Matter twice running.');

  await expectSaved(page);
  const [id, text] = [idOf(page), await exported(page)];
  expect(text).toContain('----------\nGrey Matter; ;');
  const { pick } = await visit(page);
  expect([idOf(page), await exported(page)]).toEqual([id, text]);
  await pick('Favourites');
  const recent = page.getByRole('list', { name: 'Recently used' }).getByRole('listitem');
  await expect(recent).toHaveText(['Grey Matter×1', 'Wildmutt×1']);
});

test('guided selection falls back, names its sort, and ends on a win or an edit', async ({
  page,
}) => {
  const { watch, dial, press, pick, cellsOf } = await visit(page);
  await pick('Guided');
  await pick('Two attributes');
  await press('Strength');
  await press('Start battle');
  await expect(watch).toContainText('so the watch uses endurance.');
  await expect(watch).toContainText('Ranked by insertion sort');
  await expect(dial).toHaveAttribute('aria-valuetext', 'Way Big');
  await page.keyboard.press('Enter');
  await expect(watch).toContainText('Strength + Endurance: 36 · 2 of 20');
  await press('Enemy defeated');
  await expect(watch).toContainText('Diamondhead won the battle!');
  await expect(cellsOf('Diamondhead')).toHaveText(['12', '16', '8', '20', '56', '1', '0', '1']);

  await press('Start battle');
  await press('Add alien');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zed');
  await press('Save');
  await expect(watch).toContainText('The roster changed, so the selection has ended.');
  await press('Start battle');
  await expect(watch).toContainText('Ranked by merge sort');
});

test('another tab’s change ends a selection', async ({ page, context }) => {
  const { watch, transformInto } = await visit(page);
  await transformInto('Ditto');
  await expect(watch).toContainText('You are Ditto!');
  await expectSaved(page);
  const other = await visit(await context.newPage());
  await other.press('Delete');
  await expect(watch).toContainText('The roster changed, so the selection has ended.');
});

test.describe('on a phone, in Spanish and in the dark', () => {
  test.use({ viewport: { width: 390, height: 844 }, colorScheme: 'dark', hasTouch: true });

  test('the table is in view, and a tap on the face transforms', async ({ page }) => {
    await page.goto('es/aliens/');
    await expect(page.getByRole('rowheader', { name: 'Heatblast' })).toBeInViewport();
    await page.getByRole('slider').tap();
    await expect(page.getByText('¡Eres Heatblast!')).toBeVisible();
  });
});
