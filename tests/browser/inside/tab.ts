import { t as inside } from '../../../src/i18n/inside/panel';
import { expect } from '../support/test';

/** A tour's stop at one tab of Inside. */
export async function inspectTab(page, visitor, id) {
  const { tab, title } = inside.tabs[id];
  await visitor.pick(tab);
  await expect(page.getByRole('group', { name: inside.canvas })).toBeInViewport();
  await visitor.inspect(`inside-${id}`, page.getByRole('img', { name: title }).locator('.node'));
}
