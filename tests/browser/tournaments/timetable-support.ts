import { button, expect } from '../support/test';

/** A stage that lists no rounds is drawn when the file opens. */
export function eventFile(title, names, ...stages) {
  const lines = [
    'recreo tournament 2',
    `title: ${title}`,
    ...names.map((name) => `participant: ${name}`),
    ...stages,
    'end',
  ];
  return { name: `${title}.txt`, content: lines.join('\n') };
}

const TEAMS =
  'Owls Foxes Bees Moles Otters Herons Lynxes Badgers Hares Wrens Newts Toads Crows Stags Voles Moths'.split(
    ' ',
  );

export const SPORTS_DAY = eventFile(
  'Sports day',
  TEAMS,
  'stage: round-robin\ngroups: 4',
  'stage: knockout\nfed by: stage 1 | ranks 1-8',
);
export const CLUB_CUP = eventFile(
  'Club cup',
  TEAMS.slice(0, 11),
  'stage: knockout\nplay-offs: third',
);

export async function planIt(page, courts, start, minutes) {
  await page.getByLabel('Courts', { exact: true }).fill(String(courts));
  await page.getByLabel('Start', { exact: true }).fill(start);
  await page.getByLabel('Minutes a match', { exact: true }).fill(String(minutes));
  await button(page, 'Plan').click();
  await expect(page.getByText(/^Ends at/)).toBeVisible();
}
