import { createHash } from 'node:crypto';
import { scan } from '../support/scan';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectAccessible,
  exported,
  openDocument,
  test,
} from '../support/test';
import { CUP } from './support';

async function showCode(page, file) {
  await page.goto('tournaments/');
  await openDocument(page, file);
  await chooseFromMore(page, 'QR code');
  await button(page, 'Link for this computer').click();
}

/** Names that do not compress, so that the link's length follows their number. */
function leagueOf(count) {
  const name = (at) => createHash('sha256').update(String(at)).digest('hex').slice(0, 30);
  const rows = Array.from({ length: count }, (_, at) => `${name(2 * at)},${name(2 * at + 1)},1-0`);
  return { name: 'League.csv', content: ['Home,Away,Score', ...rows].join('\n') };
}

for (const file of [CUP, leagueOf(25)]) {
  test(`the QR code of ${file.name} opens the same document`, async ({ page, context }) => {
    await showCode(page, file);
    const link = await scan(page);
    await expectAccessible(page);
    const picture = await downloaded(page, () => button(page, 'Save the picture').click());
    expect(picture.name).toMatch(/\.svg$/);
    await page.keyboard.press('Escape');

    const friend = await context.newPage();
    await friend.goto(link);
    expect(await exported(friend)).toBe(await exported(page));
  });
}

test('a link too long for a QR code is refused with both lengths', async ({ page }) => {
  await showCode(page, leagueOf(60));
  await expect(
    page.getByRole('dialog').getByText(/has [\d,]+ characters.* holds 2,953/),
  ).toBeVisible();
});
