import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach } from 'vitest';
import { loadContent } from '../../../../src/worker/documents/content';
import { engine } from '../../../../src/worker/documents/engine';
import { Session } from '../../../../src/worker/documents/session';

export const CUP = '4\n0\nOwls\nBúhos\nÑandúes\nFoxes\n1 3\n2 4\n1 4\n2 3\n1 2\n3 4\n';
export const ROSTER = 'Ñandú;1;2;3;4;0;0;0\n----------\nÑandú; ; ; ;\n';
export const LEVEL = 'recreo level 1\nname: Colina 🌄\n\n[board]\nM-oF\nXXXX\n\n[list]\no Peña\n';

const tabs = [];

export const wipe = () => deleteDB('recreo');

afterEach(async () => {
  for (const tab of tabs.splice(0)) tab.close();
  await wipe();
});

export function valueOf(result) {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.problem)}`);
  return result.value;
}

export const goOn = () => true;

export const openBytes = (content, name = 'Cup.txt', checkpoint = goOn) =>
  engine.openFile(new File([content], name), checkpoint);

export const add = async (text, name?) => valueOf(await openBytes(text, name)).id;

export const entries = async () => valueOf(await engine.library.list()).entries;

export async function storedText(id) {
  const { record, content } = await loadContent(id);
  return content.type.write(content.state, record.title);
}

/** Everything that a user could tell apart, by id. */
export async function everything() {
  const all = {};
  for (const { id, kind, title, updated, binned } of await entries()) {
    all[id] = { kind, title, updated, binned, text: await storedText(id) };
  }
  return all;
}

/** The document as one more tab has it open. It follows others only when told to. */
export async function openTab(id) {
  const { record, content } = await loadContent(id);
  tabs.push(new Session(record, content, record));
  return tabs.at(-1);
}

export const renaming = (index, name) => ({ type: 'participant', index, participant: { name } });

export async function edit(tab, index, name) {
  tab.commit(renaming(index, name));
  await tab.keeper.settled();
}

export const namesIn = (text) => text.split('\n').slice(2, 6);

/** Reaches under the store, to look at it or to damage it. */
export async function withDatabase(work) {
  const database = await openDB('recreo');
  try {
    return await work(database);
  } finally {
    database.close();
  }
}
