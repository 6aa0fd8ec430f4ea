import { t } from '../../../src/i18n/aliens/roster';
import { t as workspace } from '../../../src/i18n/workspace';

const tableOf = (page) => page.locator('tbody th');

export async function rosterAndWatch(page, visitor) {
  const { inspect, press, pick, type, open, close } = visitor;
  await visitor.visit('aliens/');
  await inspect('aliens', tableOf(page), { isFresh: true });
  await press(t.compare);
  await press(t.following);
  await type(t.alienName, 'XLR9');
  await press(t.transform);
  await inspect('aliens-miss', page.getByText(t.didYouMean));
  await visitor.hand.press(
    page.getByRole('group', { name: t.didYouMean }).getByRole('button').first(),
  );
  await pick(t.tabs.favourites);
  await inspect('aliens-favourites', page.getByRole('list', { name: t.mostChosen }));

  await pick(t.tabs.names);
  await pick(t.guided);
  await pick(t.by.two);
  await inspect('aliens-guided', page.getByRole('button', { name: t.start }));
  await press(t.start);
  await inspect('aliens-battle', page.getByText(t.sorts.insertion));
  await press(t.win);
  await type(t.find, 'Zzz', 'searchbox');
  await inspect('aliens-not-found', page.getByText(t.unknown('Zzz')));

  await open(t.add, 'alien-form');
  await press(t.save);
  await inspect('alien-form-refused', page.getByRole('dialog').getByRole('alert'));
  await close();
  await visitor.openMenu(workspace.more);
  await open(t.generateAliens, 'generate');
  await close();
  await press(t.delete);
  await inspect('aliens-deleted', page.getByRole('button', { name: t.bringBack }));
}
