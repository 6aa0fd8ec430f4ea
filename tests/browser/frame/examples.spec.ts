import { drawnLabels } from '../support/journey';
import { button, expect, expectSaved, idOf, test } from '../support/test';

const SHOWN = {
  'A cup, half played': (page) =>
    expect(page.getByRole('table', { name: 'Standings' })).toContainText('Owls'),
  'Seven aliens’ tree': (page) => expect.poll(() => drawnLabels(page)).not.toEqual([]),
  'Goomba Hills': (page) => expect(button(page, 'Play')).toBeEnabled(),
  'AVL rotations': (page) =>
    expect.poll(async () => (await drawnLabels(page)).join()).toMatch(/30.*20.*40/),
};

test('each example opens from the home page in one tap, as the same document each time', async ({
  page,
}) => {
  async function follow(name) {
    await page.getByRole('link', { name: `Example ${name}` }).click();
    await expectSaved(page);
    await SHOWN[name](page);
    const id = idOf(page);
    await page.goBack();
    return id;
  }
  await page.goto('./');
  const ids = [];
  for (const name of Object.keys(SHOWN)) ids.push(await follow(name));
  expect(await follow('A cup, half played')).toBe(ids[0]);
});
