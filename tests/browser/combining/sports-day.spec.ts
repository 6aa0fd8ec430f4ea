import { button, expect, expectSaved, idOf, openDocument } from '../support/test';
import { standings } from '../tournaments/support';
import { combine, offerToCombine, send, test } from './support';

const SPORTS_DAY = {
  name: 'Sports day.txt',
  content: `recreo tournament 2
title: Sports day
results: scores
${['Owls', 'Foxes', 'Bats', 'Hares', 'Moles', 'Wrens'].map((name) => `participant: ${name}`).join('\n')}
round 1
Owls | - | Foxes
Bats | - | Hares
Moles | - | Wrens
round 2
Owls | - | Hares
Bats | - | Wrens
Moles | - | Foxes
end
`,
};

async function enter(page, home, away, goals) {
  await page.getByLabel(`Score of ${home}`).fill(`${goals}-0`);
  await page.getByLabel(`Score of ${home}`).press('Enter');
  await expect(page.getByLabel(`Score of ${away}`)).toHaveValue('0');
  await expectSaved(page);
}

test('three helpers send results back after every round, and one conflict is settled', async ({
  tablets,
}) => {
  test.slow();
  const [organiser, ...helpers] = await tablets(4);
  await openDocument(organiser, SPORTS_DAY);
  const id = idOf(organiser);
  const sent = await send(organiser, 'Sports day.txt');
  await enter(organiser, 'Owls', 'Foxes', 2);

  const pitches = [
    ['Owls', 'Foxes', 'Hares'],
    ['Bats', 'Hares', 'Wrens'],
    ['Moles', 'Wrens', 'Foxes'],
  ];
  const firstRound = [];
  for (const [pitch, helper] of helpers.entries()) {
    await openDocument(helper, sent);
    await enter(helper, pitches[pitch][0], pitches[pitch][1], 7 - pitch);
    firstRound.push(await send(helper, `Pitch ${pitch + 1}.txt`));
  }
  const dialog = await offerToCombine(
    organiser,
    firstRound,
    'like your “Sports day”, with 3 results',
  );
  await expect(dialog.getByRole('checkbox', { name: 'Bats 6–0 Hares' })).toBeChecked();
  await expect(
    dialog.getByRole('radio', { name: 'Owls 7–0 Foxes From “Pitch 1' }),
  ).not.toBeChecked();
  await expect(button(dialog, 'Combine')).toBeDisabled();
  await dialog.getByRole('radio', { name: 'Owls 2–0 Foxes' }).tap();
  await combine(dialog);

  for (const [pitch, helper] of helpers.entries()) {
    await button(helper, 'Next round').tap();
    await enter(helper, pitches[pitch][0], pitches[pitch][2], 1);
    await combine(
      await offerToCombine(organiser, await send(helper, 'Pitch.txt'), 'with 1 result that'),
    );
  }
  const table = () => standings(organiser, ['Name', 'P', 'F']);
  await expect
    .poll(table)
    .toEqual(['Bats 2 7', 'Moles 2 6', 'Owls 2 3', 'Foxes 2 0', 'Wrens 2 0', 'Hares 2 0']);
  expect(idOf(organiser)).toBe(id);

  await button(organiser, 'Undo').tap();
  await expect.poll(table).toContain('Moles 1 5');
  await button(organiser, 'Redo').tap();
  await button(organiser, 'Library').tap();
  await expect(organiser.getByRole('dialog').getByRole('link')).toHaveText([
    /^Sports day6 of 6 played, Bats in the lead/,
  ]);
});
