import { button, expect, expectSaved, exported, openDocument, test } from '../support/test';
import { CLUB_CUP, eventFile, planIt, SPORTS_DAY } from './timetable-support';

async function openPlanned(page, file, ...plan) {
  await page.goto('tournaments/');
  await openDocument(page, file);
  await button(page, 'Timetable').click();
  await planIt(page, ...plan);
}

/** The list, as one object for each row. */
async function listed(page) {
  await button(page, 'List').click();
  const rows = await page
    .getByRole('table', { name: 'Timetable', exact: true })
    .evaluate((table) => {
      const [headings, ...body] = [...table.rows].map((row) =>
        [...row.cells].map((cell) => cell.textContent),
      );
      return body.map((cells) =>
        Object.fromEntries(headings.map((heading, at) => [heading, cells[at]])),
      );
    });
  await button(page, 'Grid').click();
  return rows;
}

const cell = (page, row, column) => page.locator(`td[data-row="${row}"][data-column="${column}"]`);
const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function replan(page, mishap, fill) {
  await button(page, mishap).tap();
  await fill(page.getByRole('dialog'));
  await button(page, 'Replan').tap();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

  test('a sports day is planned, and survives a late team, a closed pitch and a delay', async ({
    page,
  }) => {
    await openPlanned(page, SPORTS_DAY, 3, '09:00', 12);
    await expect(page.getByText('Ends at 11:24')).toBeVisible();
    await expect(page.getByText('Earliest possible: 11:24')).toBeVisible();
    const plan = await listed(page);
    expect(plan).toHaveLength(31);
    expect(plan.at(-1)).toMatchObject({ Time: '11:12', Court: 'Court 1', Home: 'Winner of SF 1' });

    const late = plan[0].Home;
    await replan(page, 'Late team', async (dialog) => {
      await dialog.getByLabel('Who is late').selectOption(late);
      await dialog.getByLabel('Can play from').fill('09:10');
    });
    await expect(page.getByText(/^[23] matches have moved/)).toBeVisible();
    await expect(cell(page, 0, 0)).toContainText('Moved');
    await expect(page.locator('td[data-row="0"]', { hasText: late })).toHaveCount(0);

    await cell(page, 0, 0).getByRole('button').tap();
    await page
      .getByRole('dialog')
      .getByLabel(/^Score of/)
      .first()
      .fill('2-1');
    await page.keyboard.press('Enter');
    await expect(cell(page, 0, 0)).toContainText(/ 2.* 1$/);
    await page.keyboard.press('Escape');

    await replan(page, 'Close a court', (dialog) =>
      dialog.getByLabel('Court', { exact: true }).selectOption('Court 3'),
    );
    await expect(cell(page, 1, 2)).toHaveText('Closed');
    await replan(page, 'Running late', () => undefined);
    await expectSaved(page);
    await page.reload();
    await button(page, 'Timetable').tap();
    const now = await listed(page);
    expect(now.slice(0, 4).map(({ Time }) => Time)).toEqual(['09:00', '09:00', '09:00', '09:22']);
    expect(now.filter(({ Court }) => Court === 'Court 3')).toHaveLength(1);
    expect(now.filter(({ Time }) => !Time)).toEqual([]);
  });

  test('a finger drags a match by its grip, and the clash shows and is sorted out', async ({
    page,
  }) => {
    await openPlanned(page, CLUB_CUP, 2, '10:00', 30);
    const opener = cell(page, 0, 0).getByRole('button');
    const id = await opener.getAttribute('data-match');
    const touch = await page.context().newCDPSession(page);
    const [from, to] = [
      await middleOf(opener.locator('> span').last()),
      await middleOf(cell(page, 4, 1)),
    ];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
    for (const point of [{ ...from, y: from.y + 40 }, to])
      await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
    // The finger rests before it lifts. After a flick, the browser spends the next tap on stopping it.
    await page.waitForTimeout(200);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

    const dragged = page.locator(`[data-match="${id}"]`);
    await expect(cell(page, 4, 1).locator(dragged)).toContainText('Pinned');
    await expect(page.getByRole('listitem').filter({ hasText: 'It must wait until' })).toHaveCount(
      1,
    );
    await button(page, 'Sort it out').tap();
    await expect(page.getByText(/clash/i)).toHaveCount(0);
    await expect(page.getByRole('row', { name: /^12:00/ }).locator(dragged)).toBeVisible();
  });
});

test('a match moves by keyboard and by mouse, and Back leaves the timetable', async ({ page }) => {
  await openPlanned(page, CLUB_CUP, 2, '10:00', 30);
  const before = await exported(page);
  const id = await cell(page, 0, 0).getByRole('button').getAttribute('data-match');
  const card = page.locator(`[data-match="${id}"]`);
  await card.focus();
  for (const key of ['Space', 'ArrowDown', 'Escape', 'Space', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(page.getByText(/^10:00 · Court 2 · changes places with/)).toBeAttached();
  await page.keyboard.press('Space');
  await expect(cell(page, 0, 1).locator(card)).toBeFocused();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await exported(page)).toContain('pinned');

  await card.dragTo(cell(page, 0, 0));
  await expect(cell(page, 0, 0).locator(card)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await card.click();
  await page.getByLabel(/^Pinned:/).uncheck();
  await button(page, 'Save').click();
  await expect(card).not.toContainText('Pinned');
  expect(await exported(page)).toBe(before);

  await page.goBack();
  await expect(button(page, 'Timetable')).toBeFocused();
});

test('a cancelled plan and a refused one change nothing', async ({ page, context }) => {
  await page.goto('tournaments/');
  await openDocument(page, CLUB_CUP);
  const before = await exported(page);
  await button(page, 'Timetable').click();
  // The planner's script is held back, so that the plan is still under way.
  await context.route('**/planner.worker*', () => undefined);
  await button(page, 'Plan').click();
  await expect(page.getByRole('progressbar', { name: 'Planning…' })).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('progressbar', { name: 'Planning…' })).toHaveCount(0);
  await context.unroute('**/planner.worker*');

  await button(page, 'Options').click();
  await page.getByRole('group', { name: 'Days: 1' }).getByLabel('Until').fill('09:05');
  await button(page, 'Plan').click();
  await expect(page.getByRole('alert')).toContainText('No court is open');
  expect(await exported(page)).toBe(before);

  await page.getByRole('group', { name: 'Days: 1' }).getByLabel('Until').fill('10:00');
  await planIt(page, 1, '09:00', 30);
  await expect(page.getByText('9 matches have no time.')).toBeVisible();
  await expect(page.getByText(/No court is free before closing time/).first()).toBeVisible();
});

test('the display follows the organiser, pages by itself, and keeps every name at 32 px', async ({
  page,
  context,
}) => {
  const names = Array.from({ length: 32 }, (_, at) => `Colegio Nuestra Señora del Pilar ${at + 1}`);
  const file = eventFile(
    'Schools',
    names,
    'stage: round-robin\ngroups: 8',
    'stage: knockout\nfed by: stage 1 | ranks 1-16\nplay-offs: third',
  );
  await openPlanned(page, file, 6, '09:00', 12);
  await context.clock.install();
  const [display] = await Promise.all([
    context.waitForEvent('page'),
    button(page, 'Display').click(),
  ]);
  await display.setViewportSize({ width: 1920, height: 1080 });
  const onFirstCourt = display
    .getByRole('row', { name: /^Court 1/ })
    .getByRole('cell')
    .first();
  await expect(onFirstCourt).toContainText('09:00');
  await expect(display.getByRole('button').or(display.getByRole('link'))).toHaveCount(0);

  const headings = [];
  for (const at of [1, 2, 3, 4]) {
    await expect(display.getByRole('img', { name: `Page ${at} of 4` })).toBeVisible();
    headings.push(await display.getByRole('heading', { level: 2 }).textContent());
    const faults = await display.locator('[data-known]').evaluateAll((all) =>
      all
        .filter((name) => {
          const { top, bottom, right } = name.getBoundingClientRect();
          return (
            parseFloat(getComputedStyle(name).fontSize) < 32 ||
            top < 144 ||
            bottom > 1030 ||
            right > 1920
          );
        })
        .map((name) => name.textContent),
    );
    expect(faults).toEqual([]);
    expect(await display.locator('[data-known]').count()).toBeGreaterThan(15);
    await context.clock.fastForward(10_000);
  }
  expect(headings).toEqual(['Now and next', 'Groups', 'Groups', 'Knockout']);

  await context.clock.pauseAt(await display.evaluate(() => Date.now() + 1_000));
  await button(page, 'Running late').click();
  await button(page, 'Replan').click();
  await expect(onFirstCourt).toContainText('09:10');
});
