import { readFileSync } from 'node:fs';
import { partsOf } from '../aliens/support';
import { expectStandings } from '../tournaments/support';
import { button, expect, expectSaved, exported, openDocument } from './test';

/** The steps of the offline journey that take a file, so that any files can go through them. */

export async function expectSameBytes(page, path) {
  await openDocument(page, path);
  expect(Buffer.from(await exported(page))).toEqual(readFileSync(path));
}

export async function expectTournament(page, path, rows) {
  await expectSameBytes(page, path);
  await expectStandings(page, rows, ['Name', 'Pts']);
}

/** Runs a guided selection to its end. `attributes` is empty for the total. */
export async function expectGuidedOrder(page, attributes, order) {
  const { pick, press, dial } = partsOf(page);
  await pick('Guided');
  await pick(['Total', 'One attribute', 'Two attributes'][attributes.length]);
  for (const attribute of attributes) {
    const toggle = page
      .getByRole('region', { name: 'Watch' })
      .getByRole('button', { name: attribute });
    if ((await toggle.getAttribute('aria-pressed')) !== 'true') await toggle.click();
  }
  await press('Start battle');
  for (const name of order) {
    await expect(dial).toHaveAttribute('aria-valuetext', name);
    await press('Next');
  }
  await expect(button(page, 'Start battle')).toBeVisible();
}

/** The labels of the Graphviz drawing, from the top down. */
export function drawnLabels(page): Promise<string[]> {
  return page
    .locator('svg .node')
    .evaluateAll((nodes) =>
      nodes
        .sort((a, b) => a.getBoundingClientRect().top - b.getBoundingClientRect().top)
        .map((node) =>
          [...node.querySelectorAll('text')].map((text) => text.textContent).join(' '),
        ),
    );
}

export async function expectChoiceAtRoot(page, name, names) {
  const { pick, press, transformInto } = partsOf(page);
  await pick('Free');
  await transformInto(name);
  await press('See the tree');
  const topAlien = async () =>
    (await drawnLabels(page)).find((label) => names.some((known) => label.includes(known)));
  await expect.poll(topAlien).toContain(name);
  await expectSaved(page);
}
