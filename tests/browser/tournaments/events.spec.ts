import { button, downloaded, expect, expectSaved, test } from '../support/test';
import { standings, typeNames } from './support';

test.use({ viewport: { width: 820, height: 1180 }, hasTouch: true });

const TEAMS =
  'Owls Foxes Otters Badgers Herons Lynxes Moles Bees Newts Larks Wrens Hares Stoats Crabs Seals Terns'.split(
    ' ',
  );

async function begin(page, names: string[], shape?: string) {
  await page.goto('tournaments/');
  await typeNames(page, names);
  if (shape) await page.getByRole('radio', { name: shape, exact: true }).tap();
}

/** Types a score for every match in view that can take one: the earlier in `order` wins, by more the further apart. */
async function playInView(page, order: string[]) {
  const open = await page.locator('[data-board] [role=group]').evaluateAll((groups) =>
    groups
      .map((group) => [...group.querySelectorAll('input')])
      .filter(([home]) => !home.disabled && !home.value)
      .map((boxes) => boxes.map((box) => box.ariaLabel.replace('Score of ', ''))),
  );
  for (const [home, away] of open) {
    const lead = order.indexOf(away) - order.indexOf(home);
    await page
      .getByLabel(`Score of ${home}`)
      .last()
      .fill(`${Math.max(lead, 0)}-${Math.max(-lead, 0)}`);
    await page.keyboard.press('Enter');
  }
  await expectSaved(page);
}

test('the sports day: groups, a late team, a wrong score found later, and a shoot-out', async ({
  page,
}) => {
  await begin(page, TEAMS, 'Groups, then knockout');
  await expect(page.getByText('31 matches, about 3 h on 3 courts')).toBeVisible();
  await button(page, 'Create tournament').tap();
  const stage = (name) => page.getByRole('tablist', { name: 'Stages' }).getByRole('tab', { name });
  await button(page, 'Print').tap();
  await expect(page.getByRole('article')).toContainText('Winner of QF 2');
  await expect(page.getByRole('article')).toContainText('2nd in Group B');
  await button(page, 'Back').tap();

  await playInView(page, TEAMS);
  await button(page, 'Participants').tap();
  await page.getByRole('radio', { name: 'Add or remove' }).tap();
  const order = [...TEAMS, 'Snails'];
  await typeNames(page, order);
  await button(page, 'Save').tap();
  await expect.poll(() => standings(page, ['Name', 'P'], 'Group A')).toContain('Snails 0');

  for (let round = 2; round <= 7; round++) {
    await button(page, `Go to round ${round}`).tap();
    await expect(page.getByText('Type the scores.')).toBeVisible();
    if (round === 3) {
      await page.getByRole('radio', { name: 'What do we need?' }).tap();
      await page.getByLabel('Group', { exact: true }).selectOption('Group B');
      const runners = page.getByRole('group', { name: 'Title race' }).getByRole('listitem');
      await expect(runners.last()).toContainText(/Seals.*(Out|tie-break)/);
    }
    await playInView(page, order);
  }

  await button(page, 'Go to Knockout').tap();
  for (const round of ['QF 4', 'SF 2']) {
    await expect(
      page.getByRole('group', { name: round }).getByRole('textbox').first(),
    ).toBeEnabled();
    await playInView(page, order);
  }
  const final = page.getByRole('group', { name: 'Final: Owls – Foxes' });
  await final.getByLabel('Score of Owls').fill('1-1');
  await page.keyboard.press('Enter');
  await expect(final).toContainText('Level');
  await button(final, 'Options for Owls – Foxes').tap();
  await page.getByLabel('Shoot-out: Owls').fill('3');
  await page.getByLabel('Shoot-out: Foxes').fill('4');
  await button(page, 'Save').tap();
  await expect(page.getByText('Champion: Foxes')).toBeInViewport();

  await stage('Groups').tap();
  await page.getByLabel('Round', { exact: true }).selectOption('Round 1');
  await page.getByRole('group', { name: 'Bees – Newts' }).getByLabel('Score of Newts').fill('5');
  await page.keyboard.press('Enter');
  await expect(
    page.getByRole('status').filter({ hasText: 'later results are set aside' }),
  ).toContainText('Bees');
  await expect(page.getByText('Champion')).toBeHidden();
  await button(page, 'Undo').tap();
  // Counted at once, because the notice also goes by itself.
  expect(await page.getByText('later results are set aside').count()).toBe(0);
  await button(page, 'Final places').tap();
  await expect(page.getByRole('dialog').getByRole('row')).toHaveCount(17);
});

test('the padel night: sets are typed whole, and an impossible one is kept with a warning', async ({
  page,
}) => {
  await begin(page, ['Ana y Luis', 'Bea y Teo', 'Cruz y Gil', 'Dani y Eva']);
  await page.getByLabel('Keep scores').tap();
  await page.getByLabel('Scored in').selectOption('Tennis and padel');
  await button(page, 'Create tournament').tap();
  await page.getByLabel('Sets of Ana y Luis').tap();
  await page.keyboard.type('6-4 3-6 10-8\n6-5 2-1\n');
  await expect(page.getByRole('status').filter({ hasText: 'a set cannot end 6-5' })).toBeVisible();
  await button(page, 'Options for Bea y Teo – Cruz y Gil').tap();
  await page.getByRole('radio', { name: 'Bea y Teo retires' }).tap();
  await button(page, 'Save').tap();
  await expect
    .poll(() => standings(page, ['Name', 'Sets', 'Games', 'Pts']))
    .toEqual([
      'Ana y Luis 2–1 10–10 3',
      'Cruz y Gil 2–1 6–8 3',
      'Bea y Teo 1–2 8–6 0',
      'Dani y Eva 1–2 10–10 0',
    ]);
});

test('the club cup: byes, a bracket followed by keys, saved as pictures, and a third place', async ({
  page,
}) => {
  const players = TEAMS.slice(0, 11);
  await begin(page, players, 'Knockout');
  await page.getByRole('radio', { name: 'Third place' }).tap();
  await expect(page.getByText('4 rounds · 11 matches')).toBeVisible();
  await button(page, 'Create tournament').tap();

  await button(page, 'Bees wins').focus();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'QF 1: Owls – Bees' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expect(button(page, 'Owls wins')).toBeFocused();
  for (const winner of [
    'Lynxes',
    'Moles',
    'Owls',
    'Badgers',
    'Foxes',
    'Otters',
    'Owls',
    'Foxes',
    'Owls',
  ]) {
    await button(page, `${winner} wins`).and(page.locator('[aria-pressed=false]')).first().tap();
    await expectSaved(page);
  }
  await expect(page.getByText('Champion')).toBeHidden();
  await button(page.getByRole('group', { name: '3rd place' }), 'Otters wins').tap();
  await expect(page.getByText('Champion: Owls')).toBeVisible();

  const saved = (format) =>
    downloaded(page, async () => {
      await button(page, 'Save bracket').tap();
      await button(page, `Save as ${format}`).tap();
    });
  expect((await saved('SVG')).bytes.toString()).toMatch(
    /^<svg xmlns=.*11\. Wrens.*Quarter-finals/s,
  );
  expect((await saved('PNG')).bytes.toString('latin1', 1, 4)).toBe('PNG');
});
