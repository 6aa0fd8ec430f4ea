import { KINDS, rowsOf } from '../../../src/domain/levels/constants';
import { PALETTE } from '../../../src/worker/levels/painter/art/constants';
import { drawnByTiled, hasTiled, savedByTiled } from '../../support/tiled';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  exported,
  goOffline,
  openDocument,
  openFile,
  test,
} from '../support/test';
import { startSite } from '../support/site';
import { levelBody } from './maker';
import { MAP, TILESET } from './tiled-map';

test.use({ serviceWorkers: 'allow' });

test('a map from Tiled is corrected, played offline and exported back', async ({
  page,
  site,
  browser,
}) => {
  await goOffline(page, site);
  await openFile(page, [MAP, TILESET]);
  const dialog = page.getByRole('dialog', { name: 'Check the layers' });
  await expect(dialog.getByLabel('Main: gem')).toHaveValue('coin');
  await expect(dialog).toContainText('Left out: “Bubbles”');
  const place = await button(dialog, 'Open').boundingBox();
  await dialog.getByLabel('Bubbles').selectOption('Life mushroom');
  await expect(dialog).toContainText('Bubbles → Life mushroom');
  expect(await button(dialog, 'Open').boundingBox()).toEqual(place);
  await button(dialog, 'Open').click();

  await expect(page.getByRole('status').filter({ hasText: 'The jump is high' })).toBeVisible();
  await expect(page.getByRole('alert').filter({ hasText: /./ })).toHaveCount(0);
  expect(await levelBody(page)).toBe('-----/Mo+-F/XXXXX/[names]/2 1 <b>Player</b> & co');
  await button(page, 'Play').click();
  await page.keyboard.down('ArrowRight');
  await expect(page.getByRole('heading', { name: 'You won' })).toBeVisible();
  await page.keyboard.up('ArrowRight');
  await button(page, 'Edit').first().click();

  const level = await exported(page);
  const { name, bytes } = await downloaded(page, () =>
    chooseFromMore(page, 'Export as a Tiled map'),
  );
  expect(name).toBe('Cove.tmx');
  test.skip(!hasTiled, 'Tiled is not installed');

  const { width, pixels } = drawnByTiled(bytes);
  const drawn = Array.from({ length: 16 }, (_, y) =>
    pixels.toString('hex', 3 * width * (32 + y), 3 * (width * (32 + y) + 16)),
  );
  const ground = rowsOf(KINDS.ground.look.icon).map((row) =>
    row.replace(/./g, (letter) => PALETTE[letter].slice(1)),
  );
  expect(drawn).toEqual(ground);

  const friend = await browser.newPage({ serviceWorkers: 'block' });
  const other = await startSite();
  await friend.goto(other.url);
  await openDocument(friend, { name: 'Back.tmj', content: savedByTiled(bytes, 'json') });
  expect(await exported(friend)).toBe(level);
  await friend.close();
  await other.stop();
});
