import { button, expect, expectSaved, exported, openDocument } from '../support/test';

export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).click();
export const board = (page) => page.getByRole('application', { name: 'Board' });

/** A level file from `[board]` on, with a slash between its lines. */
export async function openLevel(page, body: string) {
  const content = `recreo level 2\n[board]\n${body.replaceAll('/', '\n')}\nend\n`;
  await openDocument(page, { name: 'level.txt', content });
}

export async function openMaker(page, body?: string) {
  await page.goto(body ? './' : 'levels/');
  await (body ? openLevel(page, body) : expectSaved(page));
  await expect(board(page)).toBeVisible();
}

/** The exported level from `[board]` on, with a slash between its lines. */
export async function levelBody(page) {
  return (await exported(page))
    .split('\n[board]')[1]
    .replace(/\nend\n$/, '')
    .trim()
    .split(/\n+/)
    .join('/');
}

/**
 * Waits for a board of this size, which must fit the view. The function it returns gives the
 * middle of a cell, counting from 1, as `[x, y]`.
 */
export async function cellsOf(page, rows, columns) {
  const size = new RegExp(`^${rows} rows? × ${columns} columns?$`);
  await expect(page.getByText(size)).toBeVisible();
  const edge = board(page).locator('> :first-child');
  await expect.poll(async () => (await edge.boundingBox())?.width).toBeGreaterThan(16);
  const { x, y, width, height } = await edge.boundingBox();
  return (row, column): [number, number] => [
    x + ((column - 0.5) * width) / columns,
    y + ((row - 0.5) * height) / rows,
  ];
}

/** One leap, with no events in between. */
export async function drag(page, from, to, mouseButton = 'left') {
  await page.mouse.move(...from);
  await page.mouse.down({ button: mouseButton });
  await page.mouse.move(...to);
  await page.mouse.up({ button: mouseButton });
}

export async function middleOf(locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function load(page, kind, quantity = 1, name = '') {
  await page.getByLabel('Kind', { exact: true }).selectOption({ label: kind });
  await page.getByLabel('Quantity').fill(String(quantity));
  await page.getByLabel('Name', { exact: true }).fill(name);
  await button(page, 'Add').click();
}
