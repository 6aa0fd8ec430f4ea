import type { Page } from '@playwright/test';
import { button, expectSaved } from '../support/test';

/** The parts of the aliens page that a user works with. */
export function partsOf(page: Page) {
  const table = page.getByRole('table', { name: 'Aliens', exact: true });
  const press = (name: string) => button(page, name).click();
  return {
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
