import { scan } from '../support/scan';
import {
  button,
  chooseFromMore,
  downloaded,
  expect,
  expectSaved,
  idOf,
  openDocument,
  openFile,
  test,
} from '../support/test';
import { board, openMaker } from './maker';

// With no GPU, a running game costs the processor by the pixel.
test.use({ viewport: { width: 1024, height: 600 }, contextOptions: { reducedMotion: 'reduce' } });

const NAME = '<b>Ana</b> & "Bo"';

const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const linkIn = (page) => page.getByLabel('Link', { exact: true }).inputValue();

/** Another device: an empty profile, whose errors fail the test too. */
async function anotherDevice(browser, pageErrors, serviceWorkers = 'block') {
  const context = await browser.newContext({ serviceWorkers });
  context.on('weberror', (event) => pageErrors.push(String(event.error().stack)));
  return context;
}

async function paste(page, text) {
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

test('a friend plays a game of five levels from its QR code, offline and over two visits', async ({
  page,
  site,
  browser,
  pageErrors,
}) => {
  const device = await anotherDevice(browser, pageErrors, 'allow');
  let friend = await device.newPage();
  await friend.goto('./');
  await page.goto('./');

  // The hero drops through so many coins onto the castle.
  const level = (coins) => ({
    name: `Drop ${coins}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(`recreo level 2\n[board]\nM\n${'o\n'.repeat(coins)}F\nX\nend\n`),
  });
  await openDocument(page, { name: 'Drop 1.txt', content: level(1).buffer });
  await chooseFromMore(page, 'Make a game');
  await button(page, 'Add levels').click();
  await page.getByRole('checkbox', { name: 'Drop 1' }).check();
  await page.getByLabel('From files').setInputFiles([2, 3, 4, 5].map(level));
  await button(page, 'Move Drop 2 earlier').click();
  await expect(page.getByLabel('Title of level 1')).toHaveValue('Drop 2');
  await page.getByLabel('Author').fill(NAME);
  await button(page, 'Check every level').click();
  await expect(page.getByText('Clearable: 5 of 5 levels.')).toBeVisible();
  await button(page, 'Share to play').click();
  const link = await linkIn(page);
  expect(await scan(page)).toBe(link);

  await expect(friend.getByText('Ready offline')).toBeVisible();
  await site.stop();
  await friend.goto(link);
  await expect(friend.getByText(`A game by ${NAME}`)).toBeVisible();
  await button(friend, 'Play').click();
  const won = (levels) => expect(friend.getByText(`In all: ${levels} of 5 levels`)).toBeVisible();
  await won(1);
  await button(friend, 'Next level').click();
  await won(2);
  await friend.close();

  friend = await device.newPage();
  await friend.goto(link);
  await button(friend, 'Continue').click();
  for (const levels of [3, 4, 5]) {
    await won(levels);
    await friend.keyboard.press('Enter');
  }
  await expect(heading(friend, 'The end!')).toBeVisible();
  await expect(friend.locator('dt:has-text("Coins") + dd')).toHaveText('15');

  await button(friend, 'Library').click();
  await expect(friend.getByRole('dialog').getByRole('listitem')).toHaveText([/^Nothing/]);
  await friend.keyboard.press('Escape');
  await button(friend, 'Title screen').click();
  await button(friend, 'Edit a copy').click();
  await button(friend, 'Edit Drop 5').click();
  await expect(friend.getByText('8 rows × 1 column', { exact: true })).toBeVisible();
  await device.close();
});

test('a teacher collects thirty runs, and each bad one is listed with its cause', async ({
  page,
  browser,
  pageErrors,
}) => {
  await openMaker(page, 'Mo-F/XXXX');
  const id = idOf(page);
  await chooseFromMore(page, 'Share to play');
  const link = await linkIn(page);
  await page.keyboard.press('Escape');

  const device = await anotherDevice(browser, pageErrors);
  const pupil = await device.newPage();
  await pupil.goto(link);
  await button(pupil, 'Play').click();
  await expect(button(pupil, 'Pause')).toBeVisible();
  await pupil.keyboard.down('ArrowRight');
  await expect(heading(pupil, 'You won')).toBeVisible();
  await pupil.keyboard.up('ArrowRight');
  await pupil.getByLabel('Who won?').fill(NAME);
  await pupil.keyboard.press('Enter');
  await expect(button(pupil, `Not ${NAME}?`)).toBeVisible();
  await pupil.reload();
  await button(pupil, 'Hand in').click();
  const answer = await linkIn(pupil);
  const { bytes } = await downloaded(pupil, () => button(pupil, 'Download the file').click());
  await expect(board(pupil)).toHaveCount(0);
  await device.close();

  const runOf = (name, keys) =>
    bytes
      .toString()
      .replace(NAME, name)
      .replace(/(?<=physics: 1\n).*/, keys);
  const contents = {
    Elsewhere: runOf('Elsewhere', 'R99').replace(/(?<=levels )\w+/, '00000000'),
    Cut: runOf('Cut', 'R99').slice(0, -6),
    Boaster: runOf('Boaster', 'time: 0:00.01\n-90 R99'),
    Twin: runOf('Twin', '-1 R99'),
    Namesake: runOf('Twin', '-60 R99'),
  };
  for (let wait = 1; wait <= 25; wait++)
    contents[`Pupil ${wait}`] = runOf(`Pupil ${wait}`, `-${wait} R99`);
  await openFile(
    page,
    Object.entries(contents).map(([name, content]) => ({ name: `${name}.txt`, content })),
  );
  const uncounted = page.getByRole('list', { name: 'Not counted' }).getByRole('listitem');
  const causes = [/^Elsewhere: it was played on another board/, /^Cut: it is cut short/];
  await button(page, 'It is another player’s').click();
  await expect(uncounted).toHaveText(causes);
  const torn = answer.replace(/(?<=H4sI.{9}).*/, '');
  await paste(page, `Play this: ${link}\nMine! ${answer}\nDan: ${torn}`);
  causes.push(/^Link 2 · Dan: it is damaged/);
  await expect(uncounted).toHaveText(causes);
  await expectSaved(page);
  await page.reload();
  await chooseFromMore(page, 'Ranking');
  await expect(uncounted).toHaveText(causes);
  const rows = page.getByRole('table', { name: 'Ranking' }).locator('tbody tr');
  const row = (name) => rows.filter({ has: page.getByRole('rowheader', { name, exact: true }) });
  await expect(rows).toHaveCount(29);
  await expect(row('Twin (2)')).toBeVisible();
  await expect(row(NAME)).toBeVisible();
  await expect(row('Boaster')).toContainText('0:01.9');
  await expect(row('Twin')).toContainText(/Same moves as .*Pupil 1/);
  await expectSaved(page);
  expect(idOf(page)).toBe(id);

  const names = await rows.getByRole('rowheader').allTextContents();
  await button(page, 'Use the ranking').click();
  const csv = await downloaded(page, () => button(page, 'Export as CSV').click());
  expect(csv.bytes.toString()).toContain('"<b>Ana</b> & ""Bo"""');
  expect(csv.bytes.toString()).toMatch(/^\d+,Boaster,1\.9\d?,1,\r$/m);
  await button(page, 'Use the ranking').click();
  await button(page, 'Seed a tournament').click();
  await expect(page.locator('textarea')).toHaveValue(names.join('\n'));
});
