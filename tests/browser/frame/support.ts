import { partsOf } from '../aliens/support';
import { expect, expectSaved, exported } from '../support/test';

export const CUP = { name: 'Cup.txt', content: '2\n1\nOwls\nÑandúes\n1 2 3 0\n' };
export const LEVEL = {
  name: 'a.txt',
  content: 'recreo level 1\nname: Hill\n[board]\nM-oF\nXXXX\n',
};
export const ROSTER = {
  name: 'Trio.txt',
  content: 'Ash;1;1;1;1;0;0;0\nBolt;2;2;2;2;0;0;0\nCrag;3;3;3;3;0;0;0\n',
};

/** The edit that these tests make: choosing an alien, which adds one to its count. */
export async function choose(page, name) {
  await partsOf(page).transformInto(name);
  await expect(partsOf(page).watch).toContainText(`You are ${name}!`);
}

export async function chooseAndSave(page, name) {
  await choose(page, name);
  await expectSaved(page);
}

/** How often each alien of an exported roster was chosen. */
export function choicesIn(text) {
  const [aliens] = text.split('\n----------');
  return aliens.split('\n').map((line) => Number(line.split(';')[6]));
}

export const choices = async (page) => choicesIn(await exported(page));

export async function openInNewTab(context, url) {
  const tab = await context.newPage();
  await tab.goto(url);
  await expectSaved(tab);
  return tab;
}

export async function openLibrary(page) {
  await page.getByRole('button', { name: /^(Library|Biblioteca)$/ }).click();
  return page.getByRole('dialog');
}

export const engineOf = (page) => page.workers().find((worker) => worker.url().includes('engine'));

export async function devtools(page, method, parameters) {
  const session = await page.context().newCDPSession(page);
  return session.send(method, { origin: new URL(page.url()).origin, ...parameters });
}
