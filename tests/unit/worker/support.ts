import 'fake-indexeddb/auto';
import { deleteDB, openDB } from 'idb';
import { afterEach } from 'vitest';
import { fileService } from '../../../src/worker/transfer/service';
import { loadDocument, loadForEditing } from '../../../src/worker/storage/content';
import { engine } from '../../../src/worker/engine';
import { Session } from '../../../src/worker/session/session';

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

/** Hands what the file worker read to the engine, as the page does. */
async function store(read) {
  if (!read.ok) return read;
  if ('payload' in read.value) return read;
  if ('entry' in read.value) return engine.add(read.value);
  const { documents, updates, device } = read.value;
  const inserted = await engine.library.insert(documents, updates, device);
  return inserted.ok ? { ok: true, value: read.value.summary } : inserted;
}

export const openBytes = async (content, name = 'Cup.txt') =>
  store(await fileService.readFile(new File([content], name)));

export const openLink = async (fragment) => store(await fileService.readLink(fragment));

export const { backUp } = fileService;

export const add = async (text, name?) => valueOf(await openBytes(text, name)).id;

export const entries = async () => valueOf(await engine.library.list()).entries;

export async function storedText(id) {
  const { record, content } = await loadDocument(id);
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
  const { record, content } = await loadForEditing(id);
  tabs.push(new Session(record, content, { record }));
  return tabs.at(-1);
}

export const renaming = (id, name) => ({ type: 'participant', participant: { id, name } });

export async function edit(tab, index, name) {
  tab.commit(renaming(index, name));
  await tab.autosave.settled();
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
