import { t as aliens } from '../../../src/i18n/aliens/roster';
import { t } from '../../../src/i18n/inside/panel';
import { t as workspace } from '../../../src/i18n/workspace';
import { inspectTab } from './tab';

export async function underTheRoster(page, visitor) {
  const { inspect, press, pick } = visitor;
  await visitor.visit('aliens/');
  await press(workspace.inside);
  await inspect('inside-start', page.locator('svg .node'));
  await pick(aliens.guided);
  await press(aliens.start);
  for (const id of ['hash-table', 'vector', 'queue', 'sort', 'race', 'tree']) {
    await inspectTab(page, visitor, id);
  }
  await press(t.back);
  await press(t.outline);
  await visitor.openMenu(t.save);
  await inspect('inside-outline', visitor.menu);
  await visitor.hand.closeMenu();
  await press(t.close);
  await inspect('inside-closed', page.locator('tbody th'));
}
