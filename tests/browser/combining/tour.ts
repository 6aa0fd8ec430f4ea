import { t } from '../../../src/i18n/combining';
import { t as workspace } from '../../../src/i18n/workspace';
import { expect, openDocument, openFile } from '../support/test';

const cup = (name, first, second = '') => ({
  name,
  content: `4\n0\nOwls\nBúhos\nÑandúes\nFoxes\n1 3${first}\n2 4${second}\n1 4\n2 3\n1 2\n3 4\n`,
});

export async function combineAndGoBack(page, visitor) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('tournaments/');
  await openDocument(page, cup('Spring cup.txt', ''));
  await openFile(page, [cup('Pitch 1.txt', ' 3 0'), cup('Pitch 2.txt', ' 0 3', ' 1 1')]);
  await inspect('combine-offer', page.getByRole('button', { name: t.combine, exact: true }), {
    isFresh: true,
  });
  await press(t.combine);
  await inspect('combine', visitor.modal.getByRole('radio'));
  await pick(/Pitch 1/);
  await press(t.combine);
  await expect(page.locator('dialog')).toHaveCount(0);

  await visitor.openMenu(workspace.more);
  await open(workspace.combineWith, 'combine-with');
  await close();
  await visitor.openMenu(workspace.more);
  await press(workspace.versions);
  await expect(visitor.modal.getByRole('radio').first()).toBeVisible();
  await type(t.versionName, 'Half-time');
  await press(t.keepVersion);
  await expect(visitor.modal.getByRole('radio', { name: 'Half-time' })).toBeChecked();
  await pick(new RegExp(t.reasons.opened('')));
  await inspect('versions', page.getByText(t.goingBackWould));
  await press(t.goBack);
  await expect(page.locator('dialog')).toHaveCount(0);
}
