import {
  button,
  downloaded,
  expect,
  expectSaved,
  exported,
  idOf,
  openDocument,
  openFile,
  test,
} from '../support/test';

const keys = (page) => page.getByRole('textbox', { name: 'Keys' });
const text = (page) => page.getByRole('textbox', { name: 'As text' });
const fileOf = (...lines) => ({
  name: 'week.txt',
  content: ['recreo workbench 1', ...lines, 'end'].join('\n'),
});

async function enter(page, typed) {
  await keys(page).fill(typed);
  await keys(page).press('Enter');
}

test.beforeEach(async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('structures/');
  await expectSaved(page);
});

test('keys are typed, a convention and an operation are changed, and it all comes back', async ({
  page,
}) => {
  await page.getByRole('combobox', { name: 'Structure' }).selectOption('AVL tree');
  await button(page, 'As text').click();
  await enter(page, '10, 20 30; 25 5');
  await expect(text(page)).toHaveValue('20(10(5 -) 30(25 -))');
  await keys(page).fill('20');
  await button(page, 'Delete').click();
  await expect(text(page)).toHaveValue('25(10(5 -) 30)');
  await keys(page).fill('7.5');
  await button(page, 'Find').click();
  await expect(page.getByRole('alert')).toContainText('“7.5” is not a key.');
  await expect(keys(page)).toHaveValue('7.5');
  await enter(page, 'find 7');
  await expect(page.getByText('The path ends: 7 is not in the tree.')).toBeVisible();

  await button(page, 'Conventions').click();
  await page.getByRole('combobox', { name: 'Delete by' }).selectOption('Predecessor');
  await page.keyboard.press('Escape');
  await expect(text(page)).toHaveValue('10(5 30(25 -))');
  await button(page, '1 Insert 10 20 30 25 5').click();
  await expect(page.locator('g.node.item')).toHaveCount(5);
  await button(page, 'Change this operation').click();
  await page.getByRole('textbox', { name: 'Operation' }).fill('insert 1 20');
  await button(page, 'Save').click();
  await expect(text(page)).toHaveValue('1');
  await button(page, 'Undo').click();
  await expect(text(page)).toHaveValue('10(5 30(25 -))');

  await expectSaved(page);
  await page.reload();
  await expect(page.locator('g.node.item')).toHaveCount(4);
  expect(await exported(page)).toMatch(
    /structure: avl\ndelete: predecessor\n[^]*\n\ninsert 10 20 30 25 5\ndelete 20\nfind 7\nend\n$/,
  );

  // A graph cannot take these operations, so they stay in their own document.
  const id = idOf(page);
  await page.getByRole('combobox', { name: 'Structure' }).selectOption('Graph');
  await expect(page.getByRole('heading', { name: 'Graph' })).toBeVisible();
  expect(idOf(page)).not.toBe(id);
});

test('a convention that is refused goes back to what the document holds', async ({ page }) => {
  await openDocument(page, fileOf('structure: b-tree', 'order: 5', '', 'insert 1 2 3'));
  await button(page, 'Conventions').click();
  const split = page.getByRole('combobox', { name: 'Split' });
  await split.selectOption('On the way down');
  await expect(page.getByRole('alert')).toContainText('needs an even order');
  await expect(split.locator('option:checked')).toHaveText('On overflow');
});

test('two tabs add to one list, and each draws the other’s keys', async ({ page, context }) => {
  await button(page, 'As text').click();
  const other = await context.newPage();
  await other.goto(page.url());
  await enter(other, '20 10');
  await expect(text(page)).toHaveValue('20(10 -)');
  await enter(page, '30');
  await expect(other.locator('g.node.item')).toHaveCount(3);
  expect(idOf(other)).toBe(idOf(page));
});

test('a lesson is given in full screen with a presenter’s keys, and printed', async ({ page }) => {
  await openDocument(
    page,
    fileOf('structure: avl', `insert ${[...Array(30).keys()].map((key) => key + 10).join(' ')}`),
  );
  await button(page, 'Full screen').click();
  await expect(keys(page)).toBeFocused();
  await page.keyboard.type('40');
  await page.keyboard.press('Enter');
  const slider = page.getByRole('slider', { name: 'Step' });
  await expect(slider).toHaveAttribute('aria-valuetext', 'Before');
  await page.keyboard.press('PageDown');
  await page.keyboard.press('PageDown');
  await expect(page.getByText('40 goes after 25: go right.')).toBeVisible();
  await expect(page.locator('li[aria-current=step]')).toHaveText('if x > n: n ← n.right');
  for (let presses = 0; presses < 3; presses++) await page.keyboard.press('PageUp');
  await expect(page.getByRole('button', { name: /^1 Insert/ })).toHaveAttribute(
    'aria-current',
    'true',
  );

  await button(page, '2 Insert 40').click();
  await expect(slider).toHaveAttribute('aria-valuetext', 'Before');
  await slider.press('End');
  const nodes = page.locator('g.node.item');
  await expect(nodes).toHaveCount(31);
  for (const node of [nodes.filter({ hasText: '10' }), nodes.filter({ hasText: '40' })])
    await expect(node).toBeInViewport({ ratio: 1 });
  const size = await nodes
    .locator('text')
    .first()
    .evaluate((label) => label.getScreenCTM().a * parseFloat(getComputedStyle(label).fontSize));
  expect(size).toBeGreaterThanOrEqual(20);

  await button(page, 'Full screen').click();
  await button(page, 'Sheet to print').click();
  await expect(page.getByRole('figure')).toHaveCount(31);
  await expect(page.getByRole('figure').nth(2).getByRole('img')).toHaveAttribute(
    'alt',
    '11(10 12)',
  );
  expect((await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  await page.goBack();
  await expect(keys(page)).toBeVisible();
});

test('long work can be cancelled, a wrong file is refused, and growth is saved', async ({
  page,
}) => {
  await openFile(page, fileOf('structure: heap', 'find 3'));
  await expect(page.getByRole('alert')).toContainText(
    'Line 3: This structure has no operation “find”.',
  );

  await button(page, 'Fill').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('spinbutton', { name: 'How many' }).fill('100000');
  await dialog.getByRole('radio', { name: 'Sorted' }).click();
  await button(dialog, 'Fill').click();
  await expect(page.getByRole('progressbar', { name: /steps so far/ })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('alert')).toHaveText('The drawing was cancelled.');
  await page.getByRole('combobox', { name: 'Structure' }).selectOption('B-tree');
  await expect(page.getByText(/of 100,000 keys/)).toBeVisible();

  await button(page, 'Growth').click();
  await expect(dialog.getByRole('img')).toHaveAccessibleName(/Random: closest to log n/);
  await expect(button(dialog, 'Measure again')).toBeVisible();
  const saved = async (name) =>
    (await downloaded(page, () => button(dialog, name).click())).bytes.toString();
  expect((await saved('Save as CSV')).trim().split('\n')).toHaveLength(1 + 3 * 7);
  expect(await saved('Save as SVG')).toMatch(/^<svg xmlns=[^]*n log n/);
});
