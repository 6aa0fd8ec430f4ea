import { readFileSync } from 'node:fs';
import { button, expect, expectSaved, openDocument } from '../support/test';

export function fixture(name: string) {
  const url = new URL(`../../fixtures/tournaments/${name}`, import.meta.url);
  return { name, content: readFileSync(url, 'utf8') };
}

export async function openTournament(page, file) {
  await page.goto('tournaments/');
  await openDocument(page, file);
}

/** What the names are read as moves the controls below them. */
export async function expectNamesRead(page) {
  await expect(page.locator('[role=status][aria-busy=false]')).toBeVisible();
}

export async function typeNames(page, names: string[]) {
  await page.getByLabel('Names, one on each line').fill(names.join('\n'));
  await expectNamesRead(page);
}

export async function create(page, names: string[], { scores = false } = {}) {
  await page.goto('tournaments/');
  await typeNames(page, names);
  await page.getByLabel('Keep scores').setChecked(scores);
  await button(page, 'Create tournament').click();
  await expectSaved(page);
}

/** The standings on screen, each row as the texts of these columns. */
export function standings(
  page,
  columns = ['#', 'Name', 'Pts'],
  name = 'Standings',
): Promise<string[]> {
  return page.getByRole('table', { name }).evaluate((table, wanted) => {
    const [headings, ...rows] = [...table.rows].map((row) =>
      [...row.cells].map((cell) => cell.textContent),
    );
    return rows.map((row) => wanted.map((column) => row[headings.indexOf(column)]).join(' '));
  }, columns);
}

export async function expectStandings(page, rows: string[], columns?: string[]) {
  await expect.poll(() => standings(page, columns)).toEqual(rows);
}

export async function expectRound(page, round: number) {
  await expect(page.getByRole('region', { name: `Round ${round}`, exact: true })).toBeVisible();
}

export async function adjust(page, name: string, deducted: number) {
  await button(page, 'Participants').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('radio', { name: 'Point adjustments' }).check();
  await dialog.getByRole('combobox', { name: 'Participant' }).selectOption({ label: name });
  await dialog.getByLabel('Points', { exact: true }).fill(String(deducted));
  await dialog.getByLabel('Reason').fill('Sanction');
  await button(dialog, 'Add adjustment').click();
  await expect(dialog.getByText(`${name}: −${deducted} (Sanction)`)).toBeVisible();
  await page.keyboard.press('Escape');
}
