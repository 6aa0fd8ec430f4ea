import { button, expect, expectSaved, exported, idOf, test } from '../support/test';
import { visit } from './support';

test('the dial turns every way and compares; a guided selection ends on a win or an edit', async ({
  page,
}) => {
  const { dial, watch, press, pick, cellsOf } = await visit(page);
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
  await dial.dblclick();
  await expect(watch).toContainText('You are Grey Matter!');
  await expect(watch).toContainText('5 attempts left');

  await press('Compare');
  await pick('Guided');
  await pick('Two attributes');
  await press('Strength');
  await press('Start battle');
  await expect(watch).toContainText('so the watch uses endurance.');
  await expect(watch).toContainText('Ranked by insertion sort');
  await expect(dial).toHaveAttribute('aria-valuetext', 'Way Big');
  await page.keyboard.press('Enter');
  await expect(watch).toContainText('Strength + Endurance: 36 · 2 of 20');
  await button(page, 'Enemy defeated').dblclick();
  await expect(watch).toContainText('Diamondhead won the battle!');
  await expect(watch.getByRole('button', { pressed: true })).toHaveText(['Strength']);
  await expect(cellsOf('Diamondhead')).toHaveText(['12', '16', '8', '20', '56', '1', '0', '1']);

  await press('Start battle');
  await press('Add alien');
  await page.getByRole('textbox', { name: 'Name' }).fill('Zed');
  await press('Save');
  await expect(watch).toContainText('The roster changed, so the selection has ended.');
  await press('Start battle');
  await expect(watch).toContainText('Ranked by merge sort');
});

test('free selection counts attempts, survives a reload, and gives way to another tab, as the form does', async ({
  page,
  context,
}) => {
  const { watch, dial, transformInto, cellsOf } = await visit(page);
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
  await expect(button(page, 'Transform')).toBeDisabled();
  await button(page, 'Start again').click();
  await expect(watch).toContainText('5 attempts left');

  await expectSaved(page);
  const [id, text] = [idOf(page), await exported(page)];
  expect(text).toContain('----------\nGrey Matter; ;');
  const { pick } = await visit(page);
  expect([idOf(page), await exported(page)]).toEqual([id, text]);
  await pick('Favourites');
  const recent = page.getByRole('list', { name: 'Recently used' }).getByRole('listitem');
  await expect(recent).toHaveText(['Grey Matter×1', 'Wildmutt×1']);

  await transformInto('Ditto');
  await expect(watch).toContainText('You are Ditto!');
  await expectSaved(page);
  const other = await visit(await context.newPage());
  await other.press('Delete');
  await expect(watch).toContainText('The roster changed, so the selection has ended.');
  await expect(dial).toHaveAttribute('aria-valuetext', 'Ditto');

  await button(page, 'Edit').click();
  await page.getByRole('spinbutton', { name: 'Speed' }).fill('2');
  await other.press('Ditto');
  await other.press('Edit');
  await other.page.getByRole('textbox', { name: 'Name' }).fill('Echo');
  await other.press('Save');
  await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('Echo');
  await button(page, 'Save').click();
  await expect(other.cellsOf('Echo')).toHaveText(['10', '5', '2', '6', '23', '1', '1', '0']);
});

test.describe('on a phone, in Spanish and in the dark', () => {
  test.use({ viewport: { width: 390, height: 844 }, colorScheme: 'dark', hasTouch: true });

  test('the table is in view, a tap on the face transforms, and a small tablet shows the card too', async ({
    page,
  }) => {
    await page.goto('es/aliens/');
    await expect(page.getByRole('rowheader', { name: 'Fuego' })).toBeInViewport();
    await page.getByRole('slider').tap();
    await expect(page.getByText('¡Eres Fuego!')).toBeVisible();

    await page.setViewportSize({ width: 1024, height: 768 });
    for (const role of ['rowheader', 'heading'] as const) {
      await expect(page.getByRole(role, { name: 'Fuego' })).toBeInViewport({ ratio: 1 });
    }
    await expect(button(page, 'Eliminar')).toBeInViewport({ ratio: 1 });
  });
});
