import { describe, expect, test } from 'vitest';
import { documentType as type } from '../../../../src/domain/levels/campaign/document-type';
import { read } from '../../../../src/domain/levels/files/read';
import { snapshot } from '../../../../src/domain/levels/stored/snapshot';
import { add, entries, valueOf, withDatabase } from '../support';
import { testCombining } from './properties';
import { elsewhere, mine } from './support';

const levelOf = (title, row = 'M--F') =>
  `recreo level 2\nname: ${title}\n[board]\n----\n${row}\nXXXX\nend\n`;
const gameOf = (levels, key = 'abc') =>
  `recreo game 1\nname: Trip\nkey: ${key}\n${levels.join('')}end of game\n`;
const ROWS = { A: 'M--F', B: 'Mo-F', C: 'M-oF', D: 'MooF', E: 'F--M' };
const TRIP = gameOf(Object.entries(ROWS).map(([title, row]) => levelOf(title, row)));

const idOf = ({ state }, start) => state.levels.find(({ title }) => title.startsWith(start))?.id;
const titlesOf = ({ tab }) => tab.state.levels.map(({ title }) => title).join(' ');

function paint(document, id, column, kind = 'wall') {
  const stretches = [{ row: 0, column, count: 1, object: { kind, name: '' } }];
  const change = { type: 'edit', moves: [{ type: 'cells', stretches }] };
  document.commit({ type: 'level', id, change });
}

function win(document, id, name) {
  const run = { by: 'player', name, physics: 1, steps: 99, keys: 'R99' };
  const runs = [...document.state.find(id).level.runs, run];
  document.commit({ type: 'level', id, change: { type: 'runs', runs } });
}

const playersOf = ({ tab }) =>
  tab.state.levels.map(({ level }) => level.runs.map(({ name }) => name).join());

function append(document, title, row) {
  const chunks = snapshot(valueOf(read(levelOf(title, row))).state);
  const { nextId: id, levels } = document.state;
  document.commit({ type: 'insert', id, index: levels.length, title, chunks });
}

describe('at random', () =>
  testCombining({
    type,
    starts: [TRIP],
    targets: 6,
    edit(document, target, variant) {
      if (target < 2)
        paint(document, idOf(document, 'AB'[target]), 0, ['wall', 'coin', 'ground'][variant % 3]);
      else if (target === 2)
        document.commit({ type: 'rename', id: idOf(document, 'C'), title: `C${variant}` });
      else if (target === 3) document.commit({ type: 'author', author: `Author ${variant}` });
      else if (target === 4 && idOf(document, 'D') !== undefined)
        document.commit({ type: 'remove', id: idOf(document, 'D') });
      else if (target === 5 && idOf(document, 'N') === undefined) append(document, 'N', 'FooM');
    },
    contentOf: (text) => text,
  }));

test('a friend’s new order and new level join the user’s edit and new level', async () => {
  const own = await mine(TRIP);
  paint(own.tab, idOf(own.tab, 'A'), 1);
  append(own.tab, 'Mine', 'Fo-M');
  const theirs = elsewhere(type, TRIP, (document) => {
    document.commit({ type: 'move', id: idOf(document, 'E'), index: 0 });
    append(document, 'Theirs', 'F-oM');
  });
  expect(await own.combine(theirs)).toMatchObject({ conflicts: 0, size: 2 });
  expect(titlesOf(own)).toBe('E A B C D Theirs Mine');
  expect(own.tab.text()).toContain('-#--\nM--F');
});

test('both sides’ runs are kept, those of a new level too', async () => {
  const own = await mine(TRIP);
  win(own.tab, 0, 'Ana');
  const theirs = elsewhere(type, TRIP, (document) => {
    append(document, 'N', 'MoFo');
    for (const [id, name] of [
      [0, 'Ben'],
      [0, 'Cai'],
      [5, 'Dan'],
    ])
      win(document, id, name);
  });
  expect((await own.combine(theirs)).items).toEqual(['In “A”: 2 new recorded runs', 'Added: “N”']);
  expect(playersOf(own)).toEqual(['Ana,Ben,Cai', '', '', '', '', 'Dan']);
});

test('a copy that was shared to play, and so has no runs, deletes none', async () => {
  const own = await mine(TRIP);
  win(own.tab, 0, 'Ana');
  await own.send();
  const theirs = elsewhere(type, TRIP, (document) => paint(document, 0, 0));
  expect((await own.combine(theirs)).items).toEqual(['In “A”: Wall, at row 1, column 1']);
  expect(playersOf(own)[0]).toBe('Ana');
});

test('taking out a level that has a new run here is a conflict', async () => {
  const own = await mine(TRIP);
  win(own.tab, 0, 'Ana');
  const theirs = elsewhere(type, TRIP, (document) => document.commit({ type: 'remove', id: 0 }));
  expect((await own.compare(theirs)).conflicts).toBe(1);
});

test.each([
  ['mine', '##-o'],
  [0, 'o#-o'],
])('a clash in one cell, settled as %s, costs neither side its other edits', async (side, row) => {
  const own = await mine(TRIP);
  for (const column of [0, 1]) paint(own.tab, 0, column);
  const theirs = elsewhere(type, TRIP, (copy) => {
    for (const column of [0, 3]) paint(copy, 0, column, 'coin');
  });
  expect(await own.combine(theirs, { conflicts: side })).toMatchObject({ conflicts: 1, size: 2 });
  expect(own.tab.text()).toContain(`${row}
M--F`);
});

test('taking out a level that is edited here, or in another file, is a conflict', async () => {
  const own = await mine(TRIP);
  const without = elsewhere(type, TRIP, (copy) => copy.commit({ type: 'remove', id: 0 }));
  const edited = elsewhere(type, TRIP, (copy) => paint(copy, 0, 0));
  expect((await own.compare(without, edited)).conflicts).toBe(1);
  paint(own.tab, 0, 3);
  expect((await own.compare(without)).conflicts).toBe(1);
});

test('a level that a friend renames and edits keeps the user’s edit', async () => {
  const own = await mine(TRIP);
  paint(own.tab, 1, 0);
  const theirs = elsewhere(type, TRIP, (copy) => {
    copy.commit({ type: 'rename', id: 1, title: 'Cave' });
    paint(copy, 1, 2, 'coin');
  });
  expect(await own.combine(theirs)).toMatchObject({ conflicts: 0, size: 2 });
  expect(titlesOf(own)).toBe('A Cave C D E');
  expect(own.tab.text()).toContain('#-o-\nMo-F');
});

test('with no shared version, a board gains what it lacks and loses nothing', async () => {
  const own = await mine(TRIP);
  paint(own.tab, 0, 0);
  await own.tab.autosave.settled();
  await withDatabase((database) => database.clear('versions'));
  const theirs = elsewhere(type, TRIP, (copy) => paint(copy, 0, 2, 'coin'));
  expect(await own.combine(theirs)).toMatchObject({ hasSharedVersions: false, conflicts: 0 });
  expect([titlesOf(own), own.tab.text().includes('#-o-\nM--F')]).toEqual(['A B C D E', true]);
});

test('two new levels of one title are both kept', async () => {
  const own = await mine(TRIP);
  append(own.tab, 'New', 'Fo-M');
  const theirs = elsewhere(type, TRIP, (copy) => append(copy, 'New', 'F-oM'));
  expect(await own.combine(theirs)).toMatchObject({ conflicts: 0 });
  expect(own.tab.text().match(/^F..M$/gm)).toEqual(['F--M', 'Fo-M', 'F-oM']);
});

test('a level that was added, sent and then much edited is still one level', async () => {
  const own = await mine(TRIP);
  append(own.tab, 'New', 'Fo-M');
  const theirs = elsewhere(type, await own.send(), (copy) => {
    for (const column of [0, 1, 2, 3]) paint(copy, 5, column);
  });
  await own.combine(theirs);
  expect(own.tab.text()).toBe(theirs.replace('name: Theirs', 'name: Trip'));
});

test('a level that a game holds many times is not taken for a new one', async () => {
  const text = gameOf(Array(5).fill(levelOf('Same')));
  const own = await mine(text);
  const theirs = elsewhere(type, text, (document) => paint(document, 4, 0));
  expect((await own.combine(theirs)).items).toEqual(['In “Same”: Wall, at row 1, column 1']);
  expect(own.tab.text()).toBe(theirs.replace('name: Theirs', 'name: Trip'));
});

test('only a copy of the same game is offered for combining', async () => {
  const id = await add(TRIP);
  const edited = elsewhere(type, TRIP, (document) => paint(document, 0, 0));
  const [stranger, copy] = [await add(edited.replace('abc', 'xyz')), await add(edited)];
  const resembles = new Map((await entries()).map((entry) => [entry.id, entry.resembles]));
  expect([resembles.get(stranger), resembles.get(copy)]).toEqual([undefined, id]);
});
