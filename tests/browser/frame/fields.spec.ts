import { button, expect, expectSaved, openDocument, test } from '../support/test';
import { CUP, openInNewTab } from './support';

const titleOf = (page) => page.getByLabel('Document title');
const statusOf = (page) => page.locator('[data-saving]');

test.beforeEach(async ({ page }) => {
  await page.goto('tournaments/');
  await openDocument(page, CUP);
});

test('a title is not "Saved" until it is finished, and is neither lost nor cut', async ({
  page,
}) => {
  const title = titleOf(page);
  await title.fill('Oops');
  await expect(statusOf(page)).toHaveText('Editing…');
  await title.press('Escape');
  await expect(title).toHaveValue('Cup');
  await expectSaved(page);

  await title.fill('x'.repeat(81));
  await title.press('Enter');
  await expect(page.getByRole('alert')).toContainText('80');
  await expect(title).toHaveValue('x'.repeat(81));
  await expect(statusOf(page)).toHaveText('Editing…');

  await title.fill('Spring');
  await page.reload();
  await expect(page).toHaveTitle('Spring · Recreo');
  await expectSaved(page);
});

test('Enter and Escape belong to an input method while it composes', async ({ page, context }) => {
  const title = titleOf(page);
  const session = await context.newCDPSession(page);
  await title.fill('Cup of ');
  for (const key of ['Enter', 'Escape']) {
    await session.send('Input.imeSetComposition', {
      text: 'に',
      selectionStart: 1,
      selectionEnd: 1,
    });
    await page.keyboard.press(key);
    await expect(title).toBeFocused();
    await expect(title).toHaveValue('Cup of に');
  }
  await session.send('Input.insertText', { text: '日本' });
  await page.keyboard.press('Enter');
  await expect(page).toHaveTitle('Cup of 日本 · Recreo');
});

test('a focused field follows another tab until it is typed in, and then says so', async ({
  page,
  context,
}) => {
  const other = await openInNewTab(context, page.url());
  async function renameElsewhere(text) {
    await titleOf(other).fill(text);
    await titleOf(other).press('Enter');
  }
  await titleOf(page).focus();
  await renameElsewhere('Shield');
  await expect(titleOf(page)).toHaveValue('Shield');

  await titleOf(page).fill('Mine');
  await renameElsewhere('Theirs');
  await expect(page.getByText('“Document title” changed in another tab')).toBeVisible();
  await expect(titleOf(page)).toHaveValue('Mine');
  await button(page, 'Use the other').click();
  await expect(titleOf(page)).toHaveValue('Theirs');
  await expectSaved(page);
});
