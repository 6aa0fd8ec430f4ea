import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

// Node would get Solid's server build, where nothing reacts.
vi.mock('solid-js', () => import('solid-js/dist/solid.js'));

function createStorage() {
  const items = new Map();
  return { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
}

let localStorage;
beforeEach(() => (localStorage = createStorage()));
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A page load that shows one form. */
async function openPage({ sessionStorage = createStorage(), id = 'cup' } = {}) {
  let leave;
  vi.resetModules();
  vi.stubGlobal('window', { localStorage, sessionStorage });
  vi.stubGlobal('location', { search: `?id=${id}` });
  vi.stubGlobal('document', { documentElement: { dataset: { tool: 'tournaments' } } });
  vi.stubGlobal('addEventListener', (_, listener) => (leave = listener));
  const { createRoot, createSignal } = await import('solid-js');
  const { createEdits } = await import('../../../../src/islands/ui/form/edits');
  const { notices } = await import('../../../../src/islands/ui/toasts');
  const [saved, setSaved] = createSignal({ place: 'Gym', minutes: 20 });
  const labelOf = (name) => name.toUpperCase();
  const edits = createRoot(() => createEdits({ key: () => 'match', saved, labelOf }));
  const store = (changes) => setSaved({ ...saved(), ...changes });
  return { edits, store, notices, leave, sessionStorage };
}

test('only what the user changed is sent, and the rest follows the document', async () => {
  const { edits, store, notices } = await openPage();
  edits.set({ place: 'Yard' });
  store({ minutes: 30 });
  const save = vi.fn(async (changes) => Boolean(store(changes)));
  await edits.send(save);
  expect(save.mock.calls).toEqual([[{ place: 'Yard' }, { place: 'Yard', minutes: 30 }]]);
  expect([edits.isChanged(), notices()]).toEqual([false, []]);
});

test('a field that is put back, or that the document comes to agree with, is untouched', async () => {
  const { edits, store } = await openPage();
  edits.set({ place: 'Yard', minutes: 25 });
  edits.set({ place: 'Gym' });
  store({ minutes: 25 });
  expect(edits.isChanged()).toBe(false);
  store({ place: 'Hall', minutes: 40 });
  expect(edits.values()).toEqual({ place: 'Hall', minutes: 40 });
});

test('a touched field that changes elsewhere is named, and the other value is offered', async () => {
  const { edits, store, notices } = await openPage();
  edits.set({ place: 'Yard', minutes: 25 });
  store({ place: 'Hall' });
  expect(edits.values().place).toBe('Yard');
  expect(notices().map(({ text }) => text)).toEqual([expect.stringMatching(/^“PLACE” changed/)]);
  notices()[0].action.run();
  expect([edits.values(), notices()]).toEqual([{ place: 'Hall', minutes: 25 }, []]);
});

test('typing stays when it is refused, and when saving throws', async () => {
  const { edits } = await openPage();
  edits.set({ place: 'Yard' });
  expect(await edits.send(async () => false)).toBe(false);
  await expect(edits.send(() => Promise.reject(new Error('dead')))).rejects.toThrow('dead');
  expect([edits.values().place, edits.isChanged(), edits.isSending()]).toEqual([
    'Yard',
    true,
    false,
  ]);
});

test('typing during a save is kept, and is no conflict with that save', async () => {
  const { edits, store, notices } = await openPage();
  edits.set({ place: 'Yard' });
  await edits.send(async () => (edits.set({ place: 'Yard 2' }), true));
  expect(notices()).toEqual([]);
  store({ place: 'Yard' });
  expect([edits.values().place, edits.isChanged(), notices()]).toEqual(['Yard 2', true, []]);
});

test('the old value does not flash while the view catches up, and a tidied value wins', async () => {
  const { edits, store } = await openPage();
  edits.set({ place: ' Yard' });
  await edits.send(async () => true);
  expect(edits.values().place).toBe(' Yard');
  store({ place: 'Yard' });
  expect(edits.values().place).toBe('Yard');
});

test('a draft belongs to its tab, and then to one later page of the same document', async () => {
  const first = await openPage();
  first.edits.set({ place: 'Yard' });
  const placeIn = async (options) => (await openPage(options)).edits.values().place;
  expect(await placeIn(), 'a second tab').toBe('Gym');
  const afterCrash = await openPage({ sessionStorage: first.sessionStorage });
  expect(afterCrash.edits.values().place).toBe('Yard');
  afterCrash.leave();
  expect([await placeIn({ id: 'other' }), await placeIn(), await placeIn()]).toEqual([
    'Gym',
    'Yard',
    'Gym',
  ]);
});

test('a draft is dropped after 30 days', async () => {
  const { edits, leave } = await openPage();
  edits.set({ place: 'Yard' });
  leave();
  vi.setSystemTime(Date.now() + 31 * 24 * 60 * 60 * 1_000);
  expect((await openPage()).edits.isChanged()).toBe(false);
});

test('a version 1 draft is shown again', async () => {
  vi.useFakeTimers({ now: new Date('2027-01-02') });
  const frozen = readFileSync('tests/fixtures/documents/drafts-1.json', 'utf8');
  localStorage.setItem('recreo.drafts-1', frozen);
  expect((await openPage()).edits.values()).toEqual({ place: 'Yard', minutes: 20 });
});
