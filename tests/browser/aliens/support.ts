import type { Page } from '@playwright/test';
import { button, expect, expectSaved } from '../support/test';

/** The parts of the aliens page that a user works with. */
export function partsOf(page: Page) {
  const table = page.getByRole('table', { name: 'Aliens', exact: true });
  const press = (name: string) => button(page, name).click();
  return {
    page,
    table,
    press,
    dial: page.getByRole('slider', { name: 'Dial' }),
    watch: page.getByRole('region', { name: 'Watch' }),
    names: table.getByRole('rowheader'),
    search: page.getByRole('searchbox', { name: 'Find by name' }),
    pick: (name: string) => page.getByRole('radio', { name, exact: true }).check(),
    cellsOf: (name: string) =>
      table
        .getByRole('row')
        .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
        .getByRole('cell'),
    async transformInto(name: string) {
      await page.getByRole('textbox', { name: 'Alien to transform into' }).fill(name);
      await press('Transform');
    },
  };
}

export async function visit(page: Page) {
  await page.goto('aliens/');
  await expectSaved(page);
  return partsOf(page);
}

/** Presses "Ask the watch" each time it is ready, until the battle ends. */
export async function askToTheEnd(page: Page, ask: () => Promise<void>) {
  const ready = page.getByRole('button', {
    name: /^(Ask the watch|Preguntar al reloj)$/,
    disabled: false,
  });
  const end = page.getByText(/^(You won|You lost|Has ganado|Has perdido)$/);
  do {
    await ask();
    await expect(ready.or(end)).toBeVisible();
  } while (await end.isHidden());
}
