import { LEVEL, ROSTER } from '../frame/support';
import { button, expectSaved, openDocument } from '../support/test';
import { create } from '../tournaments/support';

/**
 * The ways to edit each tool's document. An editor is a dialog, named by its `opener`, or boxes on
 * the page. Each of its fields can be read, and given any of its `values`.
 */

const numbers = (least, most) =>
  Array.from({ length: most - least + 1 }, (_, at) => `${least + at}`);

function box(label, values) {
  const find = (tab) => tab.getByLabel(label, { exact: true }).and(tab.locator('input'));
  return {
    label,
    values,
    find,
    read: (tab) => find(tab).inputValue(),
    write: (tab, value) => find(tab).fill(value),
  };
}

function choice(label, values) {
  const group = (tab) => tab.getByRole('dialog').getByRole('radiogroup', { name: label });
  return {
    label,
    values,
    read: (tab) => group(tab).locator('label:has(:checked)').innerText(),
    write: (tab, name) => group(tab).getByRole('radio', { name, exact: true }).check(),
  };
}

const TITLE = { fields: [box('Document title', ['Spring', 'Summer', 'Otoño', '26/27'])] };

const matchOf = (name) => ({
  opener: new RegExp(`^Options for .*${name}`),
  fields: [
    box('Date', ['2027-01-09', '2027-02-28', '2027-12-31']),
    box('Time', ['09:00', '10:30', '18:45']),
    box('Place', ['Gym', 'Patio', 'Pista 2']),
  ],
});

export const TOOLS = {
  tournaments: {
    async start(page) {
      await create(page, ['Owls', 'Foxes', 'Bees', 'Moles'], { scores: true });
      await page.getByLabel('Score of Owls').fill('1-0');
      await page.keyboard.press('Enter');
      await expectSaved(page);
    },
    editors: [
      TITLE,
      { fields: ['Owls', 'Moles'].map((name) => box(`Score of ${name}`, numbers(0, 21))) },
      matchOf('Owls'),
      {
        opener: 'Rules',
        fields: [
          box('Win', numbers(4, 9)),
          box('Loss', ['0', '0.5', '1']),
          box('A forfeit counts as this many to nil', numbers(1, 9)),
        ],
      },
    ],
  },
  aliens: {
    start: (page) => openDocument(page, ROSTER),
    editors: [
      TITLE,
      {
        opener: 'Edit',
        fields: [
          box('Name', ['Ash', 'Ember', 'Ñu']),
          ...['Intelligence', 'Strength', 'Speed', 'Endurance'].map((name) =>
            box(name, numbers(1, 20)),
          ),
        ],
      },
    ],
  },
  levels: {
    start: (page) => openDocument(page, LEVEL),
    editors: [
      TITLE,
      {
        opener: 'Level settings',
        savesAtOnce: true,
        fields: [
          choice('Jump', ['Classic', 'High']),
          choice('Enemies and cannons face', ['Left', 'Right']),
          choice('Look', ['Meadow', 'Cave', 'Night']),
        ],
      },
    ],
  },
};

export async function open(tab, { opener }) {
  if (opener) await button(tab, opener).click();
}

export async function save(tab, { opener, savesAtOnce, fields }) {
  if (savesAtOnce) await tab.keyboard.press('Escape');
  else if (opener) await button(tab.getByRole('dialog'), 'Save').click();
  else await fields[0].find(tab).press('Enter');
}

export async function cancel(tab, { opener, fields }) {
  await (opener ? tab.keyboard.press('Escape') : fields[0].find(tab).press('Escape'));
}
